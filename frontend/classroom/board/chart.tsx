import { scaleLinear } from "d3-scale";
import { useMemo } from "preact/hooks";
import { revealAxis, type Scale, ticksOf, XAxis } from "../../shared/charts/axes";
import { useSize } from "../../shared/charts/hooks";
import { swarm } from "./swarm";
import type { Chart, Mark } from "./types";
import { words } from "./words";

function Interval({ mark, x, em }: { mark: Mark; x: Scale; em: number }) {
  const value = mark.value as number;
  const [at, low, high] = [x(value), x(mark.low ?? value), x(mark.high ?? value)];
  const [y, r] = [0.75 * em, 0.45 * em];
  return (
    <svg class="cw-interval cw-appear" aria-hidden="true">
      {mark.interval ? (
        <>
          <rect x={low} y={y - r} width={Math.max(high - low, 3)} height={2 * r} rx={3} />
          <line x1={at} x2={at} y1={0} y2={2 * y} />
        </>
      ) : (
        <path
          d={`M${at} ${y - 1.3 * r}l${1.3 * r} ${1.3 * r}L${at} ${y + 1.3 * r}L${at - 1.3 * r} ${y}z`}
        />
      )}
    </svg>
  );
}

interface Props {
  chart: Chart;
  picked: string;
  pick(name: string): void;
}

export function Lanes({ chart, picked, pick }: Props) {
  const [ref, { width, height, em }] = useSize();
  const ends = [...chart.dots, ...chart.marks, ...chart.beside].map(
    (item) => (item as Mark).high ?? item.value ?? 0,
  );
  // The label is a paragraph below, since it may need to wrap.
  const axis = revealAxis("", Math.max(0, ...ends), chart.percent);
  const x = scaleLinear(axis.domain, [1.2 * em, width - 1.4 * em]);
  const dots = [...chart.dots].sort((a, b) => a.value - b.value);
  const xs = dots.map((dot) => x(dot.value));
  const places = xs.join();
  const { radius, ys } = useMemo(
    () => swarm(xs, height - 0.6 * em, Math.min(em, width / 30)),
    [places, height, em],
  );
  const exact = chart.marks[2]?.value;
  const chosen = dots.find((dot) => dot.name === picked);
  const rules = (
    <svg class="cw-rules" aria-hidden="true">
      {ticksOf(axis, x, 5.5 * em).map((tick) => (
        <line key={tick} x1={x(tick)} x2={x(tick)} y2="100%" />
      ))}
      {exact !== undefined && (
        <line class="cw-truth cw-appear" x1={x(exact)} x2={x(exact)} y2="100%" />
      )}
    </svg>
  );
  const [first, last] = [dots[0], dots.at(-1)];
  const alternative =
    first && last
      ? words.dots({
          axis: chart.axis,
          who: chart.who,
          first: first.name,
          lowest: first.text,
          last: last.name,
          highest: last.text,
        })
      : words.nothingYet();
  const lanes: [series: string, name: string, mark?: Mark][] = [
    ["class", words.lanes.class(), chart.marks[0]],
    ...chart.beside.map((mark): [string, string, Mark] => ["other", mark.name, mark]),
    ["simulation", words.lanes.simulation(), chart.marks[1]],
    ["exact", words.lanes.exact(), chart.marks[2]],
  ];
  return (
    <div class="cw-lanes">
      <div class="cw-lane cw-lane-dots" data-series="students">
        <div class="cw-lane-name">
          <b>{chart.who}</b>
          <span class="cw-muted">{chart.amount}</span>
          <span class="cw-picked" role="status">
            {chosen && (
              <>
                <b>{chosen.name}</b> {chosen.text}
              </>
            )}
          </span>
        </div>
        <div class="cw-lane-plot" ref={ref}>
          {rules}
          <svg role="img" aria-label={alternative}>
            {dots.map((dot, at) => (
              // biome-ignore lint/a11y/noStaticElementInteractions: "Find" does this by keyboard
              <g
                key={dot.name}
                class="cw-dot"
                data-picked={dot === chosen}
                style={{
                  transform: `translate(${xs[at]}px, ${height - radius - 0.3 * em - (ys[at] ?? 0)}px)`,
                }}
                onClick={() => pick(dot === chosen ? "" : dot.name)}
              >
                <title>{`${dot.name}: ${dot.text}`}</title>
                {dot.seat === null ? (
                  <rect
                    x={-0.8 * radius}
                    y={-0.8 * radius}
                    width={1.6 * radius}
                    height={1.6 * radius}
                    rx={radius / 4}
                  />
                ) : (
                  <circle r={radius} />
                )}
                {radius >= 8 && (
                  <text dy="0.36em" font-size={radius * ((dot.seat ?? 0) > 99 ? 0.85 : 1.1)}>
                    {dot.seat ?? dot.name.match(/\b\d{1,2}$/)?.[0] ?? [...dot.name][0]}
                  </text>
                )}
              </g>
            ))}
          </svg>
          {!dots.length && <p class="cw-veil">{words.guess()}</p>}
        </div>
      </div>
      {lanes.map(([series, name, mark]) => {
        const right = x(mark?.high ?? mark?.value ?? 0) + 0.9 * em;
        const left = x(mark?.low ?? mark?.value ?? 0) - 0.9 * em;
        // Beside its mark, on the right if there is room, and clear of the exact value's line.
        const line = exact === undefined ? null : x(exact);
        const clear = line !== null && line < right + 5 * em ? line + 0.6 * em : 0;
        // A wide interval leaves room on neither side, so its reading goes on the bar's longer half.
        const at = x(mark?.value ?? 0);
        const [from, to] =
          Math.max(width - right, left) < 7 * em ? [at + 0.9 * em, at - 0.9 * em] : [right, left];
        const side =
          width - from > Math.min(to, 15 * em)
            ? { left: `${Math.max(from, clear)}px` }
            : { right: `${width - to}px`, textAlign: "right" };
        return (
          <div key={series + name} class="cw-lane" data-series={series} data-shown={Boolean(mark)}>
            <div class="cw-lane-name">
              <b>{name}</b>
              <span class="cw-muted">{mark?.detail}</span>
            </div>
            <div class="cw-lane-plot">
              {rules}
              {mark?.missing && <p class="cw-reading cw-missing">{mark.missing}</p>}
              {mark?.value !== undefined && (
                <>
                  <Interval mark={mark} x={x} em={em} />
                  <p class="cw-reading cw-appear" style={side}>
                    <b>{mark.text}</b> {mark.interval && <span>({mark.interval})</span>}
                  </p>
                </>
              )}
            </div>
          </div>
        );
      })}
      <div class="cw-lane cw-lane-axis">
        <div class="cw-lane-name" />
        <div class="cw-lane-plot">
          <svg aria-hidden="true">
            <XAxis axis={axis} x={x} at={0} em={em} />
          </svg>
          <p>{chart.axis}</p>
        </div>
      </div>
    </div>
  );
}
