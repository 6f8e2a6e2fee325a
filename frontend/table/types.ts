// Written from Python's types by scripts/write_types.py.

export interface Hint {
  text: string;
  cards: string[];
  seat: number | null;
  options: Option[];
  assumes: string;
}

export interface Option {
  words: string;
  chance: string | null;
  same: boolean;
}

export interface Mark {
  made: number;
  turn: number;
  verdict: "best" | "fine" | "mistake";
  chose: string;
  better: string;
}

export interface Part {
  name: string;
  size: number;
}

export interface Split {
  start: number;
  parts: Part[];
  end: number;
  note: string;
}

export interface Analysis {
  chances: number[][];
  marks: Mark[];
  split: Split | null;
  method: string;
  done: boolean;
}

export interface SetUp {
  seats: Player[];
  rules: HouseRules;
  flavors: string[];
  first: number;
}

export interface Player {
  name: string;
  bot: string | null;
}

export interface HouseRules {
  action_die: string[];
  amount_die: (number | string)[];
  set_size: number;
  blind_swap: boolean;
}

export interface Saved {
  name: string;
  text: string | null;
  warning: string;
}

export interface Line {
  link: string;
  key: string;
}

export interface Roll {
  action: string;
  amount: number | string;
  name: string;
  meaning: string;
}

export interface Flight {
  from: number | "pile" | "deck";
  to: number | "pile" | "deck";
  cards: string[];
}

export interface Beat {
  number: number;
  kind: string;
  turn: number;
  seat: number;
  text: string;
  roll: Roll | null;
  flights: Flight[];
}

export interface LogEntry {
  turn: number;
  text: string;
}

export interface Ask {
  seat: number;
  kind: string;
  count: number;
  among: (string | number)[];
  button: string | null;
}

export interface Plan {
  seat: number;
  times: number[];
  wishes: string[];
}

export interface Fair {
  ready: boolean;
  countMs: number;
  sinceGo: number | null;
  settled: string[];
}

export interface Race {
  id: string;
  person: number;
  barred: boolean;
  milk: boolean;
  grabbed: number[];
  owed: number[];
  bots: Plan[];
  fair?: Fair;
}

export interface Door {
  link: string;
  others: string[];
  reach: "public" | "network" | "computer";
  qr: string;
}

export interface Claim {
  id: string;
  seat: number;
  name: string;
}

export interface Room {
  isHost: boolean;
  seat: number | null;
  seats: ("here" | "away" | "covered" | "kept" | "bot")[];
  waitingFor: number[];
  again: number[];
  reviewing: number[];
  missed: string | null;
  coming: boolean;
  maySit: boolean;
  mayCover: boolean;
  locked: boolean;
  claiming?: number | null;
  claims?: Claim[];
  door?: Door;
}

export interface Goal {
  flavor: string | null;
  cookies: string[];
  have: number;
  need: number;
  milk: boolean;
}

