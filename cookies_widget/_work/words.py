"""What a student is told about their work."""

from .._text.sentences import Sentence

ANOTHERS_CODE = Sentence(
    "That code is from {theirs}, but this is the work of {ours}. Start fresh first."
)
ANSWER_TOO_LONG = Sentence("An answer has at most {most} characters, not {length}.")
WRITTEN_BACK = Sentence("{file} was emptied, and has been filled again from memory.")
NEWER_WORK = Sentence("That work is from a newer cookies-widget. Upgrade to open it.")
DAMAGED_WORK = Sentence("That work is damaged, so none of it was added.")
NOT_A_SEAT = Sentence("A seat number is a whole number from 1 to {most}, such as 12.")
