"""What a room tells a visitor."""

from ..._text.sentences import Sentence

CLOSED = Sentence("The host has closed the room.")
FULL = Sentence("The room is full: it holds {count} screens.")
CROWDED = Sentence("Too many people are arriving at once. Reload in a moment.")
TOO_MANY_TABS = Sentence("This is open in too many tabs. Reload to bring it back here.")
USE_THE_LINK = Sentence("Open the room's own link to join it.")
TOO_LONG = Sentence("A message may have at most {count} bytes.")
TOO_FAST = Sentence("That was too many clicks at once. Wait a moment, and try again.")
FLOODED = Sentence("This page sent too many messages. Reload it to come back.")
UNREADABLE = Sentence("The room could not read what this page sent. Reload the page.")
WENT_WRONG = Sentence("Something went wrong in the room. The host's log says what.")
NO_ROOM = Sentence(
    "There is no room at this address. If you typed it, check each letter. If the host is "
    "starting the room again, reload in a moment. Otherwise ask the host for a new link."
)
NOT_ALLOWED = Sentence("The room does not allow that.")
NEEDS_JAVASCRIPT = Sentence("This page needs JavaScript.")
