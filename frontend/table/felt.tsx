// The table itself: the seats around it, the middle, and the hand in front.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyed } from "./cards";
import { tagOf } from "./company";
import type { Conductor } from "./conductor";
import { arrowKeys } from "./controls";
import { reveal } from "./fit";
import { Hand, Progress } from "./hand";
import { BlindDraw, Dice, FEW, Pile } from "./middle";
import { nameOf } from "./names";
import { TUMBLE_MS } from "./playback";
import { Prompt } from "./prompt";
import { NamePlate, Seat, Wins } from "./seat";
import type { Card, Hint, Player } from "./state";
import { Confetti, Ending, Win } from "./win";
import { words } from "./words";

const SEAT_VERB: Record<string, () => string> = { partner: words.swap, look: words.look };

/** State that belongs to one decision, and is forgotten with it. */
function useForMoment<Value>(moment: string, empty: Value): [Value, (value: Value) => void] {
  const [kept, keep] = useState({ moment, value: empty });
  return [kept.moment === moment ? kept.value : empty, (value) => keep({ moment, value })];
}

/** Move the focus to the decision's first control, if it is on the felt and not on one already. */
function leadFocus(felt: HTMLElement | null): void {
  const pick = ".cw-pick:not([tabindex='-1'], [aria-disabled='true'])";
  if (!felt?.matches(":focus-within") || felt.querySelector(`${pick}:focus`)) return;
  const target = [pick, ".cw-primary", ".cw-pile .cw-pick"].map((one) =>
    felt.querySelector<HTMLElement>(one),
  );
  target.find(Boolean)?.focus({ preventScroll: true });
}

function Middle({ conductor, pile, hint }: { conductor: Conductor; pile: Card[]; hint: Card[] }) {
  const { state, calm, clock, caughtUp, listening } = conductor;
  const { playing, moving, roll } = conductor.playback;
  const ask = caughtUp ? state.ask : null;
  if (caughtUp && state.winner !== null) return <Win state={state} winner={state.winner} />;
  const move = (choice: Card) => conductor.answer(choice);
  const racing = clock && !state.race?.barred;
  // Between untimed grabs the buttons stay, so that the keyboard keeps its place.
  const grabbing = ask?.kind === "grab" || (!state.race && calm.ask?.kind === "grab");
  const offered = ask?.kind === "take" ? (ask.among as Card[]) : pile;
  const stacks = [...new Set(ask?.kind === "take" ? offered : [...state.stacks, ...pile])];
  const past = caughtUp && state.phase === "roll";
  const piled = offered.length > 0 || (playing?.kind === "grab" && moving);
  const small = piled || ask?.kind === "draw";
  return (
    <>
      <Dice
        roll={roll}
        tumbleMs={playing?.roll && moving ? TUMBLE_MS * conductor.pace : 0}
        past={past}
        size={piled && stacks.length > FEW ? "none" : small ? "small" : "large"}
        onRoll={ask?.kind === "roll" ? () => move("roll") : undefined}
      />
      {piled && (
        <Pile
          stacks={stacks}
          cards={offered}
          hinted={hint}
          verb={ask?.kind === "take" ? words.take : words.grab}
          ready={clock ? clock.count === 0 : !!ask && listening}
          onPick={
            racing ? (card, double) => clock.grab(card, double) : grabbing || ask ? move : null
          }
        />
      )}
      {ask?.kind === "draw" && (
        <BlindDraw key={state.moment} size={7} count={ask.count} onDrawn={() => move("draw")} />
      )}
    </>
  );
}

