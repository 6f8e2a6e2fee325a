// What a screen says about the others at a table in a room.
import { listed } from "../shared/format";
import { nameOf } from "./names";
import type { Card, Player, Room, SetUp, State } from "./state";
import { words } from "./words";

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
  if (presence === "away") return words.away();
  if (presence === "covered") return words.botPlaying();
  if (presence === "kept") return words.freeSeat();
  if (winner !== null) return room.again.includes(seat) ? words.ready() : null;
  if (!room.waitingFor.includes(seat)) return null;
  return race?.fair?.sinceGo != null || watchesRace(state) ? words.grabbing() : words.thinking();
}

/** A seat that holds the game up, with nobody there to play it. */
export function emptySeat(room: Room): number | undefined {
  return room.waitingFor.find((seat) => ["away", "kept"].includes(room.seats[seat] ?? ""));
}

/** "Waiting for Blue and Red." */
export function waitingLine({ room, setUp }: State): string | null {
  const others = room?.waitingFor.filter((seat) => seat !== room.seat) ?? [];
  const names = others.map((seat) => setUp.seats[seat]?.name ?? "");
  return names.length ? words.waitingFor({ names: listed(names.map(nameOf)) }) : null;
}

const MOST_SEATS = 8;

/** A smaller table loses its bots first, then seats that nobody has taken, from the last. */
export function fewerSeats(seats: Player[], count: number, isTaken: (p: Player) => boolean) {
  const rank = (player: Player) => (player.bot ? 0 : isTaken(player) ? 2 : 1);
  const going = seats.toReversed().sort((a, b) => rank(a) - rank(b));
  return seats.filter((player) => going.indexOf(player) >= seats.length - count);
}

/** The new-game form after friends have come or gone, so that Deal does not unseat them. */
export function withArrivals(form: SetUp, before: Player[], now: Player[], flavors: Card[]): SetUp {
  const seats = [...form.seats];
  now.forEach((player, seat) => {
    if (player.name === before[seat]?.name && player.bot === before[seat]?.bot) return;
    // The form may have more seats than the table, or fewer.
    const same = seats.findIndex(({ name }) => name === before[seat]?.name);
    const spare = seats.findLastIndex(({ bot }) => bot);
    if (same >= 0) seats[same] = player;
    else if (!player.bot && spare >= 0) seats[spare] = player;
    else if (!player.bot && seats.length < MOST_SEATS) seats.push(player);
  });
  const picks = [...new Set([...form.flavors, ...flavors])].slice(0, seats.length);
  return { ...form, seats, flavors: picks };
}
