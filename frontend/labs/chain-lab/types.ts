// Written from Python's types by scripts/write_types.py.

export interface Node {
  name: string;
  milk: string;
  wait: string;
}

export interface State {
  blanks: Record<string, Filled>;
  hint: string;
  done: boolean;
  mayGiveUp: boolean;
  nodes: Node[];
  solution: string[];
}

export interface Filled {
  text: string;
  mark: "open" | "right" | "wrong";
}

export interface Requests {
  "check": { body: { texts: Record<string, string> }; reply: null };
  "give-up": { body: Record<string, never>; reply: null };
}
