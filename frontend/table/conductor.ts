// Keeps time for a table: plays each beat in turn, asks for the bots' moves and starts the race.
// There is one a table, however many views show it, and it keeps no timer once none does.
import type { Link } from "../shared/link";
import { Spread } from "./cards";
import { RaceClock } from "./race";
import type { Beat, Flight, Odds, Roll, State } from "./state";

export interface View {
  draw(): void;
  fly(flights: Flight[], ms: number): void;
}

const PACE = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
/** For each kind of beat, the milliseconds of motion and then of rest, at normal pace. */
const TIMING: Record<string, [number, number]> = {
  deal: [700, 0],
  roll: [650, 950],
  partner: [0, 800],
  give: [850, 550],
  draw: [850, 450],
  milk: [850, 650],
  throw: [650, 0],
  grab: [350, 120],
  look: [0, 1600],
  take: [850, 550],
};
const THINK_MS = 500;
const LAST_LOOK_MS = 1800;
const COUNT_MS = 750;
const MOST_TOLD = 80; // sentences: more than any one turn has

export class Conductor {
  private static readonly all = new WeakMap<object, Conductor>();

  static of(link: Link<State>): Conductor {
    const conductor = Conductor.all.get(link) ?? new Conductor(link);
    Conductor.all.set(link, conductor);
    return conductor;
  }

  state: State;
  /** The latest state that the screen has caught up with. */
  calm: State;
  playing: Beat | null = null;
  moving = false;
  roll: Roll | null = null;
  odds: Odds | null = null;
  clock: RaceClock | null = null;
  /** Sentences for the live region, each told once. */
  told: { key: number; text: string }[] = [];
  readonly views = new Set<View>();
  private readonly holders = new Set<object>();
  private unplayed = 0; // the number of the first beat that has not landed
  private racedTurn = -1;
  private answered = "";
  private announced = "";
  private stepping = "";
  private beatTimer: number | undefined;
  private stepTimer: number | undefined;
  private stop = () => {};

  private constructor(readonly link: Link<State>) {
    this.state = this.calm = link.state;
  }

  get pace(): number {
    return PACE[this.state.settings.pace];
  }

  get caughtUp(): boolean {
    return this.calm === this.state;
  }

  /** Whether a click now would be an answer. */
  get listening(): boolean {
    return this.caughtUp && this.answered !== this.state.moment && !this.link.dead;
  }

  get landed(): Beat[] {
    return this.state.beats.filter((beat) => beat.number < this.unplayed);
  }

  attach(view: View): () => void {
    if (!this.views.size) {
      const update = () => this.update();
      const unsubscribe = this.link.subscribe(update);
      document.addEventListener("visibilitychange", update);
      this.stop = () => {
        unsubscribe();
        document.removeEventListener("visibilitychange", update);
        this.skipAhead();
        this.clock?.hold();
      };
      this.state = this.link.state;
      this.skipAhead();
    }
    this.views.add(view);
    this.update();
    return () => {
      this.views.delete(view);
      if (!this.views.size) this.stop();
    };
  }

  /** Keep the bots still, until the returned function is called. */
  hold(): () => void {
    const holder = {};
    this.holders.add(holder);
    this.update();
    return () => {
      this.holders.delete(holder);
      this.update();
    };
  }

  /** Answer the open decision. A second click before Python's reply is not a second answer. */
  async answer(type: "move" | "show-hand", choice?: unknown): Promise<void> {
    if (!this.listening) return;
    const { moment } = this.state;
    this.answered = moment;
    this.draw();
    await this.link.send(type, { moment, choice });
    if (this.answered === moment) this.answered = "";
    this.draw();
  }

  /** A message about this game, and not about one that may have replaced it by then. */
  sendAboutGame(type: string, body: object = {}, buffers: ArrayBuffer[] = []) {
    return this.link.send(type, { ...body, game: this.state.id }, buffers);
  }

  change(changes: Partial<State["settings"]>) {
    return this.link.send("settings", { changes });
  }

  async step(): Promise<void> {
    const { moment } = this.state;
    this.stepping = moment;
    const { ok } = await this.link.sendAutomatic("step", { moment });
    if (ok && this.stepping === moment) this.stepping = "";
    this.update();
  }

  /** The cards as they lie on screen now. */
  spread(): Spread {
    const spread = new Spread(this.state);
    const toCome = this.state.beats.filter((beat) => beat.number >= this.unplayed);
    const { winner, nearest, settings } = this.state;
    if (toCome.length && winner !== null && winner !== nearest && !settings.face_up) {
      spread.turnDown(winner);
    }
    for (const beat of toCome.reverse()) spread.undo(beat.flights);
    for (const { from, cards } of (this.moving && this.playing?.flights) || []) {
      spread.lift(from, cards);
    }
    for (const { seat, card } of this.clock?.ahead ?? []) {
      spread.lift("pile", [card]);
      spread.drop(seat, [card]);
    }
    return spread;
  }

