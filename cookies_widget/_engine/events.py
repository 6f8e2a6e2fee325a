"""What happens at the table, and who gets to see it."""

from typing import NamedTuple

from .cards import Hand
from .dice import Roll


class Event(NamedTuple):
    """One thing that happened. `cards` is None for a seat that did not see them.

    kind      what happened
    deal      `seat` was dealt `cards`
    roll      `seat` rolled `roll`
    partner   `seat` chose to swap with `other`
    give      `seat` gave `cards` to `other`, face down
    draw      `seat` drew `cards` at random from `other`
    milk      `seat` gave the milk to `other`; to itself if it rolled a swap for its own milk
    throw     `seat` threw `cards` on the pile, face up
    grab      `seat` grabbed one card from the pile, face up
    look      `seat` looked at `cards`, the hand of `other`, who grabbed too many
    take      `seat` took one card from that hand
    win       `seat` showed `cards` and won
    """

    kind: str
    turn: int
    seat: int
    other: int | None = None
    cards: Hand | None = None
    size: int = 0
    roll: Roll | None = None


FACE_UP = frozenset({"roll", "partner", "milk", "throw", "grab", "win"})


def seen_by(seat: int | None, events: list[Event]) -> list[Event]:
    """The events as `seat` saw them. None is an onlooker. Cards are hidden unless allowed here."""
    return [
        event
        if event.kind in FACE_UP or (seat is not None and seat in (event.seat, event.other))
        else Event(event.kind, event.turn, event.seat, event.other, None, event.size)
        for event in events
    ]
