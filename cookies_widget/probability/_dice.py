"""Exact answers about the two dice."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from .._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_action, as_amount
from .._engine.rules import DEFAULT_RULES, Rules
from .._support.checks import how_many, spelled
from .._text.language import translated
from .._text.numbers import counted
from .._text.sentences import said
from ._distribution import Distribution
from ._numbers import Chance, Exact
from ._rolls import Rolls
from ._supported import DICE, supported
from ._wait import Wait

MAX_TURNS = 100_000
MAX_ROLLS = 2_000  # the exact fractions for this many have thousands of digits
MAX_IN_A_ROW = 10


def assumed(rules: Rules) -> str:
    """The warning that goes with any figure that depends on the default action die."""
    if sorted(rules.action_die) != sorted(DEFAULT_RULES.action_die):
        return ""
    return said(
        "The action die is an assumption: {faces}.",
        faces=", ".join(translated(face.replace("_", " ")) for face in rules.action_die),
    )


def _actions(face: object) -> list[Amount]:
    if isinstance(face, str) and spelled(face) == "pass":
        return ["pass_left", "pass_right"]
    if str(face).strip().lower() in map(str, AMOUNTS):
        shown_face = f'"{face}"' if isinstance(face, str) else face
        raise ValueError(f"That face is on the amount die: write roll(amount={shown_face}).")
    return [as_action(face)]


def _share(die: Iterable[Amount], wanted: object, read: Callable[[object], list[Amount]]) -> Chance:
    if wanted is None:
        return Chance(1)
    group = wanted if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]
    faces = {face for name in group for face in read(name)}
    hits = [face in faces for face in die]
    return Chance(sum(hits), len(hits))


def roll(
    action: str | Iterable[str] | None = None,
    amount: Amount | Iterable[Amount] | None = None,
    rules: Rules | None = None,
) -> Fraction:
    """The chance of a roll, such as roll("toss", "milk") or roll(amount=[1, 2]).

    Give each die one face, a list of faces, or None for any. "pass" means either direction.
    """
    rules = supported(rules, DICE)
    actions = _share(rules.action_die, action, _actions)
    return actions * _share(rules.amount_die, amount, lambda face: [as_amount(face)])


def rolls(rules: Rules | None = None) -> Distribution:
    """Every roll of the two dice. For any group of them, use `rolls().chance(...)`."""
    rules = supported(rules, DICE)
    chances = {Roll(a, n): roll(a, n, rules) for a in ACTIONS for n in AMOUNTS}
    return Rolls(chances, "One roll of both dice", "roll", assumed(rules))


def _milk(rules: Rules | None) -> Fraction:
    return Fraction(roll(amount="milk", rules=rules))


def milk_within(turns: int, rules: Rules | None = None) -> Fraction:
    """The chance of at least one milk roll in `turns` turns."""
    turns = how_many(turns, 0, MAX_TURNS, "The number of turns")
    return Chance(1 - (1 - _milk(rules)) ** turns)


def milk_count(rolls: int, rules: Rules | None = None) -> Distribution:
    """How many of `rolls` rolls are milk: a binomial distribution."""
    rolls = how_many(rolls, 0, MAX_ROLLS, "The number of rolls")
    milk = _milk(rules)
    chances, ways = {}, 1
    for milks in range(rolls + 1):
        chances[milks] = ways * milk**milks * (1 - milk) ** (rolls - milks)
        ways = ways * (rolls - milks) // (milks + 1)
    return Distribution(chances, f"Milks in {counted(rolls, 'roll')}", "milks")


def milk_wait(rules: Rules | None = None, *, in_a_row: int = 1) -> Wait:
    """How many turns it takes to roll milk, counting the turn that does."""
    run = how_many(in_a_row, 1, MAX_IN_A_ROW, "in_a_row")
    milk = _milk(rules)
    if not milk:
        raise ValueError("This amount die has no milk face, so the wait for milk never ends.")
    mean = sum((milk**-length for length in range(1, run + 1)), Fraction(0))
    variance = Fraction(0)
    if milk < 1:
        rate = (1 - milk) * milk**run
        variance = 1 / rate**2 - (2 * run + 1) / rate - milk / (1 - milk) ** 2
    title = "Turns until milk is rolled" + (f" {run} times in a row" if run > 1 else "")
    ends = _runs_ending(milk, run)
    return Wait(ends, (Exact(mean), variance), title, most_turns=MAX_ROLLS, never=Fraction(0))


def _runs_ending(milk: Fraction, run: int) -> Iterator[Fraction]:
    # streaks[i]: the chance of still waiting, with the last i rolls milk.
    streaks = deque([Fraction(1)] + [Fraction(0)] * (run - 1))
    yield Fraction(0)
    while True:
        broken = sum(streaks) * (1 - milk)
        streaks = deque(chance * milk for chance in streaks)
        yield streaks.pop()
        streaks.appendleft(broken)
