import type { Props } from "../../hosts/mount";
import { DiePicture } from "../../shared/art";
import { counted } from "../../shared/format";
import { onStep } from "./clicker";
import type { State } from "./state";
import { Writing } from "./writing";

const ROLES = {
  prediction: "Prediction",
  check: "Exercise",
  exit: "Exit question",
  writing: "Writing",
};

/** One question at a time: how the class's first tries were spread. */
export function Answers({ state, link }: Props<State>) {
  const { spread, questions, question } = state;
  if (!spread) {
    return (
      <div class="cw-stage">
        <h3>No answers to show</h3>
        <p class="cw-nothing">
          Codes that are copied after a question is answered carry its answer.
        </p>
      </div>
    );
  }
  const place = questions.findIndex(([number]) => number === question);
  const most = Math.max(1, ...spread.rows.map((row) => row.count));
  const marked = spread.right !== undefined;
  const lesson = questions[place]?.[1];
  const writing = spread.role === "writing";
  const tries = writing || spread.role === "prediction" ? "" : "first tries of ";
  const move = (by: number, text: string) => {
    const next = questions[place + by];
    return (
      <button
        type="button"
        class={by > 0 && !spread.markable ? "cw-button cw-next" : "cw-button"}
        aria-disabled={!next}
        onClick={() => next && link.send("question", { question: next[0] })}
      >
        {text}
      </button>
    );
  };
  const keys = onStep((by) => {
    const next = questions[place + by];
    if (by > 0 && !marked && spread.markable) link.send("mark", { question, marked: true });
    else if (next) link.send("question", { question: next[0] });
  });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the buttons inside
    <div class="cw-stage" onKeyDown={keys}>
      <div aria-live="polite">
        <p class="cw-muted">
          {`${lesson ? `Lesson ${lesson}` : "Your question"} · ${ROLES[spread.role]} · ${tries}${counted(spread.answers, "student")}`}
        </p>
        <h3 class="cw-prompt">{spread.prompt}</h3>
      </div>
      {spread.dice.length > 0 && (
        <div class="cw-row cw-asked-dice">
          {spread.dice.map((faces) => (
            <span key={faces.join()}>
              {faces.map((face, at) => (
                <DiePicture key={at} face={face} />
              ))}
            </span>
          ))}
        </div>
      )}
      {writing && <Writing key={question} question={question} picked={spread.picked} link={link} />}
      <ul
        class="cw-kinds"
        hidden={writing}
        data-marked={marked}
        style={{ "--rows": spread.rows.length }}
      >
        {spread.rows.map((row, at) => (
          <li key={`${question} ${at}`} data-right={row.right} data-mistake={Boolean(row.mistake)}>
            <span class="cw-answer">
              <b>{row.label}</b>
              <span class="cw-verdict">{row.right ? "✓ Right" : row.mistake}</span>
            </span>
            <span class="cw-kind-bar">
              <i style={{ "--share": row.count / most }} />
              <b>{row.count}</b>
            </span>
          </li>
        ))}
      </ul>
      <p class="cw-why" hidden={writing} role="status">
        {marked && (
          <>
            <b>Answer: {spread.right?.replace(/\.$/, "")}.</b> {spread.why}
            {spread.solved !== undefined &&
              ` In the end, ${spread.solved} of ${spread.answers} had it right.`}
          </>
        )}
      </p>
      <div class="cw-row cw-controls">
        {spread.markable ? (
          <button
            type="button"
            class="cw-button cw-primary cw-next"
            onClick={() => link.send("mark", { question, marked: !marked })}
          >
            {marked ? "Hide the answer" : "Reveal the answer"}
          </button>
        ) : (
          <span class="cw-muted">{writing ? "" : "This question has no right answer."}</span>
        )}
        <div class="cw-row">
          {move(-1, "Previous")}
          <span>
            {place + 1} of {questions.length}
          </span>
          {move(1, "Next question")}
        </div>
      </div>
    </div>
  );
}
