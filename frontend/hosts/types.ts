// Written from Python's types by scripts/write_types.py.

export interface Turn {
  whose: string;
  personal: boolean;
  classCode: string;
  seat: number | null;
}

export interface Requests {
  "take-turn": { body: { classCode: string; seat: string }; reply: null };
  "typesetter": { body: Record<string, never>; reply: string };
}
