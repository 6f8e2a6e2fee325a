// The dice lab. Python rolls; the page plays each batch back so that it can be watched.
import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { DiePicture, label } from "../../shared/art";
import { Button, ExactSwitch } from "../../shared/charts/controls";
import { useClimb } from "../../shared/charts/hooks";
import { words as common } from "../../shared/charts/words";
import { percent, whole } from "../../shared/format";
import { AmountBars, RunningShare } from "./charts";
import { CodeBox, Editor, Faces, Reveal } from "./dice";
import { Grid } from "./grid";
import type { Requests, State } from "./types";
import { words } from "./words";
import "./dice-lab.css";

function nothingPicked({ grid }: State): boolean {
  return grid !== null && !grid.picked.flat().includes(true);
}

function tally(state: State, frame?: number[]): string {
  if (!frame) return words.noRolls();
  const [rolls = 0, hits = 0] = frame;
  if (nothingPicked(state)) {
    return words.nonePicked(rolls);
  }
  const event = state.event.replace(/\p{L}/u, (letter) => letter.toUpperCase());
  return words.tally(rolls, { event, hits: whole(hits), share: percent(hits / rolls) });
}

function Recent({ state }: { state: State }) {
  const { recent, total, grid } = state;
  const rolls = grid ? recent.slice(-8) : recent;
  const names = rolls.map((roll) =>
    roll
      .slice(grid ? 0 : 1)
      .map(label)
      .join(" "),
  );
  return (
    <div
      class="cw-recent"
      role="img"
      aria-label={total ? words.latest({ rolls: names.join(", ") }) : words.noRolls()}
    >
      {rolls
        .map(([action, amount], place) => (
          <span key={total - rolls.length + place}>
            {grid && <DiePicture face={action} alt="" />}
            <DiePicture face={amount} alt="" />
          </span>
        ))
        .reverse()}
    </div>
  );
}

function DiceLab({ state, link }: Props<State, Requests>) {
  const { grid, mystery, total } = state;
  const [editing, setEditing] = useState(false);
  const [wantsExact, setWantsExact] = useState(!state.gated || mystery !== null);
  const shown = useClimb(total, total > 200 ? 1400 : 400);
  const frames = state.frames.filter(([rolls = 0]) => rolls <= shown);
  const exact = wantsExact && !nothingPicked(state) ? state.exact : null;
  const whose = mystery === "hidden" ? words.fair : words.exact;
  const exactly = exact && whose({ fraction: exact.fraction, share: percent(exact.event) });
  const rolling = (
    <div class="cw-row">
      {[1, 10, 1000].map((times) => (
        <Button key={times} primary={times === 1} onClick={() => link.send("roll", { times })}>
          {words.roll({ times: whole(times) })}
        </Button>
      ))}
      <Button off={!total} onClick={() => link.send("clear")}>
        {common.clear()}
      </Button>
      {state.fromTable > 0 && (total < state.fromTable || total >= 1000 || state.edited) && (
        <Button onClick={() => link.send("table")}>{words.backToTable()}</Button>
      )}
      <Recent state={state} />
    </div>
  );
  return (
    <div class={grid ? "cw-lab cw-with-grid" : "cw-lab"}>
      <div class="cw-row cw-spread cw-across">
        <div class="cw-row">
          <span class="cw-eyebrow">{mystery ? words.mysteryTitle() : words.title()}</span>
          {grid ? (
            <span class="cw-lead">{words.pickThenRoll()}</span>
          ) : (
            <Faces faces={state.amountDie} />
          )}
        </div>
        <div class="cw-row">
          {mystery ? (
            <Reveal key={state.code} state={state} link={link} />
          ) : (
            <>
              <Button expanded={editing} onClick={() => setEditing(!editing)}>
                {words.edit()}
              </Button>
              <Button pressed={!!grid} onClick={() => link.send("grid", { on: !grid })}>
                {words.bothDice()}
              </Button>
            </>
          )}
        </div>
      </div>
      {mystery && <CodeBox state={state} link={link} />}
      {editing && <Editor state={state} link={link} />}
      {grid && <Grid state={state} link={link} grid={grid} />}
      <div class="cw-results">
        {rolling}
        <p class="cw-lead" aria-hidden="true">
          {tally(state, frames.at(-1))} {exact && <span class="cw-exact-words">{exactly}</span>}
        </p>
        <p class="cw-unseen" role="status">
          {tally(state, state.frames.at(-1))} {exactly}
        </p>
        <div class="cw-pair">
          {!grid && <AmountBars state={state} frames={frames} exact={exact} />}
          <RunningShare state={state} frames={nothingPicked(state) ? [] : frames} exact={exact} />
        </div>
        <div class="cw-row cw-spread">
          <ExactSwitch
            allowed={state.exact !== null}
            whyNot={state.whyNoExact}
            on={wantsExact}
            onChange={setWantsExact}
            label={mystery === "hidden" ? words.showFair() : undefined}
          />
          {!grid && (
            <label class="cw-row cw-screen-only">
              {words.follow()}
              <select
                class="cw-field"
                value={state.followed}
                onChange={(event) => link.send("follow", { face: event.currentTarget.value })}
              >
                {state.amounts.map((face) => (
                  <option key={face} value={face}>
                    {label(face)}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
      </div>
    </div>
  );
}

export default mount("dice-lab", DiceLab);
