// States for unit tests: a person in seat 0, and two bots.
import type { Beat, Card, Race, State } from "./state";

export const backs = (count: number): Card[] => Array(count).fill("back");
export const HAND = ["wild", "jam", "jam", "jam", "fortune", "fortune", "sandwich"];

export function scene(changes: Partial<State> = {}, settings: Partial<State["settings"]> = {}) {
  return {
    id: "game",
    moment: "first",
    phase: "roll",
    turn: 1,
    roll: null,
    winner: null,
    hands: [HAND, backs(7), backs(7)],
    aside: [],
    received: [],
    pile: [],
    stacks: [],
    nearest: 0,
    due: 0,
    viewer: 0,
    milk: null,
    milkLastSeen: null,
    spare: [],
    goal: { flavor: "jam", cookies: HAND.slice(0, 4), have: 4, need: 5, milk: false },
    prompt: "Your turn. Roll the dice.",
    ask: null,
    handover: null,
    steps: false,
    stuck: null,
    race: null,
    beats: [beat(0, "deal")],
    log: [],
    setUp: {
      seats: [
        { name: "You", bot: null },
        { name: "Crumb", bot: "Collector" },
        { name: "Maple", bot: "Collector" },
      ],
      rules: { action_die: ["toss"], amount_die: [1], set_size: 5, blind_swap: true },
      flavors: ["jam", "fortune", "sandwich"],
      first: 0,
    },
    strategies: [],
    botNames: [],
    flavors: [],
    settings: {
      pace: "normal",
      speed: "normal",
      timed: true,
      paused: false,
      odds: false,
      hide_odds: false,
      face_up: false,
      ...settings,
    },
    remark: "",
    mayReview: false,
    branched: false,
    review: null,
    odds: null,
    milkRolls: { milks: 0, rolls: 0, others: 0 },
    score: { target: 3, wins: [0, 0, 0], game: 1, ending: null, inPlay: false },
    lesson: false,
    news: [],
    ...changes,
  } satisfies State as State;
}

export function beat(number: number, kind: string, changes: Partial<Beat> = {}): Beat {
  return { number, kind, turn: 1, seat: 0, text: kind, roll: null, flights: [], ...changes };
}

/** Everyone has thrown one card. Both bots want the milk, then the wild: one in 1 s, one in 2 s. */
export function scramble(changes: Partial<Race> = {}, pile = ["milk", "wild", "fortune"]): State {
  const wishes = ["milk", "wild", "fortune"];
  const race = {
    id: "race",
    person: 0,
    barred: false,
    milk: false,
    grabbed: [0, 0, 0],
    owed: [1, 1, 1],
    bots: [1, 2].map((seat) => ({ seat, times: Array(7).fill(1000 * seat), wishes })),
    ...changes,
  };
  const hands = [HAND.slice(1), backs(6), backs(6)];
  return scene({ phase: "grab", due: null, hands, pile, stacks: pile, race });
}
