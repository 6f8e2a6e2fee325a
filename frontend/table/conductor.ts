// Keeps time for a table: plays the beats, then asks for the bots' moves or starts the race.
// There is one a table, however many views show it, and it keeps no timer once none does.
import type { Spread } from "./cards";
import { type Cue, cueOfGrab } from "./cues";
import { faceDown } from "./face-down";
import { FairClock } from "./fair-clock";
import { PACE, Playback } from "./playback";
import { RaceClock } from "./race";
import type { Flight, Requests, State, TableLink } from "./state";
import { words } from "./words";

export interface View {
  seen?: boolean;
  draw(): void;
  fly(flights: Flight[], ms: number): void;
  /** Take every card out of the air. */
  ground(): void;
  sound(cue: Cue): void;
}

const THINK_MS = 500;
const LOOK_MS = 2500; // at any pace: a bot's toss would turn the new cards face down
const HAND_OVER_MS = 500; // so that one person's second press cannot open the next one's hand
const COUNT_MS = 850;
const GRAB_MS = 320;
const MOST_TOLD = 80; // sentences: more than any one turn has

export class Conductor {
  private static readonly all = new WeakMap<object, Conductor>();

  static of(link: TableLink): Conductor {
    const conductor = Conductor.all.get(link) ?? new Conductor(link);
    Conductor.all.set(link, conductor);
    return conductor;
  }

  state: State;
  /** The latest state that the screen has caught up with. */
  calm: State;
  /** The latest state whose dice have all been seen to land. */
  counts: Pick<State, "odds" | "milkRolls">;
  clock: RaceClock | FairClock | null = null;
  /** Sentences for the live region, each told once. */
  told: { key: number; text: string }[] = [];
  readonly views = new Set<View>();
  readonly playback = new Playback({
    tell: (text) => this.tell(text),
    fly: (flights, ms) => this.fly(flights, ms),
    sound: (cue) => this.sound(cue),
    changed: () => this.update(),
  });
  private readonly holders = new Set<object>();
  private hasRaced = false;
  private hiding = false;
  private openLog: State["log"] = []; // as everyone at a shared screen may read it
  private pausing: boolean | null = null; // pressed, but not yet in the state
  private grabsStepped = 0;
  private counted: number | null = null;
  private sentences = 0;
  private answered = "";
  private announced = "";
  private stepping = "";
  private stepTimer: number | undefined;
  private handOverTimer: number | undefined;
  private stop = () => {};

  private constructor(readonly link: TableLink) {
    this.state = this.calm = this.counts = link.state;
    // The race runs here, and its grabs are played in their order whenever Python gets to them.
    link.patient = () =>
      this.clock instanceof RaceClock && this.state.pile.length > this.clock.ahead.length;
  }

  get pace(): number {
    return PACE[this.state.settings.pace];
  }

  get caughtUp(): boolean {
    return this.calm === this.state;
  }

  /** Whether a click now would be an answer. */
  get listening(): boolean {
    const open = this.answered !== this.state.moment && !this.state.puzzle?.solution;
    return this.caughtUp && open && !this.hiding && !this.link.dead;
  }

  get paused(): boolean {
    return this.pausing ?? this.state.settings.paused;
  }

  /** Whether several people take turns at this screen. */
  get shared(): boolean {
    return !this.state.room && this.state.setUp.seats.filter((seat) => !seat.bot).length > 1;
  }

  /** Whether play waits for the viewer to put their hand away, because another person is next. */
  get lastLook(): boolean {
    const { steps, due, setUp } = this.state;
    return this.caughtUp && steps && due !== null && setUp.seats[due]?.bot === null;
  }

  get mayShowHand(): boolean {
    return this.listening && this.handOverTimer === undefined;
  }

  /** A person's first race waits until they have read what to do. */
  get briefing(): boolean {
    const { race } = this.state;
    return this.caughtUp && !this.hasRaced && race?.barred === false && race.fair?.sinceGo == null;
  }

