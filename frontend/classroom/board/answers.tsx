import { DiePicture } from "../../shared/art";
import { Worded } from "../../shared/math/worded";
import { onStep } from "./clicker";
import type { BoardProps } from "./props";
import { words } from "./words";
import { Writing } from "./writing";

/** One question at a time: how the class's first tries were spread. */
export function Answers({ state, link }: BoardProps) {
  const { spread, questions, question } = state;
  if (!spread || question === null) {
    return (
      <div class="cw-stage">
        <h3>{words.noAnswers()}</h3>
        <p class="cw-nothing">{words.whenAnswersCome()}</p>
      </div>
    );
  }
  const { verdict, markable } = spread;
  const place = questions.findIndex(([number]) => number === question);
  const most = Math.max(1, ...spread.rows.map((row) => row.count));
  const lesson = questions[place]?.[1];
  const writing = spread.role === "writing";
  const mark = () => markable && link.send("mark", { question, marked: !verdict });
  const go = (by: number) => {
    const next = questions[place + by];
    if (next) link.send("question", { question: next[0] });
  };
  const move = (by: number, text: string) => (
    <button
      type="button"
      class="cw-button"
      aria-disabled={!questions[place + by]}
      onClick={() => go(by)}
    >
      {text}
    </button>
  );
  const keys = onStep((by) => (by > 0 && markable && !verdict ? mark() : go(by)));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the buttons inside
    <div class="cw-stage" onKeyDown={keys}>
      <div aria-live="polite">
        <p class="cw-muted">
          {lesson ? words.lesson({ number: lesson }) : words.yourQuestion()}
          {" · "}
          {words.roles[spread.role](spread.answers)}
        </p>
        <h3 class="cw-prompt">
          <Worded text={spread.prompt} />
        </h3>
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
      {writing && <Writing key={question} question={question} state={state} link={link} />}
      <ul
        class="cw-kinds"
        hidden={writing}
        data-marked={Boolean(verdict)}
        style={{ "--rows": spread.rows.length }}
      >
        {spread.rows.map((row, at) => (
          <li key={`${question} ${at}`} data-right={row.right} data-mistake={Boolean(row.mistake)}>
            <span class="cw-answer">
              <b>{row.label}</b>
              <span class="cw-verdict">{row.right ? words.right() : row.mistake}</span>
            </span>
            <span class="cw-kind-bar">
              <i style={{ "--share": row.count / most }} />
              <b>{row.count}</b>
            </span>
          </li>
        ))}
      </ul>
      <p class="cw-why" hidden={writing} role="status">
        {verdict && (
          <>
            <b>{words.answer({ answer: verdict.right.replace(/\.$/, "") })}</b> {verdict.why}{" "}
            {verdict.solved !== null &&
              words.solved({ solved: verdict.solved, students: spread.answers })}
          </>
        )}
      </p>
      <div class="cw-row cw-controls">
        {/* It is there at every question, since a clicker's keys go to the focused button. */}
        <button
          type="button"
          class="cw-button cw-primary cw-next"
          aria-disabled={!markable}
          onClick={mark}
        >
          {(markable ? (verdict ? words.hideAnswer : words.revealAnswer) : words.noRightAnswer)()}
        </button>
        <div class="cw-row">
          {move(-1, words.previous())}
          <span>{words.place({ place: place + 1, questions: questions.length })}</span>
          {move(1, words.next())}
        </div>
      </div>
    </div>
  );
}
