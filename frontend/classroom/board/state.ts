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
  role: "prediction" | "check" | "exit" | "writing";
  dice: Face[][];
  answers: number;
  markable: boolean;
  picked: string | null;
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
  /** What its rolls may repeat. Until the teacher says, they are not counted. */
  repeat: "sheet" | "code" | null;
  remarks: [text: string, problem: boolean][];
  more: number;
}

export interface Tab {
  key: string;
  name: string;
  /** Null where the sheet has only this tab. */
  counted: boolean | null;
  columns: { key: string; letter: string; title: string; role: string; doubted: boolean }[];
  rows: { key: string; number: number; cells: string[]; counted: boolean; asked: boolean }[];
  more: number;
}

/** A sheet that can be read in more than one way, as it would be read now. */
export interface Unclear {
  key: string;
  name: string;
  ordinary: boolean;
  roles: string[];
  doubts: string[];
  problems: string[];
  rolls: number;
  milks: number;
  tabs: Tab[];
}

export interface State {
  empty: boolean;
  batches: Batch[];
  unclear: Unclear | null;
  waiting: number;
  notices: string[];
  /** When a class that was brought back was begun, in seconds. */
  keptSince: number | null;
  madeUp: boolean;
  roster: { classes: [code: string, seats: number[]][]; slips: number[] };
  groups: number;
  view: View;
  step: number;
  chart: ChartData | null;
  intervals: boolean;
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