export function Felt(props: { conductor: Conductor; air: RefObject<HTMLDivElement | null> }) {
  const { conductor } = props;
  const { state, calm, caughtUp, listening } = conductor;
  const { playing, fresh } = conductor.playback;
  const { seats } = state.setUp;
  // The table turns to the next person only once the last move has been seen.
  const { nearest } = state.goal ? state : calm;
  const { hands, pile } = conductor.spread();
  const ask = caughtUp ? state.ask : null;
  const felt = useRef<HTMLElement>(null);
  const [picked, setPicked] = useForMoment<string[]>(state.moment, []);
  const decision = state.race ? `${state.race.id} ${hands[nearest]?.length}` : state.moment;
  const [hint, setHint] = useForMoment<Hint | null>(decision, null);
  const [peeking, setPeeking] = useForMoment(state.moment, false);
  const [hinting, setHinting] = useState(false);
  const raceId = conductor.clock?.id;
  useLayoutEffect(() => {
    if (caughtUp) leadFocus(felt.current);
  }, [caughtUp, state.moment, raceId]);
  // The hand can be on screen while the pile is not. A table not in use stays put.
  useLayoutEffect(() => {
    if (raceId && felt.current?.matches(":focus-within, :hover")) reveal(felt.current);
  }, [raceId]);

  const pickCard = (key: string, byKeyboard: boolean) => {
    if (!ask || !listening) return;
    const now = picked.includes(key) ? picked.filter((k) => k !== key) : [...picked, key];
    setPicked(now.slice(-ask.count));
    if (byKeyboard && now.length >= ask.count) {
      felt.current?.querySelector<HTMLElement>(".cw-primary")?.focus();
    }
  };
  const askForHint = async () => {
    if (hinting) return;
    setHinting(true);
    const { reply } = await conductor.link.send("hint");
    setHinting(false);
    if (!reply) return;
    conductor.tell(reply.text);
    setHint(reply);
    if (ask?.kind === "give") setPicked(keyed(reply.cards).map(([key]) => key));
  };

  const waitingFor = conductor.briefing
    ? "ready"
    : state.race
      ? "race"
      : state.handover !== null
        ? "handover"
        : conductor.lastLook
          ? "seen"
          : "";
  const over = caughtUp && state.winner !== null;
  const { wins, ending } = calm.score;
  const active = playing ? playing.seat : calm.due;
  const milkOf = (seat: number) => {
    if (calm.milkLastSeen !== seat || state.milkLastSeen !== seat || pile.includes("milk"))
      return null;
    return state.milk === seat ? "sure" : "seen";
  };
  const drawSeat = (seat: number) => (
    <Seat
      key={seat}
      seat={seat}
      player={seats[seat] as Player}
      hand={hands[seat] ?? []}
      wins={wins[seat] ?? 0}
      active={seat === active || seat === calm.winner}
      milk={milkOf(seat)}
      laidOut={state.settings.face_up}
      hinted={hint?.seat === seat}
      tag={tagOf(calm, seat)}
      away={calm.room?.seats[seat] === "away"}
      pick={(ask?.among.includes(seat) && SEAT_VERB[ask.kind]?.()) || null}
      onPick={() => conductor.answer(seat)}
    />
  );
  // Play goes to the left: up the left side, along the top and down the right.
  const others = seats.slice(1).map((_, place) => (nearest + place + 1) % seats.length);
  const side = others.length > 5 ? 2 : 1;
  const near = seats[nearest] as Player;
  const goal = state.goal && (calm.nearest === nearest ? calm.goal : state.goal);

  return (
    <section
      class="cw-felt"
      ref={felt}
      aria-label={words.theTable()}
      tabIndex={-1}
      data-focus
      data-over={over && (ending ? "match" : "game")}
      data-moment={caughtUp ? state.moment : ""}
      data-ask={listening ? (ask?.kind ?? waitingFor) : ""}
      onKeyDown={arrowKeys}
      onFocus={({ target }) => caughtUp && target === felt.current && leadFocus(felt.current)}
    >
      <div class="cw-seats">
        <div class="cw-left">{others.slice(0, side).map(drawSeat)}</div>
        <div class="cw-top">{others.slice(side, -side).map(drawSeat)}</div>
        <div class="cw-right">{others.slice(-side).map(drawSeat)}</div>
      </div>
      <div class="cw-middle" data-place="pile">
        <Middle conductor={conductor} pile={pile} hint={hint?.cards ?? []} />
      </div>
      <Prompt
        conductor={conductor}
        picked={picked.map((key) => key.split(" ")[0] as Card)}
        hint={hint}
        onHint={askForHint}
        hinting={hinting}
        peeking={peeking}
        onPeek={setPeeking}
      />
      <div
        class="cw-front"
        data-seat={nearest}
        data-active={active === nearest || calm.winner === nearest}
      >
        <div class="cw-mine">
          <NamePlate seat={nearest} player={near} />
          <Wins wins={wins[nearest] ?? 0} />
          {goal && <Progress goal={goal} />}
          {!goal && calm.milk === nearest && <p class="cw-goal">{words.hasTheMilk()}</p>}
        </div>
        <Hand
          seat={nearest}
          name={near.name === "You" ? words.yourHand() : words.handOf({ name: nameOf(near.name) })}
          cards={hands[nearest] ?? []}
          fresh={fresh}
          aside={state.aside}
          picked={ask?.kind === "give" ? picked : null}
          onPick={pickCard}
        />
      </div>
      {over && ending && <Ending conductor={conductor} ending={ending} />}
      {over && <Confetti pieces={ending ? 90 : 45} />}
      <div class="cw-air" ref={props.air} aria-hidden="true" />
    </section>
  );
}
