"""Acts on each message once and in order, however often frontend/hosts/link.ts sends it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from .._store.clicks import during_click
from .messages import Json

_KEPT = 200


class Answer(TypedDict, total=False):
    reply: object
    error: str


@dataclass(frozen=True)
class Slow:
    """A reply that takes long to work out. A room does so on another thread, holding no lock."""

    work: Callable[[], object]


def explained(error: BaseException) -> str:
    """An exception as a page shows it. Our own errors are already whole sentences."""
    if type(error) is ValueError or isinstance(error, OSError):
        return str(error)
    return f"{type(error).__name__}: {error}"


class Inbox:
    """`stored` says whether an earlier process acted on the click with this id."""

    def __init__(self, stored: Callable[[str], bool]) -> None:
        self._stored = stored
        self._answers: dict[str, Answer | None] = {}

    def receive(self, sent: Json, act: Callable[[], Answer | None]) -> Answer | None:
        """What to tell the page, if anything yet. If `act` gives None, `settle` it later."""
        click, link = sent["id"], sent.get("_link")
        after = link.get("after") if isinstance(link, dict) else None
        if click in self._answers:
            return self._answers[click]
        if isinstance(after, str) and after not in self._answers:
            return None  # an earlier message was lost, and the page will send both again
        with during_click(click):
            answer = Answer(reply=None) if self._stored(click) else act()
        self.settle(click, answer)
        return answer

    def settle(self, click: str, answer: Answer | None) -> None:
        self._answers[click] = answer
        if len(self._answers) > _KEPT:
            del self._answers[next(iter(self._answers))]
