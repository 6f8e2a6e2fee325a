"""Deal some hands, and see how rarely one of them has already won."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from .._drawing.class_pictures import card_png
from .._engine.cards import MILK, best_set
from .._engine.chance import as_seed
from .._engine.game import Game
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons.experiments.deals import won_on_the_deal
from .._lessons.questions import QuestionSpec
from .._panel import Message
from .._support.checks import whole_number
from .._work.summary import Sheet, fingerprint
from ..probability._deal import as_players
from . import _words as words
from ._pool import Pool, PoolingLab, Total
from ._question import Question

FRONTEND = "labs/deal-lab"
AT_ONCE, SIMULATED = 10, 4_000


class Hand(TypedDict):
    cards: Sequence[str]
    note: str
    wins: bool


class Count(TypedDict):
    deals: int
    wins: int


class State(TypedDict):
    hands: list[Hand]
    mine: Count | None  # None on the teacher's board
    everyone: Count | None
    predicted: bool


class Deal(Message):
    times: int


def _count(seen: Mapping[int, int]) -> Count:
    return {"deals": sum(seen.values()), "wins": seen.get(1, 0)}


class ClassDeals(Pool[State]):
    bundle, messages = "deal-lab", Deal

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._asked = name, set[str]()
        self._each: list[Count] = []

    def include(self, lab: Any) -> None:
        self._asked |= {lab.after.key} if lab.after else set()

    def take(self, sheets: Sequence[Sheet]) -> None:
        each = [_count(sheet.counts[self._name]) for sheet in sheets if self._name in sheet.counts]
        if each != self._each:
            self._each = each
            self.changed()

    @property
    def count(self) -> Count:
        deals, wins = (sum(each[what] for each in self._each) for what in ("deals", "wins"))
        return {"deals": deals, "wins": wins}

    def total(self, question: QuestionSpec) -> Total | None:
        if question.key not in self._asked or not self._each:
            return None
        shares = tuple(each["wins"] / each["deals"] for each in self._each)
        return Total(self.count["wins"], self.count["deals"], shares)

    def describe(self) -> State:
        return {"hands": [], "mine": None, "everyone": self.count, "predicted": True}

    def handle(self, message: Deal) -> None:
        raise ValueError("The students deal, on their own pages.")

    def summary(self) -> str:
        return "The class's deals, and how many were won at once."


class DealLabPanel(PoolingLab[State, ClassDeals]):
    """A button that deals every hand face up. In a live class, everyone's deals are added up.

    after: a prediction. The lab does not deal until it is locked.
    """

    bundle, messages = "deal-lab", Deal

    def __init__(
        self, players: int = 4, *, rules: Rules | None = None, after: str | Question | None = None
    ) -> None:
        self._players, self._rules = as_players(players), as_rules(rules)
        self._name = f"deals of {self._players}"
        super().__init__(after)
        self._start()

    @property
    def wins(self) -> list[bool]:
        """For each of the student's deals, whether someone had won. The wins come last."""
        seen = self._seen()
        return [False] * seen[0] + [True] * seen[1]

    def simulate(self, deals: int = SIMULATED) -> list[bool]:
        """The same for so many new deals, which are not the student's."""
        deals = whole_number(deals, 1, 1_000_000, "deals")
        return won_on_the_deal(self._players, self._rules, deals, random.Random())

    @property
    def pool_name(self) -> str:
        return f"{self._name} {fingerprint(self._rules)}"

    def make_pool(self, kept: Mapping[str, Any]) -> ClassDeals:
        return ClassDeals(self._name)

    def _seen(self) -> Counter[int]:
        return Counter(self.work.sheet(self._rules).counts.get(self._name, {}))

    def _game(self, seed: str) -> Game:
        return Game(self._players, self._rules, seed)

    def handle(self, message: Deal) -> None:
        self._need_prediction()
        seeds = [as_seed(None) for _ in range(whole_number(message.times, 1, AT_ONCE, "times"))]
        won = [seed for seed in seeds if self._game(seed).winner is not None]
        self.work.remember(self.pool_name, (won or seeds)[-1])  # a win is the one to look at
        counts = {0: len(seeds) - len(won), 1: len(won)}
        self.work.count(self._rules, self._name, {key: n for key, n in counts.items() if n})

    def _hands(self, game: Game) -> list[Hand]:
        hands: list[Hand] = []
        for seat, cards in enumerate(game.hands()):
            short, wins = self._rules.set_size - best_set(cards), seat == game.winner
            note = words.DEALT_A_WIN() if wins else words.SHORT_BY(short) * (MILK in cards)
            hands.append({"cards": cards, "note": note, "wins": wins})
        return hands

    def describe(self) -> State:
        seed, predicted = self.work.recall(self.pool_name), self._predicted
        return {
            "hands": self._hands(self._game(seed)) if isinstance(seed, str) else [],
            "mine": _count(self._seen()),
            "everyone": self.pool.count if self.pool and predicted else None,
            "predicted": predicted,
        }

    def summary(self) -> str:
        return f"Deal lab: deal {self._players} hands, and see whether one has already won."

    def picture(self) -> bytes:
        return card_png("Deal lab", self.summary().partition(": ")[2], ["card-milk"])


class DealLab(Widget, panel=DealLabPanel, names=["wins", "simulate"]):
    pass
