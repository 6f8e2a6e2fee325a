import type { Scale } from "./axes";

export interface Bar {
  /** Bars stand at whole numbers. */
  at: number;
  value: number;
  exact?: number | null;
  interval?: [number, number] | null;
  note?: string;
  faint?: boolean;
}

/** Observed bars, each with its exact value as a dashed line across it. */
export function Bars({ bars, x, y }: { bars: Bar[]; x: Scale; y: Scale }) {
  const step = x(1) - x(0);
  const half = Math.min(0.36 * step, 30);
  return (
    <>
      {bars.map(({ at, value, exact, interval, note, faint }) => (
        <g key={at} transform={`translate(${x(at)} 0)`}>
          <rect
            class={faint ? "cw-bar cw-faint" : "cw-bar"}
            x={-half}
            width={2 * half}
            y={y(value)}
            height={y(0) - y(value)}
            rx={2}
          />
          {interval && (
            <path class="cw-whisker" d={`M-4 ${y(interval[0])}h8m-4 0V${y(interval[1])}m-4 0h8`} />
          )}
          {exact != null && <ExactLine x1={-half - 4} x2={half + 4} y1={y(exact)} y2={y(exact)} />}
          {note && 8 * note.length < step && (
            <text
              class="cw-note"
              y={y(Math.max(value, exact ?? 0, interval?.[1] ?? 0)) - 6}
              text-anchor="middle"
            >
              {note}
            </text>
          )}
        </g>
      ))}
    </>
  );
}

/** An exact value. It has an outline, so that it shows on top of a bar. */
export function ExactLine(ends: { x1: number; x2: number; y1: number; y2: number }) {
  return (
    <>
      <line class="cw-halo" {...ends} />
      <line class="cw-exact-line" {...ends} />
    </>
  );
}
