// The controls: how many play, with which strategies, and by which rules.
import { useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import { DiePicture, type Face, label } from "../../shared/art";
import { Button } from "../../shared/charts/controls";
import type { State } from "./state";

const PLAYERS = [3, 4, 5, 6, 7, 8];
const SET_SIZES = [1, 2, 3, 4, 5, 6];

function Seats({ state, link }: Props<State>) {
  return (
    <div class="cw-row">
      {state.seats.map((name, seat) => (
        <label key={seat}>
          <span>{seat ? `Seat ${seat}` : "Seat 0 (rolls first)"}</span>
          <select
            class="cw-field"
            value={name}
            onChange={(event) => link.send("seat", { seat, bot: event.currentTarget.value })}
          >
            {state.strategies.map((bot) => (
              <option key={bot}>{bot}</option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

interface DieProps {
  name: string;
  faces: [Face, number][];
  edit(face: Face, change: number): void;
}

function Die({ name, faces, edit }: DieProps) {
  const total = faces.reduce((sum, [, count]) => sum + count, 0);
  return (
    <fieldset>
      <legend>
        {name}: {total} {total === 1 ? "face" : "faces"}
      </legend>
      <div class="cw-row">
        {faces.map(([face, count]) => (
          <div class="cw-count" key={face}>
            <DiePicture face={face} />
            <output aria-label={`${label(face)} faces`}>×{count}</output>
            <Button
              label={`Remove one ${label(face)} face`}
              off={!count || total === 1}
              onClick={() => edit(face, -1)}
            >
              −
            </Button>
            <Button label={`Add one ${label(face)} face`} onClick={() => edit(face, 1)}>
              +
            </Button>
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function Dice({ state, link }: Props<State>) {
  const edit = (face: Face, change: number) => link.send("face", { face, change });
  return (
    <div class="cw-groups">
      <Die name="Action die" faces={state.actions} edit={edit} />
      <Die name="Amount die" faces={state.amounts} edit={edit} />
      <label>
        <span>Cookies in a set</span>
        <select
          class="cw-field"
          value={state.setSize}
          onChange={(event) => link.send("set", { size: Number(event.currentTarget.value) })}
        >
          {SET_SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
      </label>
      <Button off={!state.edited} onClick={() => link.send("usual")}>
        Put the rules back
      </Button>
    </div>
  );
}

export function SetUp({ state, link }: Props<State>) {
  const [open, setOpen] = useState<"Seats" | "Dice" | null>(null);
  return (
    <>
      <div class="cw-groups">
        <fieldset>
          <legend>Players</legend>
          <div class="cw-segments">
            {PLAYERS.map((n) => (
              <Button
                key={n}
                pressed={n === state.seats.length}
                onClick={() => link.send("players", { n })}
              >
                {n}
              </Button>
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend>Everyone is a</legend>
          <div class="cw-segments">
            {state.strategies.map((bot) => (
              <Button
                key={bot}
                pressed={state.seats.every((name) => name === bot)}
                onClick={() => link.send("everyone", { bot })}
              >
                {bot}
              </Button>
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend>Change</legend>
          <div class="cw-segments">
            {(["Seats", "Dice"] as const).map((part) => (
              <Button
                key={part}
                expanded={open === part}
                onClick={() => setOpen(open === part ? null : part)}
              >
                {part}
              </Button>
            ))}
          </div>
        </fieldset>
      </div>
      {open && (
        <div class="cw-drawer">
          {open === "Seats" ? (
            <Seats state={state} link={link} />
          ) : (
            <Dice state={state} link={link} />
          )}
        </div>
      )}
    </>
  );
}
