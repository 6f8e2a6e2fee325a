import { CardPicture, label } from "../shared/art";

import { keyed } from "./cards";
import { Icon } from "./icons";
import { nameOf } from "./names";
import type { Card, Player } from "./state";
import { words } from "./words";

export const seatColor = (seat: number) => `var(--cw-seat-${seat})`;

export function Avatar({ seat, player }: { seat: number; player: Player }) {
  return (
    <svg class="cw-avatar" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="16" style={{ fill: seatColor(seat) }} />
      {player.bot ? (
        <path
          fill-rule="evenodd"
          d="M15 5h2v4h5a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H10a3 3 0 0 1-3-3v-9a3 3 0 0 1 3-3h5zM10 15a2 2 0 1 0 4 0a2 2 0 1 0-4 0m8 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0m-6 4q4 4.500 8 0z"
        />
      ) : (
        <path d="M11 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M7 25q1-6.500 9-6.500t9 6.500q-9 6-18 0" />
      )}
    </svg>
  );
}

/** A seat's running score in the match. */
export function Wins({ wins }: { wins: number }) {
  return (
    <span class="cw-wins" key={wins} role="img" aria-label={words.wins(wins)} data-wins={wins}>
      <Icon name="star" />
      {wins}
    </span>
  );
}

export function NamePlate({ seat, player }: { seat: number; player: Player }) {
  return (
    <div class="cw-plate">
      <Avatar seat={seat} player={player} />
      <span>
        <b data-long={player.name.length > 9} translate={player.name === "You"}>
          {nameOf(player.name)}
        </b>
        {player.bot && <small>{words.botOf({ kind: player.bot.replace(/Bot$/, "") })}</small>}
      </span>
    </div>
  );
}

interface SeatProps {
  seat: number;
  player: Player;
  hand: Card[];
  wins: number;
  active: boolean;
  milk: "sure" | "seen" | null;
  /** Whether face-up cards take two rows. A winner's stay in one, or the table would jump. */
  laidOut: boolean;
  hinted: boolean;
  /** A word on what the player is doing, at a table in a room. */
  tag?: string | null;
  away: boolean;
  /** The word on the seat's button, while it can be picked. */
  pick: string | null;
  onPick(): void;
}

export function Seat({
  seat,
  player,
  hand,
  wins,
  active,
  milk,
  laidOut,
  hinted,
  tag,
  away,
  pick,
  onPick,
}: SeatProps) {
  const faceUp = hand.some((card) => card !== "back");
  const cards = faceUp ? hand.map(label).join(", ") : words.cards(hand.length);
  const holds = milk === "sure" ? words.holdsMilk() : words.lastSeen();
  return (
    <section
      class="cw-seat"
      aria-label={`${nameOf(player.name)}: ${cards}${milk ? `, ${holds}` : ""}`}
      data-seat={seat}
      data-active={active}
      data-hinted={hinted}
    >
      <NamePlate seat={seat} player={player} />
      <Wins wins={wins} />
      <div class="cw-fan" data-place={seat} data-laid-out={faceUp && laidOut}>
        {keyed(hand).map(([key, card]) => (
          <span key={key} data-card={card}>
            <CardPicture card={card} alt="" />
          </span>
        ))}
      </div>
      {milk && !faceUp && (
        <span class="cw-has-milk" title={holds} data-sure={milk === "sure"}>
          <CardPicture card="milk" alt="" />
        </span>
      )}
      {tag && !pick && (
        <span class="cw-tag" data-away={away}>
          {tag}
        </span>
      )}
      {pick && (
        <button
          type="button"
          class="cw-pick"
          aria-label={`${pick}: ${nameOf(player.name)}`}
          onClick={onPick}
        >
          <span>{pick}</span>
        </button>
      )}
    </section>
  );
}
