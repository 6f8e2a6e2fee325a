"""What a face, or a roll of both dice, is called on the board and on the tally pad."""

from .._engine.dice import Amount
from .._text.sentences import Sentence

_FACES = {
    "all": Sentence("all"),
    "milk": Sentence("milk"),
    "swap": Sentence("swap"),
    "pass_left": Sentence("pass left"),
    "pass_right": Sentence("pass right"),
    "toss": Sentence("toss"),
}
_THE_MILK = Sentence("the milk")
_ROLLS = {
    "swap": Sentence("swap {amount}"),
    "pass_left": Sentence("pass {amount} left"),
    "pass_right": Sentence("pass {amount} right"),
    "toss": Sentence("toss {amount}"),
}


def roll_name(action: str | None, amount: Amount | None) -> str:
    """None is a die that is not counted."""
    if action and amount:
        return _ROLLS[action](amount=_THE_MILK() if amount == "milk" else roll_name(None, amount))
    face = action or amount
    return _FACES[face]() if isinstance(face, str) else str(face)
