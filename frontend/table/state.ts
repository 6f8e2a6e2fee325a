// What Python tells the page. cookies_widget/_table/scene.py writes it.
import type { Face } from "../shared/art";

/** A kind of card, or "back" for one that this screen may not see. */
export type Card = string;
export type Place = number | "pile" | "deck";

export interface Roll {
  action: string;
  amount: Face;
  name: string;
  meaning: string;
}

export interface Flight {
  from: Place;
  to: Place;
  cards: Card[];
}

/** Things that happened at one moment. */
export interface Beat {
  number: number;
  kind: string;
  turn: number;
  seat: number;
  text: string;
  roll: Roll | null;
  flights: Flight[];
}

export interface Ask {
  seat: number;
  kind: "roll" | "partner" | "give" | "draw" | "grab" | "look" | "take";
  count: number;
  among: (Card | number)[];
  button: string | null;
}

export interface Race {
  id: string;
  person: number;
  barred: boolean;
  milk: boolean;
  grabbed: number[];
  owed: number[];
  bots: { seat: number; times: number[]; wishes: Card[] }[];
  /** In a room, which keeps the time. `sinceGo` is negative during the count. */
  fair?: { ready: boolean; countMs: number; sinceGo: number | null; settled: string[] };
}

/** "covered": a bot plays for that person. "kept": nobody has taken that person's seat. */
export type Presence = "here" | "away" | "covered" | "kept" | "bot";

/** The way into a room, which only its host is told. */
export interface Door {
  link: string;
  others: string[];
  reach: "computer" | "network" | "public";
  qr: string;
}

/** cookies_widget/_hosts/room/ adds this for a table that several screens share. */
export interface Room {
  isHost: boolean;
  seat: number | null;
  seats: Presence[];
  waitingFor: number[];
  /** The seats that want another game. */
  again: number[];
  /** Who was quicker to the card that this seat last reached for. */
  missed: string | null;
  /** Whether this person will be dealt into the next game. */
  coming: boolean;
  maySit: boolean;
  locked: boolean;
  door?: Door;
  /** Whether this state came through the kernel, and not through the room. */
  inNotebook?: boolean;
}

export interface Goal {
  flavor: Card | null;
  cookies: Card[];
  have: number;
  need: number;
  milk: boolean;
}

export interface Player {
  name: string;
  bot: string | null;
}

export interface SetUp {
  seats: Player[];
  rules: { action_die: Face[]; amount_die: Face[]; set_size: number; blind_swap: boolean };
  flavors: Card[];
  first: number;
}

export interface Settings {
  pace: "slow" | "normal" | "fast" | "instant";
  speed: string;
  timed: boolean;
  paused: boolean;
  odds: boolean;
  hide_odds: boolean;
  face_up: boolean;
}

export interface Chance {
  what: string;
  chance: string | null;
  why: string;
  working: string[];
}

/** The rolls made at this table with dice like this game's, and how many showed milk. */
export interface MilkRolls {
  milks: number;
  rolls: number;
  others: number;
}

export interface Score {
  /** The wins that take the match. */
  target: number;
  wins: number[];
  /** This game's number in the match. */
  game: number;
  /** Once the match is over. */
  ending: { grab: string | null; wins: string; luck: string; lesson: string | null } | null;
}

export interface Odds {
  roll: Chance | null;
  draw: Chance | null;
  milk: { chance: number; expected: string } | null;
}

export interface Review {
  turn: number;
  last: number;
  hands: Card[][];
  roll: Roll | null;
  fresh: Card[][];
  winner: number | null;
  text: string;
}

export interface Hint {
  cards: Card[];
  seat: number | null;
  text: string;
}

export interface State {
  id: string;
  moment: string;
  phase: string;
  turn: number;
  roll: Roll | null;
  winner: number | null;
  hands: Card[][];
  /** The viewer's cards that are chosen, but have not yet changed hands. */
  aside: Card[];
  /** What reached the viewer while their hand was face down. */
  received: Card[];
  pile: Card[];
  stacks: Card[];
  nearest: number;
  due: number | null;
  viewer: number | null;
  milk: number | null;
  milkLastSeen: number | null;
  spare: Card[];
  goal: Goal | null;
  prompt: string;
  ask: Ask | null;
  handover: number | null;
  steps: boolean;
  stuck: string | null;
  race: Race | null;
  beats: Beat[];
  log: { turn: number; text: string }[];
  setUp: SetUp;
  strategies: string[];
  botNames: string[];
  flavors: Card[];
  settings: Settings;
  remark: string;
  mayReview: boolean;
  branched: boolean;
  review: Review | null;
  odds: Odds | null;
  milkRolls: MilkRolls;
  room?: Room;
  mayInvite?: boolean;
  score: Score;
  /** Whether the table is part of a lesson, where it starts quiet and does not scroll the page. */
  lesson: boolean;
  /** A student of a live class has no folder. */
  guest?: boolean;
}
