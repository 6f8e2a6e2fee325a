// What a screen says about the others at a table in a room.
import type { Card, Player, Room, SetUp, State } from "./state";

/** Whether this screen may change the game for everyone. */
export const inCharge = ({ room }: State) => !room || room.isHost;

/** Whether the others are racing, on a screen that has no part in it, such as the big one. */
export const watchesRace = ({ room, race, pile, settings }: State) =>
  !!room && !race && settings.timed && pile.length > 0;

/** The word on another player's seat. */
export function tagOf(state: State, seat: number): string | null {
  const { room, winner, race } = state;
  if (!room) return null;
  const presence = room.seats[seat];
  if (presence === "away") return "Away";
  if (presence === "covered") return "Bot playing";
  if (presence === "kept") return "Free seat";
  if (winner !== null) return room.again.includes(seat) ? "Ready" : null;
  if (!room.waitingFor.includes(seat)) return null;
  return race?.fair?.sinceGo != null || watchesRace(state) ? "Grabbing" : "Thinking";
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

const MOST_SEATS = 8;

/** The new-game form after friends have come or gone, so that Deal does not unseat them. */
export function withArrivals(form: SetUp, before: Player[], now: Player[], flavors: Card[]): SetUp {
  const seats = [...form.seats];
  now.forEach((player, seat) => {
    if (player.name === before[seat]?.name && player.bot === before[seat]?.bot) return;
    if (seat < seats.length && seat < before.length) seats[seat] = player;
    else if (!player.bot) {
      // The form may have more seats than the table, or fewer.
      const spare = seats.findIndex((other, place) => place >= before.length && other.bot);
      if (spare >= 0) seats[spare] = player;
      else if (seats.length < MOST_SEATS) seats.push(player);
    }
  });
  const picks = [...new Set([...form.flavors, ...flavors])].slice(0, seats.length);
  return { ...form, seats, flavors: picks };
}
