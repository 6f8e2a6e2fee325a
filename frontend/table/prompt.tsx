// The one line that says what to do now, and the buttons that do it.
import { listed } from "../shared/format";
import { Options, PuzzleButton } from "./coach";
import { emptySeat, inCharge, waitingLine, watchesRace } from "./company";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import { nameOf } from "./names";
import type { Card, Hint, Race } from "./state";
import { useSure } from "./sure";
import { words } from "./words";

function raceLine(race: Race, clock: NonNullable<Conductor["clock"]>): string {
  if (race.barred) return words.youThrewThe();
  const owed = clock.owed(race.person);
  const cards = race.milk ? words.theMilk() : words.cards(owed);
  if (owed > 0 && clock.count === 0) return words.goAndGrab({ cards });
  if (owed > 0) return (clock.early ? words.tooEarly : words.readyToGrab)({ cards });
  if (race.milk) return words.theMilkIs();
  return owed < 0 ? words.tooManyWhoever() : words.youHaveSeven();
}

function line(conductor: Conductor): string {
  const { state, clock, link } = conductor;
  const { playing, moving } = conductor.playback;
  const { race } = state;
  // The notice above the table may be scrolled out of sight.
  if (link.words) return link.words.what;
  if (playing?.roll && moving) return words.theDiceAre();
  if (playing?.kind === "throw" && !race) return `${playing.text} ${words.luckPicks()}`;
  if (playing) return playing.text;
  if (conductor.paused && (race || !conductor.caughtUp)) return words.pausedInThe();
  if (race && conductor.briefing) {
    const cards = race.milk ? words.theMilk() : words.wanted(race.owed[race.person] ?? 0);
    return (state.room ? words.raceOthers : words.raceBots)({ cards });
  }
  if (race?.fair?.sinceGo === null) return waitingLine(state) ?? words.getReady();
  if (race && clock) return raceLine(race, clock);
  return conductor.paused && state.steps ? `${words.paused()} ${state.prompt}` : state.prompt;
}

interface PromptProps {
  conductor: Conductor;
  picked: Card[];
  hint: Hint | null;
  hinting: boolean;
  onHint(): void;
  /** Whether someone has asked for their hand at a moment when everyone was looking. */
  peeking: boolean;
  onPeek(peeking: boolean): void;
}

function ShowHand(props: { conductor: Conductor; name: string; onShow(): void }) {
  const { conductor, name } = props;
  const show = () => {
    props.onShow();
    conductor.showHand();
  };
  return (
    <Button primary off={!conductor.mayShowHand} onClick={show}>
      {words.showMyHand({ name: nameOf(name) })}
    </Button>
  );
}

function Pause({ conductor }: { conductor: Conductor }) {
  const { paused, state, playback } = conductor;
  return (
    <>
      <Button onClick={() => conductor.pause(!paused)}>
        {paused ? words.play() : words.pause()}
      </Button>
      {state.setUp.seats.every((seat) => seat.bot) && (
        <Button repeats off={!paused || !!playback.playing} onClick={() => conductor.stepOnce()}>
          {words.step()}
        </Button>
      )}
    </>
  );
}

/** A guest's press is a vote. The room deals once every player has pressed. */
function Rematch({ conductor }: { conductor: Conductor }) {
  const { state, link, game } = conductor;
  const [sure, ask] = useSure();
  const { room, mayDeal, setUp } = state;
  const seat = room?.seat ?? null;
  if (state.branched)
    return (
      <Button primary onClick={() => link.send("original")}>
        {words.originalGame()}
      </Button>
    );
  if (!mayDeal && seat === null) return null;
  const voted = seat !== null && room?.again.includes(seat);
  const busy = room?.reviewing.filter((other) => other !== seat && room.seats[other] === "here");
  const names = listed(busy?.map((other) => setUp.seats[other]?.name ?? "") ?? []);
  const press = () =>
    mayDeal
      ? ask(names && words.endsReview({ names }), words.dealAnyway(), () =>
          link.send("rematch", { game }),
        )
      : link.send("again", { game });
  return (
    <>
      <Button primary off={voted} onClick={press}>
        {voted ? words.waitingForThe() : state.score.ending ? words.newMatch() : words.rematch()}
      </Button>
      {sure}
    </>
  );
}

