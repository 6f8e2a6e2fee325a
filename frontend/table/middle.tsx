// The middle of the table: the dice, and the cards to grab or draw.
import { useState } from "preact/hooks";
import { CardPicture, DiePicture, label } from "../shared/art";
import { countOf } from "./cards";
import { capitalized } from "./controls";
import type { Card, Roll } from "./state";
import { words } from "./words";

interface DiceProps {
  roll: Roll | null;
  tumbleMs: number;
  /** Whether the roll's turn is over. */
  past: boolean;
  /** The dice make room for cards. */
  size: "large" | "small" | "none";
  /** The dice are a second way to roll, for a pointer. The Roll button is the first. */
  onRoll?(): void;
}

export function Dice({ roll, tumbleMs, past, size, onRoll }: DiceProps) {
  const name = capitalized(roll?.name ?? "");
  const faces = roll ? [roll.action, roll.amount] : ["swap", 2];
  return (
    <div
      class={size === "none" ? "cw-dice cw-unseen" : "cw-dice"}
      data-size={size}
      data-tumbling={tumbleMs > 0}
      data-past={past || !roll}
    >
      <div
        aria-hidden="true"
        onClick={onRoll}
        style={{ "--cw-tumble": `${tumbleMs}ms`, cursor: onRoll && "pointer" }}
      >
        {faces.map((face) => (
          <DiePicture face={face} alt="" />
        ))}
      </div>
      <p>
        <b>{roll ? (past ? words.lastRoll({ roll: name }) : name) : words.twoDice()}</b>
        <span>{roll ? roll.meaning : words.oneSaysWhat()}</span>
      </p>
    </div>
  );
}

/** So many stacks lie in one row. */
export const FEW = 6;

interface PileProps {
  /** Like cards lie in one stack, so that 56 cards are at most 11 things to read. */
  stacks: Card[];
  cards: Card[];
  hinted: Card[];
  verb(blanks: { card: string }): string;
  ready: boolean;
  onPick: ((card: Card, doubleClick: boolean) => void) | null;
}

export function Pile({ stacks, cards, hinted, verb, ready, onPick }: PileProps) {
  return (
    <ul
      class="cw-pile"
      aria-label={words.cardsInThe()}
      style={{ "--cw-stacks": stacks.length }}
      data-few={stacks.length <= FEW}
      data-ready={ready}
    >
      {stacks.map((card, place) => {
        const count = countOf(cards, card);
        const name = count > 1 ? words.stack({ card: label(card), left: count }) : label(card);
        return (
          <li
            key={card}
            data-card={card}
            data-count={count}
            data-hinted={hinted.includes(card)}
            aria-hidden={!count}
            style={{ "--cw-tilt": `${((place * 5 + card.length) % 9) - 4}deg` }}
          >
            {count > 0 && <CardPicture card={card} alt={onPick ? "" : name} />}
            {count > 1 && (
              <span class="cw-count" aria-hidden="true">
                {`×${count}`}
              </span>
            )}
            {count > 0 && onPick && (
              <button
                type="button"
                class="cw-pick"
                aria-label={verb({ card: name })}
                aria-disabled={!ready}
                onClick={({ detail }) => onPick(card, detail > 1)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Face-down cards to draw from. Which ones are picked makes no difference, as at a real table. */
export function BlindDraw(props: { size: number; count: number; onDrawn(): void }) {
  const [picked, setPicked] = useState<number[]>([]);
  const pick = (place: number) => {
    const now = picked.includes(place) ? picked.filter((p) => p !== place) : [...picked, place];
    setPicked(now);
    if (now.length >= props.count) props.onDrawn();
  };
  return (
    <ul
      class="cw-pile cw-blind"
      aria-label={words.cardsToDraw()}
      style={{ "--cw-stacks": props.size }}
      data-few
    >
      {Array.from({ length: props.size }, (_, place) => (
        <li key={place} data-picked={picked.includes(place)}>
          <CardPicture card="back" alt="" />
          <button
            type="button"
            class="cw-pick"
            tabIndex={-1}
            aria-label={words.faceDown({ number: place + 1 })}
            aria-pressed={picked.includes(place)}
            onClick={() => pick(place)}
          />
        </li>
      ))}
    </ul>
  );
}
