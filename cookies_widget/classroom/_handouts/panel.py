"""One button that makes the printable handouts."""

from typing import ClassVar, TypedDict

from ..._engine.rules import Rules, as_rules
from ..._hosts.widget import Widget
from ..._panel import Message, Panel
from ..._text.language import ENGLISH, as_language, speaking
from . import handouts

FRONTEND = "classroom/handouts"


class State(TypedDict):
    """The pages go in a reply, so that the key is never saved into the notebook."""


class Printable(TypedDict):
    title: str
    html: str


class Make(Message):
    language: str = ENGLISH
    reply: ClassVar[list[Printable]]


class HandoutsPanel(Panel[State]):
    """A button that makes tally sheets, worksheets, a cut-out game and the answer key.

    Each opens in a tab of its own, ready to print. `write_handouts` writes the same as files.
    """

    bundle, messages = "handouts", Make

    def __init__(self, *, rules: Rules | None = None) -> None:
        super().__init__()
        self._rules = as_rules(rules)

    def describe(self) -> State:
        return {}

    def handle(self, message: Make) -> list[Printable]:
        with speaking(as_language(message.language)):
            pages = handouts(self._rules, None).values()
        return [Printable(title=page.title, html=page.html) for page in pages]

    def summary(self) -> str:
        return "Handouts: run this cell, and press the button to make pages to print."


class Handouts(Widget, panel=HandoutsPanel):
    pass
