// The dice lab. Python rolls; the page plays each batch back so that it can be watched.
import { useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { DiePicture, label } from "../../shared/art";
import { Button, ExactSwitch } from "../../shared/charts/controls";
import { useClimb } from "../../shared/charts/hooks";
import { counted, percent, whole } from "../../shared/format";
import { AmountBars, RunningShare } from "./charts";
import { CodeBox, Editor, Faces, Reveal } from "./dice";
import { Grid } from "./grid";
import type { Frame, State } from "./state";
import "./dice-lab.css";

function nothingPicked({ grid }: State): boolean {
  return grid !== null && !grid.picked.flat().includes(true);
}

function tally(state: State, frame?: Frame): string {
  if (!frame) return "No rolls yet.";
  const [rolls, hits] = frame;
  if (nothingPicked(state)) {
    return `${counted(rolls, "roll")}. Pick squares to see their share.`;
  }
  const event = state.event.replace(/\p{L}/u, (letter) => letter.toUpperCase());
  return `${event}: ${whole(hits)} of ${counted(rolls, "roll")}, or ${percent(hits / rolls)}.`;
}

function Recent({ state }: { state: State }) {
  const { recent, total, grid } = state;
  const rolls = grid ? recent.slice(-8) : recent;
  const words = rolls.map(([action, amount]) => (grid ? `${label(action)} ${amount}` : amount));
  return (
    <div class="cw-recent" role="img" aria-label={`Latest rolls: ${words.join(", ") || "none"}`}>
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

function DiceLab({ state, link }: Props<State>) {
  const { grid, mystery, total } = state;
  const [editing, setEditing] = useState(false);
  const [wantsExact, setWantsExact] = useState(!state.gated || mystery !== null);
  const shown = useClimb(total, total > 200 ? 1400 : 400);
  const frames = state.frames.filter(([rolls]) => rolls <= shown);
  const exact = wantsExact && !nothingPicked(state) ? state.exact : null;
  const whose = mystery === "hidden" ? "A fair die" : "Exact chance";
  const rolling = (
    <div class="cw-row">
      {[1, 10, 1000].map((times) => (
        <Button key={times} primary={times === 1} onClick={() => link.send("roll", { times })}>
          {`Roll ${whole(times)}`}
        </Button>
      ))}
      <Button off={!total} onClick={() => link.send("clear")}>
        Clear
      </Button>
      {state.fromTable > 0 && (total < state.fromTable || total >= 1000 || state.edited) && (
        <Button onClick={() => link.send("table")}>Back to my own rolls</Button>
      )}
      <Recent state={state} />
    </div>
  );
  return (
    <div class={grid ? "cw-lab cw-with-grid" : "cw-lab"}>
      <div class="cw-row cw-spread cw-across">
        <div class="cw-row">
          <span class="cw-eyebrow">{mystery ? "Mystery die" : "Dice lab"}</span>
          {grid ? (
            <span class="cw-lead">Pick squares, then roll.</span>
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
                Edit the faces
              </Button>
              <Button pressed={!!grid} onClick={() => link.send("grid", { on: !grid })}>
                Both dice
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
          {tally(state, frames.at(-1))}{" "}
          {exact && (
            <span class="cw-exact-words">
              {`${whose}: ${exact.fraction}, or ${percent(exact.event)}.`}
            </span>
          )}
        </p>
        <p class="cw-unseen" role="status">
          {tally(state, state.frames.at(-1))} {exact && `${whose}: ${exact.fraction}.`}
        </p>
        <div class="cw-pair">
          {!grid && <AmountBars state={state} frames={frames} exact={exact} />}
          <RunningShare state={state} frames={nothingPicked(state) ? [] : frames} exact={exact} />
        </div>
        <div class="cw-row cw-spread">
          <ExactSwitch
            allowed={state.exact !== null}
            on={wantsExact}
            onChange={setWantsExact}
            label={mystery === "hidden" ? "Show a fair die's chances" : undefined}
          />
          {!grid && (
            <label class="cw-row cw-screen-only">
              Follow
              <select
                class="cw-field"
                value={state.followed}
                onChange={(event) => link.send("follow", { face: event.currentTarget.value })}
              >
                {state.amounts.map((face) => (
                  <option key={face} value={face}>
                    {face}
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
