import type { Face } from "../../shared/art";

/** Rolls so far, hits of the event, then the count of each amount. */
export type Frame = [rolls: number, hits: number, ...counts: number[]];
export type Square = [row: number, column: number];

export interface Exact {
  bars: number[];
  event: number;
  fraction: string;
}

export interface GridState {
  counts: number[][];
  picked: boolean[][];
  latest: Square | null;
}

export interface State {
  amounts: Face[];
  actions: Face[];
  /** Null while it is a mystery. */
  amountDie: Face[] | null;
  actionDie: Face[];
  edited: boolean;
  mystery: "hidden" | "revealed" | null;
  /** The end of the mystery die's code. */
  code: string;
  gated: boolean;
  total: number;
  recent: [Face, Face][];
  fromTable: number;
  followed: Face;
  event: string;
  frames: Frame[];
  /** Null until the prediction is locked. */
  exact: Exact | null;
  grid: GridState | null;
}
