// Waits for milk: how long they were, and what came next or how soon.
import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { DiePicture, type Face } from "../../shared/art";
import { shareAxis } from "../../shared/charts/axes";
import { Bars } from "../../shared/charts/bars";
import { Button, ExactSwitch } from "../../shared/charts/controls";
import { Plot } from "../../shared/charts/plot";
import { counted, percent, whole } from "../../shared/format";
import "./waiting-lab.css";

interface Count {
  at: number;
  hits: number;
  trials: number;
  /** Null while there are too few to draw. */
  share: number | null;
  interval: [number, number] | null;
  exact: number | null;
}

interface State {
  show: "next" | "within";
  gated: boolean;
  mayTell: boolean;
  total: number;
  turns: number;
  longest: number;
  recent: { turns: number; faces: Face[] }[];
  lengths: Count[];
  second: Count[];
  fewest: number;
}

const CHARTS = {
  lengths: { title: "How long was each wait?", x: "Turns until milk", y: "Share of waits" },
  next: { title: "Did milk come next?", x: "Misses in a row so far", y: "Milk came next" },
  within: { title: "Had milk come yet?", x: "Turns taken", y: "Milk by then" },
};

/** There is room over a bar for a whole percentage, unless that would say 0% or 100% wrongly. */
function rough(share: number): string {
  const rounded = Math.round(100 * share) / 100;
  return percent(rounded % 1 ? rounded : share);
}

interface ChartProps {
  kind: keyof typeof CHARTS;
  counts: Count[];
  exact: boolean;
  intervals?: boolean;
  note?: string;
}

function Chart({ kind, counts, exact, intervals, note }: ChartProps) {
  const words = CHARTS[kind];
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
    const against = exact && chance !== null ? `, against ${percent(chance)}` : "";
    return `${name(at)}: ${whole(hits)} of ${whole(trials)}${against}`;
  });
  return (
    <div>
      <b>{words.title}</b> <span class="cw-muted">{note}</span>
      <Plot
        description={`${words.y}, by ${words.x.toLowerCase()}. ${facts.join("; ")}.`}
        x={{ label: words.x, domain: [Math.min(...ticks) - 0.5, last + 0.5], ticks, format: name }}
        y={shareAxis(words.y, most)}
        height={186}
      >
        {(x, y) => <Bars bars={bars} x={x} y={y} />}
      </Plot>
    </div>
  );
}

function WaitingLab({ state, link }: Props<State>) {
  const { total, recent } = state;
  const [exact, setExact] = useState(!state.gated);
  const [intervals, setIntervals] = useState(false);
  const wait = (times: number) => link.send("wait", { times });
  const mean = Number((state.turns / total).toFixed(2));
  return (
    <div class="cw-lab">
      <p class="cw-heading">
        <span class="cw-eyebrow">Waiting lab</span>
        <span class="cw-lead">Roll until milk comes. That is one wait.</span>
      </p>
      <div class="cw-row">
        <Button primary onClick={() => wait(1)}>
          Wait for milk
        </Button>
        <Button onClick={() => wait(10)}>Wait 10 times</Button>
        <Button onClick={() => wait(1000)}>Wait 1,000 times</Button>
        <Button off={!total} onClick={() => link.send("clear")}>
          Clear
        </Button>
        <p class="cw-so-far" role="status">
          {total
            ? `${counted(total, "wait")}. Average: ${counted(mean, "turn")}. Longest: ${state.longest}.`
            : "No waits yet."}
        </p>
      </div>
      <div class="cw-waits">
        {recent
          .map(({ turns, faces }, place) => (
            <div class="cw-faces" key={total - recent.length + place}>
              <span>{counted(turns, "turn")}</span>
              {turns > faces.length && "…"}
              {faces.map((face, turn) => (
                <span key={turn} class="cw-turn" style={{ animationDelay: `${140 * turn}ms` }}>
                  <DiePicture face={face} />
                </span>
              ))}
            </div>
          ))
          .reverse()}
        {!total && <span class="cw-muted">Your latest waits will appear here.</span>}
      </div>
      <div class="cw-pair">
        <Chart kind="lengths" counts={state.lengths} exact={exact} />
        <Chart
          kind={state.show}
          counts={state.second}
          exact={exact}
          intervals={intervals}
          note={state.fewest > 1 ? `A bar needs ${state.fewest} waits that got so far.` : ""}
        />
      </div>
      <div class="cw-row cw-spread">
        <ExactSwitch allowed={state.mayTell} on={exact} onChange={setExact} />
        {state.show === "next" && (
          <label class="cw-switch">
            <input type="checkbox" checked={intervals} onChange={() => setIntervals(!intervals)} />
            Show how far luck could move each bar (95% intervals)
          </label>
        )}
      </div>
    </div>
  );
}

export default mount("waiting-lab", WaitingLab);
