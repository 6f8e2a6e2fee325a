"""The odds panel. While the odds are hidden, no exact value leaves Python."""

from fractions import Fraction
from typing import Any

from .. import probability
from .._engine.cards import label
from .._engine.rules import DEFAULT_RULES
from .._support.checks import listed
from .._support.formatting import counted, decimal, percent
from ..probability._numbers import Chance
from .advice import helpful_draw
from .match import Match
from .screen import Screen

DRAW_ASSUMPTION = (
    "From the cards that you have seen move, assuming that the rest are equally likely to be "
    "anywhere."
)


def odds(screen: Screen) -> dict[str, Any]:
    match, log = screen.match, screen.match.log
    hidden = match.settings.hide_odds
    rolls, milks, expected = len(log.rolls), log.milks, log.expected_milks()
    chance = expected / rolls if rolls else probability.roll(None, "milk", match.game.rules)
    seen = f"{counted(milks, 'milk roll')} in {counted(rolls, 'roll')}"
    so_far = f" The count to expect by now is {decimal(expected)}." if rolls else ""
    return {
        "roll": _roll(match, hidden),
        "draw": _draw(screen, hidden),
        "milk": {
            "seen": f"{seen} ({percent(Fraction(milks, rolls))})" if rolls else "No rolls yet",
            "share": milks / rolls if rolls else None,
            "chance": None if hidden else float(chance),
            "expected": None
            if hidden
            else f"The mark is the exact chance, {Chance(chance)}." + so_far,
        },
    }


def _roll(match: Match, hidden: bool) -> dict[str, Any] | None:
    roll, rules = match.game.roll, match.game.rules
    if roll is None:
        return None
    actions, amounts = rules.action_die, rules.amount_die
    working = (
        f"{actions.count(roll.action)} of {len(actions)} action faces × "
        f"{amounts.count(roll.amount)} of {len(amounts)} amount faces."
    )
    if actions == DEFAULT_RULES.action_die:
        working += " We had to assume the action die's faces."
    chance = str(probability.roll(roll.action, roll.amount, rules))
    return {
        "what": f"“{roll}”",
        "chance": None if hidden else chance,
        "why": "" if hidden else working,
    }


def _draw(screen: Screen, hidden: bool) -> dict[str, Any] | None:
    match = screen.match
    position, seat = match.position, screen.asked()
    if seat is None or position.phase != "draw":
        return None
    set_aside = position.sealed.get(seat, ())
    helpful, chance = helpful_draw(match.game.view(seat), position.other, position.count, set_aside)
    return {
        "what": f"({listed(map(label, helpful))})",
        "chance": None if hidden else str(Chance(chance)),
        "why": DRAW_ASSUMPTION,
    }
