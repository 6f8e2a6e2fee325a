// Written from Python's types by scripts/write_types.py.

export interface Dot {
  name: string;
  seat: number | null;
  value: number;
  text: string;
}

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

export interface Chart {
  title: string;
  axis: string;
  percent: boolean;
  who: string;
  amount: string;
  dots: Dot[];
  marks: Mark[];
  beside: Mark[];
  caption: string[];
}

export interface AnswerRow {
  label: string;
  count: number;
  right?: boolean;
  mistake?: string;
}

export interface Verdict {
  right: string;
  why: string;
  solved: number | null;
}

export interface Spread {
  prompt: string;
  role: "prediction" | "check" | "exit" | "writing";
  dice: ((string | number)[])[];
  answers: number;
  markable: boolean;
  picked: string | null;
  rows: AnswerRow[];
  verdict: Verdict | null;
}

export interface Receipt {
  key: string;
  name: string;
  codes: number;
  rolls: number;
  repeat: "sheet" | "code" | null;
  remarks: [string, boolean][];
  more: number;
}

export interface Doubt {
  key: string;
  kind: "rolls" | "games" | "seat";
  text: string;
  answer: boolean | null;
}

export interface SheetColumn {
  key: string;
  letter: string;
  title: string;
  role: string;
  doubted: boolean;
}

export interface SheetRow {
  key: string;
  number: number;
  cells: string[];
  counted: boolean;
  asked: boolean;
}

export interface SheetTab {
  key: string;
  name: string;
  counted: boolean | null;
  columns: SheetColumn[];
  rows: SheetRow[];
  more: number;
}

export interface Unclear {
  key: string;
  name: string;
  ordinary: boolean;
  roles: string[];
  doubts: string[];
  problems: string[];
  rolls: number;
  milks: number;
  tabs: SheetTab[];
}

export interface SeatsIn {
  classes: [string, number[]][];
  slips: number[];
}

export interface Event {
  action: string | null;
  amount: string | number | null;
  name: string;
}

export interface SetUp {
  key: string;
  name: string;
  games: number;
}

export interface State {
  projector: boolean;
  empty: boolean;
  batches: Receipt[];
  unclear: Unclear | null;
  waiting: number;
  notices: string[];
  doubts: Doubt[];
  notCounted: string[];
  keptSince: number | null;
  madeUp: boolean;
  roster: SeatsIn;
  view: "rolls" | "games" | "answers";
  step: number;
  chart: Chart | null;
  intervals: boolean;
  event: Event;
  events: Event[];
  options: ("lab" | "eachGame" | "allLessons" | "beside")[];
  labRolls: number;
  otherLessons: number;
  otherClasses: number;
  setUps: SetUp[];
  setUp: string;
  questions: [number, number, string][];
  question: number | null;
  spread: Spread | null;
  maxBytes: number;
}

export interface Requests {
  "paste": { body: { text: string; ordinary: boolean }; reply: null };
  "upload": { body: { name: string; base64: string; ordinary: boolean }; reply: null };
  "roles": { body: { sheet: string; columns: Record<string, string>; ordinary: boolean }; reply: null };
  "confirm": { body: { sheet: string }; reply: null };
  "dismiss": { body: { sheet: string }; reply: null };
  "repeat": { body: { batch: string; replace: boolean }; reply: null };
  "decide": { body: { doubt: string; answer: boolean }; reply: null };
  "remove": { body: { batch: string }; reply: null };
  "clear": { body: Record<string, never>; reply: null };
  "practice": { body: Record<string, never>; reply: null };
  "export": { body: { what: "students" | "rolls" }; reply: string };
  "writings": { body: { question: number }; reply: [string, string][] };
  "view": { body: { view: "rolls" | "games" | "answers" }; reply: null };
  "step": { body: { view: "rolls" | "games"; step: number }; reply: null };
  "event": { body: { action: string | null; amount: string | number | null }; reply: null };
  "intervals": { body: { view: "rolls" | "games"; on: boolean }; reply: null };
  "choose": { body: { option: "lab" | "eachGame" | "allLessons" | "beside"; on: boolean }; reply: null };
  "games-of": { body: { setUp: string }; reply: null };
  "question": { body: { question: number }; reply: null };
  "mark": { body: { question: number; marked: boolean }; reply: null };
  "pick": { body: { question: number; text: string | null }; reply: null };
}
