// The chart. A bar is picked with the pointer or the arrow keys, and opens one of its games.
import { curveStepAfter, line } from "d3-shape";
import { useState } from "preact/hooks";
import type { Scale } from "../../shared/charts/axes";
import { useSize } from "../../shared/charts/hooks";
import { Plot } from "../../shared/charts/plot";
import { ExactCurve, edgeOf, Middles, turnsAxis } from "../../shared/charts/turns";
import { words as common } from "../../shared/charts/words";
import { percent, whole } from "../../shared/format";
import type { Chart, Series } from "./types";
import { words } from "./words";

export const HEIGHT = 270;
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
function lengths({ step, now }: Chart, bar: number) {
  return { low: bar * step, high: bar === now.counts.length - 1 ? null : (bar + 1) * step - 1 };
}

function reading(chart: Chart, bar: number): string {
  const { now, pinned, exact } = chart;
  const { low, high } = lengths(chart, bar);
  let span = words.orMore({ low: whole(low) });
  if (high !== null) span = words.between({ low: whole(low), high: whole(high) });
  if (low === high) span = low ? common.turns(low) : words.onTheDeal();
  const count = now.counts[bar] ?? 0;
  const parts = [words.reading(count, { span, share: percent(count / now.games) })];
  const chance = exact?.chances[bar];
  if (chance !== undefined) parts.push(words.exactShare({ share: percent(chance) }));
  if (pinned) parts.push(words.pinnedShare({ share: percent(shares(pinned)[bar] ?? 0) }));
  return parts.join(" ");
}

function description({ now, pinned, exact }: Chart): string {
  return [
    words.histogram(now.games, { name: now.name, ...now.figures }),
    pinned ? words.outline({ name: pinned.name, ...pinned.figures }) : "",
    exact ? words.dots(exact.figures) : "",
  ].join(" ");
}

interface HistogramProps {
  chart: Chart;
  onWatch(lengths: { low: number; high: number | null }): void;
}

export function Histogram({ chart, onWatch }: HistogramProps) {
  const { now, pinned, exact, step } = chart;
  const [picked, setPicked] = useState<number | null>(null);
  const [box, { width: room }] = useSize();
  const heights = shares(now);
  const last = heights.length - 1;
  const tallest = heights.indexOf(Math.max(...heights));
  const bar = Math.min(picked ?? tallest, last);
  const edge = (place: number) => edgeOf(place, step);
  const most = Math.max(...heights, ...(pinned ? shares(pinned) : []), ...(exact?.chances ?? []));
  const middles = (["median", "mean"] as const).flatMap((kind) => {
    const at = now[kind];
    return at === null ? [] : [{ kind, at, text: now.figures[kind] }];
  });
  const watch = (place: number) => now.counts[place] && onWatch(lengths(chart, place));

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
          <Middles middles={middles} x={x} y={y} />
          {steps && <path class="cw-pinned" d={steps} />}
          {exact && <ExactCurve heights={exact.chances} last={last} step={step} x={x} y={y} />}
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
        aria-label={words.picker()}
        aria-valuemin={0}
        aria-valuemax={last * step}
        aria-valuenow={bar * step}
        aria-valuetext={reading(chart, bar)}
        onFocus={() => setPicked((before) => before ?? bar)}
        onKeyDown={onKeyDown}
        onMouseMove={onPointer}
        onClick={onPointer}
      >
        <Plot
          description={description(chart)}
          x={turnsAxis(last, step, room)}
          y={{ label: words.share(), domain: [0, Math.min(1, 1.18 * most)], format: percent }}
          height={HEIGHT}
        >
          {draw}
        </Plot>
      </div>
      <p class="cw-reading">
        {picked !== null && <b>{reading(chart, bar)}</b>}
        <span class="cw-muted cw-screen-only">{words.howToWatch()}</span>
      </p>
    </div>
  );
}
