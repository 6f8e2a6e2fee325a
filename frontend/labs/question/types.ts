// Written from Python's types by scripts/write_types.py.

export interface Die {
  name: "action" | "amount";
  faces: (number | string)[];
}

export interface State {
  key: string;
  title: string;
  prediction: boolean;
  kind: "chance" | "number" | "choice" | "text";
  prompt: string;
  choices: string[];
  unit: string;
  room: number;
  dice: Die[];
  status: "open" | "locked" | "right" | "wrong" | "shown" | "written";
  again: boolean;
  typed: string;
  feedback: string;
  mayGiveUp: boolean;
}

export interface Problem {
  problem: string;
}

export interface Requests {
  "answer": { body: { text: string }; reply: Problem | null };
  "give-up": { body: Record<string, never>; reply: null };
}
