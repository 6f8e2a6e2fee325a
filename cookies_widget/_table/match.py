"""What everyone at a table shares: the game, bots, race and score. It knows no viewer."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from .._engine.chance import MAX_SEED_LENGTH
from .._engine.dice import Roll
from .._engine.game import Game, history_of
from .._engine.history import History
from .._support.checks import whole_number
from ..bots import Bot, BotError, Collector
from ..bots._autoplay import Autoplayer
from . import words
from .race import Race, grabs_so_far
from .rolls import RollLog
from .score import MOST_WINS, USUAL_WINS, Score
from .seating import SetUp, Sitter, built_in_bots, seats_of
from .settings import Settings


class Listener(Protocol):
    """Whoever keeps a record of what is played, such as a student's work."""

    def next_seed(self) -> str | None: ...
    def rolled(self, history: History, turn: int, roll: Roll) -> None: ...
    def won(self, history: History) -> None: ...


class Match:
    """One game after another at the same table.

    start: a set-up to deal, or a game to open.
    seed: decides the first deal and every rematch.
    wins: how many take the match.
    lock: held for every change. Whoever calls in from outside uses `held`.
    """

    def __init__(
        self,
        start: SetUp | Game,
        settings: Settings,
        *,
        seed: str | None = None,
        wins: int = USUAL_WINS,
        listener: Listener | None = None,
        lock: "threading.RLock | None" = None,
    ) -> None:
        self.settings, self.seed, self.listener = settings, seed, listener
        self.lock = lock or threading.RLock()
        self.bots: dict[str, Bot] = built_in_bots()
        self.log = RollLog()
        self.games = 0
        self.hosted = False  # whether a room keeps its time, and not a page
        self._subscribers: list[Callable[[], None]] = []
        self._unsubscribe: Callable[[], None] = lambda: None
        if isinstance(start, Game):
            self.open(start, wins)
        else:
            self.bots |= {
                s.strategy: s.bot for s in start.seats if s.strategy and s.bot is not None
            }
            self.deal(start, wins)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other threads from changing the match, or from moving in its game."""
        with self.lock, self.history.lock:
            yield

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        """Call `subscriber` after each change, with the match held."""
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Callable[[], None]) -> None:
        if subscriber in self._subscribers:
            self._subscribers.remove(subscriber)

    def close(self) -> None:
        """Stop following the game, which may live on elsewhere."""
        self._unsubscribe()

    # Seating a game

    def deal(self, set_up: SetUp, wins: object = None) -> None:
        """Start a match, by default to as many wins as the last."""
        self._deal(set_up, partial(Score, self._target(wins)))

    def rematch(self) -> None:
        """Deal the match's next game, which the next seat starts."""
        first = (self.set_up.first + 1) % len(self.seats)
        self._deal(replace(self.set_up, first=first), self.score.with_next)

    def deal_again(self, set_up: SetUp) -> None:
        """In place of a game that has not begun, with the score as it stands."""
        self._deal(set_up, lambda game: replace(self.score, game=game))

    def _target(self, wins: object) -> int:
        return self.score.target if wins is None else whole_number(wins, 1, MOST_WINS, "wins")

    def _deal(self, set_up: SetUp, score: Callable[[Game], Score]) -> None:
        seed = self.seed
        if seed is None:
            seed = self.listener.next_seed() if self.listener else None
        elif self.games:
            seed = f"rematch {self.games} of {seed}"[:MAX_SEED_LENGTH]
        game = set_up.deal(seed)
        # Each run of a cell deals, seen or not. If its wins counted and its unplayed games did
        # not, games would seem shorter than they are. So the first waits until someone plays on.
        if self.games == 1:
            self._tell_of_dealt_win()
        self.seat(score(game), set_up.seats)
        if self.games > 1:
            self._tell_of_dealt_win()

    def _tell_of_dealt_win(self) -> None:
        if self.listener and self.game.winner is not None and self.game.turn == 0:
            self.listener.won(self.history)

    def open(self, game: Game, wins: object = None) -> None:
        """A saved game brings its match along. One that has none is won for nobody's score."""
        history = history_of(game)
        if saved := history.record().match:
            score = Score.read(saved, game)
        else:
            score = Score(self._target(wins), game, counts=game.winner is None)
        self.log.show_only([*score.earlier, game])
        self.seat(score, opened=True)

    def seat(
        self,
        score: Score,
        seats: tuple[Sitter, ...] | None = None,
        *,
        opened: bool = False,
        name: str = "",
    ) -> None:
        """Put the score's game on the table, by default with the players that it names."""
        game, lost_bots = score.game, list[str]()
        if seats is None:
            seats, lost_bots = seats_of(game, self.bots)
        self.autoplayer = Autoplayer(game, [seat.bot for seat in seats])  # first, as it may refuse
        self._unsubscribe()
        self.game, self.history = game, history_of(game)
        self.position = self.history.now
        self.set_up = SetUp(seats, game.rules, game.flavors, self.history.first)
        self.history.players = self.history.players or self.set_up.players
        self.id = name or os.urandom(4).hex()
        self.games += 1
        self.score: Score = score
        self.opened, self.lost_bots = opened, lost_bots
        self.settings.paused = False
        self.race: Race | None = None
        self.stuck: tuple[int, str] | None = None  # a bot that failed, and how
        self._quickest = (-1, 0)  # the untimed grab now due: when it was drawn, and whose it is
        self._moves_seen, self._turns_seen = len(self.history.moves), game.turn
        self._unsubscribe = self.history.subscribe(self._moved)
        self.changed()

    def reseat(self, seat: int, sitter: Sitter) -> None:
        """Someone else plays on with this seat's hand and score."""
        seats = (*self.seats[:seat], sitter, *self.seats[seat + 1 :])
        self.set_up = replace(self.set_up, seats=seats)
        self.history.players = self.set_up.players
        self.cover(seat, sitter.bot)

    def cover(self, seat: int, bot: Bot | None) -> None:
        """Let a bot play a seat for the rest of this game, or with None a person."""
        self.autoplayer.bots[seat] = None if bot is None else self.autoplayer.own_copy(bot)
        self.race, self.stuck = None, None  # the bots' plans are made again
        self.changed()

    @property
    def seats(self) -> tuple[Sitter, ...]:
        return self.set_up.seats

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.autoplayer.bots) if bot is None]

    @property
    def in_play(self) -> bool:
        """Whether another match in its place would lose anything."""
        score = self.score
        begun = bool(score.earlier or self.history.moves)
        return begun and score.counts and score.champion is None and not self.opened

    def change_settings(self, changes: Mapping[str, Any]) -> None:
        self.settings.change(changes)
        self.changed()

    # Whose move it is

    def racing(self) -> bool:
        # Several people can race only if each has a screen.
        fair = len(self.people) == 1 or (self.hosted and bool(self.people))
        return self.position.phase == "grab" and self.settings.timed and fair

    def due(self) -> list[int]:
        """The seats that may move now, people before bots. In a race, the clock decides instead."""
        position = self.position
        if self.racing():
            return []
        if position.phase == "grab":
            drawn_at, seat = self._quickest
            return [seat] if drawn_at == len(position.events) else []
        people = self.people
        return [seat for seat in position.waiting if seat in people] or position.waiting[:1]

    def let_grab(self, seat: int) -> None:
        """With no clock, make this seat the quickest to the next card."""
        self._quickest = (len(self.position.events), seat)

    def bot_due(self) -> int | None:
        """The bot that moves next, once no person has to."""
        due = self.due()
        return due[0] if due and due[0] not in self.people and not self.stuck else None

    # Moves

    def play(self, seat: int, choice: Any) -> None:
        """A person's move, outside a race."""
        if seat not in self.due() or seat not in self.people:
            raise ValueError(words.MOVED_ON())
        self.game.play(seat, choice)
        if self.position.phase == "give":
            self.move_bots()

    def move_bots(self) -> None:
        """One bot's move; or all of their cards set aside; or their grabs up to a person's."""
        position = self.position
        phase = position.phase
        while (seat := self.bot_due()) is not None:
            try:
                self.autoplayer.move(seat)
            except BotError as error:
                self._stop_for(error)
                self.changed()
            if position.phase != phase or phase not in ("give", "grab"):
                return

    def stand_in(self) -> None:
        """Let a Collector play on for the bot that failed."""
        if self.stuck:
            self.cover(self.stuck[0], Collector())

    @property
    def race_id(self) -> str:
        return f"{self.id}.{self.game.turn}"

    def grab(self, race_id: str, seat: int, card: str, earlier: int, ms: int | None) -> None:
        """A grab from the page's race, `ms` after "Go" and after `earlier` grabs by this seat."""
        seat = whole_number(seat, 0, self.game.players - 1, "The seat")
        race = self.race if race_id == self.race_id and self.racing() else None
        on_time = race is not None and earlier == grabs_so_far(self.position)[seat]
        if seat in self.people:
            if not on_time:
                raise ValueError(words.MOVED_ON())
            if earlier == 0 and ms is not None and card in self.position.pile:
                self.score.grabbed(seat, ms)
            self.game.play(seat, card)
        elif race and on_time and race.allows(seat, card) and card in self.position.pile:
            self.game.play(seat, card)

    def _stop_for(self, error: BotError) -> None:
        # Python's own report names the bot's cards, which are not for the people playing it.
        cause = error.__cause__
        problem = f"raised {type(cause).__name__}: {cause}" if cause else "made an illegal move."
        self.stuck = (error.seat, f"{error.task}, and {problem}" if self.people else str(error))

    # After every change

    def _moved(self) -> None:
        """Called after every move, whether a click, a bot or a cell made it."""
        with self.held():
            game, moves = self.game, self.history.moves
            if len(moves) == self._moves_seen:
                return  # another thread's move has already caught up with this one
            new, self._moves_seen = moves[self._moves_seen :], len(moves)
            self.opened, self.lost_bots, self.stuck = False, [], None
            rolls = [move.value for move in new if move.kind == "roll"]
            turns = range(self._turns_seen + 1, game.turn + 1)
            self._turns_seen = game.turn
            for roll in rolls:
                self.log.add(roll, game.rules)
            try:
                if self.listener:
                    for turn, roll in zip(turns, rolls, strict=True):
                        self.listener.rolled(self.history, turn, roll)
                    if game.winner is not None:
                        self.listener.won(self.history)
            finally:  # a listener's error is reported, and the game goes on
                self.changed()

    def changed(self) -> None:
        """Settle who is next, so that describing a screen has nothing left to decide."""
        position = self.position
        if self.racing():
            self._plan_race()
        else:
            self.race = None
            if position.phase == "grab" and self._quickest[0] != len(position.events):
                self._quickest = (len(position.events), self.autoplayer.next_seat())
        for subscriber in tuple(self._subscribers):
            subscriber()

    def _plan_race(self) -> None:
        if self.race is None or self.race.turn != self.game.turn:
            self.race = Race(self.autoplayer, self.settings.speed)
        if not self.stuck:
            try:
                self.race.plan()
            except BotError as error:
                self._stop_for(error)
