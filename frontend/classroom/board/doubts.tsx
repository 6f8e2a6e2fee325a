// What the teacher is asked to decide: work that luck cannot explain, and a seat that two typed.
import type { BoardProps } from "./props";
import { words } from "./words";

const MOST_LINES = 2;

export function Doubts({ state, link }: BoardProps) {
  return (
    <ul hidden={!state.doubts.length}>
      {state.doubts.map(({ key, kind, text, answer }) => (
        <li key={key} class="cw-row cw-controls cw-doubt">
          <p class="cw-remark" data-problem={answer === null}>
            {text}
          </p>
          <div class="cw-row">
            {[false, true].map((choice) => (
              <button
                key={choice}
                type="button"
                class="cw-button"
                aria-pressed={answer === choice}
                onClick={() => link.send("decide", { doubt: key, answer: choice })}
              >
                {kind === "seat"
                  ? (choice ? words.oneStudent : words.differentStudents)()
                  : (choice ? words.countThem : words.leaveThemOut)()}
              </button>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function NotCounted({ lines }: { lines: string[] }) {
  const more = lines.length - MOST_LINES;
  return lines.length ? (
    <p class="cw-caption cw-remark">
      {lines.slice(0, MOST_LINES).join(" ")} {more > 0 && words.moreNotCounted(more)}
    </p>
  ) : null;
}
