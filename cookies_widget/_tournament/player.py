"""One entry's side of a tournament. It is told what its seats have seen, and says what it chooses.

This runs the student's code. `serve` does so in a process that holds no other entry and no game.
"""

import copy
import faulthandler
import json
import linecache
import os
import pickle
import random
import sys
import time
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from .._engine.cards import FLAVORS, MAX_PLAYERS, Card, Hand, as_card, as_hand
from .._engine.dice import Roll
from .._engine.events import Event
from .._engine.rules import Rules
from .._engine.view import View, Witness
from .._support.checks import shown, whole_number
from ..bots import Bot
from ..bots._autoplay import as_bot
from ..bots._errors import own_mistake
from . import guards

READY = b"ready as process "
_REPORT = 0.05  # seconds for which answers may be held back, to send several at once
# Plain tuples, since a tournament sends millions and classes are ten times as slow to pickle.
Question = tuple[Any, ...]
Place = tuple[int, int]  # the number of a game, and a seat at it


class Program(NamedTuple):
    name: str
    source: str


Entry = Bot | bytes | Program  # bytes are a pickle, so that opening it can fail for that bot alone


class Terms(NamedTuple):
    rules: Rules
    luck: str  # the bots' own. No deal can be worked out from it.
    timeout: float
    guarded: bool


class FaultError(Exception):
    """Why a bot is set aside."""


@lru_cache(maxsize=10_000)
def written(cards: tuple[Card, ...] | None) -> str | None:
    return None if cards is None else " ".join(cards)


@lru_cache(maxsize=10_000)
def _hand(cards: str) -> Hand:
    return Hand(map(Card, cards.split()))


def written_events(events: Iterable[Event]) -> list[tuple[Any, ...]]:
    return [
        (kind, turn, seat, other, written(cards), size, roll and tuple(roll))
        for kind, turn, seat, other, cards, size, roll in events
    ]


@lru_cache(maxsize=5_000)
def _event(facts: tuple[Any, ...]) -> Event:
    kind, turn, seat, other, cards, size, roll = facts
    hand = None if cards is None else _hand(cards)
    return Event(kind, turn, seat, other, hand, size, roll and Roll(*roll))


def illegal(choice: object, error: Exception) -> FaultError:
    return FaultError(f"It made an illegal move: it chose {shown(choice)}. {error}"[:500])


def blamed(error: BaseException) -> FaultError:
    if isinstance(error, FaultError):
        return error
    mistake, *lines = own_mistake(error)
    what = str(error) if isinstance(error, guards.NotAllowedError) else f"It raised {mistake}"
    own = [line.strip() for line in lines if "<frozen" not in line]
    return FaultError(what[:300] + (f" ({own[-1][:200]})" if own else ""))


def _made(entry: Entry) -> Bot:
    if isinstance(entry, Bot):
        return entry
    if isinstance(entry, bytes):
        return as_bot(pickle.loads(entry))
    names = {"__name__": "__main__", "display": print}
    linecache.cache[guards.LABEL] = (0, None, entry.source.splitlines(True), guards.LABEL)
    exec(compile(entry.source, guards.LABEL, "exec", dont_inherit=True), names)
    return as_bot(eval(f"{entry.name}()", names))


class Player:
    """Keeps a copy of the bot, and what it has seen, for each seat that it holds."""

    def __init__(self, entry: Entry, terms: Terms) -> None:
        random.seed(terms.luck)
        if "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(random.getrandbits(32))
        self._bot, self._terms = _made(entry), terms
        self._seats: dict[Place, tuple[Bot, Witness]] = {}

    def answers(self, left: list[Place], questions: list[Question]) -> Iterator[Any]:
        """Its choices, in order. `left` are the seats whose games have ended."""
        for place in left:
            self._seats.pop(place, None)
        return map(self._answer, questions)

    def _answer(self, question: Question) -> Any:
        place, kind, offer, news, hand, pile, sizes, turn, roller, roll = question
        if place not in self._seats:
            bot = copy.deepcopy(self._bot)
            bot.random = random.Random(f"{self._terms.luck} {place}")
            self._seats[place] = bot, Witness(len(sizes))
        bot, witness = self._seats[place]
        witness.events += map(_event, news)
        table = (_hand(hand), _hand(pile), sizes, turn, roller, Roll(*roll), None)
        flavors, rules = FLAVORS[: len(sizes)], self._terms.rules
        view = View(place[1], *table, flavors, rules, witness, len(witness.events))
        choice: object
        if kind == "give":
            choice = bot.give(view, offer)
        elif kind in ("grab", "take"):
            choice = bot.grab(view, _hand(offer))
        else:
            choice = bot.partner(view, offer)
        try:
            if kind in ("partner", "look"):
                return whole_number(choice, 0, MAX_PLAYERS, "The chosen seat")
            return as_hand(choice) if kind == "give" else as_card(choice)
        except ValueError as error:
            raise illegal(choice, error) from None


def serve() -> None:
    """Read pickles, and answer in lines of JSON: a list of choices, or the reason for giving up."""
    asked, answered = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):  # so that print() is dropped, and input() does not wait
        os.dup2(nowhere, stream)

    def say(line: bytes) -> None:
        answered.write(line + b"\n")
        answered.flush()

    say(READY + str(os.getpid()).encode())
    entry, terms = pickle.load(asked)
    wound = 0.0

    def wind_alarm() -> None:
        # Should the tournament be killed while this bot is stuck, nobody else would end it.
        nonlocal wound
        if time.monotonic() - wound > 10:
            wound = time.monotonic()
            faulthandler.dump_traceback_later(600 + 100 * terms.timeout, file=nowhere, exit=True)

    try:
        wind_alarm()
        if b"numpy" in (entry if isinstance(entry, bytes) else entry.source.encode()):
            import numpy  # noqa: F401 (now, so that its luck is seeded)
        if terms.guarded:
            guards.raise_all()
        player = Player(entry, terms)
        say(b"[]")
        while asked.peek():
            wind_alarm()
            choices, since = [], time.monotonic()
            for choice in player.answers(*pickle.load(asked)):
                choices.append(choice)
                if time.monotonic() - since > _REPORT:
                    say(json.dumps(choices).encode())
                    choices, since = [], time.monotonic()
            if choices:
                say(json.dumps(choices).encode())
    except BaseException as error:
        say(json.dumps(str(blamed(error))).encode())
