// Written from Python's types by scripts/write_types.py.

export interface Exact {
  bars: number[];
  event: number;
  fraction: string;
}

export interface GridState {
  counts: number[][];
  picked: boolean[][];
  latest: [number, number] | null;
}

export interface State {
  amounts: (number | string)[];
  actions: string[];
  amountDie: (number | string)[] | null;
  actionDie: string[];
  edited: boolean;
  mystery: "hidden" | "revealed" | null;
  code: string;
  gated: boolean;
  total: number;
  recent: ([string, number | string])[];
  fromTable: number;
  followed: number | string;
  event: string;
  frames: number[][];
  exact: Exact | null;
  whyNoExact: string;
  grid: GridState | null;
}

export interface Requests {
  "roll": { body: { times: number }; reply: null };
  "clear": { body: Record<string, never>; reply: null };
  "follow": { body: { face: number | string }; reply: null };
  "reveal": { body: Record<string, never>; reply: null };
  "code": { body: { text: string }; reply: null };
  "grid": { body: { on: boolean }; reply: null };
  "pick": { body: { squares: number[][] }; reply: null };
  "edit": { body: { face: number | string; change: -1 | 1 }; reply: null };
  "usual": { body: Record<string, never>; reply: null };
  "table": { body: Record<string, never>; reply: null };
}
