import { useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import { counted } from "../../shared/format";
import { Chart } from "./chart";
import { onStep } from "./clicker";
import type { ChartData, State } from "./state";

const STEPS = ["each student", "the whole class", "the simulation", "the exact value"];

function Tick({ on, set, children }: { on: boolean; set(on: boolean): void; children: string }) {
  return (
    <label>
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />{" "}
      {children}
    </label>
  );
}

function EventPicker({ state, link }: Props<State>) {
  const [action, amount] = state.event;
  const [actions, amounts] = state.faces;
  const options: [string, [string | null, string | number | null][]][] = [
    ["Amount die", amounts.map((face) => [null, face])],
    ["Action die", actions.map((face) => [face, null])],
    [
      "Both dice",
      actions.flatMap((one) => amounts.map((other): [string, typeof other] => [one, other])),
    ],
  ];
  const change = (event: Event) => {
    const [action, amount] = JSON.parse((event.target as HTMLSelectElement).value);
    link.send("event", { action, amount });
  };
  return (
    <label>
      Count{" "}
      <select class="cw-field" value={JSON.stringify([action, amount])} onChange={change}>
        {options.map(([name, events]) => (
          <optgroup key={name} label={name}>
            {events.map((event) => (
              <option key={event.join()} value={JSON.stringify(event)}>
                {event.filter(Boolean).join(" + ").replace("_", " ")}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

function SetUpPicker({ state, link }: Props<State>) {
  return (
    <label>
      Games of{" "}
      <select
        class="cw-field"
        value={state.setUp}
        onChange={(event) => link.send("setUp", { setUp: event.currentTarget.value })}
      >
        {state.setUps.map(([name, games]) => (
          <option key={name} value={name}>
            {name} ({counted(games, "game")})
          </option>
        ))}
      </select>
    </label>
  );
}

function Finder({ chart, picked, pick }: Parameters<typeof Chart>[0]) {
  return (
    <label>
      Find{" "}
      <select class="cw-field" value={picked} onChange={(event) => pick(event.currentTarget.value)}>
        <option value="">a seat…</option>
        {chart.dots.map((dot) => (
          <option key={dot.name} value={dot.name}>
            {dot.name}
          </option>
        ))}
      </select>
    </label>
  );
}

function caption(chart: ChartData, state: State): string {
  const all = state.setUps.reduce((sum, [, games]) => sum + games, 0);
  const others = all - (state.setUps.find(([name]) => name === state.setUp)?.[1] ?? 0);
  return [
    chart.dots.some((dot) => dot.seat !== null) && `A dot is ${chart.dot}.`,
    chart.dots.some((dot) => dot.seat === null) && "A square is a group's sheet.",
    chart.marks.some((mark) => mark.interval) && "A bar is a 95% interval.",
    state.view === "games" &&
      others > 0 &&
      `Not pooled: ${counted(others, "game")} of other players.`,
    chart.note,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The rolls or the game lengths, a step at a time. */
export function Reveal({ state, link }: Props<State>) {
  const [picked, pick] = useState("");
  const [working, setWorking] = useState(false);
  const { chart, step, view } = state;
  const go = async (to: number) => {
    if (to < 0 || to > STEPS.length) return;
    setWorking(true);
    await link.send("step", { view, step: to });
    setWorking(false);
  };
  const next = STEPS[step] ? `Reveal ${STEPS[step]}` : "All revealed";
  const latest = chart?.marks.at(-1);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the buttons inside
    <div class="cw-stage" onKeyDown={onStep((move) => go(step + move))}>
      <h3>{chart?.title ?? (view === "rolls" ? "No rolls to show" : "No games to show")}</h3>
      {chart ? (
        <Chart chart={chart} picked={picked} pick={pick} />
      ) : (
        <p class="cw-nothing">
          {view === "games" && "A game counts once it is won, at a table or on the tally pad."}
          {view === "rolls" && state.event[0] && "Nobody has counted the action die. "}
          {view === "rolls" && "Rolls come from a table, a dice lab, the tally pad or a sheet."}
        </p>
      )}
      {chart && <p class="cw-caption cw-muted">{caption(chart, state)}</p>}
      <p class="cw-unseen" role="status">
        {latest && `${latest.name}: ${latest.missing ?? `${latest.text} ${latest.interval}`}`}
      </p>
      <div class="cw-row cw-controls">
        {chart && (
          <div class="cw-row">
            <button
              type="button"
              class="cw-button"
              aria-disabled={!step}
              onClick={() => go(step - 1)}
            >
              Back
            </button>
            <button
              type="button"
              class="cw-button cw-primary cw-next"
              aria-disabled={step === STEPS.length}
              aria-busy={working}
              onClick={() => go(step + 1)}
            >
              {working && link.trouble === "waiting" ? "Working it out…" : next}
            </button>
          </div>
        )}
        <div class="cw-row cw-options">
          {view === "rolls" && state.labRolls > 0 && (
            <Tick on={state.lab} set={(lab) => link.send("lab", { lab })}>
              {counted(state.labRolls, "dice-lab roll")}
            </Tick>
          )}
          {view === "games" && chart && (
            <Tick on={state.eachGame} set={(eachGame) => link.send("eachGame", { eachGame })}>
              Each game
            </Tick>
          )}
          {latest && (
            <Tick on={state.intervals} set={(on) => link.send("intervals", { view, on })}>
              Intervals
            </Tick>
          )}
          {view === "rolls" && <EventPicker state={state} link={link} />}
          {view === "games" && state.setUps.length > 1 && <SetUpPicker state={state} link={link} />}
          {chart && step > 0 && <Finder chart={chart} picked={picked} pick={pick} />}
        </div>
      </div>
    </div>
  );
}
