import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { DiePicture } from "../../shared/art";
import { download } from "../../shared/download";
import { whole } from "../../shared/format";
import type { Key, Requests, State } from "./types";
import { words } from "./words";
import "./tally-pad.css";

// What stands for each face on an ordinary die.
const ORDINARY: Record<string, string> = { 1: "⚀", 2: "⚁", 3: "⚂", all: "⚃", milk: "⚄ ⚅" };

function Won({ state, link }: Props<State, Requests>) {
  const [open, setOpen] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [players = 0, turns = 0] = [...new FormData(form).values()].map(Number);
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
        {words.won()}
      </button>
      {open && (
        <form class="cw-row" onSubmit={submit}>
          {field(words.players(), 3, 8, state.games.at(-1)?.players ?? 4)}
          {field(words.turns(), 0, 9999, state.turn)}
          <button type="submit" class="cw-button cw-primary">
            {words.keep()}
          </button>
        </form>
      )}
      {state.games.map((game, place) =>
        !game.own ? (
          <span key={place} class="cw-muted" title={words.elsewhere()}>
            {words.game(game.turns)}
          </span>
        ) : (
          <button
            key={place}
            type="button"
            class="cw-button cw-chip"
            aria-label={words.remove(game.turns, game)}
            onClick={() => link.send("forget", game)}
          >
            {words.game(game.turns)} <span aria-hidden="true">×</span>
          </button>
        ),
      )}
    </div>
  );
}

function TallyPad({ state, link }: Props<State, Requests>) {
  const { amounts, last } = state;
  const total = amounts.reduce((sum, { count }) => sum + count, 0);
  const milks = amounts.find(({ amount }) => amount === "milk")?.count ?? 0;
  const [both, setBoth] = useState(last?.action !== null);
  const save = async () => {
    const { reply } = await link.send("export");
    if (reply) download("tally.csv", reply, "text/csv");
  };
  const key = ({ action, amount, name, count }: Key) => (
    <button
      key={amount}
      type="button"
      class="cw-button cw-key"
      data-last={last?.name === name}
      aria-label={words.key({ roll: name, count })}
      onClick={() => link.send("tap", { action, amount })}
    >
      {!action && <DiePicture face={amount} alt="" />}
      <b>{count}</b>
      <small>{action ? name : state.usualDie && ORDINARY[amount]}</small>
    </button>
  );
  return (
    <section aria-label={words.pad()}>
      {state.trouble && <p class="cw-notice">{state.trouble}</p>}
      <div class="cw-row cw-top">
        <h3>{words.tapEach()}</h3>
        <div class="cw-row">
          {[true, false].map((choice) => (
            <button
              key={choice}
              type="button"
              class="cw-button"
              aria-pressed={both === choice}
              onClick={() => setBoth(choice)}
            >
              {choice ? words.bothDice() : words.amountOnly()}
            </button>
          ))}
        </div>
      </div>
      <div class="cw-keys" data-both={both} style={{ "--columns": amounts.length }}>
        {both && <span />}
        {both &&
          amounts.map(({ amount, name }) => (
            <span key={`die ${amount}`} class="cw-face">
              <DiePicture face={amount} alt={name} />
            </span>
          ))}
        {both
          ? state.rows.map(({ action, name, keys }) => [
              <span key={action} class="cw-face">
                <DiePicture face={action} alt={name} />
              </span>,
              keys.map(key),
            ])
          : amounts.map(key)}
      </div>
      <div class="cw-row cw-top">
        <p role="status" class="cw-sum">
          {words.sum({ rolls: <b>{words.rolls(total)}</b>, milks: <b>{whole(milks)}</b> })}
          {last && <span class="cw-muted"> · {words.last({ roll: last.name })}</span>}
        </p>
        <div class="cw-row">
          <button
            type="button"
            class="cw-button"
            aria-disabled={!last}
            onClick={() => link.send("undo")}
          >
            {words.undo()}
          </button>
          <button type="button" class="cw-button" disabled={!total} onClick={save}>
            {words.download()}
          </button>
        </div>
      </div>
      <Won state={state} link={link} />
      <p class="cw-muted">{words.onePad()}</p>
    </section>
  );
}

export default mount("tally-pad", TallyPad);
