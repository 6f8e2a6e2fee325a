"""The distribution of a roll, which knows how faces are spelt."""

from collections.abc import Callable
from contextlib import suppress
from itertools import product
from typing import Any

from .._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_action, as_amount
from .._support.checks import listed, spelled
from .._support.reading_code import words_in
from ._chances import Number
from ._distribution import Distribution, Event

_DICE: dict[str, tuple[Amount, ...]] = {"action": ACTIONS, "amount": AMOUNTS}
_EVERY_ROLL = [Roll(*faces) for faces in product(ACTIONS, AMOUNTS)]


class Rolls(Distribution):
    def _spelled(self, outcome: object) -> Roll:
        return _as_roll(outcome)

    def _likelihoods(self, event: Event) -> dict[Any, Number]:
        if callable(event):
            holds = event
            _check_faces(holds, lambda roll: bool(holds(roll)))
        return super()._likelihoods(event)

    def map(self, function: Callable[[Any], Any]) -> Distribution:
        mapped = super().map(function)
        if all(isinstance(outcome, bool) for outcome in mapped):
            _check_faces(function, function)
        return mapped

    def given(self, event: Event) -> Distribution:
        left = super().given(event)
        rolls = Rolls(left, left._title, left._name, left._note)
        rolls._before = left._before
        return rolls


def _as_roll(outcome: object) -> Roll:
    if not isinstance(outcome, tuple | list) or len(outcome) != 2:
        raise KeyError(f"A roll is a pair, such as ('toss', 'milk'), not {outcome!r}.")
    return Roll(as_action(outcome[0]), as_amount(outcome[1]))


def _check_faces(function: object, holds: Callable[[Roll], object]) -> None:
    """Refuse a function that looks for a face which the die does not have, such as "pass".

    Each word in the function is tried as a face. It is a slip if the function picks out just that
    word, and neither longer or shorter ones nor the real faces that it could stand for. So
    `roll.action.startswith("pass")` is sound.
    """
    for word, (die, faces) in product(words_in(function), _DICE.items()):
        if word in faces:
            continue

        def answers(face: Amount, die: str = die) -> list[object]:
            return [holds(roll._replace(**{die: face})) for roll in _EVERY_ROLL]  # type: ignore[arg-type]

        meant = [face for face in faces if spelled(word) in str(face)]
        slip = False
        with suppress(Exception):  # the function never has to cope with these made-up rolls
            if word in (*ACTIONS, *AMOUNTS):  # on the other die, where `word in roll` finds it
                slip = answers(word) != answers("?") and len(set(map(holds, _EVERY_ROLL))) == 1
            else:
                others = (f"?{word}", f"{word}?", word[:-1], *meant)
                slip = all(answers(word) != answers(other) for other in others)
        if slip:
            advice = f" For either pass, write roll.action in {tuple(meant)}." * (word == "pass")
            raise ValueError(
                f"A roll's {die} is never {word!r}: it is {listed(map(repr, faces))}.{advice}"
            )
