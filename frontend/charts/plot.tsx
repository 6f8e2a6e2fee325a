// The frame of a chart: a size that fits the page, two labelled axes and a text alternative.
import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { percent, whole } from "./format";
import { useWidth } from "./hooks";
import "./charts.css";

export type Scale = ScaleLinear<number, number>;

export interface Axis {
  label: string;
  domain: [number, number];
  /** By default, round numbers that fit. */
  ticks?: number[];
  format?(value: number): string;
  /** Draws something other than text under a tick of the x axis. */
  draw?(value: number): ComponentChildren;
}

interface PlotProps {
  /** What the chart shows, in words and with its figures. */
  description: string;
  x: Axis;
  /** Without one there is no left axis, and the y scale runs from 0 to 1. */
  y?: Axis;
  height?: number;
  children(x: Scale, y: Scale): ComponentChildren;
}

/** An axis of shares from 0 to a round number above `most`. */
export function shareAxis(label: string, most = 1): Axis {
  const top = [0.05, 0.1, 0.2, 0.4, 0.6, 0.8].find((step) => most <= step) ?? 1;
  return { label, domain: [0, top], format: percent };
}

export function XAxis({ axis, x, at }: { axis: Axis; x: Scale; at: number }) {
  const [left = 0, right = 0] = x.range();
  const ticks = axis.ticks ?? x.ticks(Math.max(2, (right - left) / 80));
  return (
    <g transform={`translate(0 ${at})`}>
      <line class="cw-axis" x1={left} x2={right} />
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(${x(tick)} 0)`}>
          {axis.draw?.(tick) ?? (
            <>
              <line class="cw-axis" y2={5} />
              <text class="cw-tick" y={20} text-anchor="middle">
                {(axis.format ?? whole)(tick)}
              </text>
            </>
          )}
        </g>
      ))}
      <text
        class="cw-axis-label"
        x={(left + right) / 2}
        y={axis.draw ? 52 : 42}
        text-anchor="middle"
      >
        {axis.label}
      </text>
    </g>
  );
}

export function Plot({ description, x: across, y: up, height = 260, children }: PlotProps) {
  const [box, width] = useWidth();
  const [left, right, top] = [up ? 64 : 22, width - 24, 20];
  const bottom = height - (across.draw ? 58 : 48);
  const x = scaleLinear(across.domain, [left, right]);
  const y = scaleLinear(up?.domain ?? [0, 1], [bottom, top]);
  return (
    <div class="cw-chart" ref={box}>
      <svg width={width} height={height} role="img" aria-label={description}>
        {up && (
          <>
            {(up.ticks ?? y.ticks(4)).map((tick) => (
              <g key={tick} transform={`translate(0 ${y(tick)})`}>
                <line class="cw-gridline" x1={left} x2={right} />
                <text class="cw-tick" x={left - 6} dy="0.35em" text-anchor="end">
                  {(up.format ?? whole)(tick)}
                </text>
              </g>
            ))}
            <text
              class="cw-axis-label"
              transform={`translate(13 ${(top + bottom) / 2}) rotate(-90)`}
              text-anchor="middle"
            >
              {up.label}
            </text>
          </>
        )}
        {children(x, y)}
        <XAxis axis={across} x={x} at={bottom} />
      </svg>
    </div>
  );
}
