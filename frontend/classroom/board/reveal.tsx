import { useState } from "preact/hooks";
import { Lanes } from "./chart";
import { onStep } from "./clicker";
import { NotCounted } from "./doubts";
import type { BoardProps } from "./props";
import type { Event, State } from "./types";
import { words } from "./words";

function Tick({ on, set, children }: { on: boolean; set(on: boolean): void; children: string }) {
  return (
    <label>
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />{" "}
      {children}
    </label>
  );
}

function EventPicker({ state, link }: BoardProps) {
  const kind = ({ action, amount }: Event) =>
    (action && amount ? words.bothDice : action ? words.actionDie : words.amountDie)();
  const change = (name: string) => {
    const chosen = state.events.find((event) => event.name === name);
    if (chosen) link.send("event", { action: chosen.action, amount: chosen.amount });
  };
  return (
    <label>
      {words.count()}{" "}
      <select
        class="cw-field"
        value={state.event.name}
        onChange={(event) => change(event.currentTarget.value)}
      >
        {[...new Set(state.events.map(kind))].map((label) => (
          <optgroup key={label} label={label}>
            {state.events
              .filter((event) => kind(event) === label)
              .map(({ name }) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

interface PickerProps {
  label: string;
  value: string;
  options: [value: string, text: string][];
  set(value: string): void;
}

export function Picker({ label, value, options, set }: PickerProps) {
  return (
    <label>
      {label}{" "}
      <select class="cw-field" value={value} onChange={(event) => set(event.currentTarget.value)}>
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The rolls or the game lengths, a step at a time. */
export function Reveal({ state, link, view }: BoardProps & { view: "rolls" | "games" }) {
  const [picked, pick] = useState("");
  const [working, setWorking] = useState(false);
  const { chart, step } = state;
  const rolls = view === "rolls";
  const go = async (to: number) => {
    if (to < 0 || to > words.steps.length) return;
    setWorking(true);
    await link.send("step", { view, step: to });
    setWorking(false);
  };
  const tick = (option: State["options"][number], text: string) => (
    <Tick on={state.options.includes(option)} set={(on) => link.send("choose", { option, on })}>
      {text}
    </Tick>
  );
  const next = (words.steps[step] ?? words.allRevealed)();
  const latest = chart?.marks.at(-1);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: shortcuts for the buttons inside
    <div class="cw-stage" onKeyDown={onStep((move) => go(step + move))}>
      <h3>{chart?.title ?? (rolls ? words.noRolls() : words.noGames())}</h3>
      {chart ? (
        <Lanes chart={chart} picked={picked} pick={pick} />
      ) : (
        <p class="cw-nothing">
          {rolls && state.event.action && words.noActions()}{" "}
          {rolls ? words.whereRollsComeFrom() : words.whenGamesCount()}
        </p>
      )}
      {chart && <p class="cw-caption cw-muted">{chart.caption.join(" ")}</p>}
      <NotCounted lines={state.notCounted} />
      <p class="cw-unseen" role="status">
        {latest && `${latest.name}: ${latest.missing ?? `${latest.text} ${latest.interval ?? ""}`}`}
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
              {words.back()}
            </button>
            <button
              type="button"
              class="cw-button cw-primary cw-next"
              aria-disabled={step === words.steps.length}
              aria-busy={working}
              onClick={() => go(step + 1)}
            >
              {working && link.trouble === "waiting" ? words.working() : next}
            </button>
          </div>
        )}
        <div class="cw-row cw-options">
          {state.otherLessons > 0 && tick("allLessons", words.otherLessons(state.otherLessons))}
          {state.otherClasses > 0 && tick("beside", words.otherClasses())}
          {rolls && state.labRolls > 0 && tick("lab", words.labRolls(state.labRolls))}
          {!rolls && chart && tick("eachGame", words.eachGame())}
          {latest && (
            <Tick on={state.intervals} set={(on) => link.send("intervals", { view, on })}>
              {words.intervals()}
            </Tick>
          )}
          {rolls && <EventPicker state={state} link={link} />}
          {!rolls && state.setUps.length > 1 && (
            <Picker
              label={words.gamesOf()}
              value={state.setUp}
              options={state.setUps.map((s) => [s.key, words.setUp(s.games, { players: s.name })])}
              set={(setUp) => link.send("games-of", { setUp })}
            />
          )}
          {chart && step > 0 && (
            <Picker
              label={words.find()}
              value={picked}
              options={[
                ["", words.aSeat()],
                ...chart.dots.map(({ name }): [string, string] => [name, name]),
              ]}
              set={pick}
            />
          )}
        </div>
      </div>
    </div>
  );
}
