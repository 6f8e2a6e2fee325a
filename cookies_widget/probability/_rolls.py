"""The distribution of a roll, which knows how faces are spelt."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import product
from typing import Any

from .._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_action, as_amount
from .._support.checks import listed, spelled
from .._support.reading_code import words_in
from ._chances import Number
from ._distribution import Distribution
from ._numbers import Chance

_DICE: dict[str, tuple[Amount, ...]] = {"action": ACTIONS, "amount": AMOUNTS}
_EVERY_ROLL = [Roll(*faces) for faces in product(ACTIONS, AMOUNTS)]


class Rolls(Distribution):
    def __getitem__(self, outcome: object) -> Number:
        return self._chances.get(_as_roll(outcome), Chance(0))

    def _outcomes_in(self, event: Callable[[Roll], object] | Iterable[object]) -> list[Any]:
        if callable(event):
            holds = event
            _check_faces(holds, lambda roll: bool(holds(roll)))
        elif isinstance(event, Iterable) and not isinstance(event, str):
            event = map(_as_roll, event)  # so that two spellings of a roll count once
        return super()._outcomes_in(event)

    def map(self, function: Callable[[Any], Any]) -> Distribution:
        mapped = super().map(function)
        if all(isinstance(outcome, bool) for outcome in mapped):
            _check_faces(function, function)
        return mapped

    def given(self, event: Callable[[Any], object] | Iterable[Any]) -> Distribution:
        left = super().given(event)
        return Rolls(left, left._title, left._name, left._note)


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
