// How long games last: for any players, strategies and dice, and beside a pinned set-up.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { Button } from "../../shared/charts/controls";
import { whole } from "../../shared/format";
import { Histogram } from "./histogram";
import { SetUp } from "./setup";
import type { Figures, State } from "./state";
import "./length-lab.css";

const GROW_MS = 30;
const SOLVE_MS = 400;
const SETTLE_MS = 1500;

const KEYS = {
  now: <rect class="cw-bar" x="4" y="1" width="16" height="14" />,
  pinned: <path class="cw-pinned" d="M1 14V3h11v7h11" />,
  exact: (
    <>
      <path class="cw-curve" d="M0 8h24" />
      <circle class="cw-dot" cx="12" cy="8" r="4.5" />
    </>
  ),
};

interface RowProps {
  kind: keyof typeof KEYS;
  games?: number;
  figures?: Figures;
  children: ComponentChildren;
}

function Row({ kind, games, figures, children }: RowProps) {
  return (
    <tr data-series={kind}>
      <th scope="row">
        <svg width="24" height="16" aria-hidden="true">
          {KEYS[kind]}
        </svg>
        {children}
      </th>
      <td data-name="Games">{games && whole(games)}</td>
      <td data-name="Mean">
        <b>{figures?.mean}</b>
      </td>
      <td data-name="95% interval">{figures?.interval}</td>
      <td data-name="Median">
        <b>{figures?.median}</b>
      </td>
      <td data-name="90% over by">{figures?.most}</td>
    </tr>
  );
}

function Summary({ state: { now, pinned, exact, solving } }: { state: State }) {
  return (
    <table>
      <thead>
        <tr>
          {["Turns to win", "Games", "Mean", "95% interval", "Median", "90% over by"].map(
            (name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        <Row kind="now" games={now.games} figures={now.figures}>
          {now.name}
        </Row>
        {(exact || solving) && (
          <Row kind="exact" figures={exact?.figures}>
            {exact ? "Exact" : "Working out the exact curve…"}
          </Row>
        )}
        {pinned && (
          <Row kind="pinned" games={pinned.games} figures={pinned.figures}>
            Pinned: {pinned.name}
          </Row>
        )}
      </tbody>
    </table>
  );
}

/** Python plays only when asked, a little at a time, so a click never waits behind a long run. */
function useMore({ state, link }: Props<State>) {
  const box = useRef<HTMLDivElement>(null);
  const { solving } = state;
  const growing = state.growing || state.outdated;
  useEffect(() => {
    if (!growing && !solving) return;
    const timer = setInterval(
      () => {
        // A lab in a folded section can wait.
        const seen = box.current?.clientWidth;
        if (state.outdated && link.error) return; // the new bot cannot be played
        if (seen && !link.busy && !link.trouble) link.sendAutomatic("more");
      },
      growing ? GROW_MS : SOLVE_MS,
    );
    return () => clearInterval(timer);
  }, [growing, solving, state.outdated, link]);
  return box;
}

function LengthLab({ state, link }: Props<State>) {
  const { now, pinned, isPinned, growing, contrast, watching } = state;
  const box = useMore({ state, link });
  const found = `${now.name}: mean ${now.figures.mean} turns, median ${now.figures.median}.`;
  const buttons = useRef<HTMLDivElement>(null);

  /** The table opens under the lab, which on a laptop is out of sight. */
  async function watch(type: string, body?: object) {
    const { ok } = await link.send(type, body);
    const row = buttons.current;
    const frame = row?.closest(".cw")?.parentElement?.parentElement;
    if (!ok || !row || !frame) return;
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    // The page has room to scroll only once the table has been drawn.
    const observer = new ResizeObserver(() => row.scrollIntoView({ behavior, block: "start" }));
    observer.observe(frame);
    setTimeout(() => observer.disconnect(), SETTLE_MS);
  }

  return (
    <div class="cw-lab" ref={box} data-busy={growing || state.solving}>
      <p>
        <span class="cw-eyebrow">Game-length lab</span>
        <span class="cw-lead">How many turns does it take to win?</span>
      </p>
      <SetUp state={state} link={link} />
      <Histogram state={state} onWatch={(lengths) => watch("watch", lengths)} />
      <Summary state={state} />
      <p class="cw-unseen" role="status">
        {growing ? "" : `${found} ${contrast}`}
      </p>
      {contrast && <p class="cw-lead">{contrast}</p>}
      {state.warnings.map((warning) => (
        <p class="cw-feedback" key={warning}>
          {warning}
        </p>
      ))}
      <div class="cw-row" ref={buttons}>
        <Button primary off={isPinned} onClick={() => link.send("pin")}>
          {isPinned ? "Pinned. Now change something" : "Pin to compare"}
        </Button>
        <Button off={!pinned && !isPinned} onClick={() => link.send("unpin")}>
          Unpin
        </Button>
        <Button onClick={() => link.send("again")}>Play new games</Button>
        <Button onClick={() => watch("longest")}>Watch the longest</Button>
        <Button off={!watching} onClick={() => link.send("close")}>
          Close the table
        </Button>
      </div>
      <p class="cw-muted cw-small">{state.notes.join(" ")}</p>
      <p class="cw-watching" role="status">
        {watching}
      </p>
    </div>
  );
}

export default mount("length-lab", LengthLab);
