"""The odds panel. While the odds are hidden, no exact value leaves Python."""

from typing import Any

from .. import probability
from .._engine.cards import label
from .._engine.rules import DEFAULT_RULES
from .._support.checks import listed
from .._text.numbers import counted, decimal
from ..probability._numbers import Chance
from .blind_draw import BlindDraw
from .match import Match
from .screen import Screen

DRAW_ASSUMPTION = (
    "This leaves out the cards that you have traced to other hands, and treats the rest as equally "
    "likely. Players keep their best cards, so it is an estimate."
)


def odds(screen: Screen) -> dict[str, Any]:
    match = screen.match
    hidden = match.settings.hide_odds
    return {
        "roll": _roll(match, hidden),
        "draw": _draw(screen, hidden),
        "milk": None if hidden else _milk(match),
    }


def _milk(match: Match) -> dict[str, Any]:
    rules = match.game.rules
    die, rolls = rules.amount_die, match.log.count(rules).rolls
    chance = probability.roll(None, "milk", rules)
    text = (
        f"Milk is on {die.count('milk')} of {counted(len(die), 'face')}, so the mark is {chance}."
    )
    if rolls:
        text += f" In {counted(rolls, 'roll')}, expect {decimal(rolls * chance)}."
    return {"chance": float(chance), "expected": text}


def _roll(match: Match, hidden: bool) -> dict[str, Any] | None:
    roll, rules = match.game.roll, match.game.rules
    if roll is None:
        return None
    actions, amounts = rules.action_die, rules.amount_die
    working = (
        f"{actions.count(roll.action)} of {len(actions)} action faces × "
        f"{amounts.count(roll.amount)} of {len(amounts)} amount faces."
    )
    assumed = actions == DEFAULT_RULES.action_die and not hidden
    return {
        "what": f"Chance of rolling “{roll}”",
        "chance": None if hidden else str(probability.roll(roll.action, roll.amount, rules)),
        "working": [] if hidden else [working],
        "why": "We had to assume the action die's faces." if assumed else "",
    }


def _draw(screen: Screen, hidden: bool) -> dict[str, Any] | None:
    match = screen.match
    position, seat = match.position, screen.asked()
    if seat is None or position.phase != "draw":
        return None
    set_aside = position.sealed.get(seat, ())
    draw = BlindDraw.of(match.game.view(seat), position.other, position.count, set_aside)
    return {
        "what": f"Chance that this draw helps ({listed(map(label, draw.helpful))})",
        "chance": None if hidden else str(Chance(draw.chance())),
        "working": [] if hidden else draw.working(screen.narrator.who(position.other)),
        "why": DRAW_ASSUMPTION,
    }
