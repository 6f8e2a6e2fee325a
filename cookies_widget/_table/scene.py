"""A screen as the page draws it. Cards come only from the viewer's view and from face-up events.

frontend/table/state.ts has the same shapes.
"""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import Any

from .._engine import referee
from .._engine.cards import FLAVORS, HAND_SIZE, MILK, WILD, Card, Hand, best_flavor, best_set
from .._engine.view import memory_of
from .match import Match
from .prompts import prompt
from .race import grabs_so_far
from .score import ending
from .screen import Screen
from .seating import BOT_NAMES
from .story import dice

LESSON_ON_LUCK = "07_write_a_bot.ipynb"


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


def scene(screen: Screen) -> dict[str, Any]:
    """All that the page may know. Describing a screen changes nothing."""
    match, settings = screen.match, screen.settings
    state = _game(screen) | {
        "setUp": match.set_up.to_form(),
        "strategies": list(match.bots),
        "botNames": BOT_NAMES,
        "flavors": FLAVORS,
        "settings": asdict(settings),
        "remark": match.remark,
        "mayReview": match.may_review(),
        "branched": match.original is not None,
        "review": screen.review.describe() if screen.review and screen.reviewing else None,
        "odds": None,
        "milkRolls": match.log.count(match.game.rules)._asdict(),
        "score": _score(screen),
        "lesson": screen.lesson,
    }
    if settings.odds:
        from .odds import odds  # only now, so that the first table appears sooner

        state["odds"] = odds(screen)
    return state


def _game(screen: Screen) -> dict[str, Any]:
    match = screen.match
    game, position, narrator = match.game, match.position, screen.narrator
    view = game.view(screen.viewer)
    face_up = screen.settings.face_up and not match.people
    hands: list[Sequence[str]] = [["back"] * size for size in view.hand_sizes]
    for seat in position.seats if face_up else {screen.viewer, game.winner}:
        if seat is not None:
            hands[seat] = Hand(position.hands[seat])
    in_front = hands[screen.nearest]
    line, button = prompt(screen, narrator)
    return {
        "id": match.id,
        "moment": screen.moment,
        "phase": position.phase,
        "turn": view.turn,
        "roll": dice(view.roll),
        "winner": view.winner,
        "hands": hands,
        "aside": () if screen.viewer is None else position.sealed.get(screen.viewer, ()),
        "received": screen.received,
        "pile": view.pile,
        "stacks": _stacks(match),
        "nearest": screen.nearest,
        "due": screen.due(),
        "viewer": screen.viewer,
        "milk": view.milk_holder,
        "milkLastSeen": memory_of(view).milk_last_seen,
        "spare": () if game.winner is None else _spare(position.hands[game.winner]),
        "goal": goal(in_front, game.rules.set_size) if isinstance(in_front, Hand) else None,
        "prompt": line,
        "ask": _ask(screen, button),
        "handover": screen.handing_over(),
        "steps": screen.steps_by_itself(),
        "stuck": match.stuck and match.stuck[1],
        "race": _race(screen),
        **screen.story.latest(narrator, screen.viewer, face_up=face_up)._asdict(),
    }


def _score(screen: Screen) -> dict[str, Any]:
    score, narrator = screen.match.score, screen.narrator
    told = None
    if score.champion is not None and score.game is screen.match.game:
        told = ending(score, score.champion if narrator.you is None else narrator.you, narrator)
        told["lesson"] = LESSON_ON_LUCK if Path(LESSON_ON_LUCK).is_file() else None
    game = len(score.earlier) + 1
    return {"target": score.target, "wins": score.wins, "game": game, "ending": told}


def _spare(hand: Sequence[Card]) -> list[Card]:
    """The cards of a winning hand that played no part in it."""
    return [card for card in Hand(hand) if card not in (MILK, WILD, best_flavor(hand))]


def _stacks(match: Match) -> list[Card]:
    """The kinds of card thrown this turn. Each keeps its place, which is a new one every turn."""
    events, thrown = match.position.events, set[Card]()
    place = len(events) - 1
    while events[place].kind not in ("roll", "deal"):
        if events[place].kind == "throw":
            thrown.update(events[place].cards or ())
        place -= 1
    stacks = sorted(thrown)
    Random(match.race_id).shuffle(stacks)
    return stacks


def _ask(screen: Screen, button: str | None) -> dict[str, Any] | None:
    match, seat = screen.match, screen.asked()
    if seat is None or match.stuck:
        return None
    decision = referee.decision(match.position, seat)
    return {
        "seat": seat,
        "kind": decision.kind,
        "count": decision.count,
        "among": decision._among,
        "button": button,
    }


def _race(screen: Screen) -> dict[str, Any] | None:
    match = screen.match
    race, position = match.race, match.position
    if race is None or not match.racing() or match.stuck or not screen.seats:
        return None
    grabbed = grabs_so_far(position)
    milk = position.milk_thrower is not None
    return {
        "id": match.race_id,
        "person": match.people[0],
        "barred": position.milk_thrower == match.people[0],
        "milk": milk,
        "grabbed": [grabbed[seat] for seat in position.seats],
        "owed": [
            int(seat in position.waiting) if milk else HAND_SIZE - len(position.hands[seat])
            for seat in position.seats
        ],
        "bots": race.describe(),
    }
