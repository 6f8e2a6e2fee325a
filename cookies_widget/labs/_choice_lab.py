"""One position, two options, and a thousand games played on from each."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from .._drawing.class_pictures import card_png
from .._engine.cards import Hand, as_card
from .._engine.chance import as_seed
from .._engine.dice import Roll
from .._engine.game import Game, history_of, replay
from .._engine.moves import Move
from .._hosts.widget import Widget
from .._panel import Message, Slow
from .._support.checks import whole_number
from ._lab import Lab

FRONTEND = "labs/choice-lab"
GROUPS, LAPS, MOST_RUNS = 10, 100, 5
_NAME = "choice"
_HANDS = (
    "milk jam jam jam fortune fortune fortune",
    "wild jam jam fortune sandwich sandwich half_eaten",
    "jam fortune fortune sandwich sandwich sandwich sandwich",
)
_OPTIONS = ("fortune fortune", "jam fortune")


class State(TypedDict):
    hand: Sequence[str]
    options: list[Sequence[str]]
    games: int
    chosen: int | None
    guess: int | None
    runs: list[list[int]]  # the wins after each option


class Predict(Message):
    chosen: Literal[0, 1]
    guess: int


class PlayOn(Message):
    pass


def _cards(names: str) -> Hand:
    return Hand(map(as_card, names.split()))


def position() -> Game:
    """Three are playing, and seat 0 has rolled "pass 2 left"."""
    record = history_of(Game.from_hands(list(map(_cards, _HANDS)))).record()
    record.moves = [Move(0, "roll", Roll("pass_left", 2))]
    return replay(record)


def play_on(seed: str) -> list[int]:
    """The hands that the seat cannot see are dealt anew. Both options meet the same luck."""
    from .._coach.guesses import Guesses
    from .._coach.playouts import Playouts, start_at

    view = position().view(0)
    guesses = Guesses(view, seed, GROUPS, LAPS)
    guesses.catch_up(view, turn_is_over=False)
    starts = [start_at(view, "give", {}).after(0, "give", _cards(each)) for each in _OPTIONS]
    wins = Playouts(view, seed, guesses).play(starts, laps=LAPS)[::8]
    return [sum(wins[:GROUPS]), sum(wins[GROUPS:])]


class ChoiceLabPanel(Lab[State]):
    """Choose what to pass, predict, and play both options on a thousand times with Collectors."""

    bundle, messages = "choice-lab", Predict | PlayOn

    def __init__(self) -> None:
        super().__init__()
        self._start()

    @property
    def _kept(self) -> dict[str, Any]:
        return self.work.recall(_NAME) or {"chosen": None, "guess": None, "runs": []}

    def handle(self, message: Predict | PlayOn) -> Slow | None:
        if isinstance(message, PlayOn):
            return None if self._kept["chosen"] is None else Slow(self._play)
        guess = whole_number(message.guess, 0, GROUPS * LAPS, "Your prediction")
        if self._kept["chosen"] is None:
            self.work.remember(_NAME, {"chosen": message.chosen, "guess": guess, "runs": []})
        return None

    def _play(self) -> None:
        wins = play_on(as_seed(None))
        with self.lock:
            self._keep(_NAME, self._kept | {"runs": [*self._kept["runs"], wins][-MOST_RUNS:]})

    def describe(self) -> State:
        kept = self._kept
        return {
            "hand": _cards(_HANDS[0]),
            "options": [_cards(each) for each in _OPTIONS],
            "games": GROUPS * LAPS,
            "chosen": kept["chosen"],
            "guess": kept["guess"],
            "runs": kept["runs"],
        }

    def summary(self) -> str:
        return "Choice lab: choose what to pass, and play both options on a thousand times."

    def picture(self) -> bytes:
        return card_png("Choice lab", self.summary().partition(": ")[2], ["card-jam"])


class ChoiceLab(Widget, panel=ChoiceLabPanel):
    pass
