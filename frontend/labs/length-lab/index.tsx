// How long games last: for any players, strategies and dice, and beside a pinned set-up.
import { useEffect, useRef } from "preact/hooks";
import type { Answer } from "../../hosts/link";
import { mount, type Props } from "../../hosts/mount";
import { Button, Heading } from "../../shared/charts/controls";
import { words as common } from "../../shared/charts/words";
import { Summary, TriedSoFar } from "./figures";
import { HEIGHT, Histogram } from "./histogram";
import { CONTROLS } from "./setup";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./length-lab.css";

const GROW_MS = 100; // a class takes 20 messages a second from a page
const SOLVE_MS = 400;
const SETTLE_MS = 1500;

/** Python plays only when asked, a little at a time, so a click never waits behind a long run. */
function useMore({ state, link }: Props<State, Requests>) {
  const box = useRef<HTMLDivElement>(null);
  const asked = useRef<Promise<unknown>>(null);
  const { solving, outdated } = state;
  const growing = state.growing || outdated;
  useEffect(() => {
    if (!growing && !solving) return;
    function ask() {
      // A lab in a folded section can wait.
      const seen = box.current?.clientWidth;
      if (outdated && link.error) return; // the new bot cannot be played
      if (seen && !link.busy && !link.trouble) asked.current = link.sendAutomatic("more");
    }
    const first = setTimeout(ask);
    const timer = setInterval(ask, growing ? GROW_MS : SOLVE_MS);
    return () => {
      clearTimeout(first);
      clearInterval(timer);
    };
  }, [growing, solving, outdated, link]);
  return { box, asked };
}

function LengthLab({ state, link }: Props<State, Requests>) {
  const { chart, change, isPinned, growing, watching } = state;
  const { box, asked } = useMore({ state, link });
  const buttons = useRef<HTMLDivElement>(null);
  const Controls = CONTROLS[change];

  /** The table opens under the lab, which on a laptop is out of sight. */
  async function watch(open: () => Promise<Answer>) {
    await asked.current; // a class works on one slow thing at a time for each page
    const { ok } = await open();
    const row = buttons.current;
    const frame = row?.closest(".cw")?.parentElement?.parentElement;
    if (!ok || !row || !frame) return;
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    // The page has room to scroll only once the table has been drawn.
    const observer = new ResizeObserver(() => row.scrollIntoView({ behavior, block: "start" }));
    observer.observe(frame);
    setTimeout(() => observer.disconnect(), SETTLE_MS);
  }

  const histogram = chart ? (
    <Histogram chart={chart} onWatch={(lengths) => watch(() => link.send("watch", lengths))} />
  ) : (
    <p class="cw-waiting cw-muted" style={{ height: HEIGHT }}>
      {state.predicted ? words.playing() : common.predictFirst()}
    </p>
  );
  const found = chart && words.found({ name: chart.now.name, ...chart.now.figures });
  return (
    <div class="cw-lab" ref={box} data-busy={growing || state.solving}>
      <Heading title={words.title()} lead={words[change]()} />
      {state.predicted && <Controls state={state} link={link} />}
      {change === "all" ? (
        <>
          {histogram}
          {chart && <Summary chart={chart} solving={state.solving} />}
        </>
      ) : (
        <div class="cw-beside">
          {histogram}
          {chart && <TriedSoFar tried={state.tried} />}
        </div>
      )}
      <p class="cw-unseen" role="status">
        {chart && !growing ? `${found} ${chart.contrast}` : ""}
      </p>
      {chart?.contrast && <p class="cw-lead">{chart.contrast}</p>}
      {chart?.warnings.map((warning) => (
        <p class="cw-feedback" key={warning}>
          {warning}
        </p>
      ))}
      <div class="cw-row" ref={buttons}>
        {change === "all" && (
          <>
            <Button primary off={isPinned || !chart} onClick={() => link.send("pin", { on: true })}>
              {isPinned ? words.isPinned() : words.pin()}
            </Button>
            <Button
              off={!chart?.pinned && !isPinned}
              onClick={() => link.send("pin", { on: false })}
            >
              {words.unpin()}
            </Button>
          </>
        )}
        <Button off={!chart} onClick={() => link.send("again")}>
          {words.again()}
        </Button>
        <Button off={!chart} onClick={() => watch(() => link.send("longest"))}>
          {words.longest()}
        </Button>
        <Button off={!watching} onClick={() => link.send("close")}>
          {words.close()}
        </Button>
      </div>
      {state.notes.length > 0 && <p class="cw-muted cw-small">{state.notes.join(" ")}</p>}
      <p class="cw-watching" role="status">
        {watching}
      </p>
    </div>
  );
}

export default mount("length-lab", LengthLab);
