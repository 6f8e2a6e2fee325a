"""What a student reads in the hand-in box."""

from .._text.sentences import Plural, Sentence

PASTE_TOO_LONG = Sentence("That is far too long for a code. Paste only your own.")
NO_CODE = Sentence("There is no hand-in code in that. A code starts with YUM.")
BAD_CODE = Sentence("That code {problem}. Copy all of it, and try again.")
SEVERAL_STUDENTS = Sentence("That holds the codes of several students. Paste only your own.")
NOT_A_LINK = Sentence("That is not a class's link. Copy all of it from your teacher.")
BACK = Sentence("✓ Your work is back.")
BACK_WITH_ROLLS = Plural(
    "✓ Your work is back, with {count} roll from that code.",
    "✓ Your work is back, with {count} rolls from that code.",
)
HERE_ALREADY = Sentence("✓ Everything in that code was here already.")
