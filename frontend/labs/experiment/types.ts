// Written from Python's types by scripts/write_types.py.

export interface State {
  label: string;
  result: string;
  uses: string[];
  outdated: boolean;
}

export interface Requests {
  "run": { body: Record<string, never>; reply: null };
}
