// Written from Python's types by scripts/write_types.py.

export interface State {
  hand: string[];
  options: string[][];
  games: number;
  chosen: number | null;
  guess: number | null;
  runs: number[][];
}

export interface Requests {
  "predict": { body: { chosen: 0 | 1; guess: number }; reply: null };
  "play-on": { body: Record<string, never>; reply: null };
}
