// Waits for milk: how long they were, and what came next or how soon.
import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { DiePicture } from "../../shared/art";
import { shareAxis } from "../../shared/charts/axes";
import { Bars } from "../../shared/charts/bars";
import { Button, ExactSwitch } from "../../shared/charts/controls";
import { Plot } from "../../shared/charts/plot";
import { words as common } from "../../shared/charts/words";
import { percent, whole } from "../../shared/format";
import type { Count, Requests, State } from "./types";
import { words } from "./words";
import "./waiting-lab.css";

/** There is room over a bar for a whole percentage, unless that would say 0% or 100% wrongly. */
function rough(share: number): string {
  const rounded = Math.round(100 * share) / 100;
  return percent(rounded % 1 ? rounded : share);
}

interface ChartProps {
  kind: "lengths" | State["show"];
  counts: Count[];
  exact: boolean;
  intervals?: boolean;
  note?: string;
}

function Chart({ kind, counts, exact, intervals, note }: ChartProps) {
  const chart = words[kind];
  const ticks = counts.map((count) => count.at);
  const last = Math.max(...ticks);
  const name = (at: number) => (kind === "lengths" && at === last ? `${at}+` : String(at));
  const bars = counts.map(({ at, share, interval, exact: chance }) => ({
    at,
    value: share ?? 0,
    exact: exact ? chance : null,
    interval: intervals ? interval : null,
    note: share !== null && kind !== "lengths" ? rough(share) : "",
    faint: kind === "next",
  }));
  const most =
    kind === "lengths" ? Math.max(0.4, ...bars.flatMap((b) => [b.value, b.exact ?? 0])) : 1;
  const facts = counts.map(({ at, hits, trials, exact: chance }) => {
    const bar = { name: name(at), hits: whole(hits), trials: whole(trials) };
    return exact && chance !== null
      ? words.barAgainst({ ...bar, exact: percent(chance) })
      : words.bar(bar);
  });
  return (
    <div>
      <b>{chart.title()}</b> <span class="cw-muted">{note}</span>
      <Plot
        description={[chart.about(), ...facts].join(" ")}
        x={{
          label: chart.x(),
          domain: [Math.min(...ticks) - 0.5, last + 0.5],
          ticks,
          format: name,
        }}
        y={shareAxis(chart.y(), most)}
        height={186}
      >
        {(x, y) => <Bars bars={bars} x={x} y={y} />}
      </Plot>
    </div>
  );
}

function WaitingLab({ state, link }: Props<State, Requests>) {
  const { total, recent } = state;
  const [exact, setExact] = useState(!state.gated);
  const [intervals, setIntervals] = useState(false);
  const wait = (times: number) => link.send("wait", { times });
  const mean = Math.round((100 * state.turns) / total) / 100;
  return (
    <div class="cw-lab">
      <p class="cw-heading">
        <span class="cw-eyebrow">{words.title()}</span>
        <span class="cw-lead">{words.lead()}</span>
      </p>
      <div class="cw-row">
        <Button primary onClick={() => wait(1)}>
          {words.wait()}
        </Button>
        <Button onClick={() => wait(10)}>{words.waitMany(10)}</Button>
        <Button onClick={() => wait(1000)}>{words.waitMany(1000)}</Button>
        <Button off={!total} onClick={() => link.send("clear")}>
          {common.clear()}
        </Button>
        <p class="cw-so-far" role="status">
          {total
            ? words.soFar(total, { mean: words.turns(mean), longest: state.longest })
            : words.none()}
        </p>
      </div>
      <div class="cw-waits">
        {recent
          .map(({ turns, faces }, place) => (
            <div class="cw-faces" key={total - recent.length + place}>
              <span>{words.turns(turns)}</span>
              {turns > faces.length && "…"}
              {faces.map((face, turn) => (
                <span key={turn} class="cw-turn" style={{ animationDelay: `${140 * turn}ms` }}>
                  <DiePicture face={face} />
                </span>
              ))}
            </div>
          ))
          .reverse()}
        {!total && <span class="cw-muted">{words.willAppear()}</span>}
      </div>
      <div class="cw-pair">
        <Chart kind="lengths" counts={state.lengths} exact={exact} />
        <Chart
          kind={state.show}
          counts={state.second}
          exact={exact}
          intervals={intervals}
          note={state.fewest > 1 ? words.needs({ fewest: state.fewest }) : ""}
        />
      </div>
      <div class="cw-row cw-spread">
        <ExactSwitch
          allowed={state.mayTell}
          whyNot={state.whyNoExact}
          on={exact}
          onChange={setExact}
        />
        {state.show === "next" && (
          <label class="cw-switch">
            <input type="checkbox" checked={intervals} onChange={() => setIntervals(!intervals)} />
            {words.intervals()}
          </label>
        )}
      </div>
    </div>
  );
}

export default mount("waiting-lab", WaitingLab);
