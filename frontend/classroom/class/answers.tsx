import { Button, Dialog, useRequest } from "./parts";
import type { TeacherProps } from "./projector";
import type { Answers, ClassLink } from "./state";

function tally({ answered, right }: Answers, seats: number): string {
  return `${answered} of ${seats} answered${right === null ? "" : `, ${right} right`}`;
}

export function OneQuestion({ answers, state, link }: TeacherProps & { answers: Answers }) {
  const question = answers.number;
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
        {!answers.written && answers.answered > 0 && (
          <Button onClick={() => link.send("show-answers", { question })}>Show the spread</Button>
        )}
      </header>
      <ul>
        {answers.mistakes.map(([name, seats]) => (
          <li key={name}>
            <em>{name}</em>
            <span>{`${seats.length === 1 ? "Seat" : "Seats"} ${seats.join(", ")}`}</span>
          </li>
        ))}
        {answers.writings.map(([seat, text]) => {
          const shown = state.quote[0] === answers.prompt && state.quote[1] === text;
          const pick = () =>
            shown ? link.send("show", { what: "board" }) : link.send("quote", { question, text });
          return (
            <li key={seat}>
              <b>{`Seat ${seat}`}</b>
              <q>{text}</q>
              <Button pressed={shown} onClick={pick}>
                Put on the projector
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function AskForm({ link, close }: { link: ClassLink; close(): void }) {
  const { request, refusal } = useRequest(link);
  async function ask(event: SubmitEvent) {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement);
    const [prompt, lines = "", answer] = ["prompt", "choices", "answer"].map((name) =>
      String(typed.get(name)),
    );
    const choices = lines.split("\n").filter((choice) => choice.trim());
    if (await request("ask", { prompt, choices, answer })) close();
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
