"""What the questions and the labs with dice say."""

from .._engine.dice import Amount, Roll
from .._text.sentences import Sentence

PREDICT_FIRST = Sentence("Lock in your prediction first.")
EXACT_WAITS = Sentence("Exact chances wait for your prediction.")
EXACT_HELD = Sentence("Exact chances wait for your teacher.")

TITLES = {
    "prediction": Sentence("Predict"),
    "check": Sentence("Check yourself"),
    "exit": Sentence("Exit question"),
    "writing": Sentence("In your own words"),
}
LOCKED = Sentence("Your prediction is locked, and cannot be changed.")
TOO_LONG = Sentence("There is room for {room} characters, not {length}.")

SQUARES = Sentence("your squares")
_MILK, _ALL, _QUOTED = Sentence("milk"), Sentence("“all”"), Sentence("“{number}”")
_ROLLS = {
    "swap": (Sentence("“swap {number}”"), Sentence("“swap all”"), Sentence("“swap the milk”")),
    "toss": (Sentence("“toss {number}”"), Sentence("“toss all”"), Sentence("“toss the milk”")),
    "pass_left": (
        Sentence("“pass {number} left”"),
        Sentence("“pass all left”"),
        Sentence("“pass the milk left”"),
    ),
    "pass_right": (
        Sentence("“pass {number} right”"),
        Sentence("“pass all right”"),
        Sentence("“pass the milk right”"),
    ),
}
FULL_OF_WAITS = Sentence("The lab holds {most} waits. Clear it to wait again.")
FULL_OF_SAMPLES = Sentence("The lab holds {most} samples a row. Clear it for more.")
AT_ONCE = Sentence("One press does from 1 to {most}.")
GRID_ROOM = Sentence("The grid has room for {most} faces on each die.")
MYSTERY_IS_FIXED = Sentence("A mystery die cannot be changed.")
TEACHER_REVEALS = Sentence("Your teacher will reveal the die.")


def event(what: Roll | Amount) -> str:
    """The name of a roll of both dice, or of a face of the amount die."""
    names, amount = (_QUOTED, _ALL, _MILK), what
    if isinstance(what, Roll):
        names, amount = _ROLLS[what.action], what.amount
    return names[(amount == "all") + 2 * (amount == "milk")](number=amount)
