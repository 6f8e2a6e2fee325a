// Written from Python's types by scripts/write_types.py.

export interface Key {
  action: string | null;
  amount: string | number;
  name: string;
  count: number;
}

export interface Row {
  action: string;
  name: string;
  keys: Key[];
}

export interface Game {
  players: number;
  turns: number;
  own: boolean;
}

export interface State {
  rows: Row[];
  amounts: Key[];
  usualDie: boolean;
  last: Key | null;
  games: Game[];
  turn: number;
  trouble: string;
}

export interface Requests {
  "tap": { body: { action: string | null; amount: string | number }; reply: null };
  "undo": { body: Record<string, never>; reply: null };
  "won": { body: { players: number; turns: number }; reply: null };
  "forget": { body: { players: number; turns: number }; reply: null };
  "export": { body: Record<string, never>; reply: string };
}
