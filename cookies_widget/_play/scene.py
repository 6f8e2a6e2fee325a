"""A sitting as the page draws it. Cards come only from the viewer's view and from face-up events.

frontend/table/state.ts has the same shapes.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from .._engine import referee
from .._engine.cards import HAND_SIZE, MILK, WILD, Card, Hand, best_flavor, best_set
from .._engine.view import memory_of
from .prompts import prompt
from .sitting import Sitting
from .story import dice
from .words import Narrator


def narrator_of(sitting: Sitting) -> Narrator:
    you = sitting.people[0] if len(sitting.people) == 1 else None
    return Narrator([seat.name for seat in sitting.seats], you)


def goal(hand: Sequence[Card], set_size: int) -> dict[str, Any]:
    """How near a hand is to winning."""
    flavor = best_flavor(hand)
    cookies = [card for card in hand if card == flavor] + [WILD] * hand.count(WILD)
    return {
        "flavor": flavor,
        "cookies": cookies[:set_size],
        "have": min(best_set(hand), set_size),
        "need": set_size,
        "milk": MILK in hand,
    }


def scene(sitting: Sitting) -> dict[str, Any]:
    sitting.plan_race()
    game, position, narrator = sitting.game, sitting.position, narrator_of(sitting)
    view = game.view(sitting.viewer)
    face_up = sitting.settings.face_up and not sitting.people
    hands: list[Sequence[str]] = [["back"] * size for size in view.hand_sizes]
    for seat in position.seats if face_up else {sitting.viewer, game.winner}:
        if seat is not None:
            hands[seat] = Hand(position.hands[seat])
    in_front = hands[sitting.nearest()]
    line, button = prompt(sitting, narrator)
    return {
        "id": sitting.id,
        "moment": sitting.moment,
        "phase": position.phase,
        "turn": view.turn,
        "roll": dice(view.roll),
        "winner": view.winner,
        "hands": hands,
        "aside": () if sitting.viewer is None else position.sealed.get(sitting.viewer, ()),
        "pile": view.pile,
        "stacks": _stacks(sitting),
        "nearest": sitting.nearest(),
        "due": sitting.due(),
        "viewer": sitting.viewer,
        "milk": view.milk_holder,
        "milkLastSeen": memory_of(view).milk_last_seen,
        "spare": () if game.winner is None else _spare(position.hands[game.winner]),
        "goal": goal(in_front, game.rules.set_size) if isinstance(in_front, Hand) else None,
        "prompt": line,
        "ask": _ask(sitting, button),
        "handover": sitting.handing_over(),
        "steps": sitting.steps_by_itself(),
        "stuck": sitting.stuck and sitting.stuck[1],
        "race": _race(sitting),
        **sitting.story.latest(narrator, sitting.viewer, face_up=face_up)._asdict(),
    }


def _spare(hand: Sequence[Card]) -> list[Card]:
    """The cards of a winning hand that played no part in it."""
    return [card for card in Hand(hand) if card not in (MILK, WILD, best_flavor(hand))]


def _stacks(sitting: Sitting) -> list[Card]:
    """The kinds of card thrown this turn. Each keeps its place, which is a new one every turn."""
    events, thrown = sitting.position.events, set[Card]()
    place = len(events) - 1
    while events[place].kind not in ("roll", "deal"):
        if events[place].kind == "throw":
            thrown.update(events[place].cards or ())
        place -= 1
    stacks = sorted(thrown)
    Random(sitting.race_id).shuffle(stacks)
    return stacks


def _ask(sitting: Sitting, button: str | None) -> dict[str, Any] | None:
    seat = sitting.asked()
    if seat is None or sitting.stuck:
        return None
    decision = referee.decision(sitting.position, seat)
    return {
        "seat": seat,
        "kind": decision.kind,
        "count": decision.count,
        "among": decision._among,
        "button": button,
    }


def _race(sitting: Sitting) -> dict[str, Any] | None:
    race, position = sitting.race, sitting.position
    if race is None or sitting.stuck:
        return None
    grabbed = sitting.grabs_so_far()
    milk = position.milk_thrower is not None
    return {
        "id": sitting.race_id,
        "person": sitting.people[0],
        "barred": position.milk_thrower == sitting.people[0],
        "milk": milk,
        "grabbed": [grabbed[seat] for seat in position.seats],
        "owed": [
            int(seat in position.waiting) if milk else HAND_SIZE - len(position.hands[seat])
            for seat in position.seats
        ],
        "bots": race.describe(),
    }