  attach(view: View): () => void {
    if (!this.views.size) {
      const update = () => this.update();
      const unsubscribe = this.link.subscribe(update);
      document.addEventListener("visibilitychange", update);
      this.stop = () => {
        unsubscribe();
        document.removeEventListener("visibilitychange", update);
        this.playback.skipTo(this.state);
        this.clock?.hold();
        this.cancelStep();
        clearTimeout(this.handOverTimer);
        this.handOverTimer = undefined;
      };
      this.state = this.link.state;
      this.playback.skipTo(this.state);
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

  startRacing(): void {
    this.hasRaced = true;
    this.update();
  }

  /** Answer the open decision. A second click before Python's reply is not a second answer. */
  answer(choice: Requests["move"]["body"]["choice"]): Promise<void> {
    const { moment, ask, puzzle } = this.state;
    return this.once(async () => {
      const sent = this.link.send(puzzle ? "solve" : "move", { moment, choice });
      // Everyone looks at the dice.
      await (this.shared && ask?.kind === "roll" ? this.hiddenUntil(sent) : sent);
    });
  }

  showHand(): Promise<void> {
    return this.once(() => this.link.send("show-hand", { moment: this.state.moment }));
  }

  hideHand(): Promise<void> {
    return this.hiddenUntil(this.link.send("hide-hand"));
  }

  /** A hand goes face down at once, however long Python takes. */
  private async hiddenUntil(answer: Promise<{ ok: boolean }>): Promise<void> {
    this.hiding = this.link.state.viewer !== null;
    this.update();
    if (!(await answer).ok && this.link.dead) return;
    this.hiding = false;
    this.update();
  }

  private async once(send: () => Promise<unknown>): Promise<void> {
    if (!this.listening) return;
    const { moment, ask } = this.state;
    this.answered = moment;
    if (ask?.kind !== "grab") this.playback.fresh = [];
    this.draw();
    await send();
    if (this.answered === moment) this.answered = "";
    this.draw();
  }

  /** For a message about this game, and not about one that may have replaced it by then. */
  get game(): string {
    return this.state.id;
  }

  /** Whether any view can be seen. A JupyterLab tab that is behind another is not. */
  private get seen(): boolean {
    return !document.hidden && [...this.views].some((view) => view.seen !== false);
  }

  change(changes: Partial<State["settings"]>) {
    return this.link.send("settings", { changes });
  }

  /** It takes effect at once, and not when Python has heard of it. */
  async pause(paused: boolean): Promise<void> {
    this.pausing = paused;
    this.grabsStepped = 0;
    this.update();
    await this.change({ paused });
    if (this.pausing === paused) this.pausing = null;
    this.update();
  }

  /** While paused: one more move, or one more grab of a scramble. */
  stepOnce(): void {
    if (this.playback.playing) return;
    this.grabsStepped = this.state.phase === "grab" || !this.caughtUp ? 1 : 0;
    if (this.caughtUp) this.step();
    else this.update();
  }

  private async step(): Promise<void> {
    const { moment } = this.state;
    this.stepping = moment;
    const { ok } = await this.link.sendAutomatic("step", { moment });
    if (ok && this.stepping === moment) this.stepping = "";
    this.update();
  }

  /** The cards as they lie on screen now. */
  spread(): Spread {
    const spread = this.playback.spread(this.state);
    for (const { seat, card } of this.clock?.ahead ?? []) {
      spread.lift("pile", [card]);
      spread.drop(seat, [card]);
    }
    return spread;
  }

  tell(text: string): void {
    this.told = [...this.told.slice(-MOST_TOLD), { key: ++this.sentences, text }];
  }

  private draw(): void {
    for (const view of this.views) view.draw();
  }

  private fly(flights: Flight[], ms: number): void {
    for (const view of this.views) view.fly(flights, ms);
  }

  private sound(cue: Cue): void {
    const [first] = this.views;
    first?.sound(cue);
  }

  update(): void {
    if (!this.views.size) return;
    const { playback, state: before } = this;
    const { state } = this.link;
    if (state.viewer === null) this.openLog = state.log;
    if (!this.hiding || state.viewer === null) this.state = state;
    else if (before.viewer !== null) this.state = faceDown(state, this.openLog);
    if (this.state.id !== before.id) {
      this.cancelStep();
      this.forget();
      playback.skipTo(this.state);
      if (this.state.turn === 0 && !this.state.review) playback.fromTheDeal();
      this.calm = { ...this.state, winner: null, due: null };
    }
    if (this.state.viewer !== before.viewer) this.handOver();
    // A room starts its race on time, whatever this screen has yet to show.
    if (this.state.race?.fair?.sinceGo != null && playback.racedTurn !== this.state.turn) {
      playback.skipTo(this.state);
    }
    playback.grabsAllowed = this.paused ? this.grabsStepped : Number.POSITIVE_INFINITY;
    if (playback.advance(this.state)) {
      this.calm = this.state;
      this.announce();
    }
    if (this.paused) this.grabsStepped = playback.grabsAllowed;
    if (!playback.toCome(this.state).some((beat) => beat.roll)) this.counts = this.state;
    const gone = this.link.trouble === "offline" || this.link.dead;
    const away =
      this.holders.size > 0 || !this.seen || !!(state.review || state.puzzle || state.offer);
    const held = away || gone || this.paused;
    this.runRace(held);
    this.planStep(held);
    this.draw();
  }

  /** Drop what may name the last viewer's cards. */
  private forget(): void {
    this.told = [];
    for (const view of this.views) view.ground();
  }

  /** Whatever lags behind the state was the last viewer's, so it is cut from the new state. */
  private handOver(): void {
    const { state, calm, counts, playback } = this;
    this.forget();
    playback.handOver(state);
    const unplayed = playback.toCome(state)[0]?.turn ?? Number.POSITIVE_INFINITY;
    this.calm = {
      ...state,
      nearest: calm.nearest,
      score: calm.score,
      winner: calm.winner,
      due: calm.due,
      milk: null,
      milkLastSeen: null,
      log: state.log.filter(({ turn }) => turn < unplayed),
    };
    this.counts = { ...counts, odds: counts.odds && { ...counts.odds, draw: null } };
    clearTimeout(this.handOverTimer);
    this.handOverTimer = window.setTimeout(() => {
      this.handOverTimer = undefined;
      this.draw();
    }, HAND_OVER_MS);
  }

  private announce(): void {
    const { ask, handover, stuck, race, moment, prompt } = this.state;
    const what = race?.id ?? moment;
    const waits = ask || handover !== null || stuck || race || this.lastLook;
    if (what === this.announced || !waits) return;
    this.announced = what;
    this.tell(race ? words.aRaceFor() : prompt);
  }

  private runRace(held: boolean): void {
    const { race, settings, turn } = this.state;
    if (this.clock && this.clock.id !== race?.id) {
      this.clock.hold();
      this.clock = null;
      if (!settings.timed) this.playback.racedTurn = -1;
    }
    if (race?.fair) {
      this.runFairRace(race.id, race.fair.sinceGo !== null, held);
    } else if (held) {
      this.clock?.hold();
      this.counted = null;
    } else if (race && this.caughtUp && !this.briefing) {
      this.playback.racedTurn = turn;
      this.clock ??= new RaceClock(race.id, this.link, (flight) => this.raced(flight));
      this.clock.run(COUNT_MS * Math.max(this.pace, 0.4));
    }
  }

  /** Nothing on this screen can hold the others up for long, so the clock runs even while held. */
  private runFairRace(id: string, started: boolean, held: boolean): void {
    if (!started && (held || !this.caughtUp || this.briefing)) return;
    this.hasRaced ||= this.state.race?.barred === false;
    this.playback.racedTurn = this.state.turn;
    const clock =
      (this.clock as FairClock | null) ??
      new FairClock(id, this.link, (flight) => this.raced(flight));
    this.clock = clock;
    if (started) clock.run();
    else clock.ready();
  }

  private raced(grab?: Flight): void {
    const count = this.clock?.count ?? null;
    if (count !== null && count !== this.counted) this.sound(count ? "count" : "go");
    this.counted = count;
    if (grab) {
      this.fly([grab], GRAB_MS);
      this.sound(cueOfGrab(grab));
    }
    this.draw();
  }

  private planStep(held: boolean): void {
    const { steps, moment, viewer } = this.state;
    // A step that failed is tried again only once its error has been read.
    const sent = this.stepping === moment && (this.link.busy || this.link.error !== null);
    if (!steps || held || this.lastLook || !this.caughtUp || sent) {
      this.cancelStep();
      return;
    }
    const looking = this.shared && viewer !== null && this.playback.fresh.length > 0;
    const look = looking ? this.playback.freshAt + LOOK_MS - performance.now() : 0;
    const step = () => {
      this.stepTimer = undefined;
      this.step();
    };
    this.stepTimer ??= window.setTimeout(step, Math.max(THINK_MS * this.pace, look));
  }

  private cancelStep(): void {
    clearTimeout(this.stepTimer);
    this.stepTimer = undefined;
  }
}
