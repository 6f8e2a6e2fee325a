// Written from Python's types by scripts/write_types.py.

export interface State {
  blanks: Record<string, Filled>;
  hint: string;
  done: boolean;
  mayGiveUp: boolean;
  rows: string[];
  columns: string[];
  given: Record<string, string>;
  byRow: string;
  byColumn: string;
}

export interface Filled {
  text: string;
  mark: "open" | "right" | "wrong";
}

export interface Requests {
  "check": { body: { texts: Record<string, string> }; reply: null };
  "give-up": { body: Record<string, never>; reply: null };
}
