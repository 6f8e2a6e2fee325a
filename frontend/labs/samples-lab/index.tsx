// A dot for each sample, in a row for each size, all over one axis.
import { scaleLinear } from "d3-scale";
import { mount, type Props } from "../../hosts/mount";
import { type Scale, shareAxis, XAxis } from "../../shared/charts/axes";
import { ExactLine } from "../../shared/charts/bars";
import { Button } from "../../shared/charts/controls";
import { useClimb, useSize } from "../../shared/charts/hooks";
import { words as common } from "../../shared/charts/words";
import { percent } from "../../shared/format";
import type { Requests, Row, State } from "./types";
import { words } from "./words";
import "./samples-lab.css";

const STACK = 52; // the room for a column of dots

/** How far the dots spread, and how many are at half or more. */
function facts({ size, milks }: Row): string[] {
  if (!milks.length) return [];
  const [low = "", high = ""] = [Math.min(...milks), Math.max(...milks)].map((n) =>
    percent(n / size),
  );
  const half = milks.filter((count) => 2 * count >= size).length;
  const range = low === high ? words.share({ share: low }) : words.range({ low, high });
  return [range, words.half({ half, all: milks.length })];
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

function SamplesLab({ state, link }: Props<State, Requests>) {
  const [box, { width }] = useSize();
  const total = state.rows[0]?.milks.length ?? 0;
  const shown = useClimb(total, 1200);
  const rows = state.rows.map(({ size, milks }) => ({ size, milks: milks.slice(0, shown) }));
  const axis = shareAxis(words.axis());
  const x = scaleLinear(axis.domain, [16, width - 24]);
  const narrow = width < 560;
  const pitch = STACK + (narrow ? 50 : 37);
  const bottom = pitch * rows.length;
  const off = !state.predicted;
  const summary = state.rows.map((row) => words.row(row.size, { facts: facts(row).join(" ") }));
  return (
    <div class="cw-lab">
      <p class="cw-heading">
        <span class="cw-eyebrow">{words.title()}</span>
        <span class="cw-lead">{words.lead()}</span>
      </p>
      <div class="cw-row">
        <Button primary off={off} onClick={() => link.send("sample", { times: 1 })}>
          {words.takeOne()}
        </Button>
        <Button off={off} onClick={() => link.send("sample", { times: 30 })}>
          {words.takeMany({ times: 30 })}
        </Button>
        <Button off={!total} onClick={() => link.send("clear")}>
          {common.clear()}
        </Button>
        <span class="cw-muted">{off ? common.predictFirst() : words.taken(shown)}</span>
        {state.exact !== null && <span class="cw-muted">{words.dashed()}</span>}
      </div>
      <div class="cw-chart" ref={box}>
        <svg
          width={width}
          height={bottom + 46}
          viewBox={`0 0 ${width} ${bottom + 46}`}
          role="img"
          aria-label={total ? summary.join(" ") : words.none()}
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
                {words.zone()}
              </text>
              <line class="cw-axis" x1={x(0)} x2={x(1)} />
              {state.exact !== null && (
                <ExactLine x1={x(state.exact)} x2={x(state.exact)} y1={-STACK - 6} y2={0} />
              )}
              <Dots row={row} x={x} />
              <text class="cw-size" x={x(0)} y={-pitch + (narrow ? 20 : 24)}>
                {words.size(row.size)}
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
