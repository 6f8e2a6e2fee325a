// The clock of a timed scramble. Grabs show at once and go to Python in the order that they
// happened here, so a slow network cannot lose a race.
import { Spread } from "./cards";
import type { Card, Flight, Race, TableLink } from "./state";

interface Grab {
  seat: number;
  card: Card;
  earlier: number;
}

export class RaceClock {
  /** 1, 2 and 3 are the count; then 0 while the race is on; null while it is held. */
  count: number | null = null;
  /** Whether the person has clicked during the count. */
  early = false;
  private wentAt = 0;
  private unanswered: Grab[] = [];
  private lastGrab = new Map<number, number>();
  private timer: number | undefined;

  constructor(
    readonly id: string,
    private readonly link: TableLink,
    private readonly changed: (flight?: Flight) => void,
  ) {}

  private get race(): Race | null {
    return this.link.state.race?.id === this.id ? this.link.state.race : null;
  }

  /** The grabs that are on screen but not yet in the state. */
  get ahead(): Grab[] {
    const race = this.race;
    return race ? this.unanswered.filter((g) => g.earlier >= (race.grabbed[g.seat] ?? 0)) : [];
  }

  owed(seat: number): number {
    return (this.race?.owed[seat] ?? 0) - this.ahead.filter((grab) => grab.seat === seat).length;
  }

  /** Start with a count of three, or carry on if already running. */
  run(countMs: number): void {
    if (this.count === null) this.countFrom(1, countMs);
    else if (this.count === 0) this.moveBots();
  }

  hold(): void {
    clearTimeout(this.timer);
    this.count = null;
  }

  /** The person's grab. */
  grab(card: Card, doubleClick: boolean): void {
    const race = this.race;
    if (!race || race.barred || !this.pile().includes(card)) return;
    if (this.count !== 0) {
      this.early = true;
      this.changed();
      return;
    }
    if (doubleClick && this.owed(race.person) <= 0) return; // a slip, not greed
    this.take(race.person, card);
    this.moveBots();
  }

  private countFrom(count: number, countMs: number): void {
    this.count = count % 4;
    if (this.count) {
      this.timer = window.setTimeout(() => this.countFrom(count + 1, countMs), countMs);
    } else {
      this.wentAt = performance.now();
      this.lastGrab = new Map(this.race?.bots.map(({ seat }) => [seat, performance.now()]));
      this.moveBots();
    }
    this.changed();
  }

  private pile(): Card[] {
    const spread = new Spread(this.link.state);
    for (const { card } of this.ahead) spread.lift("pile", [card]);
    return spread.pile;
  }

  private grabbed(seat: number): number {
    return (this.race?.grabbed[seat] ?? 0) + this.ahead.filter((g) => g.seat === seat).length;
  }

  private moveBots(): void {
    clearTimeout(this.timer);
    const pile = this.pile();
    // A bot whose wishes have all gone waits for the next state, which brings new ones.
    const [next] = (this.race?.bots ?? [])
      .map(({ seat, times, wishes }) => ({
        seat,
        card: wishes.find((card) => pile.includes(card)),
        at: (this.lastGrab.get(seat) ?? 0) + (times[this.grabbed(seat)] ?? 0),
      }))
      .filter(({ seat, card }) => card && this.owed(seat) > 0)
      .sort((a, b) => a.at - b.at);
    if (!next) return;
    this.timer = window.setTimeout(() => {
      this.take(next.seat, next.card as Card);
      this.moveBots();
    }, next.at - performance.now());
  }

  private take(seat: number, card: Card): void {
    const grab = { seat, card, earlier: this.grabbed(seat) };
    this.unanswered.push(grab);
    this.lastGrab.set(seat, performance.now());
    const ms = Math.round(performance.now() - this.wentAt);
    this.link.sendAutomatic("grab", { race: this.id, ...grab, ms }).then(() => {
      this.unanswered = this.unanswered.filter((other) => other !== grab);
      if (this.count === 0) this.moveBots();
      this.changed();
    });
    this.changed({ from: "pile", to: seat, cards: [card] });
  }
}
