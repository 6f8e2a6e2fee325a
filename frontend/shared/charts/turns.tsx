// What the histograms of game lengths share: their axis, their middles and the exact curve.
import { ticks } from "d3-array";
import { line } from "d3-shape";
import { whole } from "../format";
import type { Axis, Scale } from "./axes";
import { words } from "./words";
import "./turns.css";

/** A bar of one length stands on its number. A wider one starts at its first. */
export const edgeOf = (bar: number, step: number) => bar * step - 0.5;

/** For bars 0 to `last` of `step` lengths each, in `room` pixels. The last holds every longer game. */
export function turnsAxis(last: number, step: number, room: number): Axis {
  const marks = ticks(0, last * step, room / 110).filter(
    (at) => at % 1 === 0 && at < (1 - 70 / room) * last * step,
  );
  return {
    label: step > 1 ? words.turnsToABar({ step: whole(step) }) : words.turnsToWin(),
    domain: [edgeOf(0, step), edgeOf(last + 1, step)],
    ticks: [...marks, last * step],
    format: (at) => whole(at) + (at === last * step ? "+" : ""),
  };
}

export interface Middle {
  kind: "mean" | "median" | "mode";
  at: number;
  text: string;
}

/** The names stand on different rows, so that none crosses another's line. */
export function Middles({ middles, x, y }: { middles: Middle[]; x: Scale; y: Scale }) {
  const [left = 0, right = 0] = x.range();
  const [floor = 0, top = 0] = y.range();
  const shown = middles.filter(({ at }) => x(at) <= right).sort((a, b) => a.at - b.at);
  const flip = shown.some(({ at }) => x(at) > left + 0.7 * (right - left));
  return (
    <>
      {shown.map(({ kind, at, text }, place) => {
        const level = top - 6 + 17 * (flip ? shown.length - 1 - place : place);
        return (
          <g key={kind} transform={`translate(${x(at)} 0)`}>
            <line class={`cw-middle cw-${kind}`} y1={level - 10} y2={floor} />
            <text class="cw-note" x={flip ? -6 : 6} y={level} text-anchor={flip ? "end" : "start"}>
              {words[kind]({ turns: text })}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** A dot for each bar. The line leaves out the `last`, which stands for many lengths. */
export function ExactCurve(props: {
  heights: number[];
  last: number;
  step: number;
  x: Scale;
  y: Scale;
}) {
  const { heights, last, step, x, y } = props;
  const middle = (bar: number) => x(edgeOf(bar + 0.5, step));
  const curve = line<number>((_, bar) => middle(bar), y);
  const radius = Math.min(4.5, 0.45 * (x(step) - x(0)));
  return (
    <g class="cw-exact-curve">
      <path class="cw-curve" d={curve(heights.slice(0, last)) ?? ""} />
      {heights.map((height, bar) => (
        <circle key={bar} class="cw-dot" cx={middle(bar)} cy={y(height)} r={radius} />
      ))}
    </g>
  );
}
