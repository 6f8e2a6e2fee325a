"""Hints. They see one seat's view and nothing more."""

from collections.abc import Sequence
from typing import Any

from .._engine.cards import FLAVORS, HALF_EATEN, MILK, WILD, Card, label
from .._engine.moves import Decision
from .._engine.view import View, memory_of
from .._support.checks import listed
from ..bots._reference import ranked
from .words import Narrator, cards_named


def best_flavors(hand: Sequence[Card]) -> list[Card]:
    most = max(map(hand.count, FLAVORS))
    return [flavor for flavor in FLAVORS if hand.count(flavor) == most and most]


def hint(view: View, decision: Decision, narrator: Narrator) -> dict[str, Any]:
    """What a good player would do: the cards or the seat to point at, and one sentence."""
    cards: list[Card] = []
    seat = None
    if decision.kind == "give":
        cards, text = _give(view, decision.count)
    elif decision.kind in ("grab", "take"):
        cards, text = _grab(view, decision)
    elif decision.kind in ("partner", "look"):
        whole = decision.kind == "partner" and view.roll is not None and view.roll.amount == "all"
        seat, text = _partner(view, decision.options, narrator, whole_hand=whole)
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


def _partner(
    view: View, seats: Sequence[int], narrator: Narrator, *, whole_hand: bool
) -> tuple[int, str]:
    memory = memory_of(view)
    useful = {}
    for seat in seats:
        known = list(memory.known[seat].elements())
        # After a swap of whole hands, only their cards are left to match one another.
        flavors = best_flavors(known)[:1] if whole_hand else best_flavors(view.hand)
        useful[seat] = [card for card in known if card in (WILD, *flavors)]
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
