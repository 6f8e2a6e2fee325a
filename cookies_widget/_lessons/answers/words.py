"""Why a typed answer is sent back."""

from ..._text.sentences import Sentence

WRITE_A_CHANCE = Sentence("Write one number, like 3/4, 0.75 or 75%.")
WRITE_A_NUMBER = Sentence("Write one number, like 25 or 7.5.")

EMPTY = Sentence("Type an answer first.")
TOO_LONG = Sentence("That is too long. An answer has at most {most} characters.")
UNREAD = Sentence("That does not read as a number.")
UNKNOWN_WORD = Sentence("That does not read as a number, because of “{word}”.")
WORK_IT_OUT = Sentence("Work it out first.")
FACTORIAL = Sentence("In mathematics, ! means factorial. Work it out, or leave the ! off.")
TWO_ANSWERS = Sentence("Those are two different answers.")
TWO_READINGS = Sentence("Those words can be read two ways. Use digits.")
TOO_MANY_POINTS = Sentence("That has too many points or commas.")
OVER_ZERO = Sentence("The bottom of a fraction cannot be zero.")
ODDS = Sentence("That could be odds or a fraction. Write a chance like 3/4 or 75%.")
BELOW_ZERO = Sentence("The answer cannot be below zero.")
MEANT_PERCENT = Sentence("A chance lies between 0 and 1. Did you mean {number}%?")
NO_CHANCE = Sentence("A chance lies between 0 and 1, or between 0% and 100%.")
NO_PERCENTAGE = Sentence("This asks for a number, not a percentage. Write it like 25 or 7.5.")
TOO_LARGE = Sentence("That is too large. The most you can enter is {most}.")
COMMA = Sentence("That comma can be read two ways. Write {whole} or {decimal}.")