  tell(text: string): void {
    this.told = [...this.told.slice(-MOST_TOLD), { key: (this.told.at(-1)?.key ?? 0) + 1, text }];
  }

  private draw(): void {
    for (const view of this.views) view.draw();
  }

  private update(): void {
    if (!this.views.size) return;
    const before = this.state;
    this.state = this.link.state;
    if (this.state.id !== before.id) {
      this.skipAhead();
      this.racedTurn = -1;
      this.calm = { ...this.state, winner: null, due: null };
      if (this.state.turn === 0 && !this.state.review) this.unplayed = 0;
    }
    // A cell can play faster than anyone could watch.
    if (this.unplayed < (this.state.beats[0]?.number ?? 0)) this.skipAhead();
    this.playNext();
    const rollToCome = this.state.beats.some((beat) => beat.roll && beat.number >= this.unplayed);
    if (!rollToCome) this.odds = this.state.odds;
    this.keepTime();
    this.draw();
  }

  private skipAhead(): void {
    clearTimeout(this.beatTimer);
    this.cancelStep();
    this.playing = null;
    this.moving = false;
    this.unplayed = (this.state.beats.at(-1)?.number ?? -1) + 1;
    this.roll = this.state.roll;
    this.calm = this.state;
  }

  private playNext(): void {
    for (const beat of this.state.beats) {
      if (this.playing) return;
      if (beat.number < this.unplayed) continue;
      this.tell(beat.roll ? `${beat.text} ${beat.roll.meaning}` : beat.text);
      this.roll = beat.roll ?? this.roll;
      const seenInRace = beat.kind === "grab" && beat.turn === this.racedTurn;
      const [motion, rest] = TIMING[beat.kind] ?? [0, 0];
      if (seenInRace || !((motion + rest) * this.pace)) this.unplayed = beat.number + 1;
      else this.play(beat, motion * this.pace, rest * this.pace);
    }
    if (this.playing) return;
    this.calm = this.state;
    this.announce();
  }

  private play(beat: Beat, motion: number, rest: number): void {
    this.playing = beat;
    this.moving = true;
    for (const view of this.views) view.fly(beat.flights, motion);
    this.beatTimer = window.setTimeout(() => {
      this.moving = false;
      this.unplayed = beat.number + 1;
      this.beatTimer = window.setTimeout(() => {
        this.playing = null;
        this.update();
      }, rest);
      this.update();
    }, motion);
  }

  private announce(): void {
    const { ask, handover, stuck, race, moment, prompt } = this.state;
    const what = race?.id ?? moment;
    if (what === this.announced || !(ask || handover !== null || stuck || race)) return;
    this.announced = what;
    this.tell(race ? "Get ready to grab, after the count of three." : prompt);
  }

  private keepTime(): void {
    const { race, steps, settings, moment, turn, due, setUp, review } = this.state;
    const gone = this.link.trouble === "offline" || this.link.dead;
    const held = this.holders.size > 0 || document.hidden || gone || review !== null;
    if (this.clock && this.clock.id !== race?.id) {
      this.clock.hold();
      this.clock = null;
      if (!settings.timed) this.racedTurn = -1;
    }
    if (race && this.caughtUp && !held) {
      this.racedTurn = turn;
      this.clock ??= new RaceClock(race.id, this.link, (flight) => {
        for (const view of flight ? this.views : []) view.fly([flight as Flight], 320);
        this.draw();
      });
      this.clock.run(COUNT_MS * Math.max(this.pace, 0.5));
    } else if (held) {
      this.clock?.hold();
    }
    // A step that failed is tried again only once its error has been read.
    const sent = this.stepping === moment && (this.link.busy || this.link.error !== null);
    if (!steps || held || settings.paused || !this.caughtUp || sent) {
      this.cancelStep();
    } else if (this.stepTimer === undefined) {
      const handOver = due !== null && setUp.seats[due]?.bot === null;
      this.stepTimer = window.setTimeout(
        () => {
          this.stepTimer = undefined;
          this.step();
        },
        (handOver ? LAST_LOOK_MS : THINK_MS) * this.pace,
      );
    }
  }

  private cancelStep(): void {
    clearTimeout(this.stepTimer);
    this.stepTimer = undefined;
  }
}
