// Written from Python's types by scripts/write_types.py.

export interface Waiting {
  seat: number;
  inUse: boolean;
  refused: boolean;
}

export interface Arrival {
  role: "arrival";
  title: string;
  ended: boolean;
  inNotebooks: boolean;
  lastSeat: number | null;
  waiting: Waiting | null;
}

export interface EarlierLesson {
  id: string;
  title: string;
  missed: boolean;
}

export interface Seated {
  role: "student";
  title: string;
  ended: boolean;
  seat: number;
  alone: boolean;
  locked: boolean;
  step: number;
  steps: number;
  wait: "predict" | "hold" | null;
  paused: boolean;
  handUp: boolean;
  trouble: string;
  asked: string | null;
  earlier: EarlierLesson[];
  catchingUp: boolean;
}

export interface Prose {
  html: string;
}

export interface Shown {
  widget: string;
  bundle: string;
}

export interface Step {
  key: string;
  title: string;
  part: string;
  blocks: (Prose | Shown)[];
  extras: string[];
  extra: number | null;
}

export interface Requests {
  "join": { body: { seat: string }; reply: null };
  "cancel": { body: Record<string, never>; reply: null };
  "leave": { body: Record<string, never>; reply: null };
  "seat": { body: { seat: string }; reply: null };
  "hand": { body: { up: boolean }; reply: null };
  "go": { body: { step: number }; reply: null };
  "extra": { body: { extra: number | null }; reply: null };
  "catch-up": { body: { lesson: string | null }; reply: null };
}
