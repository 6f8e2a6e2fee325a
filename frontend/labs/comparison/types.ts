// Written from Python's types by scripts/write_types.py.

export interface Step {
  role: "guess" | "mine" | "class" | "simulation" | "exact";
  label: string;
  button: string;
}

export interface Row {
  role: "guess" | "mine" | "class" | "simulation" | "exact";
  label: string;
  value: number | null;
  interval: [number, number] | null;
  dots: number[];
  text: string;
  detail: string;
  brief: string;
  range: string;
}

export interface Verdict {
  right: boolean;
  headline: string;
  hint: string;
  why: string;
}

export interface State {
  key: string;
  prompt: string;
  kind: string;
  axis: string;
  locked: boolean;
  rows: Row[];
  coming: Step[];
  takesClass: boolean;
  outOf: string;
  update: string;
  mayRepeat: boolean;
  offersIntervals: boolean;
  intervals: boolean;
  live: boolean;
  held: boolean;
  legend: string;
  notes: string[];
  verdict: Verdict | null;
}

export interface Requests {
  "show": { body: { step: "guess" | "mine" | "class" | "simulation" | "exact" }; reply: null };
  "class": { body: { hits: number; size: number }; reply: null };
  "make-up": { body: Record<string, never>; reply: null };
  "intervals": { body: { on: boolean }; reply: null };
}
