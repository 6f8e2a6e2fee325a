// Written from Python's types by scripts/write_types.py.

export interface Middles {
  mean: number;
  median: number;
  modes: number[];
  meanText: string;
  medianText: string;
  shorter: string;
}

export interface Exact {
  chances: number[];
  mean: string;
}

export interface Bars {
  step: number;
  counts: number[];
  mine: number[];
  middles: Middles | null;
  exact: Exact | null;
}

export interface State {
  step: number;
  counts: number[];
  mine: number[];
  middles: Middles | null;
  exact: Exact | null;
  show: "pile" | "balance" | "exact" | "board";
  whose: string;
  players: string;
  predicted: boolean;
  guess: number | null;
  mayMakeUp: boolean;
  solving: boolean;
  whyNoExact: string;
  notes: string[];
}

export interface Requests {
  "let-go": { body: { at: number }; reply: null };
  "make-up": { body: Record<string, never>; reply: null };
  "exact": { body: { on: boolean }; reply: null };
  "middles": { body: { on: boolean }; reply: null };
}
