import type { Beat } from "./state";

/** The latest turns in plain sentences, newest first. */
export function Log({ beats }: { beats: Beat[] }) {
  const turns = [...new Set(beats.map((beat) => beat.turn))];
  // The oldest turn may have lost its start.
  if (turns.length > 1 && !/deal|roll/.test(beats[0]?.kind ?? "")) turns.shift();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="cw-log" aria-label="What has happened" tabIndex={0}>
      {turns.reverse().map((turn) => (
        <p key={turn}>
          <b>{turn ? `Turn ${turn}` : "Deal"}</b>
          <span>{beats.flatMap((beat) => (beat.turn === turn ? beat.text : [])).join(" ")}</span>
        </p>
      ))}
    </section>
  );
}
