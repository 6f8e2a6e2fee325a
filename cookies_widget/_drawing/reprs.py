"""Cards, hands, rolls and views as pictures in a notebook. The engine itself knows no art."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from .._engine.cards import Card, Hand, label
from .._engine.dice import Roll
from .._engine.view import View, heading
from .art import row_html


def cards_html(cards: Iterable[Card]) -> str:
    return row_html((f"card-{card}", label(card)) for card in cards)


def _roll_html(roll: Roll) -> str:
    return row_html((f"die-{face}", str(face).replace("_", " ")) for face in roll)


def _view_html(view: View) -> str:
    pile = f"<p>In the pile:</p>{cards_html(view.pile)}" if view.pile else ""
    return f"<p>{escape(heading(view))}</p>{cards_html(view.hand)}{pile}"


def install() -> None:
    """Teach the engine's types to draw themselves."""
    drawings: dict[type, Callable[[Any], str]] = {
        Card: lambda card: cards_html([card]),
        Hand: cards_html,
        Roll: _roll_html,
        View: _view_html,
    }
    for kind, draw in drawings.items():
        setattr(kind, "_repr_html_", draw)  # noqa: B010
