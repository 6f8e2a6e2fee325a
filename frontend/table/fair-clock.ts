// A racer's clock at a table in a room. It times each grab from this screen's own "Go" and shows it
// at once; the room then says who was quicker. cookies_widget/_table/fair_race.py is the referee.
import { Spread } from "./cards";
import type { Card, Flight, Race, TableLink } from "./state";

interface Reach {
  name: string;
  seat: number;
  card: Card;
}

export class FairClock {
  /** 1, 2 and 3 are the count; then 0 while the race is on; null until the room starts it. */
  count: number | null = null;
  /** Whether the person has clicked during the count. */
  early = false;
  private wentAt = 0;
  private reaches: Reach[] = [];
  private saidReady = false;
  private lastBeat: number;
  private timer: number | undefined;

  constructor(
    readonly id: string,
    private readonly link: TableLink,
    private readonly changed: (flight?: Flight) => void,
  ) {
    this.lastBeat = link.state.beats.at(-1)?.number ?? -1;
  }

  private get race(): Race | null {
    return this.link.state.race?.id === this.id ? this.link.state.race : null;
  }

  /** The grabs that are on screen but not yet settled, less those whose card has gone. */
  get ahead(): Reach[] {
    const { pile } = this.link.state;
    const open = this.reaches.filter(({ name }) => !this.race?.fair?.settled.includes(name));
    const copies = (card: Card, among: Card[]) => among.filter((other) => other === card).length;
    const cards = open.map(({ card }) => card);
    return open.filter(({ card }, n) => copies(card, cards.slice(0, n)) < copies(card, pile));
  }

  owed(seat: number): number {
    return (this.race?.owed[seat] ?? 0) - this.ahead.filter((grab) => grab.seat === seat).length;
  }

  /** Tell the room that this screen has shown the throw. */
  ready(): void {
    if (this.saidReady || this.race?.fair?.ready !== false) return;
    this.saidReady = true;
    this.link.sendAutomatic("ready", { race: this.id });
  }

  /** Call it as each state arrives, since the state tells the time as it was when it was sent. */
  run(): void {
    const { fair, person } = this.race ?? {};
    if (!fair || fair.sinceGo === null) return;
    if (this.count === null) this.countTo(performance.now() - fair.sinceGo, fair.countMs / 3, true);
    const settled = ({ name }: Reach) => fair.settled.includes(name);
    this.reaches = this.reaches.filter((reach) => !settled(reach));
    for (const { number, kind, seat, flights } of this.link.state.beats) {
      if (number <= this.lastBeat) continue;
      this.lastBeat = number;
      if (kind === "grab" && seat !== person) this.changed(flights[0]);
    }
  }

  hold(): void {
    clearTimeout(this.timer);
    this.count = null;
  }

  grab(card: Card, doubleClick: boolean): void {
    const race = this.race;
    const spread = new Spread(this.link.state);
    for (const reach of this.ahead) spread.lift("pile", [reach.card]);
    if (!race || race.barred || !spread.pile.includes(card)) return;
    if (this.count !== 0) {
      this.early = true;
      this.changed();
      return;
    }
    // With a grab still in doubt, one more is a second try and not greed.
    if (this.owed(race.person) <= 0 && (doubleClick || this.ahead.length)) return;
    const reach = { name: Math.random().toString(36).slice(2), seat: race.person, card };
    const ms = Math.round(performance.now() - this.wentAt);
    this.reaches.push(reach);
    this.link
      .sendAutomatic("reach", { race: this.id, name: reach.name, card, ms })
      .then(({ ok }) => {
        if (ok) return;
        this.reaches = this.reaches.filter((other) => other !== reach);
        this.changed();
      });
    this.changed({ from: "pile", to: race.person, cards: [card] });
  }

  private countTo(go: number, stepMs: number, joining = false): void {
    const left = go - performance.now();
    const steps = Math.ceil((left - 1) / stepMs);
    this.count = steps > 0 ? Math.max(1, 4 - steps) : 0;
    if (steps > 0) {
      const next = left - (steps - 1) * stepMs;
      this.timer = window.setTimeout(() => this.countTo(go, stepMs), next);
    } else {
      this.wentAt = joining ? go : performance.now(); // a late timer must not cost the player
    }
    this.changed();
  }
}
