// The controls: how many play, with which strategies, and by which rules.
import { useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import { DiePicture, type Face, label } from "../../shared/art";
import { Button } from "../../shared/charts/controls";
import { words as common } from "../../shared/charts/words";
import type { Requests, State } from "./types";
import { words } from "./words";

const PLAYERS = [3, 4, 5, 6, 7, 8];
const SET_SIZES = [1, 2, 3, 4, 5, 6];

function Seats({ state, link }: Props<State, Requests>) {
  return (
    <div class="cw-row">
      {state.seats.map((name, seat) => (
        <label key={seat}>
          <span>{seat ? words.seat({ seat }) : words.firstSeat()}</span>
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
  name(count: number): string;
  faces: [Face, number][];
  edit(face: Face, change: -1 | 1): void;
}

function Die({ name, faces, edit }: DieProps) {
  const total = faces.reduce((sum, [, count]) => sum + count, 0);
  return (
    <fieldset>
      <legend>{name(total)}</legend>
      <div class="cw-row">
        {faces.map(([face, count]) => (
          <div class="cw-count" key={face}>
            <DiePicture face={face} />
            <output aria-label={common.faces({ face: label(face) })}>×{count}</output>
            <Button
              label={common.removeFace({ face: label(face) })}
              off={!count || total === 1}
              onClick={() => edit(face, -1)}
            >
              −
            </Button>
            <Button label={common.addFace({ face: label(face) })} onClick={() => edit(face, 1)}>
              +
            </Button>
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function Dice({ state, link }: Props<State, Requests>) {
  const edit = (face: Face, change: -1 | 1) => link.send("face", { face, change });
  return (
    <div class="cw-groups">
      <Die name={words.actionDie} faces={state.actions} edit={edit} />
      <Die name={words.amountDie} faces={state.amounts} edit={edit} />
      <label>
        <span>{words.setSize()}</span>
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
        {words.usual()}
      </Button>
    </div>
  );
}

function Spare({ state, link }: Props<State, Requests>) {
  const actions = state.actions.map(([face]) => face);
  return (
    <div class="cw-groups">
      <fieldset>
        <legend>{words.known()}</legend>
        <div class="cw-faces">
          {actions.map((face) => (
            <DiePicture key={face} face={face} />
          ))}
        </div>
      </fieldset>
      {([0, 1] as const).map((place) => (
        <fieldset key={place}>
          <legend>{words.spare({ place: actions.length + place + 1 })}</legend>
          <div class="cw-segments cw-spare">
            {actions.map((face) => (
              <Button
                key={face}
                pressed={state.spare[place] === face}
                onClick={() => link.send("spare", { place, face })}
              >
                <DiePicture face={face} />
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}

export const CONTROLS = { all: Everything, strategy: Seats, faces: Spare };

function Everything({ state, link }: Props<State, Requests>) {
  const [open, setOpen] = useState<"seats" | "dice" | null>(null);
  return (
    <>
      <div class="cw-groups">
        <fieldset>
          <legend>{words.players()}</legend>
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
          <legend>{words.everyone()}</legend>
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
          <legend>{words.change()}</legend>
          <div class="cw-segments">
            {(["seats", "dice"] as const).map((part) => (
              <Button
                key={part}
                expanded={open === part}
                onClick={() => setOpen(open === part ? null : part)}
              >
                {words[part]()}
              </Button>
            ))}
          </div>
        </fieldset>
      </div>
      {open && (
        <div class="cw-drawer">
          {open === "seats" ? (
            <Seats state={state} link={link} />
          ) : (
            <Dice state={state} link={link} />
          )}
        </div>
      )}
    </>
  );
}
