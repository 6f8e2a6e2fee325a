import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { DiePicture, type Face, label } from "../../shared/art";
import { download } from "../../shared/download";
import "./tally-pad.css";

interface State {
  actions: string[];
  amounts: Face[];
  counts: number[][];
  totals: number[];
  usualDie: boolean;
  last: [string | null, Face] | null;
  games: { players: number; turns: number; own: boolean }[];
  turn: number;
  trouble: string;
}

// What stands for each face on an ordinary die.
const ORDINARY: Record<string, string> = { 1: "⚀", 2: "⚁", 3: "⚂", all: "⚃", milk: "⚄ ⚅" };

function rollName(action: string | null, amount: Face): string {
  if (!action) return String(amount);
  const [verb, side = ""] = action.split("_");
  return `${verb} ${amount === "milk" ? "the milk" : amount} ${side}`.trim();
}

function Won({ state, link }: Props<State>) {
  const [open, setOpen] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [players, turns] = [...new FormData(form).values()].map(Number);
    if (link.busy || !(await link.send("won", { players, turns })).ok) return;
    form.parentElement?.querySelector("button")?.focus();
    setOpen(false);
  };
  const field = (name: string, min: number, max: number, value: number) => (
    <label>
      {name}{" "}
      <input
        class="cw-field"
        type="number"
        required
        {...{ name, min, max }}
        defaultValue={String(value)}
      />
    </label>
  );
  return (
    <div class="cw-row cw-won">
      <button type="button" class="cw-button" aria-expanded={open} onClick={() => setOpen(!open)}>
        Someone won
      </button>
      {open && (
        <form class="cw-row" onSubmit={submit}>
          {field("Players", 3, 8, state.games.at(-1)?.players ?? 4)}
          {field("Turns", 0, 9999, state.turn)}
          <button type="submit" class="cw-button cw-primary">
            Keep this game
          </button>
        </form>
      )}
      {state.games.map((game, place) =>
        !game.own ? (
          <span
            key={place}
            class="cw-muted"
            title="Entered on another computer"
          >{`${game.turns} turns`}</span>
        ) : (
          <button
            key={place}
            type="button"
            class="cw-button cw-chip"
            aria-label={`${game.turns} turns, ${game.players} players: remove this game`}
            onClick={() => link.send("forget", game)}
          >
            {game.turns} turns <span aria-hidden="true">×</span>
          </button>
        ),
      )}
    </div>
  );
}

function TallyPad({ state, link }: Props<State>) {
  const total = state.totals.reduce((sum, count) => sum + count, 0);
  const milks = state.totals[state.amounts.indexOf("milk")] ?? 0;
  const [both, setBoth] = useState(state.last?.[0] !== null);
  const save = async () => {
    const { reply } = await link.sendUntyped<string>("export");
    if (reply) download("tally.csv", reply, "text/csv");
  };
  const key = (action: string | null, amount: Face, count = 0) => (
    <button
      key={amount}
      type="button"
      class="cw-button cw-key"
      data-last={state.last?.[0] === action && state.last[1] === amount}
      aria-label={`${rollName(action, amount)}: ${count}`}
      onClick={() => link.send("tap", { action, amount })}
    >
      {!action && <DiePicture face={amount} alt="" />}
      <b>{count}</b>
      <small>{action ? rollName(action, amount) : state.usualDie && ORDINARY[amount]}</small>
    </button>
  );
  return (
    <section aria-label="Tally pad">
      {state.trouble && <p class="cw-notice">{state.trouble}</p>}
      <div class="cw-row cw-top">
        <h3>Tap each roll of your real dice</h3>
        <div class="cw-row">
          {[true, false].map((choice) => (
            <button
              key={choice}
              type="button"
              class="cw-button"
              aria-pressed={both === choice}
              onClick={() => setBoth(choice)}
            >
              {choice ? "Both dice" : "Amount die only"}
            </button>
          ))}
        </div>
      </div>
      <div class="cw-keys" data-both={both} style={{ "--columns": state.amounts.length }}>
        {both && <span />}
        {both &&
          state.amounts.map((amount) => (
            <span key={`die ${amount}`} class="cw-face">
              <DiePicture face={amount} />
            </span>
          ))}
        {both
          ? state.actions.map((action, row) => [
              <span key={action} class="cw-face">
                <DiePicture face={action} alt={label(action)} />
              </span>,
              state.amounts.map((amount, at) => key(action, amount, state.counts[row]?.[at])),
            ])
          : state.amounts.map((amount, at) => key(null, amount, state.totals[at]))}
      </div>
      <div class="cw-row cw-top">
        <p role="status" class="cw-sum">
          <b>{total}</b> {total === 1 ? "roll" : "rolls"}, <b>{milks}</b> with milk
          {state.last && <span class="cw-muted"> · last: {rollName(...state.last)}</span>}
        </p>
        <div class="cw-row">
          <button
            type="button"
            class="cw-button"
            aria-disabled={!state.last}
            onClick={() => link.send("undo")}
          >
            Undo
          </button>
          <button type="button" class="cw-button" disabled={!total} onClick={save}>
            Download CSV
          </button>
        </div>
      </div>
      <Won state={state} link={link} />
      <p class="cw-muted">Use one pad for the whole table. Its counts go into your hand-in code.</p>
    </section>
  );
}

export default mount("tally-pad", TallyPad);
