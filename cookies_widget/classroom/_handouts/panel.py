"""One button that makes the printable handouts."""

from collections.abc import Sequence

from ..._engine.rules import Rules, as_rules
from ..._hosts.notebook import Message, Widget
from ..._support.checks import shown
from . import handouts


class Handouts(Widget):
    """A button that makes tally sheets, worksheets, a cut-out game and the answer key.

    Each opens in a tab of its own, ready to print. `write_handouts` writes the same as files.
    """

    _bundle = "handouts"

    def __init__(self, *, rules: Rules | None = None) -> None:
        self._rules = as_rules(rules)
        super().__init__()

    def _describe(self) -> Message:
        return {}  # the pages go in a reply, so that the key is never saved into the notebook

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        if message["type"] != "make":
            raise ValueError(f"The handouts' button cannot {shown(message['type'])}.")
        return [page._asdict() for page in handouts(self._rules, None).values()]

    def _summary(self) -> str:
        return "Handouts: run this cell, and press the button to make pages to print."
