// A block for each game. With a balance point, the bars stand on a beam that can tip.
import type { Scale } from "../../shared/charts/axes";
import { useSize } from "../../shared/charts/hooks";
import { Plot } from "../../shared/charts/plot";
import { ExactCurve, edgeOf, type Middle, Middles, turnsAxis } from "../../shared/charts/turns";
import { whole } from "../../shared/format";
import type { State } from "./types";
import { words } from "./words";

const SMALLEST_BLOCK = 5; // pixels. Any smaller, and a bar is drawn whole.
const [MOST_TILT, TILT_A_TURN] = [24, 8]; // pixels, at the far end of the beam

export const gamesIn = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);

function Blocks({ state: { counts, mine, step }, x, y }: { state: State; x: Scale; y: Scale }) {
  const [width, height] = [x(step) - x(0), y(0) - y(1)];
  const block = (bar: number, from: number, to: number, own: boolean) => (
    <rect
      key={`${bar} ${from}`}
      class={own ? "cw-bar" : "cw-bar cw-faint"}
      x={x(edgeOf(bar, step)) + 1}
      width={Math.max(1, width - 2)}
      y={y(to)}
      height={y(from) - y(to)}
    />
  );
  return (
    <g class="cw-blocks">
      {counts.flatMap((count, bar) => {
        const own = mine[bar] ?? 0;
        if (height < SMALLEST_BLOCK)
          return [block(bar, own, count, false), own > 0 && block(bar, 0, own, true)];
        return Array.from({ length: count }, (_, at) => block(bar, at, at + 1, at < own));
      })}
    </g>
  );
}

interface PileProps {
  state: State;
  height: number;
  /** Where the balance point is, and how far right of it the mean lies. */
  balance?: { at: number; off: number };
}

export function Pile({ state, height, balance }: PileProps) {
  const { counts, step, middles, exact } = state;
  const [box, { width }] = useSize();
  const [games, last] = [gamesIn(counts), counts.length - 1];
  const expected = exact?.chances.map((chance) => chance * games) ?? [];
  const marks: Middle[] = [];
  if (middles) {
    const [mode = 0, ...tied] = middles.modes;
    if (!tied.length && !exact) marks.push({ kind: "mode", at: mode, text: whole(mode) });
    if (!exact) marks.push({ kind: "median", at: middles.median, text: middles.medianText });
    marks.push({ kind: "mean", at: middles.mean, text: middles.meanText });
  }
  const played = counts.flatMap((count, bar) => (count ? [bar * step] : []));
  const description = words.histogram(games, {
    low: played[0] ?? 0,
    high: (played.at(-1) ?? 0) + step - 1,
    peak: step * counts.indexOf(Math.max(...counts)),
  });

  function draw(x: Scale, y: Scale) {
    const [left = 0, right = 0] = x.range();
    const pivot = x(balance?.at ?? 0);
    const drop = Math.max(
      -MOST_TILT,
      Math.min(MOST_TILT, (TILT_A_TURN * (balance?.off ?? 0)) / step),
    );
    const tilt = drop / Math.max(pivot - left, right - pivot);
    return (
      <>
        <g
          class="cw-seesaw"
          style={{ transformOrigin: `${pivot}px ${y(0)}px`, rotate: `${tilt}rad` }}
        >
          <Blocks state={state} x={x} y={y} />
          {balance && <line class="cw-beam" x1={left} x2={right} y1={y(0)} y2={y(0)} />}
        </g>
        <Middles middles={marks} x={x} y={y} />
        {exact && <ExactCurve heights={expected} last={last} step={step} x={x} y={y} />}
      </>
    );
  }

  return (
    <div ref={box}>
      <Plot
        description={games ? description : words.none()}
        x={turnsAxis(last, step, width)}
        y={{
          label: words.games(),
          domain: [0, Math.max(6, 1.25 * Math.max(...counts, ...expected))],
        }}
        height={height}
      >
        {draw}
      </Plot>
    </div>
  );
}
