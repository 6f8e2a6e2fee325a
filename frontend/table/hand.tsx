import { CardPicture, label } from "../shared/art";
import { isAmong, keyed } from "./cards";
import type { Card, Goal } from "./state";
import { words } from "./words";

interface HandProps {
  seat: number;
  name: string;
  cards: Card[];
  /** Cards that arrived this turn. */
  fresh: Card[];
  aside: Card[];
  /** The keys of the picked cards, or null while there is nothing to pick. */
  picked: string[] | null;
  onPick(key: string, byKeyboard: boolean): void;
}

export function Hand({ seat, name, cards, fresh, aside, picked, onPick }: HandProps) {
  return (
    <ul class="cw-hand" data-place={seat} aria-label={name} data-many={cards.length > 7}>
      {keyed(cards).map(([key, card], place) => {
        const isAside = isAmong(cards, place, aside);
        const isFresh = fresh.length < 7 && card !== "back" && isAmong(cards, place, fresh);
        return (
          <li
            key={key}
            data-card={card}
            data-first={place > 0 && cards[place - 1] !== card}
            data-picked={picked?.includes(key) ?? isAside}
          >
            <CardPicture
              card={card}
              alt={picked ? "" : card === "back" ? words.hidden() : undefined}
            />
            {(isAside || isFresh) && (
              <span class="cw-new">{isAside ? words.giving() : words.new()}</span>
            )}
            {picked && (
              <button
                type="button"
                class="cw-pick"
                aria-label={label(card)}
                aria-pressed={picked.includes(key)}
                onClick={(event) => onPick(key, event.detail === 0)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Progress({ goal }: { goal: Goal }) {
  const flavor = goal.flavor ? label(goal.flavor) : words.cookies();
  const progress = goal.milk ? words.withMilk : words.noMilk;
  const slots = Array.from({ length: goal.need }, (_, place) => goal.cookies[place]);
  const slot = (card: Card | undefined, wanted: Card) => (
    <span data-filled={!!card}>
      <CardPicture card={card ?? wanted} alt="" />
    </span>
  );
  return (
    <div class="cw-goal">
      <div class="cw-slots" aria-hidden="true">
        {slots.map((card) => slot(card, goal.flavor ?? "back"))}
        <b>+</b>
        {slot(goal.milk ? "milk" : undefined, "milk")}
      </div>
      <p>{progress({ have: goal.have, need: goal.need, flavor })}</p>
    </div>
  );
}