function Buttons({ conductor, picked, hinting, onHint, peeking, onPeek }: PromptProps) {
  const { state, listening, caughtUp, clock } = conductor;
  const { setUp, race } = state;
  // Nothing answers any more. A move's own button stays, since it shows itself as off.
  if (conductor.link.dead && !state.ask?.button) return null;
  if (state.puzzle?.solution) return <PuzzleButton conductor={conductor} />;
  if (caughtUp && state.winner !== null) {
    return (
      <>
        <Button onClick={() => conductor.link.send("review", { game: state.id })}>
          {words.review()}
        </Button>
        <Rematch conductor={conductor} />
      </>
    );
  }
  const ask = caughtUp ? state.ask : null;
  const next = caughtUp && state.handover !== null ? setUp.seats[state.handover] : undefined;
  if (next && (peeking || !ask)) {
    return (
      <>
        {peeking && <Button onClick={() => onPeek(false)}>{words.cancel()}</Button>}
        <ShowHand conductor={conductor} name={next.name} onShow={() => onPeek(false)} />
      </>
    );
  }
  const choosing = ask && state.goal && ask.kind !== "roll" && ask.kind !== "draw";
  const owing = caughtUp && race && !race.barred && (clock?.owed(state.nearest) ?? 1) > 0;
  const short = ask?.kind === "give" ? ask.count - picked.length : 0;
  const empty = caughtUp && state.room?.mayCover ? emptySeat(state.room) : undefined;
  const racing = clock || watchesRace(state);
  const pausable = conductor.paused || racing || setUp.seats.every((seat) => seat.bot);
  return (
    <>
      {(choosing || owing) && !state.puzzle && (
        <Button off={hinting} onClick={onHint}>
          {words.hint()}
        </Button>
      )}
      {pausable && inCharge(state) && <Pause conductor={conductor} />}
      {empty !== undefined && (
        <Button onClick={() => conductor.link.send("cover", { seat: empty })}>
          {words.botFor({ name: nameOf(setUp.seats[empty]?.name ?? "") })}
        </Button>
      )}
      {conductor.briefing && (
        <Button primary onClick={() => conductor.startRacing()}>
          {words.imReady()}
        </Button>
      )}
      {conductor.shared && state.viewer !== null && (
        <Button primary={conductor.lastLook} onClick={() => conductor.hideHand()}>
          {words.hideMyHand()}
        </Button>
      )}
      {next && <Button onClick={() => onPeek(true)}>{words.lookInPrivate()}</Button>}
      {ask?.button && (
        <Button
          primary
          off={!listening || short > 0}
          onClick={() => conductor.answer(ask.kind === "give" ? picked : ask.kind)}
        >
          {short > 0 && picked.length ? words.pickMore({ short }) : ask.button}
        </Button>
      )}
      {caughtUp && state.stuck && inCharge(state) && (
        <Button primary onClick={() => conductor.link.send("stand-in")}>
          {words.letACollector()}
        </Button>
      )}
    </>
  );
}

export function Prompt(props: PromptProps) {
  const { conductor, hint, peeking } = props;
  const { state, caughtUp, clock } = conductor;
  const { ask, handover, race, winner, stuck } = state;
  const waits = ask || handover !== null || winner !== null || stuck || conductor.lastLook;
  const yours = caughtUp && (waits || race?.barred === false);
  const solution = state.puzzle?.solution;
  const count = conductor.link.dead ? null : (clock?.count ?? null);
  const name = handover === null ? "" : state.setUp.seats[handover]?.name;
  return (
    <div class="cw-prompt" data-yours={!!yours} data-go={count === 0}>
      {count !== null && (
        <span class="cw-go" key={count} data-count={count} aria-hidden="true">
          {count || words.go()}
        </span>
      )}
      <div class="cw-words">
        {/* A hint takes the line's place, so that the cards above stay where they are. */}
        <p
          class={hint || solution ? "cw-line cw-unseen" : "cw-line"}
          aria-live={peeking ? "polite" : "off"}
        >
          {peeking ? words.passScreen({ name: nameOf(name ?? "") }) : line(conductor)}
        </p>
        {hint && (
          <p class="cw-hint" title={hint.assumes}>
            {hint.text}
          </p>
        )}
        {solution && (
          <p class="cw-hint" role="status">
            <b>{solution.right ? words.right() : words.notThisTime()}</b> {solution.reason}
          </p>
        )}
        <Options options={(hint ?? solution)?.options ?? []} />
        {!hint && state.room?.missed && (
          <p class="cw-hint cw-missed" role="status">
            {state.room.missed}
          </p>
        )}
        {caughtUp && stuck && <p class="cw-hint">{stuck}</p>}
      </div>
      <div class="cw-row">
        <Buttons {...props} />
      </div>
    </div>
  );
}
