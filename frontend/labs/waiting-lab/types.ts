// Written from Python's types by scripts/write_types.py.

export interface Count {
  at: number;
  hits: number;
  trials: number;
  share: number | null;
  interval: [number, number] | null;
  exact: number | null;
}

export interface Recent {
  turns: number;
  faces: (number | string)[];
}

export interface State {
  show: "next" | "within";
  gated: boolean;
  mayTell: boolean;
  whyNoExact: string;
  total: number;
  turns: number;
  longest: number;
  recent: Recent[];
  lengths: Count[];
  second: Count[];
  fewest: number;
}

export interface Requests {
  "wait": { body: { times: number }; reply: null };
  "clear": { body: Record<string, never>; reply: null };
}
