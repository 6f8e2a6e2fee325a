// The axes of every chart. Sizes are in `em`, the size of the chart's text in pixels.
import { nice, ticks as roundNumbers } from "d3-array";
import type { ComponentChildren } from "preact";
import { percent, whole } from "../format";
import "./axes.css";

/** As much of d3's linear scale as the charts use. */
export interface Scale {
  (value: number): number;
  domain(): number[];
  range(): number[];
  invert(pixels: number): number;
}

/** For the table, which would be a fifth larger with d3-scale's colors and number formats. */
export function plainScale([low, high]: [number, number], [from, to]: [number, number]): Scale {
  const slope = (to - from) / (high - low);
  return Object.assign((value: number) => from + (value - low) * slope, {
    domain: () => [low, high],
    range: () => [from, to],
    invert: (pixels: number) => low + (pixels - from) / slope,
  });
}

export interface Axis {
  label: string;
  domain: [number, number];
  /** By default, round numbers that fit. */
  ticks?: number[];
  /** By default the axis counts, and has only whole numbers for ticks. */
  format?(value: number): string;
  /** Draws something other than text under a tick of the x axis. */
  draw?(value: number): ComponentChildren;
}

const EM = 14;

/** An axis of shares from 0 to a round number above `most`. */
export function shareAxis(label: string, most = 1): Axis {
  const top = [0.05, 0.1, 0.2, 0.4, 0.6, 0.8].find((step) => most <= step) ?? 1;
  return { label, domain: [0, top], format: percent };
}

/**
 * An axis for marks that appear one by one, of which `most` is the largest so far. Students point
 * at where the next will land, so an axis of shares leaves 100% only for a rare event.
 */
export function revealAxis(label: string, most: number, shares: boolean): Axis {
  if (shares) return shareAxis(label, most > 0 && most < 0.3 ? 1.08 * most : 1);
  const [, top] = nice(0, 1.08 * most || 10, 10);
  return { label, domain: [0, top], format: whole };
}

/** Where the ticks of `axis` stand, with `room` pixels or more for each. */
export function ticksOf(axis: Axis, scale: Scale, room = 5.5 * EM): number[] {
  const [from = 0, to = 0] = scale.range();
  const [low = 0, high = 0] = scale.domain();
  const ticks = roundNumbers(low, high, Math.max(2, Math.min(10, Math.abs(to - from) / room)));
  return axis.ticks ?? (axis.format ? ticks : ticks.filter(Number.isInteger));
}

/** It takes `3.4 * em` pixels below `at`, or `4.1 * em` if it draws its ticks. */
export function XAxis({ axis, x, at, em = EM }: { axis: Axis; x: Scale; at: number; em?: number }) {
  const [left = 0, right = 0] = x.range();
  return (
    <g transform={`translate(0 ${at})`} font-size={em}>
      <line class="cw-axis" x1={left} x2={right} />
      {ticksOf(axis, x, 5.5 * em).map((tick) => (
        <g key={tick} transform={`translate(${x(tick)} 0)`}>
          {axis.draw?.(tick) ?? (
            <>
              <line class="cw-axis" y2={0.35 * em} />
              <text class="cw-tick" y={1.4 * em} text-anchor="middle">
                {(axis.format ?? whole)(tick)}
              </text>
            </>
          )}
        </g>
      ))}
      <text
        class="cw-axis-label"
        x={(left + right) / 2}
        y={(axis.draw ? 3.7 : 2.9) * em}
        text-anchor="middle"
      >
        {axis.label}
      </text>
    </g>
  );
}

/** Grid lines across `x`. It takes `4.6 * em` pixels to their left, or `3 * em` with no label. */
export function YAxis({ axis, x, y, em = EM }: { axis: Axis; x: Scale; y: Scale; em?: number }) {
  const [left = 0, right = 0] = x.range();
  const [bottom = 0, top = 0] = y.range();
  return (
    <g font-size={em}>
      {ticksOf(axis, y, 3 * em).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line class="cw-gridline" x1={left} x2={right} />
          <text class="cw-tick" x={left - 0.4 * em} dy="0.35em" text-anchor="end">
            {(axis.format ?? whole)(tick)}
          </text>
        </g>
      ))}
      <text
        class="cw-axis-label"
        transform={`translate(${left - 3.65 * em} ${(top + bottom) / 2}) rotate(-90)`}
        text-anchor="middle"
      >
        {axis.label}
      </text>
    </g>
  );
}
