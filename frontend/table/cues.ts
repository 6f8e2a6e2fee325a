// Which sound goes with what. Everyone in the room hears it, so it follows only face-up cards.
import type { Beat, Flight } from "./state";

export type Cue = "dice" | "cards" | "count" | "go" | "grab" | "milk" | "win";

const CUES: Record<string, Cue> = {
  deal: "cards",
  roll: "dice",
  give: "cards",
  draw: "cards",
  throw: "cards",
  take: "cards",
  milk: "milk",
  win: "win",
};

export const cueOfGrab = ({ cards }: Flight): Cue => (cards.includes("milk") ? "milk" : "grab");

export function cueOf({ kind, flights: [flight] }: Beat): Cue | undefined {
  return kind === "grab" && flight ? cueOfGrab(flight) : CUES[kind];
}
