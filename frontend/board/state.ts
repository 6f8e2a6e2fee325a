export type Face = string | number;
export type View = "rolls" | "games" | "answers";

export interface Dot {
  name: string;
  seat: number | null;
  value: number;
  text: string;
}

/** A pooled, simulated or exact value. Without a value, `missing` says why. */
export interface Mark {
  name: string;
  value?: number;
  low?: number;
  high?: number;
  text?: string;
  interval?: string;
  detail?: string;
  missing?: string;
}

export interface ChartData {
  title: string;
  axis: string;
  dot: string;
  percent: boolean;
  who: string;
  amount: string;
  dots: Dot[];
  marks: Mark[];
  note: string;
}

export interface Spread {
  prompt: string;
  role: "prediction" | "check" | "exit";
  dice: Face[][];
  answers: number;
  rows: { label: string; count: number; right?: boolean; mistake?: string }[];
  right?: string;
  why?: string;
  solved?: number;
}

export interface Batch {
  key: string;
  name: string;
  codes: number;
  rolls: number;
  remarks: [text: string, problem: boolean][];
  more: number;
}

export interface State {
  batches: Batch[];
  madeUp: boolean;
  seats: [classCode: string, seat: number][];
  groups: number;
  view: View;
  step: number;
  chart: ChartData | null;
  event: [action: string | null, amount: Face | null];
  faces: [actions: string[], amounts: Face[]];
  lab: boolean;
  eachGame: boolean;
  labRolls: number;
  setUps: [name: string, games: number][];
  setUp: string;
  questions: [number: number, lesson: number, prompt: string][];
  question: number | null;
  spread: Spread | null;
  maxBytes: number;
}
