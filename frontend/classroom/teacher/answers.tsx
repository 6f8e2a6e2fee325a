import { useRef } from "preact/hooks";
import { Button, Dialog, useRefusal } from "../class/parts";
import type { TeacherLink, TeacherProps } from "./projector";
import type { Answers } from "./types";

type Writing = Answers["writings"][number];

function tally({ answered, right }: Answers, seats: number): string {
  return `${answered} of ${seats} answered${right === null ? "" : `, ${right} right`}`;
}

/** A piece keeps its place, and a new one goes last. While `still`, it keeps its words too. */
export function inPlace(before: Writing[], now: Writing[], still: boolean): Writing[] {
  const latest = new Map(now);
  const kept = still ? before : before.filter(([seat]) => latest.has(seat));
  const known = new Set(kept.map(([seat]) => seat));
  return [
    ...kept.map(([seat, text]): Writing => [seat, still ? text : (latest.get(seat) ?? "")]),
    ...now.filter(([seat]) => !known.has(seat)),
  ];
}

export interface Pointing {
  /** The question whose writing is under the pointer. */
  at: number | null;
  set(question: number | null): void;
}

function Writings(props: TeacherProps & { answers: Answers; pointing: Pointing }) {
  const { answers, state, link, pointing } = props;
  const question = answers.number;
  const shown = useRef<Writing[]>([]);
  shown.current = inPlace(shown.current, answers.writings, pointing.at === question);
  return (
    <ul onPointerEnter={() => pointing.set(question)} onPointerLeave={() => pointing.set(null)}>
      {shown.current.map(([seat, text]) => {
        const up = state.quote?.prompt === answers.prompt && state.quote.text === text;
        const pick = () =>
          up ? link.send("show", { what: "board" }) : link.send("quote", { question, text });
        return (
          <li key={seat}>
            <b>{`Seat ${seat}`}</b>
            <q>{text}</q>
            <Button pressed={up} onClick={pick}>
              Put on the projector
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

export function OneQuestion(props: TeacherProps & { answers: Answers; pointing: Pointing }) {
  const { answers, state, link } = props;
  const question = answers.number;
  const unanswered = answers.answered === 0;
  return (
    <section class="cw-class-question" aria-label={answers.prompt}>
      <header>
        <div>
          <h2>{answers.prompt}</h2>
          <p class="cw-muted">{tally(answers, state.seats.length)}</p>
          {answers.total && (
            <p>{`On the students' charts: ${answers.total.map((n) => n.toLocaleString("en-US")).join(" of ")}`}</p>
          )}
        </div>
        {answers.mayPool && (
          <Button onClick={() => link.send("pool", { question })}>Reveal the class's total</Button>
        )}
        {!answers.written && (
          <Button off={unanswered} onClick={() => link.send("show-answers", { question })}>
            Show the spread
          </Button>
        )}
        {!state.inNotebooks && (
          <Button off={unanswered} onClick={() => link.send("ask-again", { question })}>
            Ask again
          </Button>
        )}
      </header>
      {answers.written ? (
        <Writings {...props} />
      ) : (
        <ul>
          {answers.mistakes.map(([name, seats]) => (
            <li key={name}>
              <em>{name}</em>
              <span>{`${seats.length === 1 ? "Seat" : "Seats"} ${seats.join(", ")}`}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function AskForm({ link, close }: { link: TeacherLink; close(): void }) {
  const { done, refusal } = useRefusal(link, close);
  function ask(event: SubmitEvent) {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement);
    const [prompt = "", lines = "", answer = ""] = ["prompt", "choices", "answer"].map((name) =>
      String(typed.get(name)),
    );
    const choices = lines.split("\n").filter((choice) => choice.trim());
    done(link.send("ask", { prompt, choices, answer }));
  }
  return (
    <Dialog title="Ask the class" close={close}>
      <form class="cw-class-ask" onSubmit={ask}>
        <label>
          <span>Your question</span>
          <input class="cw-field" name="prompt" autocomplete="off" required data-first />
        </label>
        <label>
          <span>Choices, one on each line (optional)</span>
          <textarea class="cw-field" name="choices" rows={3} />
        </label>
        <label>
          <span>The right answer: a number or a choice (optional)</span>
          <input class="cw-field" name="answer" autocomplete="off" />
        </label>
        <p class="cw-muted">
          With no choices and no right answer, students write in their own words.
        </p>
        {refusal}
        <button type="submit" class="cw-button cw-primary">
          Ask everyone now
        </button>
      </form>
    </Dialog>
  );
}
