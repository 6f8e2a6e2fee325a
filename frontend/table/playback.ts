// Plays a game's beats one after another, so the screen lags behind the state until it is done.
import { Spread } from "./cards";
import { type Cue, cueOf } from "./cues";
import type { Beat, Card, Flight, Roll, State } from "./state";

export const PACE = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
export const TUMBLE_MS = 650;
/** For each kind of beat, the milliseconds of motion and then of rest, at normal pace. */
const TIMING: Record<string, [number, number]> = {
  deal: [700, 0],
  roll: [TUMBLE_MS, 950],
  partner: [0, 800],
  give: [850, 550],
  draw: [850, 450],
  milk: [850, 650],
  throw: [650, 450],
  grab: [350, 120],
  look: [0, 1600],
  take: [850, 550],
};
const MILK_GRAB_REST = 1100;
const OWN_CARDS = 1.8; // times the rest, when it is the viewer's hand that has changed

interface Stage {
  tell(text: string): void;
  fly(flights: Flight[], ms: number): void;
  sound(cue: Cue): void;
  changed(): void;
}

export class Playback {
  playing: Beat | null = null;
  moving = false;
  roll: Roll | null = null;
  /** The cards that have reached the viewer since they last moved. */
  fresh: Card[] = [];
  /** When the latest of them did. */
  freshAt = 0;
  /** How many more of the bots' grabs may be shown. One move of Python's holds many. */
  grabsAllowed = Number.POSITIVE_INFINITY;
  /** The turn whose grabs were seen as they happened, and need no showing again. */
  racedTurn = -1;
  private next = 0; // the number of the first beat that has not landed
  private timer: number | undefined;
  private viewer: number | null = null;

  constructor(private readonly stage: Stage) {}

  toCome(state: State): Beat[] {
    return state.beats.filter((beat) => beat.number >= this.next);
  }

  /** Show `state` as it is, with nothing left to play. */
  skipTo(state: State): void {
    clearTimeout(this.timer);
    this.playing = null;
    this.moving = false;
    this.fresh = [];
    this.viewer = state.viewer;
    this.racedTurn = -1;
    this.next = (state.beats.at(-1)?.number ?? -1) + 1;
    this.roll = state.roll;
  }

  fromTheDeal(): void {
    this.next = 0;
  }

  /** Play what comes next. Returns whether the screen has caught up. */
  advance(state: State): boolean {
    // A cell can play faster than anyone could watch.
    if (this.next < (state.beats[0]?.number ?? 0)) this.skipTo(state);
    for (const beat of this.toCome(state)) {
      if (this.playing) break;
      if (beat.kind === "grab" && beat.turn !== this.racedTurn) {
        if (!this.grabsAllowed) return false;
        this.grabsAllowed--;
      }
      this.play(beat, state);
    }
    return !this.playing;
  }

  /** The screen has a new viewer, or none: go on with only what they may see. */
  handOver(state: State): void {
    this.fresh = state.received;
    const { playing } = this;
    if (playing) this.playing = state.beats.find((beat) => beat.number === playing.number) ?? null;
    if (playing && !this.playing) this.skipTo(state);
    this.viewer = state.viewer;
  }

  /** The cards as they lie on screen now. */
  spread(state: State): Spread {
    const spread = new Spread(state);
    const toCome = this.toCome(state);
    const { winner, nearest, settings } = state;
    if (toCome.length && winner !== null && winner !== nearest && !settings.face_up) {
      spread.turnDown(winner);
    }
    for (const beat of toCome.reverse()) spread.undo(beat.flights);
    const inTheAir = (this.moving && this.playing?.flights) || [];
    for (const { from, cards } of inTheAir) spread.lift(from, cards);
    return spread;
  }

  private play(beat: Beat, { viewer, settings }: State): void {
    const after = (ms: number, then: () => void) => {
      if (!ms) return then();
      this.timer = window.setTimeout(() => {
        then();
        this.stage.changed();
      }, ms);
    };
    this.stage.tell(beat.roll ? `${beat.text} ${beat.roll.meaning}` : beat.text);
    const cue = cueOf(beat);
    if (cue && (beat.kind !== "grab" || beat.turn !== this.racedTurn)) this.stage.sound(cue);
    this.roll = beat.roll ?? this.roll;
    this.playing = beat;
    this.moving = true;
    const [motion, rest] = this.timing(beat, viewer);
    const pace = PACE[settings.pace];
    if (motion * pace) this.stage.fly(beat.flights, motion * pace);
    after(motion * pace, () => {
      this.land(this.playing ?? beat);
      after(rest * pace, () => {
        this.playing = null;
      });
    });
  }

  private timing({ kind, turn, flights }: Beat, viewer: number | null): [number, number] {
    const [motion, rest] = TIMING[kind] ?? [0, 0];
    if (kind === "grab") {
      const unseen = turn === this.racedTurn ? 0 : 1;
      return [motion * unseen, this.roll?.amount === "milk" ? MILK_GRAB_REST : rest * unseen];
    }
    const own = flights.some(({ from, to }) => to !== "pile" && (from === viewer || to === viewer));
    return [motion, own ? rest * OWN_CARDS : rest];
  }

  private land({ number, kind, flights }: Beat): void {
    const { viewer } = this;
    this.moving = false;
    this.next = number + 1;
    const left = flights.flatMap(({ from, cards }) => (from === viewer ? cards : []));
    const came = flights.flatMap(({ to, cards }) =>
      to === viewer && kind !== "deal" ? cards : [],
    );
    this.fresh = [...this.fresh.filter((card) => !left.includes(card)), ...came];
    if (came.length) this.freshAt = performance.now();
  }
}
