// A row for each answer, all over one axis.
import { scaleLinear } from "d3-scale";
import { symbol, symbolCircle, symbolDiamond, symbolSquare, symbolTriangle } from "d3-shape";
import { type Axis, revealAxis, type Scale, XAxis } from "../charts/axes";
import { useSize } from "../charts/hooks";
import { inWords, type Row, type State } from "./state";

const SHAPES = {
  guess: symbol(symbolTriangle, 150)(),
  mine: symbol(symbolCircle, 130)(),
  class: symbol(symbolSquare, 90)(),
  simulation: symbol(symbolCircle, 45)(),
  exact: symbol(symbolDiamond, 150)(),
};

/** It is sized by what is shown, so it hints at nothing still to come. */
function axisOf({ rows, kind, axis }: State): Axis {
  const most = Math.max(0, ...rows.map((row) => row.interval?.[1] ?? row.value ?? 0));
  if (kind === "chance") return revealAxis(axis, rows.length > 1 ? most : 1, true);
  return { ...revealAxis(axis, most, false), ticks: rows.length ? undefined : [] };
}

function Mark({ row, x }: { row: Row; x: Scale }) {
  const { value, interval, role, text, range } = row;
  if (value === null) return null;
  const [left = 0, right = 0] = x.range();
  // Widths are reckoned from the number of letters, which is near enough to keep text in view.
  const half = 4.4 * text.length + 4;
  const middle = Math.max(left + half - 14, Math.min(x(value), right + 22 - half));
  const side = middle + half + 7 * (range?.length ?? 0) < right + 10 ? 1 : -1;
  return (
    <g class="cw-mark" style={{ color: `var(--cw-${role})` }}>
      {interval && (
        <path class="cw-interval" d={`M${x(interval[0])} -8v16m0 -8H${x(interval[1])}m0 -8v16`} />
      )}
      <path d={SHAPES[role] ?? ""} transform={`translate(${x(value)} 0)`} />
      <text class="cw-value" x={middle} y={-16} text-anchor="middle">
        {text}
      </text>
      {range && (
        <text
          class="cw-range"
          x={middle + side * (half + 5)}
          y={-16}
          text-anchor={side > 0 ? "start" : "end"}
        >
          ({range})
        </text>
      )}
    </g>
  );
}

export function Chart({ state }: { state: State }) {
  const [box, { width }] = useSize();
  const { rows, coming } = state;
  const narrow = width < 560;
  const pitch = narrow ? 74 : 56;
  const bottom = pitch * (rows.length + coming.length) + 6;
  const axis = axisOf(state);
  const x = scaleLinear(axis.domain, [narrow ? 16 : 210, width - 26]);
  const exact = rows.find((row) => row.role === "exact")?.value;
  const steps = [...rows, ...coming];
  const middle = (place: number) => pitch * (place + 1) - 18;
  const description = `${axis.label}. ${rows.map(inWords).join(" ") || "Nothing is shown yet."}`;
  return (
    <div class="cw-chart" ref={box}>
      <svg width={width} height={bottom + 48} role="img" aria-label={description}>
        {steps.map(({ role, label }, place) => {
          const row = rows[place];
          return (
            <g key={role} transform={`translate(0 ${middle(place)})`} data-role={role}>
              <line class="cw-gridline" x1={x(0)} x2={width - 26} />
              {exact != null && (
                <line class="cw-exact-line cw-mark" x1={x(exact)} x2={x(exact)} y1={-11} y2={16} />
              )}
              <text class={row ? "cw-label" : "cw-tick cw-label"} y={narrow ? -38 : -3}>
                {label}
                <tspan class="cw-range" {...(narrow ? { dx: 8 } : { x: 0, dy: 17 })}>
                  {row ? row.detail : "still hidden"}
                </tspan>
              </text>
              {row && <Mark row={row} x={x} />}
            </g>
          );
        })}
        <XAxis axis={axis} x={x} at={bottom} />
      </svg>
    </div>
  );
}
