"""The house rules."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, fields
from typing import TypeVar

from .._support.checks import several, shown, true_or_false, whole_number
from .cards import HAND_SIZE
from .dice import Amount, as_action, as_amount

MAX_FACES = 100
Face = TypeVar("Face")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The dice and house rules of a game.

    action_die: its faces, from "swap", "pass_left", "pass_right" and "toss". The default is an
        assumption: our sources name the four actions but not the six faces.
    amount_die: its faces, from 1, 2, 3, "all" and "milk".
    set_size: how many cookies of one flavor win, together with the milk.
    blind_swap: whether a swap draws the partner's cards unseen. If not, the partner chooses them.
    """

    action_die: Sequence[str] = ("swap", "swap", "pass_left", "pass_right", "toss", "toss")
    amount_die: Sequence[Amount] = (1, 2, 3, "all", "milk", "milk")
    set_size: int = 5
    blind_swap: bool = True

    def __post_init__(self) -> None:
        true_or_false(self.blind_swap, "blind_swap")
        tidy = {
            "action_die": _die(self.action_die, as_action, "action_die", "['swap', 'toss']"),
            "amount_die": _die(self.amount_die, as_amount, "amount_die", "[1, 2, 'milk']"),
            # One place in a winning hand goes to the milk.
            "set_size": whole_number(self.set_size, 1, HAND_SIZE - 1, "set_size"),
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)


def _die(faces: object, read: Callable[[object], Face], name: str, like: str) -> tuple[Face, ...]:
    given = several(faces, name, like)
    if not 1 <= len(given) <= MAX_FACES:
        raise ValueError(f"{name} needs from 1 to {MAX_FACES} faces, not {len(given)}.")
    return tuple(map(read, given))


DEFAULT_RULES = Rules()


def unsupported(rules: Rules, known: Collection[str]) -> list[str]:
    """The house rules in force that are not among the `known` fields.

    Whatever has its own copy of the rules names the fields that it follows, and asks this first.
    """
    return [
        field.name
        for field in fields(rules)
        if field.name not in known and getattr(rules, field.name) != field.default
    ]


def as_rules(rules: object) -> Rules:
    if rules is None:
        return DEFAULT_RULES
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be like Rules(set_size=4), or None, not {shown(rules)}.")
    return rules
