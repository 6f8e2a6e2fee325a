"""The games that a student and their class have played, piled up into one histogram."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, get_args

from .._drawing import lab_pictures
from .._engine.chance import as_seed
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons.experiments.lengths import ExactLengths, exact_lengths, known_lengths
from .._panel import Json, Slow
from .._support.checks import shown
from .._work.summary import Sheet, fingerprint
from ..bots import Collector, RandomBot
from ..probability._deal import as_players
from . import _games_chart as chart
from . import _length_words as words
from ._games_chart import Games, LetGo, MakeUp, ShowExact, ShowMiddles, State
from ._length_curve import why_no_curve
from ._pool import Pool, PoolingLab
from ._question import Question

ENOUGH_GAMES, MADE_UP_GAMES, SIMULATED = 20, 90, 2_000
_BOTS = {"Collector": Collector, "RandomBot": RandomBot}


class _Exact:
    """The exact curve for Collectors. Asking whether it is there takes no time."""

    def __init__(self, players: int, rules: Rules) -> None:
        self._bots, self._rules = [Collector()] * players, rules
        self._solved: ExactLengths | None = None

    @property
    def problem(self) -> str:
        return why_no_curve(self._bots, self._rules)

    @property
    def lengths(self) -> ExactLengths | None:
        return self._solved or known_lengths(self._bots, self._rules)

    def solve(self) -> None:
        if not self.problem:
            self._solved = exact_lengths(self._bots, self._rules)


class ClassGames(Pool[State]):
    bundle, messages = "games-lab", ShowExact | ShowMiddles

    def __init__(self, players: int, rules: Rules, kept: Mapping[str, Any]) -> None:
        super().__init__()
        self._players, self._rules, self._exact = players, rules, _Exact(players, rules)
        self._shows = {name: kept.get(name) is True for name in ("middles", "exact")}
        self.games = Games()

    @property
    def kept(self) -> Json:
        return dict(self._shows)

    def take(self, sheets: Sequence[Sheet]) -> None:
        if (games := chart.commonest(sheets, self._players, self._rules)) != self.games:
            self.games = games
            self.changed()

    def handle(self, message: ShowExact | ShowMiddles) -> Slow | None:
        self._shows[message.type] = message.on
        self.changed()
        return Slow(self._solve) if self._shows["exact"] and not self._exact.lengths else None

    def _solve(self) -> None:
        self._exact.solve()
        with self.lock:
            self.changed()

    def describe(self) -> State:
        games, wanted, problem = self.games, self._shows["exact"], self._exact.problem
        exact = self._exact.lengths if wanted else None
        return {
            **chart.bars(games.lengths, [], middles=self._shows["middles"], exact=exact),
            "show": "board",
            "whose": words.THE_CLASS(),
            "players": str(games.line_up or ""),
            "predicted": True,
            "guess": None,
            "mayMakeUp": False,
            "solving": wanted and not exact and not problem,
            "whyNoExact": problem,
            "notes": games.notes,
        }

    def summary(self) -> str:
        return "The class's games: a histogram of the turns that they took."


class GamesLabPanel(PoolingLab[State, ClassGames]):
    """The lengths of the games that were played at a `Table`. In a live class, everyone's.

    players: how many were at the table. Games with other numbers are left out.
    show: "pile" only draws the histogram. "balance" asks where it would balance, and then shows
        the mean, the median and the mode. "exact" offers the exact curve for three Collectors.
    after: a prediction. The lab shows nothing until it is locked.

    With fewer than 20 games to show, it offers to make up a class of Collectors.
    """

    bundle, messages = "games-lab", LetGo | MakeUp | ShowExact

    def __init__(
        self,
        players: int = 3,
        *,
        show: chart.Show = "pile",
        rules: Rules | None = None,
        after: str | Question | None = None,
    ) -> None:
        if show not in get_args(chart.Show):
            raise ValueError(f"show must be 'pile', 'balance' or 'exact', not {shown(show)}.")
        self._players, self._show, self._rules = as_players(players), show, as_rules(rules)
        self._exact = _Exact(self._players, self._rules)
        super().__init__(after)
        self._start()

    @property
    def lengths(self) -> list[int]:
        """The turns that each game on the chart took, shortest first."""
        return self._on_show()[0]

    def simulate(self, bot: str = "Collector", games: int = SIMULATED) -> list[int]:
        """The turns of so many new games, with a "Collector" or a "RandomBot" in every seat."""
        from .._simulation import simulate

        if bot not in _BOTS:
            raise ValueError(f"bot must be 'Collector' or 'RandomBot', not {shown(bot)}.")
        results = simulate(
            [_BOTS[bot]()] * self._players, games, self._rules, n_jobs=1, progress=False
        )
        return list(results.turns.tolist())

    @property
    def pool_name(self) -> str:
        return f"games of {self._players} {fingerprint(self._rules)}"

    def make_pool(self, kept: Mapping[str, Any]) -> ClassGames:
        return ClassGames(self._players, self._rules, kept)

    def prepare(self) -> None:
        self._exact.solve()

    def handle(self, message: LetGo | MakeUp | ShowExact) -> Slow | None:
        self._need_prediction()
        match message:
            case LetGo(at):
                if not self.lengths or not math.isfinite(at):
                    raise ValueError(words.NO_GAMES())
                if self._guess is None:
                    self._keep(f"balance of {self.pool_name}", round(float(at), 1))
            case MakeUp():
                return Slow(self._make_up)
            case ShowExact(on):
                if why := on and self._why_not():
                    raise ValueError(why)
                self._keep(f"curve on {self.pool_name}", on)
                return Slow(self._exact.solve) if on and not self._exact.lengths else None
        return None

    def _make_up(self) -> None:
        from .._simulation.length_runs import Run

        run = Run((Collector(),) * self._players, self._rules, as_seed(None), shared=True)
        while (results := run.grow()).games < MADE_UP_GAMES and run.growing:
            pass
        if results.unfinished:
            raise ValueError(words.NEVER_ENDS())
        with self.lock:
            self._keep(f"made-up {self.pool_name}", results.turns[:MADE_UP_GAMES].tolist())

    def _follow_work(self) -> None:
        vars(self).pop("_sheet", None)

    @cached_property
    def _sheet(self) -> Sheet:
        return self.work.sheet(self._rules)

    @property
    def _real(self) -> Games:
        if self.pool and self.pool.games.lengths:
            return self.pool.games
        return chart.commonest([self._sheet], self._players, self._rules)

    def _on_show(self) -> tuple[list[int], bool]:
        """The lengths, and whether they are a made-up class's."""
        real, made_up = self._real.lengths, self.work.recall(f"made-up {self.pool_name}")
        if len(real) < ENOUGH_GAMES and isinstance(made_up, list):
            return sorted(made_up), True
        return list(real), False

    @property
    def _guess(self) -> float | None:
        guess = self.work.recall(f"balance of {self.pool_name}")
        return guess if isinstance(guess, float) and self._show == "balance" else None

    def _why_not(self) -> str:
        return self._why_no_exact() or self._exact.problem

    def describe(self) -> State:
        real, (lengths, made_up) = self._real, self._on_show() if self._predicted else ([], False)
        mine = [] if made_up or not real.line_up else self._sheet.games.get(real.line_up, [])
        why_not = self._why_not() if self._show == "exact" else ""
        offered = self._show == "exact" and not why_not
        wanted = offered and self.work.recall(f"curve on {self.pool_name}") is True
        exact = self._exact.lengths if wanted else None
        whose = words.CLASS_GAMES if self.pool else words.YOUR_GAMES
        return {
            **chart.bars(lengths, mine, middles=self._guess is not None or wanted, exact=exact),
            "show": self._show,
            "whose": words.MADE_UP_GAMES() if made_up else whose(),
            "players": "" if made_up or not lengths else str(real.line_up),
            "predicted": self._predicted,
            "guess": self._guess,
            "mayMakeUp": self._predicted and len(real.lengths) < ENOUGH_GAMES,
            "solving": wanted and not exact,
            "whyNoExact": why_not,
            "notes": [] if made_up else real.notes,
        }

    def summary(self) -> str:
        more = {"pile": "", "balance": ", to balance", "exact": ", with the exact curve"}
        return (
            f"Games lab: a histogram of the games that you and your class played{more[self._show]}."
        )

    def picture(self) -> bytes:
        return lab_pictures.games(self.describe())


class GamesLab(Widget, panel=GamesLabPanel, names=["lengths", "simulate"]):
    pass
