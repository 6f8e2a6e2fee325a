"""First-step analysis on a diagram of three states: how long until the milk comes to you?"""

from fractions import Fraction
from functools import partial
from typing import TypedDict

from .._drawing import lab_pictures
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons.answers import read_chance, rounds_to
from .._text.numbers import fixed
from .._work.summary import fingerprint
from . import _words as words
from ._blanks import Blank, Blanks, BlanksState, Check, GiveUp
from ._lab import Lab

FRONTEND = "labs/chain-lab"
SHARED_MESSAGES = (Check, GiveUp)

NAMES = "ABC"  # you roll next, the player on your left does, or the player on your right


class Node(TypedDict):
    name: str
    milk: str  # the chance that the wait ends on this turn
    wait: str  # once the equations are right


class State(BlanksState):
    nodes: list[Node]
    solution: list[str]


def milk_comes(rules: Rules) -> list[Fraction]:
    """In each state, the chance that this turn's roll brings you the milk from a neighbor."""
    actions = rules.action_die
    if actions.count("pass_left") != actions.count("pass_right"):
        raise ValueError(
            "This lab needs as many faces that pass left as right. "
            "If not, it matters which neighbor has the milk, and three states are too few."
        )
    each = Fraction(rules.amount_die.count("milk"), len(rules.amount_die) * len(actions))
    # It is passed toward you, or it is tossed and you win the race of two.
    anyone = each * (actions.count("pass_left") + Fraction(actions.count("toss"), 2))
    chances = [anyone + each * actions.count("swap"), anyone, anyone]
    if not any(chances):
        raise ValueError("This amount die has no milk, so the wait would never end.")
    return chances


class ChainLabPanel(Lab[State]):
    """A diagram of three states, and an equation to fill in for each.

    Three are playing, and only milk rolls move the milk. A state is who rolls next, and the unknown
    is the expected number of turns until the milk comes to you.
    """

    bundle, messages = "chain-lab", Check | GiveUp

    def __init__(self, *, rules: Rules | None = None) -> None:
        rules = as_rules(rules)
        self._milk = milk_comes(rules)
        super().__init__()
        blanks = {}
        for name, after, milk in zip(NAMES, NAMES[1:] + NAMES[0], self._milk, strict=True):
            hint = partial(words.GOES_ON, state=name, milk=milk)
            blanks[f"{name} chance"] = Blank(str(1 - milk), partial(_is_chance, 1 - milk), hint)
            blanks[f"{name} next"] = Blank(after, after.__eq__, partial(words.WHO_NEXT, state=name))
        self._blanks = Blanks(self.work, f"chain {fingerprint(rules)}", blanks)
        self._start()

    @property
    def waits(self) -> dict[str, Fraction]:
        """The exact expected wait from each of "A", "B" and "C"."""
        a, b, c = (1 - milk for milk in self._milk)
        first = (1 + a + a * b) / (1 - a * b * c)
        return {"A": first, "B": 1 + b * (1 + c * first), "C": 1 + c * first}

    def handle(self, message: Check | GiveUp) -> None:
        self._blanks.handle(message)

    def describe(self) -> State:
        filled, waits = self._blanks.describe(), self.waits
        a, b, c = (1 - milk for milk in self._milk)
        solution = [
            words.PUT_IN(one="C", other="B", equation=f"B = {1 + b} + ({b * c}) A"),
            words.PUT_IN(one="B", other="A", equation=f"A = {1 + a + a * b} + ({a * b * c}) A"),
            words.SOLVED(exact=waits["A"], about=fixed(waits["A"], 2)),
        ]
        return {
            **filled,
            "nodes": [
                {"name": name, "milk": str(milk), "wait": fixed(waits[name], 2) * filled["done"]}
                for name, milk in zip(NAMES, self._milk, strict=True)
            ],
            "solution": solution if filled["done"] else [],
        }

    def summary(self) -> str:
        return (
            "Chain lab: three states of a wait for the milk, and an equation to fill in for each."
        )

    def picture(self) -> bytes:
        return lab_pictures.chain(self.describe())


def _is_chance(exact: Fraction, text: str) -> bool:
    return rounds_to(read_chance(text), exact)


class ChainLab(Widget, panel=ChainLabPanel, names=["waits"]):
    pass
