"""One screen's coach: its hints, its review, and the practice games and puzzles that it opens.

The evaluator is imported only when it is asked for, so that the first table appears sooner.
"""

import os
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from .._engine import referee
from .._engine.game import Game, history_of
from .._panel import Slow
from .._support.checks import whole_number
from ..bots import Collector
from . import coach_page, page, words
from .match import Match
from .review import Review
from .score import Score
from .screen import Screen
from .seating import Sitter, as_seats

if TYPE_CHECKING:
    from .analysis import MatchAnalysis
    from .panel import ScreenPanel
    from .puzzles import Puzzle

_SEARCH_SECONDS = 0.5


class Coaching:
    def __init__(self, panel: "ScreenPanel") -> None:
        self._panel, self._match = panel, panel.match
        self.practice: Screen | None = None
        self.streak = 0
        self.keep_streak: Callable[[int], object] = lambda _: None
        self._reviews: dict[tuple[object, ...], Review] = {}
        self._review: Review | None = None  # the one on show
        self._left: Review | None = None  # the one that a practice game came from
        self._whole_match: MatchAnalysis | None = None
        self._search: Iterator[Puzzle | None] | None = None
        self._puzzle: Puzzle | None = None
        self._solved: bool | None = None
        self._moment = ("", 0)

    @property
    def is_busy(self) -> bool:
        return bool(self._review or self.practice)

    def follow(self) -> bool:
        """The table's own game comes first. Returns whether that has closed anything."""
        match = self._match
        moment, was_busy = (match.id, len(match.history.moves)), self.is_busy
        if moment == self._moment:
            return False
        dealt, self._moment = moment[0] != self._moment[0], moment
        self._reviews, self._whole_match = {}, None
        if dealt or self._panel.screen.own_seats:
            self._leave_practice()
            self._review = None
        if dealt and match.opened and match.game.winner is not None:
            self._start_review(None)
        return was_busy and not self.is_busy

    def _may_review(self) -> bool:
        """A review shows every hand, so not while others could still play theirs."""
        match = self._panel.shown.match
        alone = not match.hosted or not set(match.people) - set(self._panel.screen.own_seats)
        return match.game.winner is not None or (match.opened and alone and self._panel.runs)

    def _may_puzzle(self) -> bool:
        """Not while friends would be waiting."""
        match = self._match
        free = not (match.hosted and self._panel.screen.own_seats and match.game.winner is None)
        return free and not self._panel.lesson

    @property
    def _hidden(self) -> bool:
        return self._match.settings.hide_odds or self._panel.table.held

    def describe(self, state: page.State) -> None:
        screen = self._panel.shown
        state["mayReview"], state["mayPuzzle"] = self._may_review(), self._may_puzzle()
        state["branched"] = self.practice is not None
        if self._review:
            state["review"] = self._review.describe(screen.narrator, screen.own_seats)
        if self._puzzle:
            state["puzzle"] = {"streak": self.streak, "solution": self._solution(self._puzzle)}

    def handle(self, message: coach_page.Request) -> object:
        was_busy = self.is_busy
        if game := getattr(message, "game", None):
            self._panel.check_game(game)
        match message:
            case coach_page.AskForHint():
                return self._hint()
            case coach_page.StartReview(_, seat, sure):
                if not self._may_review():
                    raise ValueError(words.REVIEW_LATER())
                if self._panel.shown.match.game.winner is None and not (sure or self._review):
                    raise ValueError(words.REVIEW_UNASKED())
                self._start_review(seat)
            case coach_page.LeaveReview():
                self._review = None
            case coach_page.Seek(turn) if self._review:
                self._review.turn = whole_number(turn, 0, self._review.last, "The turn")
            case coach_page.Analyze(_, start) if self._review:
                return self._analyze(self._review, max(start, 0))
            case coach_page.SplitMatch() if self._match.score.champion is not None:
                return self._split_match(self._match.score)
            case coach_page.Branch(_, made) if self._review:
                self._branch(self._review, made)
            case coach_page.Original() if self.practice:
                self._review = self._left
                self._leave_practice()
            case coach_page.NextPuzzle() if self._may_puzzle():
                return Slow(self._find_puzzle)
            case coach_page.Solve() if self._puzzle:
                self._solve(self._puzzle, message)
            case coach_page.NextPuzzle() | coach_page.Branch() | coach_page.SplitMatch():
                raise ValueError(words.NOT_HERE())
        if was_busy != self.is_busy and self._match.hosted:
            self._panel.table.changed()  # the host is told who is reviewing
        return None

    def _hint(self) -> Slow:
        screen = self._panel.shown
        match, seat = screen.match, screen.viewer
        if seat is None or self._puzzle or not (screen.asked() == seat or match.racing()):
            raise ValueError(words.NO_HINT())
        referee.check_turn(match.position, seat)
        view, decision = match.game.view(seat), referee.decision(match.position, seat)
        narrator, hidden, racing = screen.narrator, self._hidden, match.racing()

        def work() -> coach_page.Hint:
            from .._coach.evaluator import Evaluator, brisk_effort
            from .._coach.marks import SEED
            from .advice import hint

            evaluator = Evaluator(SEED, brisk_effort() if racing else None)
            return hint(evaluator, view, decision, narrator, hidden=hidden)

        return Slow(work)

    # Reviews

    def _start_review(self, seat: int | None) -> None:
        screen = self._panel.shown
        match, own = screen.match, screen.own_seats
        seat = seat if seat in own else next(iter(own), None)
        key, turn = (match.id, len(match.history.moves), seat), self._review and self._review.turn
        if key not in self._reviews:
            self._reviews[key] = Review(match.game, seat)
        self._review = self._reviews[key]
        self._review.turn = turn or self._review.turn

    def _analyze(self, review: Review, start: int) -> Slow:
        narrator, hidden = self._panel.shown.narrator, self._hidden

        def work() -> coach_page.Analysis:
            from .analysis import Analysis

            review.analysis = review.analysis or Analysis(review.record, review.seat)
            return review.analysis.more(start, narrator, hidden=hidden)

        return Slow(work)

    def _split_match(self, score: Score) -> Slow:
        you = self._panel.screen.narrator.you
        seat = score.champion if you is None else you
        records = [history_of(game).record(with_seed=False) for game in score.games]

        def work() -> coach_page.Split | None:
            from .analysis import MatchAnalysis

            analysis = self._whole_match or MatchAnalysis(records, seat or 0)
            if self._match.score is score:
                self._whole_match = analysis
            return analysis.more()

        return Slow(work)

    # Practice, which is this screen's alone and counts for nothing

    def _branch(self, review: Review, made: int | None) -> None:
        screen = self._panel.shown
        game, left = review.branch(made), self._left or review
        seats = tuple(
            sitter if sitter.bot or seat in screen.own_seats else Sitter(sitter.name, Collector())
            for seat, sitter in enumerate(screen.match.seats)
        )
        self._practice(game, seats, chooser=None if made is None else review.seat)
        self._left = left

    def _practice(self, game: Game, seats: tuple[Sitter, ...], chooser: int | None) -> None:
        """The `chooser` gets to decide first, with no clock."""
        own = self._panel.screen
        timed = own.settings.timed and chooser is None
        settings = replace(own.settings, timed=timed, paused=False)
        match = Match(game, settings, lock=self._match.lock)
        match.seat(Score(1, game, counts=False), seats)
        if chooser is not None:
            match.let_grab(chooser)
        self._leave_practice()
        self.practice, self._review = Screen(match), None
        self.practice.own_settings = own.own_settings
        match.subscribe(self._panel.changed)

    def _leave_practice(self) -> None:
        if self.practice:
            self.practice.match.close()
        self.practice = self._left = self._puzzle = self._solved = None

    # Puzzles

    def _find_puzzle(self) -> bool:
        from . import puzzles

        search, self._search = self._search or puzzles.search(Random(os.urandom(16))), None
        until, found = time.perf_counter() + _SEARCH_SECONDS, None
        while found is None and time.perf_counter() < until:
            found = next(search)
        with self._match.held():
            self._search = search
            if found and self._may_puzzle():
                self._practice(found.game, as_seats(puzzles.PLAYERS), puzzles.SEAT)
                self._puzzle = found
                self._panel.table.changed()
        return found is not None

    def _solve(self, puzzle: "Puzzle", message: coach_page.Solve) -> None:
        screen = self._panel.shown
        if message.moment != screen.moment or self._solved is not None or screen.viewer is None:
            raise ValueError(words.MOVED_ON())
        move = referee.checked(screen.match.position, screen.viewer, message.choice)
        self._solved = move.value == puzzle.advice[0].choice
        self.streak = self.streak + 1 if self._solved else 0
        self.keep_streak(self.streak)

    def _solution(self, puzzle: "Puzzle") -> page.Solution | None:
        if self._solved is None:
            return None
        from .advice import options, reason_told

        narrator = self._panel.shown.narrator
        return {
            "right": self._solved,
            "reason": reason_told(puzzle.reason, narrator),
            "options": options(puzzle.advice, puzzle.kind, narrator, hidden=self._hidden),
        }
