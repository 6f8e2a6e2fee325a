"""What a comparison says."""

from typing import NamedTuple

from .._text.sentences import Plural, Sentence


class Trials(NamedTuple):
    counted: Plural
    yours: Sentence
    show: Sentence
    update: Sentence
    out_of: Sentence
    none_yet: Sentence


# By a question's `trials`.
TRIALS = {
    "rolls": Trials(
        Plural("{count} roll", "{count} rolls"),
        Sentence("Your rolls"),
        Sentence("Show your rolls"),
        Sentence("Update your rolls"),
        Sentence("Out of how many rolls"),
        Sentence("You have no rolls yet. Go back and get some."),
    ),
    "games": Trials(
        Plural("{count} game", "{count} games"),
        Sentence("Your games"),
        Sentence("Show your games"),
        Sentence("Update your games"),
        Sentence("Out of how many games"),
        Sentence("You have no games yet. Go back and get some."),
    ),
    "deals": Trials(
        Plural("{count} deal", "{count} deals"),
        Sentence("Your deals"),
        Sentence("Show your deals"),
        Sentence("Update your deals"),
        Sentence("Out of how many deals"),
        Sentence("You have no deals yet. Go back and get some."),
    ),
    "waits": Trials(
        Plural("{count} wait", "{count} waits"),
        Sentence("Your waits"),
        Sentence("Show your waits"),
        Sentence("Update your waits"),
        Sentence("Out of how many waits"),
        Sentence("You have no waits yet. Go back and get some."),
    ),
    "dry spells": Trials(
        Plural("{count} dry spell", "{count} dry spells"),
        Sentence("Your dry spells"),
        Sentence("Show your dry spells"),
        Sentence("Update your dry spells"),
        Sentence("Out of how many dry spells"),
        Sentence("You have no dry spells yet. Go back and get some."),
    ),
    "tests": Trials(
        Plural("{count} test", "{count} tests"),
        Sentence("Your tests"),
        Sentence("Show your tests"),
        Sentence("Update your tests"),
        Sentence("Out of how many tests"),
        Sentence("You have no tests yet. Go back and get some."),
    ),
    "bot games": Trials(
        Plural("{count} bot game", "{count} bot games"),
        Sentence("Your bot games"),
        Sentence("Show your bot games"),
        Sentence("Update your bot games"),
        Sentence("Out of how many bot games"),
        Sentence("You have no bot games yet. Go back and get some."),
    ),
    "matches": Trials(
        Plural("{count} match", "{count} matches"),
        Sentence("Your matches"),
        Sentence("Show your matches"),
        Sentence("Update your matches"),
        Sentence("Out of how many matches"),
        Sentence("You have no matches yet. Go back and get some."),
    ),
    "trials": Trials(
        Plural("{count} trial", "{count} trials"),
        Sentence("Your trials"),
        Sentence("Show your trials"),
        Sentence("Update your trials"),
        Sentence("Out of how many trials"),
        Sentence("You have no trials yet. Go back and get some."),
    ),
}
NO_ROLLS = Sentence("You have no rolls yet. Play, or roll 1 or 10 at a time.")
NO_GAMES = Sentence("You have no games of {players} players yet. Go back and get some.")

GUESS = Sentence("Your prediction")
CLASS, SHOW_CLASS = Sentence("Your class"), Sentence("Show your class")
MADE_UP = Sentence("A made-up class")
SIMULATION, SHOW_SIMULATION = Sentence("Simulation"), Sentence("Show the simulation")
EXACT, SHOW_EXACT = Sentence("Exact value"), Sentence("Show the exact value")
ANSWER, SHOW_ANSWER = Sentence("Answer"), Sentence("Show the answer")
CHANCE = Sentence("Chance")

NONE_YET = Sentence("none yet")
OF = Sentence("{hits} of {trials}")
MEAN_OF = Sentence("mean of {trials}")
RANGE = Sentence("{low} to {high}")
INTERVALS = Sentence(
    "A line with two ends is a 95% interval. Such lines catch the true value about 19 times in 20."
)
CLASS_DOTS = Sentence("In the class's row, each small dot is one student.")
SIMULATED_DOTS = Sentence("In the simulation, each small dot is {trials}.")
MISSED = Sentence(
    "{row}: the interval missed the exact value. Luck alone does that about one time in 20."
)
OTHER_PLAY = Sentence("So can playing another way, or at another table.")
OTHER_DICE = Sentence("Rolls of edited dice are left out: this chart is about the usual dice.")
PLAYED_BY = Sentence("Your games were played by {players}.")
TOO_FEW = Sentence(
    "Yours are too few, or too alike, for an interval. Their mean can be far from the true one."
)
BAD_TOTAL = Sentence("The first number must be from 0 to {size}, and the second from 1 to {most}.")

RIGHT = Sentence("Your prediction was right.")
CLOSE = Sentence("Your prediction was close.")
OTHER = Sentence("Not what you predicted.")
TOO_HIGH = Sentence("Your prediction was too high.")
TOO_LOW = Sentence("Your prediction was too low.")
