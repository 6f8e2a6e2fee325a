import type { State } from "./state";
import { words } from "./words";

/** The latest turns in plain sentences, newest first. */
export function Log({ entries }: { entries: State["log"] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="cw-log" aria-label={words.whatHasHappened()} tabIndex={0}>
      {entries.toReversed().map(({ turn, text }) => (
        <p key={turn}>
          <b>{turn ? words.turn({ turn }) : words.theDeal()}</b>
          <span>{text}</span>
        </p>
      ))}
    </section>
  );
}
