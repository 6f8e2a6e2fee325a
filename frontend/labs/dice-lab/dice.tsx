// The dice themselves: their faces, the editor, and the mystery die's code and reveal.
import { useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import { DiePicture, type Face, label } from "../../shared/art";
import { Button } from "../../shared/charts/controls";
import { words as common } from "../../shared/charts/words";
import type { Requests, State } from "./types";
import { words } from "./words";

export function Faces({ faces }: { faces: Face[] | null }) {
  if (!faces) {
    return (
      <div class="cw-faces">
        <span class="cw-hidden-face" aria-hidden="true">
          ?
        </span>
        {words.hidden()}
      </div>
    );
  }
  return (
    <div class="cw-faces">
      {faces.map((face, place) => (
        <DiePicture key={place} face={face} />
      ))}
    </div>
  );
}

export function Editor({ state, link }: Props<State, Requests>) {
  const dice: [Face[], Face[]][] = [[state.amounts, state.amountDie ?? []]];
  if (state.grid) dice.unshift([state.actions, state.actionDie]);
  const edit = (face: Face, change: -1 | 1) => link.send("edit", { face, change });
  return (
    <div class="cw-editor cw-across">
      {dice.map(([names, die]) => (
        <div class="cw-row" key={names[0]}>
          {names.map((face) => {
            const count = die.filter((each) => each === face).length;
            return (
              <div class="cw-stepper" key={face}>
                <DiePicture face={face} />
                <Button
                  label={common.removeFace({ face: label(face) })}
                  off={!count || die.length === 1}
                  onClick={() => edit(face, -1)}
                >
                  −
                </Button>
                <output aria-label={common.faces({ face: label(face) })}>{count}</output>
                <Button label={common.addFace({ face: label(face) })} onClick={() => edit(face, 1)}>
                  +
                </Button>
              </div>
            );
          })}
          <b>{words.inAll({ faces: die.length })}</b>
        </div>
      ))}
      <div class="cw-row">
        <Button off={!state.edited} onClick={() => link.send("usual")}>
          {words.putBack()}
        </Button>
        <span class="cw-muted">{words.newDie()}</span>
      </div>
    </div>
  );
}

export function CodeBox({ state, link }: Props<State, Requests>) {
  const [text, setText] = useState("");
  async function use(code: string) {
    if ((await link.send("code", { text: code })).ok) setText("");
  }
  function submit(event: Event) {
    event.preventDefault();
    if (text.trim()) use(text);
  }
  return (
    <form class="cw-row" onSubmit={submit}>
      <label class="cw-row cw-screen-only">
        {words.code()}
        <input
          class="cw-field cw-code"
          type="text"
          placeholder="DIE1-…"
          autocomplete="off"
          spellcheck={false}
          value={text}
          // A pasted code takes effect at once, so that nobody rolls the old die by mistake.
          onInput={({ currentTarget: { value }, inputType }) => {
            setText(value);
            if (inputType === "insertFromPaste") use(value);
          }}
          onBlur={submit}
        />
      </label>
      <button type="submit" class="cw-button">
        {words.useCode()}
      </button>
      <span class="cw-muted" role="status">
        {words.nowRolling({ code: <b translate={false}>{`DIE1-…${state.code}`}</b> })}
      </span>
    </form>
  );
}

export function Reveal({ state, link }: Props<State, Requests>) {
  const [asking, setAsking] = useState(false);
  const revealed = state.mystery === "revealed";
  const ask = asking ? words.sure : words.reveal;
  return (
    <>
      <Button
        steps
        off={revealed || !state.exact}
        onClick={() => (asking ? link.send("reveal") : setAsking(true))}
      >
        {revealed ? words.revealed() : ask()}
      </Button>
      {asking && !revealed && (
        <Button steps onClick={() => setAsking(false)}>
          {words.notYet()}
        </Button>
      )}
    </>
  );
}
