// What a screen says about the others at a table in a room.
import type { Room, State } from "./state";

/** Whether this screen may change the game for everyone. */
export const inCharge = ({ room }: State) => !room || room.isHost;

/** The word on another player's seat. */
export function tagOf({ room, winner, race }: State, seat: number): string | null {
  if (!room) return null;
  const presence = room.seats[seat];
  if (presence === "away") return "Away";
  if (presence === "covered") return "Bot playing";
  if (presence === "kept") return "Free seat";
  if (winner !== null) return room.again.includes(seat) ? "Ready" : null;
  if (!room.waitingFor.includes(seat)) return null;
  return race?.fair?.sinceGo != null ? "Grabbing" : "Thinking";
}

/** A seat that holds the game up, with nobody there to play it. */
export function emptySeat(room: Room): number | undefined {
  return room.waitingFor.find((seat) => ["away", "kept"].includes(room.seats[seat] ?? ""));
}

/** "Waiting for Blue and Red." */
export function waitingLine({ room, setUp }: State): string | null {
  const others = room?.waitingFor.filter((seat) => seat !== room.seat) ?? [];
  const names = others.map((seat) => setUp.seats[seat]?.name ?? "");
  return names.length ? `Waiting for ${new Intl.ListFormat("en-GB").format(names)}.` : null;
}
