"""Hints, and the chance that a blind draw helps. Both see one seat's view and nothing more."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import Any

from .._engine.cards import FLAVORS, HALF_EATEN, HAND_SIZE, MILK, WILD, Card, deck, label
from .._engine.moves import Decision
from .._engine.view import View, memory_of
from .._support.checks import listed
from ..bots._reference import ranked
from .words import Narrator, cards_named


def best_flavors(hand: Sequence[Card]) -> list[Card]:
    most = max(map(hand.count, FLAVORS))
    return [flavor for flavor in FLAVORS if hand.count(flavor) == most and most]


def helpful_draw(
    view: View, other: int, count: int, set_aside: Sequence[Card]
) -> tuple[list[Card], Fraction]:
    """The cards that would help, and the chance that `count` drawn from `other` include one.

    The cards that this seat cannot place are taken to be equally likely in any unseen place.
    """
    known = memory_of(view).known
    kept = list((Counter(view.hand) - Counter(set_aside)).elements())
    theirs = known[other].copy()
    helpful = [WILD, *best_flavors(kept)]
    if view.roll is not None and view.roll.amount == "milk":
        del theirs[MILK]  # it cannot come straight back
    elif MILK not in view.hand:
        helpful.insert(0, MILK)
    unplaced = Counter(deck(view.flavors)) - sum(known, Counter())
    unseen = HAND_SIZE - theirs.total()
    known_duds = sum(n for card, n in theirs.items() if card not in helpful)
    unplaced_duds = sum(n for card, n in unplaced.items() if card not in helpful)
    no_help = sum(
        Fraction(comb(known_duds, count - n) * comb(unseen, n), comb(HAND_SIZE, count))
        * Fraction(comb(unplaced_duds, n), comb(unplaced.total(), n))
        for n in range(min(count, unseen) + 1)  # n of the drawn cards are unseen ones
    )
    return helpful, 1 - Fraction(no_help)


def hint(view: View, decision: Decision, narrator: Narrator) -> dict[str, Any]:
    """What a good player would do: the cards or the seat to point at, and one sentence."""
    cards: list[Card] = []
    seat = None
    if decision.kind == "give":
        cards, text = _give(view, decision.count)
    elif decision.kind in ("grab", "take"):
        cards, text = _grab(view, decision)
    elif decision.kind in ("partner", "look"):
        seat, text = _partner(view, decision.options, narrator)
    else:
        text = f"Just {decision.kind}: this step is pure luck, so there is nothing to decide."
    return {"cards": cards, "seat": seat, "text": text}


def _give(view: View, count: int) -> tuple[list[Card], str]:
    kept, given = list(view.hand), []
    for _ in range(count):
        given.append(ranked(kept, kept, best=False)[-1])
        kept.remove(given[-1])
    keepers = [card for card in kept if card in (MILK, WILD, *best_flavors(kept)[:1])]
    reason = f"that keeps {cards_named(keepers)}, your best start on a win"
    if set(given) == {HALF_EATEN}:
        reason = "a half-eaten cookie is worth nothing"
    return given, f"Let go of {cards_named(given)}, because {reason}."


def _grab(view: View, decision: Decision) -> tuple[list[Card], str]:
    card = max(ranked(decision._among, view.hand, best=True), key=decision._among.count)
    held = view.hand.count(card)
    if card is MILK:
        reason = "nobody can win without it"
    elif card is WILD:
        reason = "it counts as any flavor"
    elif len(decision.options) == 1:
        reason = "nothing else is left"
    elif held:
        reason = f"you hold {held} already, and no flavor on offer beats that"
    else:
        reason = "none of your flavors is on offer, and no other cookie is more plentiful there"
    return [card], f"Take the {label(card)}, because {reason}."


def _partner(view: View, seats: Sequence[int], narrator: Narrator) -> tuple[int, str]:
    memory = memory_of(view)
    wanted = [WILD, *best_flavors(view.hand)]
    useful = {seat: [c for c in memory.known[seat].elements() if c in wanted] for seat in seats}
    seat = max(seats, key=lambda seat: len(useful[seat]))
    if memory.milk_last_seen is not None and memory.milk_last_seen in seats:
        seat = memory.milk_last_seen
        sure = view.milk_holder == seat
        reason = "you know that the milk is there" if sure else "you last saw the milk there"
    elif useful[seat]:
        reason = f"you know that hand holds {cards_named(useful[seat])}"
    else:
        others = listed([narrator.who(other) for other in seats if other != seat])
        reason = f"from what you have seen {others} would be no better"
    return seat, f"Pick {narrator.who(seat)}, because {reason}."
