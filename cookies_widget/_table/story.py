"""A game as a list of beats: things that happen at one moment, each with its sentence.

Only the latest turns are sent, so late turns cost no more.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .._engine.cards import Card, Hand
from .._engine.dice import Roll
from .._engine.events import Event, seen_by
from .._engine.game import Game, history_of
from .._text.language import language
from . import page
from .narrator import Narrator, meaning, roll_named

ANIMATED_TURNS = 3
LOGGED_TURNS = 15
_TOGETHER = ("deal", "give", "throw")


class Told(NamedTuple):
    beats: list[page.Beat]
    log: list[page.LogEntry]


def together(events: Sequence[Event]) -> list[list[Event]]:
    groups: list[list[Event]] = []
    for event in events:
        if groups and event.kind in _TOGETHER and groups[-1][0].kind == event.kind:
            groups[-1].append(event)
        else:
            groups.append([event])
    return groups


def in_short(events: Sequence[Event], narrator: Narrator) -> str:
    """A turn's events as a paragraph, with each seat's grabs in one sentence."""
    merged: list[Event] = []
    places: dict[int, int] = {}
    for event in events:
        if event.kind != "grab" or places.setdefault(event.seat, len(merged)) == len(merged):
            merged.append(event)
        else:
            cards = Hand([*(merged[places[event.seat]].cards or ()), *(event.cards or ())])
            merged[places[event.seat]] = event._replace(cards=cards, size=len(cards))
    return " ".join(narrator.tell(group, events[0].roll) for group in together(merged))


def dice(roll: Roll | None) -> page.Roll | None:
    if roll is None:
        return None
    action, amount = roll
    return {"action": action, "amount": amount, "name": roll_named(roll), "meaning": meaning(roll)}


def ends(event: Event) -> tuple[page.Place | None, page.Place | None]:
    """Where an event's cards come from, and where they go: a seat, "deck" or "pile"."""
    places: dict[str, tuple[page.Place | None, page.Place | None]] = {
        "deal": ("deck", event.seat),
        "give": (event.seat, event.other),
        "milk": (event.seat, event.other),
        "draw": (event.other, event.seat),
        "take": (event.other, event.seat),
        "throw": (event.seat, "pile"),
        "grab": ("pile", event.seat),
    }
    return places.get(event.kind, (None, None))


def arrivals(events: Sequence[Event], seat: int) -> Counter[Card]:
    """The cards that came to `seat` from elsewhere."""
    came = (event for event in events if ends(event)[0] != ends(event)[1] == seat)
    return Counter(card for event in came for card in event.cards or ())


def _flight(event: Event) -> page.Flight | None:
    source, target = ends(event)
    if source is None or target is None or source == target:
        return None
    return {"from": source, "to": target, "cards": event.cards or ["back"] * event.size}


class Story:
    def __init__(self, game: Game) -> None:
        self._events = history_of(game).now.events
        self._turns: list[list[Event]] = []
        self._first_beats = [0]  # the number of each turn's first beat
        self._read = 0
        self._told: dict[tuple[object, ...], Told] = {}

    def latest(self, narrator: Narrator, viewer: int | None, *, face_up: bool) -> Told:
        """The last few turns as beats to animate, and more of them as paragraphs to read."""
        for event in self._events[self._read :]:
            if event.turn == len(self._turns):
                if self._turns:
                    self._first_beats.append(self._first_beats[-1] + len(together(self._turns[-1])))
                self._turns.append([])
            self._turns[-1].append(event)
        self._read = len(self._events)
        before, self._told = self._told, {}
        for turn in range(len(self._turns))[-LOGGED_TURNS:]:
            events = self._turns[turn]
            key = (turn, len(events), viewer, face_up, language())
            self._told[key] = before.get(key) or _tell(
                events if face_up else seen_by(viewer, events), self._first_beats[turn], narrator
            )
        turns = list(self._told.values())
        return Told(
            [beat for told in turns[-ANIMATED_TURNS:] for beat in told.beats],
            [entry for told in turns for entry in told.log],
        )


def _tell(events: list[Event], first_number: int, narrator: Narrator) -> Told:
    beats: list[page.Beat] = [
        {
            "number": number,
            "kind": group[0].kind,
            "turn": group[0].turn,
            "seat": group[0].seat,
            "text": narrator.tell(group, events[0].roll),
            "roll": dice(group[0].roll),
            "flights": [flight for flight in map(_flight, group) if flight],
        }
        for number, group in enumerate(together(events), first_number)
    ]
    return Told(beats, [{"turn": events[0].turn, "text": in_short(events, narrator)}])
