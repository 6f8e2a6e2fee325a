// The chart. A bar is picked with the pointer or the arrow keys, and opens one of its games.
import { ticks } from "d3-array";
import { curveStepAfter, line } from "d3-shape";
import { useState } from "preact/hooks";
import type { Scale } from "../../shared/charts/axes";
import { useSize } from "../../shared/charts/hooks";
import { Plot } from "../../shared/charts/plot";
import { counted, percent, whole } from "../../shared/format";
import type { Series, State } from "./state";

const HEIGHT = 320;
const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -5,
  PageUp: 5,
  Home: -Infinity,
  End: Infinity,
};

const shares = (series: Series) => series.counts.map((count) => count / series.games);

/** The lengths in a bar. The last one has no upper end. */
function lengths({ step, now }: State, bar: number) {
  return { low: bar * step, high: bar === now.counts.length - 1 ? null : (bar + 1) * step - 1 };
}

function reading(state: State, bar: number): string {
  const { now, pinned, exact } = state;
  const { low, high } = lengths(state, bar);
  let span =
    high === null ? `${whole(low)} turns or more` : `${whole(low)} to ${whole(high)} turns`;
  if (low === high) span = low ? counted(low, "turn") : "Won on the deal";
  const count = now.counts[bar] ?? 0;
  const parts = [`${span}: ${counted(count, "game")}, ${percent(count / now.games)}.`];
  const chance = exact?.chances[bar];
  if (chance !== undefined) parts.push(`Exact: ${percent(chance)}.`);
  if (pinned) parts.push(`Pinned: ${percent(shares(pinned)[bar] ?? 0)}.`);
  return parts.join(" ");
}

function description({ now, pinned, exact }: State): string {
  const about = ({ name, games, figures }: Series) =>
    `${counted(games, "game")} of ${name}: mean ${figures.mean}, median ${figures.median}.`;
  return [
    `Histogram of turns to win. ${about(now)}`,
    pinned ? `Pinned, as an outline, ${about(pinned)}` : "",
    exact ? `Dots mark the exact chances, with mean ${exact.figures.mean}.` : "",
  ].join(" ");
}

/** The two names stand on different rows, so that neither crosses the other's line. */
function Middles({ series, x, y }: { series: Series; x: Scale; y: Scale }) {
  const { mean, median, figures } = series;
  const [left = 0, right = 0] = x.range();
  const [floor = 0, top = 0] = y.range();
  const marks = [
    { name: "median", at: median, row: (median ?? 0) > (mean ?? Infinity) ? 1 : 0 },
    { name: "mean", at: mean, row: (median ?? 0) > (mean ?? Infinity) ? 0 : 1 },
  ] as const;
  return (
    <>
      {marks.map(({ name, at, row }) => {
        if (at === null || x(at) > right) return null;
        const flip = x(at) > left + 0.7 * (right - left);
        const level = top - 6 + 18 * (flip ? 1 - row : row);
        return (
          <g key={name} transform={`translate(${x(at)} 0)`}>
            <line class={`cw-middle cw-${name}`} y1={level - 10} y2={floor} />
            <text class="cw-note" x={flip ? -6 : 6} y={level} text-anchor={flip ? "end" : "start"}>
              {name} {figures[name]}
            </text>
          </g>
        );
      })}
    </>
  );
}

interface HistogramProps {
  state: State;
  onWatch(lengths: { low: number; high: number | null }): void;
}

export function Histogram({ state, onWatch }: HistogramProps) {
  const { now, pinned, exact, step } = state;
  const [picked, setPicked] = useState<number | null>(null);
  const [box, { width: room }] = useSize();
  const heights = shares(now);
  const last = heights.length - 1;
  const tallest = heights.indexOf(Math.max(...heights));
  const bar = Math.min(picked ?? tallest, last);
  // A bar of one length stands on its number. A wider one starts at its first.
  const edge = (place: number) => place * step - 0.5;
  const most = Math.max(...heights, ...(pinned ? shares(pinned) : []), ...(exact?.chances ?? []));
  const marks = ticks(0, last * step, room / 110).filter(
    (at) => at % 1 === 0 && at < (1 - 70 / room) * last * step,
  );
  const watch = (place: number) => now.counts[place] && onWatch(lengths(state, place));

  function onKeyDown(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (move) setPicked(Math.max(0, Math.min(last, bar + move)));
    else if (event.key === "Enter" || event.key === " ") watch(bar);
    else return;
    event.preventDefault();
  }

  function onPointer(event: MouseEvent) {
    const place = (event.target as Element).closest("[data-bar]")?.getAttribute("data-bar");
    if (!place) return;
    setPicked(Number(place));
    if (event.type === "click") watch(Number(place));
  }

  function draw(x: Scale, y: Scale) {
    const width = x(step) - x(0);
    const gap = width > 9 ? 1 : 0.4;
    const [floor = 0, top = 0] = y.range();
    const outline = line<number>((_, place) => x(edge(place)), y).curve(curveStepAfter);
    const middle = (place: number) => x(edge(place + 0.5));
    const curve = line<number>((_, place) => middle(place), y);
    const steps = pinned && outline([...shares(pinned), 0]);
    return (
      <>
        {heights.map((share, place) => (
          <g
            key={place}
            data-bar={place}
            class={`${now.counts[place] ? "cw-played" : ""} ${place === picked ? "cw-picked" : ""}`}
            transform={`translate(${x(edge(place))} 0)`}
          >
            <rect class="cw-column" width={width} y={top} height={floor - top} />
            <rect
              class={place === last ? "cw-bar cw-rest" : "cw-bar"}
              x={gap}
              width={width - 2 * gap}
              y={y(share)}
              height={floor - y(share)}
            />
          </g>
        ))}
        <g class="cw-overlay">
          <Middles series={now} x={x} y={y} />
          {steps && <path class="cw-pinned" d={steps} />}
          {exact && <path class="cw-curve" d={curve(exact.chances.slice(0, last)) ?? ""} />}
          {exact?.chances.map((chance, place) => (
            <circle
              key={place}
              class="cw-dot"
              cx={middle(place)}
              cy={y(chance)}
              r={Math.min(4.5, 0.45 * width)}
            />
          ))}
        </g>
      </>
    );
  }

  return (
    <div ref={box}>
      <div
        class="cw-picker"
        role="slider"
        tabIndex={0}
        aria-label="Length of a game to watch. Press Enter to watch one."
        aria-valuemin={0}
        aria-valuemax={last * step}
        aria-valuenow={bar * step}
        aria-valuetext={reading(state, bar)}
        onFocus={() => setPicked((before) => before ?? bar)}
        onKeyDown={onKeyDown}
        onMouseMove={onPointer}
        onClick={onPointer}
      >
        <Plot
          description={description(state)}
          x={{
            label: step > 1 ? `Turns to win (${whole(step)} to a bar)` : "Turns to win",
            domain: [edge(0), edge(last + 1)],
            ticks: [...marks, last * step],
            format: (at) => whole(at) + (at === last * step ? "+" : ""),
          }}
          y={{ label: "Share of games", domain: [0, Math.min(1, 1.18 * most)], format: percent }}
          height={HEIGHT}
        >
          {draw}
        </Plot>
      </div>
      <p class="cw-reading">
        {picked !== null && <b>{reading(state, bar)} </b>}
        <span class="cw-muted">Click a bar, or use ← → and Enter, to watch such a game.</span>
      </p>
    </div>
  );
}
