// A row for each answer, all over one axis.
import { scaleLinear } from "d3-scale";
import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolTriangle,
} from "d3-shape";
import { type Axis, revealAxis, type Scale, XAxis } from "../../shared/charts/axes";
import { useSize } from "../../shared/charts/hooks";
import type { Row, State } from "./types";
import { inWords, words } from "./words";

const SHAPES = {
  guess: symbol(symbolTriangle, 150)(),
  mine: symbol(symbolCircle, 130)(),
  class: symbol(symbolSquare, 90)(),
  simulation: symbol(symbolCross, 110)(),
  exact: symbol(symbolDiamond, 150)(),
};

/** It is sized by what is shown, so it hints at nothing still to come. */
function axisOf({ rows, kind, axis }: State): Axis {
  const most = Math.max(
    0,
    ...rows.flatMap((row) => [row.interval?.[1] ?? row.value ?? 0, ...row.dots]),
  );
  if (kind === "chance") return revealAxis(axis, rows.length > 1 ? most : 1, true);
  const least = 1.08 * Math.min(0, ...rows.map((row) => row.value ?? 0));
  const fitted = revealAxis(axis, most, false);
  return { ...fitted, domain: [least, fitted.domain[1]], ticks: rows.length ? undefined : [] };
}

/** Dots at one place spread up and down from the row's line, as far as there is room. */
function Spread({ dots, x }: { dots: number[]; x: Scale }) {
  const piles = new Map<number, number>();
  const placed = dots.map((dot) => {
    const column = Math.round(x(dot) / 5);
    const level = piles.get(column) ?? 0;
    piles.set(column, level + 1);
    return { at: x(dot), level: Math.ceil(level / 2) * (level % 2 ? -1 : 1) };
  });
  const step = Math.min(6, 22 / Math.max(1, ...piles.values()));
  return (
    <>
      {placed.map(({ at, level }, place) => (
        <circle key={place} class="cw-small-dot" cx={at} cy={level * step} r={3} />
      ))}
    </>
  );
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
      <Spread dots={row.dots} x={x} />
      {interval && (
        <path class="cw-interval" d={`M${x(interval[0])} -8v16m0 -8H${x(interval[1])}m0 -8v16`} />
      )}
      <path d={SHAPES[role] ?? ""} transform={`translate(${x(value)} 0)`} />
      <text class="cw-value" x={middle} y={-17} text-anchor="middle">
        {text}
      </text>
      {range && (
        <text
          class="cw-range"
          x={middle + side * (half + 5)}
          y={-17}
          text-anchor={side > 0 ? "start" : "end"}
        >
          {`(${range})`}
        </text>
      )}
    </g>
  );
}

export function Chart({ state }: { state: State }) {
  const [box, { width }] = useSize();
  const { rows, coming } = state;
  const narrow = width < 480;
  const pitch = narrow ? 72 : 55;
  const bottom = pitch * (rows.length + coming.length) + 2;
  const axis = axisOf(state);
  const x = scaleLinear(axis.domain, [narrow ? 16 : 185, width - 26]);
  const exact = rows.find((row) => row.role === "exact")?.value;
  const steps = [...rows, ...coming];
  const middle = (place: number) => pitch * (place + 1) - 16;
  const detail = (row: Row) => (width < 340 ? row.brief : row.detail);
  const description = `${axis.label}. ${rows.map(inWords).join(" ") || words.nothing()}`;
  return (
    <div class="cw-chart" ref={box}>
      <svg
        width={width}
        height={bottom + 46}
        viewBox={`0 0 ${width} ${bottom + 46}`}
        role="img"
        aria-label={description}
      >
        {steps.map(({ role, label }, place) => {
          const row = rows[place];
          return (
            <g key={role} transform={`translate(0 ${middle(place)})`} data-role={role}>
              <line class="cw-gridline" x1={x.range()[0]} x2={width - 26} />
              {exact != null && (
                <line class="cw-exact-line cw-mark" x1={x(exact)} x2={x(exact)} y1={-12} y2={12} />
              )}
              <text class={row ? "cw-label" : "cw-tick cw-label"} y={narrow ? -38 : -3}>
                {label}
                <tspan class="cw-range" {...(narrow ? { dx: 8 } : { x: 0, dy: 17 })}>
                  {row ? detail(row) : words.hidden()}
                </tspan>
              </text>
              {row && <Mark row={row} x={x} />}
            </g>
          );
        })}
        <XAxis axis={axis} x={x} at={bottom} em={width < 340 ? 12 : 14} />
      </svg>
    </div>
  );
}
