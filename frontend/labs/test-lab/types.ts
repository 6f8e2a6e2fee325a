// Written from Python's types by scripts/write_types.py.

export interface Result {
  milks: number;
  low: number;
  high: number;
  pValue: string;
  rejects: boolean;
}

export interface Chart {
  rolls: number;
  first: number;
  shares: number[];
  simulated: number;
  inTails: number;
  result: Result | null;
}

export interface ClassRow {
  rolls: number;
  pValues: number[];
  rejecting: number;
}

export interface State {
  show: "fair" | "mystery" | "calculator" | "board";
  predicted: boolean;
  sizes: number[];
  tested: number[];
  chart: Chart | null;
  everyone: ClassRow[];
  ownDie: boolean;
  die: string;
}

export interface Requests {
  "test": { body: { rolls: number }; reply: null };
  "simulate": { body: Record<string, never>; reply: null };
  "calculate": { body: { milks: number; rolls: number }; reply: null };
  "code": { body: { text: string }; reply: null };
  "new-die": { body: Record<string, never>; reply: null };
  "reveal": { body: Record<string, never>; reply: null };
}
