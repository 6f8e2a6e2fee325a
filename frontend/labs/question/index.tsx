// A prediction or a self-check. All marking is Python's.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { DiePicture } from "../../shared/art";
import { Button } from "../../shared/charts/controls";
import { Worded } from "../../shared/math/worded";
import type { Requests, State } from "./types";
import { useWayBack } from "./way-back";
import { words } from "./words";
import { Writing } from "./writing";
import "./question.css";

/** A teacher's question is known by its words, so she must hear if she has used them twice. */
function useAskedTwice(form: RefObject<HTMLElement | null>, key: string): boolean {
  const [twice, setTwice] = useState(false);
  useEffect(() => {
    const look = () => {
      const alike =
        form.current?.closest(".jp-Notebook")?.querySelectorAll("[data-question]") ?? [];
      setTwice([...alike].filter((each) => each.getAttribute("data-question") === key).length > 1);
    };
    // The host needs a moment to put a new widget in its cell.
    const timer = key.startsWith("#") ? setTimeout(look, 500) : undefined;
    return () => clearTimeout(timer);
  }, [key]);
  return twice;
}

function Question({ state, link }: Props<State, Requests>) {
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
  const twice = useAskedTwice(form, state.key);

  async function submit(event: Event) {
    event.preventDefault();
    if (done || link.busy) return;
    if (state.kind === "choice" && !text) return setProblem(words.choose());
    const { reply } = await link.send("answer", { text });
    setProblem(reply?.problem ?? "");
  }

  function change(value: string) {
    setText(value);
    setProblem("");
  }

  const verb = prediction ? words.lock() : words.check();
  useLayoutEffect(() => {
    document.body.style.setProperty("--cw-scroll-up", JSON.stringify(words.scrollUp()));
  }, []);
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
          <Worded text={state.prompt} />
        </span>
      </p>
      {state.again && (
        <p class="cw-feedback" role="status">
          {words.again()}
        </p>
      )}
      {state.dice.map(({ name, faces }) => (
        <div class="cw-faces" key={name}>
          <span class="cw-die-name cw-muted">{words[name]()}</span>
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
                  aria-label={choice.includes("$") ? choice : undefined}
                  checked={text === letter}
                  disabled={done && text !== letter}
                  onChange={() => change(letter)}
                />
                <span>
                  <Worded text={choice} />
                </span>
              </label>
            );
          })}
        </div>
      )}
      {twice && <p class="cw-notice">{words.twice()}</p>}
      {state.kind === "text" ? (
        <Writing state={state} link={link} id={id} />
      ) : (
        <>
          <div class="cw-row">
            {state.kind !== "choice" && (
              <input
                class="cw-field"
                type="text"
                aria-label={words.yourAnswer()}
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
              <Button off={done} onClick={() => link.send("give-up")}>
                {words.giveUp()}
              </Button>
            )}
            {state.kind === "chance" && !done && (
              <span class="cw-muted cw-screen-only">{words.chanceForms()}</span>
            )}
          </div>
          <div id={`${id}-feedback`} class="cw-said" role="status">
            {problem ? (
              <p class="cw-feedback">{problem}</p>
            ) : (
              status !== "open" &&
              status !== "written" &&
              text === state.typed && (
                <p class={`cw-feedback cw-${status}`}>
                  <b>{words[status]()}</b>{" "}
                  <Worded text={prediction ? words.holdsUp() : state.feedback} />
                </p>
              )
            )}
          </div>
        </>
      )}
      {prediction && !done && (
        <p class="cw-muted cw-screen-only">
          {words.notGraded()}{" "}
          <span class="cw-veil-note">
            {words.goesOn()}{" "}
            <button type="button" onClick={() => setPeeking(!peeking)}>
              {peeking ? words.hideRest() : words.showRest()}
            </button>
          </span>
        </p>
      )}
    </form>
  );
}

export default mount("question", Question);
