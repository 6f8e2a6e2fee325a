import type { Face } from "../../shared/art";

export interface Figures {
  mean: string;
  interval: string;
  median: string;
  /** The turn by which 90% of games are over. */
  most: string;
}

export interface Series {
  name: string;
  games: number;
  /** Games in each bar. The last bar holds every longer game. */
  counts: number[];
  /** Null where games were cut off, so that it is not known. */
  mean: number | null;
  median: number | null;
  figures: Figures;
}

export interface State {
  strategies: string[];
  seats: string[];
  /** Each kind of face, and how many of it the die has. */
  actions: [Face, number][];
  amounts: [Face, number][];
  setSize: number;
  edited: boolean;
  /** How many lengths share a bar. */
  step: number;
  now: Series;
  pinned: Series | null;
  isPinned: boolean;
  contrast: string;
  exact: { chances: number[]; figures: Figures } | null;
  growing: boolean;
  /** A bot's cell has been run again, and the next message brings in the new bot. */
  outdated: boolean;
  solving: boolean;
  warnings: string[];
  notes: string[];
  watching: string;
}
