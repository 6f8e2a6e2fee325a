// A dot for each sample, in a row for each size, all over one axis.
import { scaleLinear } from "d3-scale";
import { mount, type Props } from "../../hosts/mount";
import { type Scale, shareAxis, XAxis } from "../../shared/charts/axes";
import { ExactLine } from "../../shared/charts/bars";
import { Button } from "../../shared/charts/controls";
import { useClimb, useSize } from "../../shared/charts/hooks";
import { counted, percent } from "../../shared/format";
import "./samples-lab.css";

interface Row {
  size: number;
  milks: number[];
}

interface State {
  rows: Row[];
  /** Null until the prediction is locked. */
  exact: number | null;
}

const STACK = 52; // the room for a column of dots

/** How far the dots spread, and how many are at half or more. */
function facts({ size, milks }: Row): string[] {
  if (!milks.length) return [];
  const [low, high] = [Math.min(...milks), Math.max(...milks)].map((n) => percent(n / size));
  const half = milks.filter((count) => 2 * count >= size).length;
  const range = low === high ? low : `${low} to ${high}`;
  return [`${range} milk.`, `Half or more: ${half} of ${milks.length}.`];
}

function Dots({ row: { size, milks }, x }: { row: Row; x: Scale }) {
  const heights = new Map<number, number>();
  const dots = milks.map((count) => {
    const column = Math.round((100 * count) / size) / 100;
    const level = heights.get(column) ?? 0;
    heights.set(column, level + 1);
    return { column, level, half: 2 * count >= size };
  });
  const radius = Math.max(2.5, Math.min(4.5, (x(0.01) - x(0)) / 2));
  const step = Math.min(2 * radius, STACK / Math.max(1, ...heights.values()));
  return (
    <>
      {dots.map(({ column, level, half }, place) => (
        <circle
          key={place}
          class={half ? "cw-dot cw-half" : "cw-dot"}
          cx={x(column)}
          cy={-radius - 1 - level * step}
          r={radius}
        />
      ))}
    </>
  );
}

function SamplesLab({ state, link }: Props<State>) {
  const [box, { width }] = useSize();
  const total = state.rows[0]?.milks.length ?? 0;
  const shown = useClimb(total, 1200);
  const rows = state.rows.map(({ size, milks }) => ({ size, milks: milks.slice(0, shown) }));
  const axis = shareAxis("Share of milk in a sample");
  const x = scaleLinear(axis.domain, [16, width - 24]);
  const narrow = width < 560;
  const pitch = STACK + (narrow ? 50 : 37);
  const bottom = pitch * rows.length;
  const off = state.exact === null;
  const summary = state.rows.map(
    (row) => `Samples of ${counted(row.size, "roll")}: ${facts(row).join(" ")}`,
  );
  return (
    <div class="cw-lab">
      <p class="cw-heading">
        <span class="cw-eyebrow">Samples lab</span>
        <span class="cw-lead">Each sample drops one dot at its share of milk.</span>
      </p>
      <div class="cw-row">
        <Button primary off={off} onClick={() => link.send("sample", { times: 1 })}>
          Take 1 sample
        </Button>
        <Button off={off} onClick={() => link.send("sample", { times: 30 })}>
          Take 30
        </Button>
        <Button off={!total} onClick={() => link.send("clear")}>
          Clear
        </Button>
        <span class="cw-muted">
          {off ? "Lock in your prediction first." : `${counted(shown, "sample")} of each size.`}
        </span>
        {!off && <span class="cw-muted">The dashed line is the exact chance of milk.</span>}
      </div>
      <div class="cw-chart" ref={box}>
        <svg
          width={width}
          height={bottom + 46}
          viewBox={`0 0 ${width} ${bottom + 46}`}
          role="img"
          aria-label={total ? summary.join(" ") : "No samples yet."}
        >
          {rows.map((row, place) => (
            <g key={row.size} transform={`translate(0 ${pitch * (place + 1)})`}>
              <rect
                class="cw-zone"
                x={x(0.5)}
                width={x(1) - x(0.5)}
                y={-STACK - 6}
                height={STACK + 6}
              />
              <text class="cw-tick" x={x(1) - 8} y={-STACK + 12} text-anchor="end">
                half or more
              </text>
              <line class="cw-axis" x1={x(0)} x2={x(1)} />
              {state.exact !== null && (
                <ExactLine x1={x(state.exact)} x2={x(state.exact)} y1={-STACK - 6} y2={0} />
              )}
              <Dots row={row} x={x} />
              <text class="cw-size" x={x(0)} y={-pitch + (narrow ? 20 : 24)}>
                {counted(row.size, "roll")}
                {facts(row).map((fact, line) => (
                  <tspan key={line} {...(narrow && line ? { x: x(0), dy: 17 } : { dx: 8 })}>
                    {fact}
                  </tspan>
                ))}
              </text>
            </g>
          ))}
          <XAxis axis={axis} x={x} at={bottom} />
        </svg>
      </div>
      <p class="cw-unseen" role="status">
        {total > 0 && summary.join(" ")}
      </p>
    </div>
  );
}

export default mount("samples-lab", SamplesLab);
