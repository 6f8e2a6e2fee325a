"""What a room serves, and who comes to it."""

from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

Message = dict[str, Any]


def attachments(message: Message) -> list[memoryview]:
    """The files that came with a message, as `Panel.receive` takes them."""
    files = message.get("_files")
    return [memoryview(b64decode(str(file))) for file in files] if isinstance(files, list) else []


@dataclass(eq=False)
class Visitor:
    """One open page. Its `token` is a secret of its browser's, which that browser's tabs share."""

    token: str
    is_host: bool
    round_trip: float = 0.1  # seconds: the longest of the latest few
    outside: bool = False  # a page of another origin, which came to the post


class Activity(Protocol):
    """A table or a class. The room calls all of this on its own thread.

    One that sets `pages` has other bundles, which the link's query names.
    One that sets `takes_post` also hears from pages of any origin, at `post/socket`. Such a visitor
    is `outside`, and is never the host.
    """

    page: str  # the bundle that draws the page
    capacity: int  # browsers at once, beyond which only the host and known visitors get in
    message_bytes: int  # the most that a guest may send at once

    @property
    def title(self) -> str: ...

    def knows(self, token: str) -> bool:
        """Whether this token has a place here, such as a seat."""

    def arrive(self, visitor: Visitor) -> None:
        """A page has connected. A ValueError turns it away, and tells it why."""

    def leave(self, visitor: Visitor) -> None: ...

    def stored(self, visitor: Visitor, click: str) -> bool:
        """Whether this click's effect is already stored, by a process that never answered it."""

    def states(self, visitor: Visitor) -> Mapping[str, object]:
        """All that this page may know, as the state of each widget that it shows."""

    def handle(self, visitor: Visitor, widget: str, message: Message) -> object:
        """Act on a message, whose "type" is text, and return the reply. A ValueError refuses it."""
