"""The odds panel. While the odds are hidden, no exact value leaves Python."""

from .. import probability
from .._engine.rules import DEFAULT_RULES
from .._text.numbers import decimal
from .._text.sentences import joined
from ..probability._numbers import Chance
from . import page, words
from .blind_draw import BlindDraw
from .match import Match
from .narrator import roll_named
from .screen import Screen


def odds(screen: Screen, *, hidden: bool, held: bool) -> page.Odds:
    return {
        "roll": _roll(screen.match, hidden),
        "draw": _draw(screen, hidden),
        "milk": None if hidden else _milk(screen.match),
        "held": held,
    }


def _milk(match: Match) -> page.MilkChance:
    rules = match.game.rules
    die, rolls = rules.amount_die, match.log.count(rules)["rolls"]
    chance = probability.roll(None, "milk", rules)
    text = words.MILK_MARK(milks=die.count("milk"), faces=words.FACES(len(die)), chance=chance)
    if rolls:
        text += " " + words.EXPECT(rolls=words.ROLLS(rolls), expected=decimal(rolls * chance))
    return {"chance": float(chance), "expected": text}


def _roll(match: Match, hidden: bool) -> page.Chance | None:
    roll, rules = match.game.roll, match.game.rules
    if roll is None:
        return None
    actions, amounts = rules.action_die, rules.amount_die
    working = words.ROLL_WORKING(
        action=actions.count(roll.action),
        actions=len(actions),
        amount=amounts.count(roll.amount),
        amounts=len(amounts),
    )
    assumed = actions == DEFAULT_RULES.action_die and not hidden
    return {
        "what": words.ROLL_CHANCE(roll=roll_named(roll)),
        "chance": None if hidden else str(probability.roll(roll.action, roll.amount, rules)),
        "working": [] if hidden else [working],
        "why": words.ASSUMED_DIE() if assumed else "",
    }


def _draw(screen: Screen, hidden: bool) -> page.Chance | None:
    match = screen.match
    position, seat = match.position, screen.asked()
    if seat is None or position.phase != "draw":
        return None
    set_aside = position.sealed.get(seat, ())
    draw = BlindDraw.of(match.game.view(seat), position.other, position.count, set_aside)
    cards = joined((words.KINDS[card]() for card in draw.helpful), words.OR)
    return {
        "what": words.DRAW_CHANCE(cards=cards) if cards else words.DRAW_CHANCE_NONE(),
        "chance": None if hidden else str(Chance(draw.chance())),
        "working": [] if hidden else draw.working(screen.narrator.who(position.other)),
        "why": words.DRAW_ASSUMPTION(),
    }
