import type { State } from "./state";

/** The latest turns in plain sentences, newest first. */
export function Log({ entries }: { entries: State["log"] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="cw-log" aria-label="What has happened" tabIndex={0}>
      {entries.toReversed().map(({ turn, text }) => (
        <p key={turn}>
          <b>{turn ? `Turn ${turn}` : "Deal"}</b>
          <span>{text}</span>
        </p>
      ))}
    </section>
  );
}
