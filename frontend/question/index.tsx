// A prediction or a self-check. All marking is Python's.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../charts/controls";
import { DiePicture, type Face } from "../shared/art";
import { mount, type Props } from "../shared/mount";
import { useWayBack } from "./way-back";
import "./question.css";

interface State {
  key: string;
  title: string;
  prediction: boolean;
  kind: "chance" | "number" | "choice";
  prompt: string;
  choices: string[];
  unit: string;
  dice: { name: string; faces: Face[] }[];
  status: "open" | "locked" | "right" | "wrong" | "shown";
  typed: string;
  feedback: string;
  mayGiveUp: boolean;
}

const HEADLINES = {
  open: "",
  locked: "Locked in.",
  right: "✓ Right.",
  wrong: "Not yet.",
  shown: "The answer:",
};

function Question({ state, link }: Props<State>) {
  const { status, prediction } = state;
  // Two views of one question must not share ids.
  const [id] = useState(() => `cw-${Math.random().toString(36).slice(2)}`);
  const [text, setText] = useState(state.typed);
  const [problem, setProblem] = useState("");
  const [peeking, setPeeking] = useState(false);
  useEffect(() => setText(state.typed), [state.typed]);
  const done = status === "locked" || status === "right" || status === "shown";
  const veiling = prediction && !done && !peeking;
  const form = useRef<HTMLFormElement>(null);
  useWayBack(form);

  async function submit(event: Event) {
    event.preventDefault();
    if (done || link.busy) return;
    if (state.kind === "choice" && !text) return setProblem("Choose an answer first.");
    const { reply } = await link.send<{ problem: string } | null>("answer", { text });
    setProblem(reply?.problem ?? "");
  }

  function change(value: string) {
    setText(value);
    setProblem("");
  }

  const verb = prediction ? "Lock it in" : "Check";
  return (
    <form
      ref={form}
      class={veiling ? "cw-lab cw-veiling" : "cw-lab"}
      data-question={state.key}
      data-status={status}
      aria-labelledby={`${id}-prompt`}
      onSubmit={submit}
    >
      <p>
        <span class="cw-eyebrow">{state.title}</span>
        <span class="cw-lead" id={`${id}-prompt`}>
          {state.prompt}
        </span>
      </p>
      {state.dice.map(({ name, faces }) => (
        <div class="cw-faces" key={name}>
          <span class="cw-die-name cw-muted">The {name} die</span>
          {faces.map((face, place) => (
            <DiePicture key={place} face={face} />
          ))}
        </div>
      ))}
      {state.kind === "choice" && (
        <div class="cw-choices" role="radiogroup" aria-labelledby={`${id}-prompt`}>
          {state.choices.map((choice, place) => {
            const letter = String.fromCharCode(65 + place);
            return (
              <label key={letter}>
                <input
                  type="radio"
                  name={id}
                  checked={text === letter}
                  disabled={done && text !== letter}
                  onChange={() => change(letter)}
                />
                <span>{choice}</span>
              </label>
            );
          })}
        </div>
      )}
      <div class="cw-row">
        {state.kind !== "choice" && (
          <input
            class="cw-field"
            type="text"
            aria-label="Your answer"
            aria-describedby={`${id}-prompt ${id}-feedback`}
            aria-invalid={problem !== ""}
            autocomplete="off"
            readOnly={done}
            value={text}
            onInput={(event) => change(event.currentTarget.value)}
          />
        )}
        {state.kind === "number" && <span>{state.unit}</span>}
        <button type="submit" class="cw-button cw-primary" aria-disabled={done}>
          {verb}
        </button>
        {(state.mayGiveUp || status === "shown") && (
          <Button off={done} onClick={() => link.send("give_up")}>
            Show the answer
          </Button>
        )}
        {state.kind === "chance" && !done && (
          <span class="cw-muted">A fraction, a decimal or a percentage</span>
        )}
      </div>
      <div id={`${id}-feedback`} class="cw-said" role="status">
        {problem ? (
          <p class="cw-feedback">{problem}</p>
        ) : (
          status !== "open" &&
          text === state.typed && (
            <p class={`cw-feedback cw-${status}`}>
              <b>{HEADLINES[status]}</b>{" "}
              {prediction ? "Carry on below, and see how it holds up." : state.feedback}
            </p>
          )
        )}
      </div>
      {prediction && !done && (
        <p class="cw-muted">
          A prediction is not graded, and you get just one.{" "}
          <span class="cw-veil-note">
            The lesson goes on once it is locked.{" "}
            <button type="button" onClick={() => setPeeking(!peeking)}>
              {peeking ? "Hide the rest again" : "Show the rest anyway"}
            </button>
          </span>
        </p>
      )}
    </form>
  );
}

export default mount("question", Question);
