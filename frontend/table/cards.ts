// Where the cards are on screen, which lags behind the game while beats are still to play.
import { CARD_ART } from "../shared/card-art";
import type { Card, Flight, Place, State } from "./state";

const ORDER = Object.keys(CARD_ART);

export const countOf = <Item>(items: Item[], item: Item) => items.filter((i) => i === item).length;

/** Each card with a key that lasts while the card stays: "jam 0", "jam 1". */
export function keyed(cards: Card[]): [key: string, card: Card][] {
  return cards.map((card, place) => [`${card} ${countOf(cards.slice(0, place), card)}`, card]);
}

/** Whether the card at `place` is one of `some`. Of like cards, the last ones are. */
export function isAmong(cards: Card[], place: number, some: Card[]): boolean {
  const card = cards[place] as Card;
  return countOf(cards.slice(place), card) <= countOf(some, card);
}

export class Spread {
  readonly hands: Card[][];
  readonly pile: Card[];
  private readonly faceDown: boolean[];

  constructor(state: State) {
    this.hands = state.hands.map((hand) => [...hand]);
    this.pile = [...state.pile];
    const open = (seat: number) => state.goal && seat === state.nearest;
    this.faceDown = state.hands.map((hand, seat) => !open(seat) && hand.every((c) => c === "back"));
  }

  turnDown(seat: number): void {
    this.faceDown[seat] = true;
    this.hands[seat]?.fill("back");
  }

  lift(place: Place, cards: Card[]): void {
    const held = this.at(place);
    for (const card of cards) held.splice(held.indexOf(card), 1); // a card not seen: the last
  }

  drop(place: Place, cards: Card[]): void {
    const down = typeof place === "number" && this.faceDown[place];
    const held = this.at(place);
    held.push(...cards.map((card) => (down ? "back" : card)));
    held.sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  }

  undo(flights: Flight[]): void {
    for (const { to, cards } of flights) this.lift(to, cards);
    for (const { from, cards } of flights) this.drop(from, cards);
  }

  private at(place: Place): Card[] {
    return place === "pile" ? this.pile : place === "deck" ? [] : (this.hands[place] ?? []);
  }
}
