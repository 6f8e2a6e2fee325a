// Written from Python's types by scripts/write_types.py.

export interface State {
  milk: number;
  rolls: number;
  level: number;
  first: number;
  fair: number[];
  loaded: number[];
  low: number;
  high: number;
  typeOne: string;
  typeTwo: string;
  power: string;
}

export interface Requests {
  "choose": { body: { milk: number; rolls: number; level: 1 | 5 | 10 }; reply: null };
}
