// Written from Python's types by scripts/write_types.py.

export interface Figures {
  mean: string;
  interval: string;
  median: string;
  most: string;
}

export interface Series {
  name: string;
  games: number;
  counts: number[];
  mean: number | null;
  median: number | null;
  figures: Figures;
}

export interface Exact {
  chances: number[];
  figures: Figures;
}

export interface Chart {
  step: number;
  now: Series;
  pinned: Series | null;
  contrast: string;
  exact: Exact | null;
  warnings: string[];
}

export interface Tried {
  name: string;
  mean: number;
  text: string;
  current: boolean;
}

export interface State {
  change: "all" | "strategy" | "faces";
  predicted: boolean;
  strategies: string[];
  seats: string[];
  actions: [string, number][];
  amounts: ([number | string, number])[];
  spare: string[];
  setSize: number;
  edited: boolean;
  chart: Chart | null;
  tried: Tried[];
  isPinned: boolean;
  growing: boolean;
  outdated: boolean;
  solving: boolean;
  notes: string[];
  watching: string;
}

export interface Requests {
  "more": { body: Record<string, never>; reply: null };
  "players": { body: { n: number }; reply: null };
  "everyone": { body: { bot: string }; reply: null };
  "seat": { body: { seat: number; bot: string }; reply: null };
  "face": { body: { face: number | string; change: -1 | 1 }; reply: null };
  "spare": { body: { place: 0 | 1; face: string }; reply: null };
  "set": { body: { size: number }; reply: null };
  "usual": { body: Record<string, never>; reply: null };
  "again": { body: Record<string, never>; reply: null };
  "pin": { body: { on: boolean }; reply: null };
  "watch": { body: { low: number; high: number | null }; reply: null };
  "longest": { body: Record<string, never>; reply: null };
  "close": { body: Record<string, never>; reply: null };
}