export interface Strategy {
  name: string;
  wins: number | null;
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

export interface MilkChance {
  chance: number;
  expected: string;
}

export interface Odds {
  roll: Chance | null;
  draw: Chance | null;
  milk: MilkChance | null;
  held: boolean;
}

export interface MilkRolls {
  milks: number;
  rolls: number;
  others: number;
}

export interface Ending {
  grab: string | null;
  wins: string;
  luck: string;
  lesson: string | null;
}

export interface Score {
  target: number;
  wins: number[];
  game: number | null;
  ending: Ending | null;
  inPlay: boolean;
}

export interface Offer {
  names: string[];
  wins: number[];
  game: number;
  turn: number;
  room: boolean;
}

export interface Review {
  turn: number;
  last: number;
  hands: string[][];
  roll: Roll | null;
  fresh: string[][];
  winner: number | null;
  text: string;
  seat: number | null;
  seats: number[];
}

export interface Solution {
  right: boolean;
  reason: string;
  options: Option[];
}

export interface Puzzle {
  streak: number;
  solution: Solution | null;
}

export interface State {
  id: string;
  moment: string;
  phase: string;
  turn: number;
  roll: Roll | null;
  winner: number | null;
  hands: string[][];
  aside: string[];
  received: string[];
  pile: string[];
  stacks: string[];
  nearest: number;
  due: number | null;
  viewer: number | null;
  milk: number | null;
  milkLastSeen: number | null;
  spare: string[];
  goal: Goal | null;
  prompt: string;
  ask: Ask | null;
  handover: number | null;
  steps: boolean;
  stuck: string | null;
  race: Race | null;
  beats: Beat[];
  log: LogEntry[];
  setUp: SetUp;
  strategies: Strategy[];
  botNames: string[];
  flavors: string[];
  settings: Settings;
  remark: string;
  news: string[];
  mayReview: boolean;
  branched: boolean;
  review: Review | null;
  odds: Odds | null;
  milkRolls: MilkRolls;
  score: Score;
  lesson: boolean;
  room?: Room;
  mayDeal?: boolean;
  hasFiles?: boolean;
  mayInvite?: boolean;
  mayPuzzle?: boolean;
  puzzle?: Puzzle;
  hosting?: "public" | "network" | "computer";
  offer?: Offer;
  trouble?: string;
}

export interface Requests {
  "hint": { body: Record<string, never>; reply: Hint };
  "review": { body: { game: string; seat?: number | null; sure?: boolean }; reply: null };
  "leave-review": { body: Record<string, never>; reply: null };
  "seek": { body: { turn: number }; reply: null };
  "analyze": { body: { game: string; start: number }; reply: Analysis | null };
  "split-match": { body: { game: string }; reply: Split | null };
  "branch": { body: { game: string; made?: number | null }; reply: null };
  "original": { body: Record<string, never>; reply: null };
  "next-puzzle": { body: { game: string }; reply: boolean };
  "solve": { body: { moment: string; choice: string | number | string[] }; reply: null };
  "move": { body: { moment: string; choice: string | number | string[] }; reply: null };
  "step": { body: { moment: string }; reply: null };
  "show-hand": { body: { moment: string }; reply: null };
  "hide-hand": { body: Record<string, never>; reply: null };
  "grab": { body: { race: string; seat: number; card: string; earlier: number; ms?: number | null }; reply: null };
  "settings": { body: { changes: Record<string, string | boolean> }; reply: null };
  "read-news": { body: Record<string, never>; reply: null };
  "rolls": { body: Record<string, never>; reply: string };
  "ready": { body: { race: string }; reply: null };
  "reach": { body: { race: string; card: string; ms: number; name: string }; reply: null };
  "again": { body: { game: string }; reply: null };
  "stand-in": { body: Record<string, never>; reply: null };
  "rematch": { body: { game: string }; reply: null };
  "new-game": { body: { game: string; setUp: SetUp; wins?: number | null }; reply: null };
  "carry-on": { body: { wanted?: boolean }; reply: null };
  "saved-games": { body: Record<string, never>; reply: string[] };
  "save": { body: Record<string, never>; reply: Saved };
  "open": { body: { game: string; name: string }; reply: null };
  "invite": { body: Record<string, never>; reply: string };
  "room-line": { body: { origin: string }; reply: Line };
  "here": { body: Record<string, never>; reply: null };
  "sit": { body: { name?: string | null }; reply: null };
  "claim": { body: { seat: number | null }; reply: null };
  "hand-back": { body: { claim: string; given: boolean }; reply: null };
  "cover": { body: { seat: number }; reply: null };
  "remove": { body: { seat: number }; reply: null };
  "lock": { body: { locked: boolean }; reply: null };
  "stand": { body: Record<string, never>; reply: null };
  "network": { body: Record<string, never>; reply: null };
  "close-room": { body: Record<string, never>; reply: null };
}
