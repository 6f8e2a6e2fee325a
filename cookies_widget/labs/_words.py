"""What the questions and most of the labs say."""

from .._engine.dice import Amount, Roll
from .._text.sentences import Plural, Sentence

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

GOES_ON = Sentence(
    "In state {state} the milk comes with probability {milk}. The wait goes on if it does not come."
)
WHO_NEXT = Sentence("Follow the arrow from {state}: play goes to the left.")
PUT_IN = Sentence("Put {one} into {other}'s equation: {equation}")
SOLVED = Sentence("Solve that for A: A = {exact}, or about {about} turns.")


def event(what: Roll | Amount) -> str:
    """The name of a roll of both dice, or of a face of the amount die."""
    names, amount = (_QUOTED, _ALL, _MILK), what
    if isinstance(what, Roll):
        names, amount = _ROLLS[what.action], what.amount
    return names[(amount == "all") + 2 * (amount == "milk")](number=amount)


# Deals
SHORT_BY = Plural(
    "The milk is here, {count} cookie short.", "The milk is here, {count} cookies short."
)
DEALT_A_WIN = Sentence("A win on the deal!")

# The two-way table
HAS_MILK = Sentence("milk")
NO_MILK = Sentence("no milk")
HAS_SET = Sentence("set")
NO_SET = Sentence("no set")
ADD_ALONG = Sentence("Each row and each column adds up to its total.")
GIVEN = Sentence("P({what} | {given}) = {top} ÷ {bottom} = {chance}")

# Tests
ENOUGH_TESTS = Sentence("You have made {most} tests. Let the computer make more.")
TEST_FIRST = Sentence("Test the die first.")
TEACHERS_DIE = Sentence("In a live class, your teacher chooses the die and reveals it.")
DIE_IS_FAIR = Sentence("The die is fair: milk is on {milks} of its {faces} faces.")
DIE_IS_LOADED = Sentence("The die is loaded: milk is on {milks} of its {faces} faces.")
BAD_COUNTS = Sentence("Give from 1 to {most} rolls, and no more milks than rolls.")
