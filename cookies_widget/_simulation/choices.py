"""Holds a bot's choices against the coach's."""

from collections import Counter
from dataclasses import dataclass

from .._coach.evaluator import Evaluator
from .._coach.marks import SEED, Mark, marks_of
from .._engine.cards import MAX_PLAYERS, MIN_PLAYERS
from .._engine.chance import as_seed
from .._engine.game import Game, history_of
from .._support.checks import whole_number
from .._text.numbers import counted, fixed
from ..bots import Bot, Collector
from ..bots._autoplay import Autoplayer, as_bot

MOST_GAMES = 200
_MOST_TURNS = 60
_SHOWN = 3


@dataclass(frozen=True)
class Choices:
    """How many of a bot's choices were `best`, `fine` or `mistakes`, and the `worst` in words."""

    name: str
    games: int
    best: int
    fine: int
    mistakes: int
    worst: tuple[str, ...]

    def __repr__(self) -> str:
        made = counted(self.best + self.fine + self.mistakes, "choice")
        lines = [
            f"{self.name} made {made} in {counted(self.games, 'game')}: {self.best} best, "
            f"{self.fine} fine and {counted(self.mistakes, 'mistake')}.",
            *self.worst,
        ]
        return "\n".join(lines)


def check_choices(
    bot: Bot, games: int = 5, *, players: int = 4, seed: int | str | None = None
) -> Choices:
    """Play `bot` against Collectors, and mark each of its choices as a game's review does.

    A choice is a mistake only if another clearly wins at least 2 more games in 100.
    """
    bot, seed = as_bot(bot), as_seed(seed)
    games = whole_number(games, 1, MOST_GAMES, "games")
    players = whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "players")
    marks: list[Mark] = []
    for number in range(games):
        game, seat = Game(players, seed=f"{number} {seed}"[:200]), number % players
        bots = [bot if each == seat else Collector() for each in range(players)]
        Autoplayer(game, bots).play_out(_MOST_TURNS)
        marks += [mark for _, mark in marks_of(history_of(game).record(), seat, Evaluator(SEED))]
    count = Counter(mark.verdict for mark in marks)
    mistakes = sorted((mark for mark in marks if mark.verdict == "mistake"), key=_cost)
    worst = tuple(map(_told, mistakes[::-1][:_SHOWN]))
    name = type(bot).__name__
    return Choices(name, games, count["best"], count["fine"], count["mistake"], worst)


def _cost(mark: Mark) -> float:
    return mark.cost.value if mark.cost else 0


def _told(mark: Mark) -> str:
    chose, best = (
        f"seat {choice}" if isinstance(choice, int) else choice
        for choice in (mark.choice, mark.advice[0].choice)
    )
    return (
        f"After “{mark.view.roll}”, holding {mark.view.hand}, its {mark.decision.kind} was "
        f"{chose}. "
        f"Choosing {best} wins about {fixed(100 * _cost(mark), 0)} more games in 100."
    )
