// Written from Python's types by scripts/write_types.py.

export interface Door {
  link: string;
  others: string[];
  reach: string;
  qr: string;
}

export interface Asked {
  number: number;
  prompt: string;
  choices: string[];
  answered: number;
}

export interface Quote {
  prompt: string;
  text: string;
}

export interface Board {
  widget: string;
  bundle: string;
}

export interface Teaching {
  role: "projector" | "private";
  title: string;
  classCode: string;
  ended: boolean;
  inNotebooks: boolean;
  show: "link" | "board" | "answers" | "question" | "answer";
  paused: boolean;
  seats: [number, boolean][];
  boards: Board[];
  quote: Quote | null;
  asked: Asked | null;
}

export interface Student {
  name: string;
  seat: number;
  step: number | null;
  lesson: string;
  away: boolean;
  stuck: string;
  rolls: number;
  answers: number;
  table: number | null;
  mistakes: string[];
}

export interface Knocking {
  name: string;
  seat: number;
  why: "returning" | "in use" | "contested" | "removed" | "second seat";
}

export interface Seats {
  steps: string[];
  hold: number | null;
  playing: number | null;
  tableSize: number;
  locked: boolean;
  troubles: string[];
  knocks: Knocking[];
  students: Student[];
}

export interface Answers {
  number: number;
  prompt: string;
  written: boolean;
  answered: number;
  right: number | null;
  mistakes: [string, number[]][];
  writings: [number, string][];
  mayPool: boolean;
  total: [number, number] | null;
}

export interface Try {
  text: string;
  right: boolean | null;
}

export interface Column {
  prompt: string;
  kind: "scored" | "prediction" | "writing";
  earlier: boolean;
}

export interface SeatMarks {
  seat: number;
  came: "yes" | "later" | "absent";
  first: number;
  latest: number;
  outOf: number;
  rolls: number;
  milks: number;
  games: number[];
  tries: ([Try, Try] | null)[];
}

export interface LessonMarks {
  id: string;
  title: string;
  columns: Column[];
  seats: SeatMarks[];
}

export interface LessonChoice {
  file: string;
  title: string;
  taught: boolean;
  current: boolean;
}

export interface Tab {
  name: string;
  widths: number[];
}

export interface Piece {
  version: string;
  layout: string;
  rows: (((string | number | null)[])[])[];
}

export interface Copy {
  run: string;
  name: string;
  layout: string;
  tabs: Tab[];
  order: string[];
  pieces: Record<string, Piece>;
  changes: number;
  unsaved: boolean;
}

export interface Requests {
  "pause": { body: { on: boolean }; reply: null };
  "hold": { body: { step: number | null }; reply: null };
  "gather": { body: { step: number }; reply: null };
  "ask": { body: { prompt: string; choices: string[]; answer: string }; reply: null };
  "ask-again": { body: { question: number }; reply: null };
  "stop-asking": { body: Record<string, never>; reply: null };
  "tables": { body: { size: number }; reply: null };
  "show": { body: { what: "link" | "board" | "question" }; reply: null };
  "show-answers": { body: { question: number }; reply: null };
  "pool": { body: { question: number }; reply: null };
  "quote": { body: { question: number; text: string }; reply: null };
  "lock": { body: { on: boolean }; reply: null };
  "knock": { body: { names: string[]; allow: boolean }; reply: null };
  "move": { body: { name: string; seat: string }; reply: null };
  "remove": { body: { name: string }; reply: null };
  "helped": { body: { name: string }; reply: null };
  "network": { body: Record<string, never>; reply: null };
  "end": { body: Record<string, never>; reply: null };
  "lessons": { body: Record<string, never>; reply: LessonChoice[] };
  "teach": { body: { file: string }; reply: null };
  "marks": { body: { lesson?: string | null; seat?: number | null }; reply: LessonMarks[] };
  "taught": { body: Record<string, never>; reply: [string, string][] };
  "have": { body: { versions: Record<string, string> }; reply: null };
  "saved": { body: { changes: number }; reply: null };
  "open-file": { body: { start: number; size: number }; reply: string };
}
