import { line } from "d3-shape";
import { label } from "../../shared/art";
import { shareAxis } from "../../shared/charts/axes";
import { Bars, ExactLine } from "../../shared/charts/bars";
import { Plot } from "../../shared/charts/plot";
import { DIE_ART } from "../../shared/die-art";
import { percent, whole } from "../../shared/format";
import { svgUri } from "../../shared/svg";
import type { Exact, State } from "./types";
import { words } from "./words";

const HEIGHT = 210;

interface ChartProps {
  state: State;
  /** The frames played so far. */
  frames: number[][];
  exact: Exact | null;
}

export function AmountBars({ state, frames, exact }: ChartProps) {
  const [rolls = 0, , ...counts] = frames.at(-1) ?? [];
  const bars = state.amounts.map((face, at) => ({
    at,
    value: (counts[at] ?? 0) / (rolls || 1),
    exact: exact?.bars[at],
    note: rolls ? whole(counts[at] ?? 0) : "",
    faint: face !== state.followed,
  }));
  const most = Math.max(0.5, ...bars.flatMap((bar) => [bar.value, bar.exact ?? 0]));
  const facts = bars.map(({ at, value, exact }) => {
    const bar = { face: label(state.amounts[at] ?? ""), share: percent(value) };
    return exact == null ? words.bar(bar) : words.barAgainst({ ...bar, exact: percent(exact) });
  });
  return (
    <Plot
      description={[words.bars(rolls), ...facts].join(" ")}
      x={{
        label: words.amountAxis(),
        domain: [-0.5, bars.length - 0.5],
        ticks: bars.map((bar) => bar.at),
        draw: (at) => (
          <image
            href={svgUri(DIE_ART[state.amounts[at] ?? ""])}
            x={-15}
            y={4}
            width={30}
            height={30}
          />
        ),
      }}
      y={shareAxis(words.shareAxis(), most)}
      height={HEIGHT}
    >
      {(x, y) => <Bars bars={bars} x={x} y={y} />}
    </Plot>
  );
}

export function RunningShare({ state, frames, exact }: ChartProps) {
  const points = frames.map(([rolls = 1, hits = 0]): [number, number] => [rolls, hits / rolls]);
  const [rolls = 0, share = 0] = points.at(-1) ?? [];
  const later = points.filter(([count]) => count >= rolls / 20).map(([, value]) => value);
  // Many rolls need a closer look. The first wild swings may then leave the chart.
  const most = rolls > 100 ? 1.3 * Math.max(...later, exact?.event ?? 0) : 1;
  const axis = shareAxis(words.shareOf({ event: state.event }), most);
  const now = exact
    ? words.afterAgainst(rolls, { share: percent(share), exact: percent(exact.event) })
    : words.after(rolls, { share: percent(share) });
  return (
    <Plot
      description={`${words.running({ event: state.event })} ${rolls ? now : ""}`}
      x={{ label: words.rollsAxis(), domain: [0, Math.max(20, state.total)] }}
      y={axis}
      height={state.grid ? 205 : HEIGHT}
    >
      {(x, y) => {
        const [left = 0, right = 0] = x.range();
        const path = line<[number, number]>(
          ([count]) => x(count),
          ([, value]) => y(Math.min(value, 1.08 * axis.domain[1])),
        );
        return (
          <>
            {exact && <ExactLine x1={left} x2={right} y1={y(exact.event)} y2={y(exact.event)} />}
            <path class="cw-running" d={path(points) ?? ""} />
            {rolls > 0 && <circle class="cw-bar" cx={x(rolls)} cy={y(share)} r={5} />}
          </>
        );
      }}
    </Plot>
  );
}
