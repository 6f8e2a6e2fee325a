// Written from Python's types by scripts/write_types.py.

export interface Row {
  size: number;
  milks: number[];
}

export interface State {
  rows: Row[];
  predicted: boolean;
  exact: number | null;
}

export interface Requests {
  "sample": { body: { times: number }; reply: null };
  "clear": { body: Record<string, never>; reply: null };
}
