"""A screen as the page draws it. Cards come only from the viewer's view and face-up events."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import cast

from .._engine import referee
from .._engine.cards import FLAVORS, HAND_SIZE, MILK, WILD, Card, Hand, best_flavor, best_set
from .._engine.view import memory_of
from .._text.sentences import joined
from . import page, words
from .match import Match
from .prompts import prompt
from .race import grabs_so_far
from .score import ending
from .screen import Screen
from .seating import BOT_NAMES, LEVELS
from .story import dice


def goal(hand: Sequence[Card], set_size: int) -> page.Goal:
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


def scene(screen: Screen, *, held: bool, lesson: bool) -> page.State:
    """`held` is whether a teacher keeps the exact chances back."""
    match, settings = screen.match, screen.settings
    settings.hide_odds |= held
    game, position, narrator = match.game, match.position, screen.narrator
    view = game.view(screen.viewer)
    face_up = settings.face_up and not match.people
    hands: list[Sequence[str]] = [["back"] * size for size in view.hand_sizes]
    for seat in position.seats if face_up else {screen.viewer, game.winner}:
        if seat is not None:
            hands[seat] = Hand(position.hands[seat])
    in_front = hands[screen.nearest]
    line, button = prompt(screen, narrator)
    told = screen.story.latest(narrator, screen.viewer, face_up=face_up)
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
        "beats": told.beats,
        "log": told.log,
        "setUp": match.set_up.to_form(),
        "strategies": [{"name": name, "wins": LEVELS.get(name)} for name in match.bots],
        "botNames": BOT_NAMES,
        "flavors": FLAVORS,
        "settings": cast(page.Settings, asdict(settings)),
        "remark": words.NO_BOT(bots=joined(match.lost_bots)) if match.lost_bots else "",
        "odds": _odds(screen, hidden=settings.hide_odds, held=held) if settings.odds else None,
        "milkRolls": match.log.count(game.rules),
        "score": _score(screen),
        "lesson": lesson,
        # The panel knows these.
        "news": [],
        "mayReview": False,
        "branched": False,
        "review": None,
    }


def _odds(screen: Screen, *, hidden: bool, held: bool) -> page.Odds:
    from .odds import odds  # only now, so that the first table appears sooner

    return odds(screen, hidden=hidden, held=held)


def _score(screen: Screen) -> page.Score:
    score, narrator = screen.match.score, screen.narrator
    told = None
    if score.champion is not None:
        told = ending(score, score.champion if narrator.you is None else narrator.you, narrator)
    return {
        "target": score.target,
        "wins": score.wins,
        "game": len(score.earlier) + 1 if score.counts else None,
        "ending": told,
        "inPlay": screen.match.in_play,
    }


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


def _ask(screen: Screen, button: str | None) -> page.Ask | None:
    match, seat = screen.match, screen.asked()
    if seat is None or match.stuck:
        return None
    decision = referee.decision(match.position, seat)
    return {
        "seat": seat,
        "kind": decision.kind,
        "count": decision.count,
        "among": decision.among,
        "button": button,
    }


def _race(screen: Screen) -> page.Race | None:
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
