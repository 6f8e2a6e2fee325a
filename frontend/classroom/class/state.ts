import type { Link } from "../../hosts/link";

interface Page {
  title: string;
  ended: boolean;
}

/** A student's page before it has a seat. */
export interface Arrival extends Page {
  role: "student";
  seat: null;
  inNotebooks: boolean;
  knock: [seat: number, refused: boolean] | null;
}

export interface Seated extends Page {
  role: "student";
  seat: number;
  alone: boolean;
  step: number;
  steps: number;
  wait: "predict" | "hold" | null;
  paused: boolean;
  handUp: boolean;
  trouble: string;
  /** The widget of a question that was asked on the spot. */
  asked: string | null;
  code: string | null;
}

export type Block = { html: string } | { widget: string; bundle: string };

export interface Step {
  key: string;
  title: string;
  part: string;
  blocks: Block[];
  extras: string[];
  extra: number | null;
}

export interface Asked {
  number: number;
  prompt: string;
  choices: string[];
  written: boolean;
  open: boolean;
  answered: number;
}

export interface Teaching extends Page {
  role: "projector" | "private";
  inNotebooks: boolean;
  show: "link" | "board" | "question" | "answer";
  paused: boolean;
  seats: [seat: number, here: boolean][];
  quote: [prompt: string, text: string] | [];
  asked: Asked | null;
}

export interface Student {
  name: string;
  seat: number;
  step: number | null;
  away: boolean;
  stuck: string;
  rolls: number;
  answers: number;
  table: number | null;
  mistakes: string[];
}

export interface Seats {
  steps: string[];
  hold: number | null;
  playing: number | null;
  tableSize: number;
  locked: boolean;
  trouble: string;
  knocks: [name: string, seat: number][];
  students: Student[];
}

export interface Answers {
  number: number;
  prompt: string;
  written: boolean;
  answered: number;
  right: number | null;
  mistakes: [name: string, seats: number[]][];
  /** Whether its chart has trials that the board does not hold. */
  mayPool: boolean;
  total: [hits: number, size: number] | null;
  writings: [seat: number, text: string][];
}

export type State = Arrival | Seated | Teaching;
export type ClassLink = Link<unknown>;
