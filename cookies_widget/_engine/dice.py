"""The faces of the two dice, and a roll of both."""

from typing import NamedTuple

from .._support.checks import listed, shown, spelled

Amount = int | str
ACTIONS = ("swap", "pass_left", "pass_right", "toss")
AMOUNTS: tuple[Amount, ...] = (1, 2, 3, "all", "milk")
_AMOUNTS_BY_NAME = {str(amount): amount for amount in AMOUNTS}


class Roll(NamedTuple):
    """What to do, and with how many cards."""

    action: str
    amount: Amount

    def __str__(self) -> str:
        verb, _, side = self.action.partition("_")
        return f"{verb} {'the milk' if self.amount == 'milk' else self.amount} {side}".strip()

    def __repr__(self) -> str:
        return f"<{self}>"


def as_action(face: object) -> str:
    if isinstance(face, str) and spelled(face) in ACTIONS:
        return spelled(face)
    raise ValueError(
        f"{shown(face)} is not a face of the action die. Use {listed(map(repr, ACTIONS))}."
    )


def as_amount(face: object) -> Amount:
    amount = _AMOUNTS_BY_NAME.get(str(face).strip().lower())
    if amount is None:
        raise ValueError(
            f"{shown(face)} is not a face of the amount die. Use {listed(map(repr, AMOUNTS))}."
        )
    return amount
