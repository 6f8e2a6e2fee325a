// Beside the felt, or under it on a narrow screen: the counts, the log and the switches.

import { PuzzleButton } from "./coach";
import { inCharge } from "./company";
import type { Conductor } from "./conductor";
import { Button, named, Select, Switch } from "./controls";
import { Log } from "./log";
import { MilkMeter, OddsPanel } from "./odds";
import type { Settings } from "./state";
import { useSure } from "./sure";
import { words } from "./words";

export function Panel({ conductor }: { conductor: Conductor }) {
  const { state, counts, link, game } = conductor;
  const [sure, ask] = useSure();
  const review = () =>
    ask(words.thisGameIs(), words.showEveryHand(), () => link.send("review", { game, sure: true }));
  const { settings } = state;
  const odds = settings.odds ? counts.odds : null;
  const people = state.setUp.seats.filter((seat) => !seat.bot).length;
  return (
    <div class="cw-panel">
      <MilkMeter count={counts.milkRolls} exact={odds?.milk?.chance} />
      {odds && <OddsPanel conductor={conductor} odds={odds} />}
      <Log entries={conductor.calm.log} />
      <div class="cw-switches">
        {state.mayReview && state.winner === null && (
          <Button onClick={review}>{words.review()}</Button>
        )}
        {sure}
        {state.branched && (
          <Button onClick={() => link.send("original")}>
            {state.puzzle ? words.leaveThePuzzles() : words.originalGame()}
          </Button>
        )}
        {state.mayPuzzle && !state.branched && <PuzzleButton conductor={conductor} />}
        <Select
          label={words.pace()}
          value={settings.pace}
          options={named({
            slow: words.slow,
            normal: words.normal,
            fast: words.fast,
            instant: words.instant,
          })}
          onChange={(pace) => conductor.change({ pace: pace as Settings["pace"] })}
        />
        {(state.room ? state.room.isHost && people > 0 : people === 1) && !state.puzzle && (
          <Switch on={settings.timed} onChange={(timed) => conductor.change({ timed })}>
            {words.timedToss()}
          </Switch>
        )}
        {people === 0 && inCharge(state) && (
          <Switch on={settings.face_up} onChange={(face_up) => conductor.change({ face_up })}>
            {words.showAllHands()}
          </Switch>
        )}
      </div>
    </div>
  );
}
