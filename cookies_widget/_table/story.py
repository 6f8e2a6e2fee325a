"""A game as a list of beats: things that happen at one moment, each with its sentence.

The page animates beats and logs them. Only the latest are sent, so late turns cost no more.
"""

from collections.abc import Sequence
from typing import Any

from .._engine.dice import Roll
from .._engine.events import Event, seen_by
from .._engine.game import Game
from .words import Narrator, meaning

LATEST = 100  # more than the longest turn has, short of a penalty for every card
_TOGETHER = ("deal", "give", "throw")
Beat = dict[str, Any]


def together(events: Sequence[Event]) -> list[list[Event]]:
    groups: list[list[Event]] = []
    for event in events:
        if groups and event.kind in _TOGETHER and groups[-1][0].kind == event.kind:
            groups[-1].append(event)
        else:
            groups.append([event])
    return groups


def dice(roll: Roll | None) -> dict[str, Any] | None:
    return None if roll is None else roll._asdict() | {"name": str(roll), "meaning": meaning(roll)}


def _flight(event: Event) -> dict[str, Any] | None:
    ends: dict[str, tuple[object, object]] = {
        "deal": ("deck", event.seat),
        "give": (event.seat, event.other),
        "milk": (event.seat, event.other),
        "draw": (event.other, event.seat),
        "take": (event.other, event.seat),
        "throw": (event.seat, "pile"),
        "grab": ("pile", event.seat),
    }
    source, target = ends.get(event.kind, (None, None))
    if source == target:
        return None
    return {"from": source, "to": target, "cards": event.cards or ["back"] * event.size}


class Story:
    def __init__(self, game: Game) -> None:
        self._events = game._position.events
        self._groups: list[list[Event]] = []
        self._read = 0
        self._told: dict[int, Beat] = {}
        self._told_to: object = None

    def beats(self, narrator: Narrator, viewer: int | None, *, face_up: bool) -> list[Beat]:
        # One move makes a whole group, so a group is never split between two calls.
        self._groups += together(self._events[self._read :])
        self._read = len(self._events)
        told = self._told if self._told_to == (viewer, face_up) else {}
        self._told, self._told_to = {}, (viewer, face_up)
        for number in range(len(self._groups))[-LATEST:]:
            events = self._groups[number]
            self._told[number] = told.get(number) or _beat(
                number, events if face_up else seen_by(viewer, events), narrator
            )
        return list(self._told.values())


def _beat(number: int, events: list[Event], narrator: Narrator) -> Beat:
    first = events[0]
    return {
        "number": number,
        "kind": first.kind,
        "turn": first.turn,
        "seat": first.seat,
        "text": narrator.tell(events),
        "roll": dice(first.roll),
        "flights": [flight for flight in map(_flight, events) if flight],
    }
