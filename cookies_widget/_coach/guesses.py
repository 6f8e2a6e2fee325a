"""Guesses at the hands that one seat cannot see, made from that seat's view and nothing else."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from statistics import fmean

from .._engine.cards import HAND_SIZE, MILK, WILD, Card, deck
from .._engine.events import Event
from .._engine.memory import Memory
from .._engine.view import View
from .._kernel import guesses as kernel
from .._kernel.layout import ONE, key_of, packed, words
from .._kernel.machine_code import fastest

_STRIDE = 6
_SAMPLE = 128
Step = tuple[int, int, int, int]


def _first_turn(view: View) -> int:
    """Of earlier turns only what is certain is kept, so that a long game costs no more.

    It moves in strides, so that guesses which catch up are the very ones made afresh.
    """
    return 1 + max(0, (view.turn - 1) // _STRIDE - 1) * _STRIDE


class Guesses:
    """`groups` independent groups of `size` guesses. How far groups differ is their error."""

    def __init__(self, view: View, seed: str, groups: int, size: int) -> None:
        self.groups, self.size = groups, size
        self.hands = words(groups * size * 2 * view.players)
        self._key, self._view = key_of(f"guesses {seed}"), view
        self._memory, self._events = Memory(view.players), list[Event]()
        self._pile = self._steps = 0
        self._milk_roll = False
        self._keep_only_what_is_sure(view)

    def follows(self, view: View) -> bool:
        """Whether `view` is the same seat's, a little later in the same game."""
        read, events = len(self._events), view.events
        same = read <= len(events) and events[read - 1] is self._events[-1]
        return (
            same and view.seat == self._view.seat and _first_turn(view) == _first_turn(self._view)
        )

    def catch_up(self, view: View, *, turn_is_over: bool = False) -> None:
        self._view, rows = view, list[int]()
        for together in _moments(view.events[len(self._events) :]):
            for step in self._steps_of(together):
                rows += self._row(step)
            self._events += together
        if turn_is_over:
            rows += self._row((kernel.NO_WIN, 0, 0, view.rules.set_size))
        self._run(rows)

    def expected(self) -> list[dict[Card, float]]:
        """The mean number of each card in each hand, over some of the guesses."""
        width, guesses = 2 * self._view.players, self.groups * self.size
        stride = width * max(1, guesses // _SAMPLE)
        return [
            {card: fmean([hand // one & 15 for hand in hands]) for card, one in ONE.items()}
            for hands in (self.hands[seat::stride] for seat in range(self._view.players))
        ]

    def _keep_only_what_is_sure(self, view: View) -> None:
        first = _first_turn(view)
        self._events = list(takewhile(lambda event: event.turn < first, view.events[:]))
        sure = self._sure()
        self._run([kernel.SHUFFLE, 0, packed(deck(view.flavors)) - sum(sure), 0, *sure])

    def _sure(self) -> list[int]:
        self._memory.catch_up(self._events)
        sure = [sum([ONE[c] * n for c, n in known.items()]) for known in self._memory.known]
        return sure + [0] * (8 - len(sure))

    def _row(self, step: Step) -> list[int]:
        may_mend = step[0] in (kernel.HELD, kernel.CHOSE, kernel.DREW)
        return [*step, *(self._sure() if may_mend else [0] * 8)]

    def _run(self, rows: list[int]) -> None:
        players, count = self._view.players, len(rows) // kernel.STEP
        settings = array("q", [self._key, players, self.groups, self.size, self._steps, count])
        spare, weights = words(self.size * players), words(self.size)
        fastest(kernel.follow)(settings, array("q", rows), self.hands, spare, weights)
        self._steps += count

    def _steps_of(self, together: list[Event]) -> list[Step]:
        """Evidence first, then unseen choices, and only then do any cards move into a hand."""
        evidence = [step for event in together for step in self._evidence(event)]
        unseen = [step for event in together if event.cards is None for step in _unseen(event)]
        seen = [step for event in together if event.cards for step in self._seen(event)]
        return evidence + unseen + seen + [(kernel.PICK_UP, 0, 0, 0)] * bool(unseen)

    def _evidence(self, event: Event) -> Iterator[Step]:
        if event.roll is not None:
            self._milk_roll = event.roll.amount == "milk"
            yield kernel.NO_WIN, 0, 0, self._view.rules.set_size
        seat = event.other if event.kind in ("draw", "look") else event.seat
        if not event.cards or seat is None or seat == self._view.seat:
            return
        cards = packed(event.cards)
        if event.kind == "grab":
            if event.cards[0] not in (MILK, WILD):
                yield kernel.GRABBED, seat, cards, self._pile
        elif event.kind == "draw":
            yield kernel.DREW, seat, cards, 0
        elif event.kind in ("give", "throw") and event.size < HAND_SIZE and not self._milk_roll:
            yield kernel.CHOSE, seat, cards, 0
        elif event.kind != "take":
            yield kernel.HELD, seat, cards, 0

    def _seen(self, event: Event) -> Iterator[Step]:
        cards = packed(event.cards or ())
        if event.kind in ("draw", "take", "grab"):
            cards = -cards
        elif event.kind not in ("give", "milk", "throw"):
            return
        yield kernel.ADD, event.seat, -cards, 0
        if event.other is None:
            self._pile += cards
        else:
            yield kernel.ADD, event.other, cards, 0


def _unseen(event: Event) -> Iterator[Step]:
    if event.other is None:
        return
    if event.kind == "give":
        yield kernel.GIVES, event.seat, event.size, event.other
    elif event.kind == "draw":
        yield kernel.LOSES, event.other, event.size, event.seat
    elif event.kind == "take":
        yield kernel.TAKES, event.seat, 1, event.other


def _moments(events: Sequence[Event]) -> Iterator[list[Event]]:
    """The events one by one, but those of a swap or a pass together."""
    for at_once, run in groupby(events, lambda event: event.kind in ("give", "draw")):
        together = list(run)
        yield from [together] if at_once else ([event] for event in together)
