"""The table widget: it seats a game, and turns the page's messages into moves."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any, Self

import traitlets

from .._class.work import current_work
from .._engine import referee
from .._engine.cards import FLAVORS
from .._engine.chance import MAX_SEED_LENGTH, as_seed
from .._engine.dice import Roll
from .._engine.game import Game, history_of, read_game
from .._engine.rules import Rules, as_rules
from .._play import saves
from .._play.advice import hint
from .._play.review import Review
from .._play.rolls import RollLog, to_csv
from .._play.scene import narrator_of, scene
from .._play.seating import BOT_NAMES, SetUp, Sitter, as_seats, built_in_bots, seats_of
from .._play.settings import Settings
from .._play.sitting import MOVED_ON, Sitting
from .._support.checks import shown, whole_number
from ..bots import Bot
from .base import Message, Widget
from .throttle import Throttle


class Table(Widget):
    """A game of Toss Your Cookies on screen, already dealt.

    players: a number (you, and Collectors in the other seats), a list of names and bots,
        or a Game to open.
    seed: the same seed gives the same deal and the same rolls.
    pace: of the animation: "slow", "normal", "fast" or "instant".
    timed: whether a scramble is a race against the clock.
    hide_odds: keep exact values out of the odds panel until someone reveals them.
    """

    _bundle = "table"
    _newest = ""  # running a cell again leaves the earlier table alive, but out of sight

    turn = traitlets.Int(read_only=True, help="How many rolls the game has had.")
    roll = traitlets.Any(None, read_only=True, help="The latest roll.")
    winner = traitlets.Int(None, allow_none=True, read_only=True, help="The winner's seat.")

    def __init__(
        self,
        players: int | Iterable[str | Bot] | Game = 4,
        rules: Rules | None = None,
        seed: int | str | None = None,
        *,
        pace: str = "normal",
        timed: bool = True,
        hide_odds: bool = False,
    ) -> None:
        self._work = current_work()
        self._settings = Settings()
        self._settings.change({"pace": pace, "timed": timed, "hide_odds": hide_odds})
        self._seed = None if seed is None else as_seed(seed)
        self._bots = built_in_bots()
        self._log = RollLog()
        self._games = 0
        self._in_click = False
        self._show_move = Throttle(self._publish)
        if isinstance(players, Game):
            if rules is not None or seed is not None:
                raise ValueError("A Game has its own rules and seed: write Table(game).")
            self._open(players)
        else:
            seats = as_seats(players)
            self._bots |= {s.strategy: s.bot for s in seats if s.strategy and s.bot is not None}
            self._deal(SetUp(seats, as_rules(rules)))
        super().__init__()
        self._class_seat = self._work.seat
        Table._newest = self.model_id
        self._work.subscribe(self._work_changed)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved game: to play on, or, if it is over, to review."""
        return cls(Game.load(path))

    @property
    def game(self) -> Game:
        """The live game. Moves played on it show on the table. A rematch is a new Game."""
        return self._sitting.game

    @property
    def rolls(self) -> list[Roll]:
        """Every roll made at this table, across rematches."""
        return list(self._log.rolls)

    # Seating a game

    def _deal(self, set_up: SetUp) -> None:
        seed = self._seed
        if seed is not None and self._games:
            seed = f"rematch {self._games} of {seed}"[:MAX_SEED_LENGTH]
        game = set_up.deal(self._work.next_seed() if seed is None else seed)
        self._seat(game, set_up.seats)
        if game.winner is not None:
            self._work.won(history_of(game))

    def _work_changed(self) -> None:
        """Run All deals before a student can pick a seat. An untouched game then takes its seed."""
        with self._lock:
            before, self._class_seat = self._class_seat, self._work.seat
            ours = self._id == Table._newest and self._seed is None and not self._opened
            untouched = self.game.turn == 0 and self.game.winner is None
            if ours and untouched and self._class_seat not in (None, before):
                self._deal(self._sitting.set_up)
                self._publish()

    def _open(self, game: Game) -> None:
        seats, remark = seats_of(game, self._bots)
        history_of(game).players = history_of(game).players or SetUp(seats, game.rules).players
        self._seat(game, seats, opened=True, remark=remark)

    def _seat(
        self,
        game: Game,
        seats: tuple[Sitter, ...],
        *,
        opened: bool = False,
        remark: str = "",
        original: Game | None = None,
    ) -> None:
        sitting = Sitting(game, seats, self._settings)
        if self._games:
            self._unsubscribe()
        self._unsubscribe: Callable[[], None] = history_of(game).subscribe(self._moved)
        self._sitting, self._games = sitting, self._games + 1
        self._opened, self._remark, self._original = opened, remark, original
        self._turns_logged = game.turn
        self._settings.paused = False
        self._review: Review | None = None
        self._reviewing = False
        if opened and game.winner is not None:
            self._start_review()
        self._tell_observers()

    def _moved(self) -> None:
        """Called after every move, whether a click, a bot or a cell made it."""
        with self._lock, history_of(self.game).lock:
            self._catch_up()

    def _catch_up(self) -> None:
        game = self.game
        self._opened = self._reviewing = False
        self._review = None
        self._sitting.moved()
        self._remark = ""
        for roll in game.rolls[self._turns_logged :] if game.turn > self._turns_logged else ():
            self._turns_logged += 1
            self._log.add(roll, game.rules)
            self._work.rolled(history_of(game), self._turns_logged, roll)
        if game.winner is not None:
            self._work.won(history_of(game))
        if not self._in_click:  # a click is published once, when it has been handled
            self._show_move()
        self._tell_observers()

    def _tell_observers(self) -> None:
        game = self.game
        same_again = game.turn != self.turn and game.roll is not None and game.roll == self.roll
        with self.hold_trait_notifications():
            for name in ("turn", "roll", "winner"):
                self.set_trait(name, getattr(game, name))
        if same_again:  # traitlets would skip it, and an observer that counts rolls would miss one
            self._notify_trait("roll", game.roll, game.roll)

    def close(self) -> None:
        if getattr(self, "_games", 0):
            self._unsubscribe()
        super().close()

    # What the page is told

    def _describe(self) -> Message:
        sitting = self._sitting
        state = scene(sitting) | {
            "setUp": sitting.set_up.to_form(),
            "strategies": list(self._bots),
            "botNames": BOT_NAMES,
            "flavors": FLAVORS,
            "settings": asdict(self._settings),
            "remark": self._remark,
            "mayReview": self._may_review(),
            "branched": self._original is not None,
            "review": self._review.describe() if self._review and self._reviewing else None,
            "odds": None,
        }
        if self._settings.odds:
            from .._play.odds import odds

            state["odds"] = odds(sitting, self._log)
        return state

    def _summary(self) -> str:
        return f"<Toss Your Cookies: a table for {self.game.players} players>"

    def _picture(self) -> bytes | None:
        from .._drawing.table_picture import table_png

        sitting = self._sitting
        names = [seat.name for seat in sitting.seats]
        # With several people, whoever reads the notebook later may be any of them.
        view = self.game.view(narrator_of(sitting).you)
        return table_png(view, names, "This is only a picture. Run the cell to play.")

    # What the page asks for

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        self._in_click = True
        try:
            return self._act(message["type"], message, buffers)
        finally:
            self._in_click = False

    def _act(self, kind: str, message: Message, buffers: Sequence[memoryview]) -> object:
        sitting, get = self._sitting, message.get
        match kind:
            case "move":
                sitting.move(get("moment"), get("choice"))
            case "step":
                sitting.step(get("moment"))
            case "grab":
                sitting.grab(get("race"), get("seat"), get("card"), get("earlier"))
            case "show-hand":
                sitting.show_hand(get("moment"))
            case "hide-hand":
                sitting.hide_hand()
            case "stand-in":
                sitting.stand_in()
            case "hint":
                return self._hint()
            case "settings":
                self._settings.change(get("changes"))
            case "saved-games":
                return saves.saved_here()
            case "save":
                return {"name": saves.save_here(self.game), "text": saves.for_download(self.game)}
            case "rolls":
                return to_csv(self.game, [seat.name for seat in sitting.seats])
            case _ if get("game") == sitting.id:
                return self._act_on_game(kind, message, buffers)
            case _:
                raise ValueError(MOVED_ON)
        return None

    def _act_on_game(self, kind: str, message: Message, buffers: Sequence[memoryview]) -> object:
        """Messages that name the game they mean, so that a repeat cannot hit the next one."""
        sitting, get = self._sitting, message.get
        review = self._review if self._reviewing else None
        match kind:
            case "rematch":
                self._deal(sitting.set_up)
            case "new-game":
                self._deal(SetUp.from_form(get("setUp"), self._bots))
            case "open" if buffers:
                self._open(read_game(bytes(buffers[0]), str(get("name"))[:100], Game))
            case "open":
                self._open(saves.open_here(get("name")))
            case "review":
                self._start_review()
            case "leave-review":
                self._reviewing = False
            case "seek" if review:
                review.turn = whole_number(get("turn"), 0, review.last, "The turn")
            case "graph" if review:
                return review.graph(whole_number(get("start"), 0, review.last, "The turn"))
            case "branch" if review:
                self._seat(review.branch(), sitting.seats, original=self._original or self.game)
            case "original" if self._original:
                self._seat(self._original, sitting.seats, opened=True)
            case "seek" | "graph":
                pass  # the review was closed while this was on its way
            case _:
                raise ValueError(f"The table cannot {shown(kind)} now.")
        return None

    def _may_review(self) -> bool:
        # A review shows every hand, so not in the middle of a game that is being played.
        return self._opened or self.game.winner is not None

    def _start_review(self) -> None:
        if not self._may_review():
            raise ValueError("A review shows every hand, so it opens when the game is over.")
        self._review = self._review or Review(self.game, narrator_of(self._sitting))
        self._reviewing = True

    def _hint(self) -> dict[str, Any]:
        sitting = self._sitting
        seat = sitting.viewer
        if seat is None or not (sitting.asked() == seat or sitting.racing()):
            raise ValueError("A hint needs it to be your move, with your hand showing.")
        referee.check_turn(sitting.position, seat)
        decision = referee.decision(sitting.position, seat)
        return hint(self.game.view(seat), decision, narrator_of(sitting))
