"""What people are told about a stored file."""

from .._text.sentences import Plural, Sentence

DISK_FULL = Sentence(
    "The disk is full, so {file} cannot be saved. Make some room before you stop, "
    "and nothing will be lost."
)
TOO_LARGE = Sentence(
    "{file} cannot be saved, since it has reached its limit of {limit} MB. "
    "What is new lasts only until Python stops."
)
CANNOT_SAVE = Sentence(
    "{file} cannot be saved ({cause}). Until that is put right, "
    "what is new lasts only until Python stops."
)
CANNOT_READ = Sentence("{file} cannot be read ({cause}).")
PARTLY_READ = Sentence("Only part of {file} is counted: it is far past the size limit.")
EMPTIED = Sentence("{file} was emptied, so what it held may be missing.")
DAMAGED_LINES = Plural(
    "In {file}, {count} line is damaged: kept there, but not counted.",
    "In {file}, {count} lines are damaged: kept there, but not counted.",
)
NEWER_LINES = Plural(
    "In {file}, {count} line is from a newer cookies-widget: kept there, but not counted.",
    "In {file}, {count} lines are from a newer cookies-widget: kept there, but not counted.",
)
DAMAGED_FILE = Sentence("{file} is damaged, so what it held is left out.")
NEWER_FILE = Sentence("{file} is from a newer cookies-widget. Upgrade to open it.")
FROM_SPARE = Sentence("{file} was damaged, so its spare copy was used.")
NOT_HTTPS = Sentence(
    "This site's address does not start with https, so your work and saved games are lost "
    "when the page is reloaded or closed. Copy your hand-in code before you leave."
)
