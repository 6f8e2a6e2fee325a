"""The table widget: one screen on a match, in a notebook."""

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self

import traitlets

from .._engine.chance import as_seed
from .._engine.dice import Roll
from .._engine.game import Game
from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message, Widget
from .._hosts.throttle import Throttle
from .._panel import Slow
from .._support.checks import true_or_false, whole_number
from .._work import current_work
from ..bots import Bot
from .match import Match
from .requests import act
from .scene import scene
from .score import MOST_WINS, USUAL_WINS
from .screen import Screen
from .seating import SetUp, as_seats
from .settings import Settings

if TYPE_CHECKING:
    from .friends import TableVenue


class Table(Widget):
    """A game of Toss Your Cookies on screen, already dealt.

    players: a number (you, and Collectors in the other seats), a list of names and bots,
        or a Game to open.
    seed: the same seed gives the same deal and the same rolls.
    pace: of the animation: "slow", "normal", "fast" or "instant".
    timed: whether a scramble is a race against the clock.
    hide_odds: keep exact values out of the odds panel until someone reveals them.
    record: whether the rolls and games count as this student's work, and so are stored.
    wins: how many wins take a match.
    lesson: whether it is part of a lesson, so that sound starts off. `hide_odds` implies it.
    """

    _bundle = "table"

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
        record: bool = True,
        wins: int = USUAL_WINS,
        lesson: bool = False,
    ) -> None:
        settings = Settings()
        settings.change({"pace": pace, "timed": timed, "hide_odds": hide_odds})
        for name, switch in {"record": record, "lesson": lesson}.items():
            true_or_false(switch, name)
        if isinstance(players, Game) and (rules is not None or seed is not None):
            raise ValueError("A Game has its own rules and seed: write Table(game).")
        self._work = current_work() if record else None
        self._match = Match(
            players if isinstance(players, Game) else SetUp(as_seats(players), as_rules(rules)),
            settings,
            seed=None if seed is None else as_seed(seed),
            wins=whole_number(wins, 1, MOST_WINS, "wins"),
            listener=self._work,
            lock=self._lock,
        )
        self._screen = Screen(self._match, lesson=lesson or hide_odds)
        self._venue: TableVenue | None = None
        self._in_click = False
        self._show_change = Throttle(self._publish)
        self._tell_observers()
        super().__init__()
        self._match.subscribe(self._changed)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved game: to play on, or, if it is over, to review."""
        return cls(Game.load(path))

    @property
    def game(self) -> Game:
        """The live game. Moves played on it show on the table. A rematch is a new Game."""
        return self._match.game

    @property
    def rolls(self) -> list[Roll]:
        """Every roll made at this table, across rematches."""
        return list(self._match.log.rolls)

    def invite(self, *, network: bool = False) -> str:
        """Open a room in which friends can join this table, and return the link for them.

        Only this computer can open the link, unless `network` lets in the local network.
        """
        from .._hosts.room.addresses import why_no_room

        true_or_false(network, "network")
        if why := why_no_room():  # first, since JupyterLite could not even import a server
            raise ValueError(why)
        from .friends import TableVenue

        with self._match.held():
            if self._hosting is None:
                venue = TableVenue(
                    self._match, self._screen, in_notebook=True, changed=self._publish
                )
                self._venue, self._room = venue, venue.open()
            try:
                if network:
                    self._room.open_to_network()
            finally:
                self._publish()
            return self._room.links[0]

    @property
    def _hosting(self) -> "TableVenue | None":
        return self._venue if self._venue and self._venue.is_open else None

    def close(self) -> None:
        if venue := getattr(self, "_venue", None):
            venue.close()
        if match := getattr(self, "_match", None):
            match.close()
        super().close()

    def _rolls_by_dice(self) -> list[tuple[Rules, list[Roll]]]:
        """The rolls, grouped by the dice that made them. The dice now in use come first."""
        with self._match.held():
            return self._match.log.by_dice(self.game.rules)

    def _changed(self) -> None:
        # A click is published once, when it has been handled, and a room asks for itself.
        if not self._in_click and not self._match.hosted:
            self._show_change()
        self._tell_observers()

    def _tell_observers(self) -> None:
        game = self.game
        same_again = game.turn != self.turn and game.roll is not None and game.roll == self.roll
        with self.hold_trait_notifications():
            for name in ("turn", "roll", "winner"):
                self.set_trait(name, getattr(game, name))
        if same_again:  # traitlets would skip it, and an observer that counts rolls would miss one
            self._notify_trait("roll", game.roll, game.roll)

    def _describe(self) -> Message:
        with self._match.held():
            if venue := self._hosting:
                state = venue.describe(venue.party.host)
                state["room"]["inNotebook"] = True
                return state
            return scene(self._screen) | {"mayInvite": True}

    def _summary(self) -> str:
        return f"<Toss Your Cookies: a table for {self.game.players} players>"

    def _picture(self) -> bytes | None:
        from .._drawing.table_picture import table_png

        narrator = self._screen.narrator
        # With several people, whoever reads the notebook later may be any of them.
        view = self.game.view(narrator.you)
        return table_png(view, narrator.names, "This is only a picture. Run the cell to play.")

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        with self._match.held():
            self._in_click = True
            try:
                return self._act(message, buffers)
            finally:
                self._in_click = False

    def _act(self, message: Message, buffers: Sequence[memoryview]) -> object:
        venue = self._hosting
        if message["type"] == "invite":
            return self.invite()
        if venue is None or buffers:
            return act(self._screen, message, buffers)
        if message["type"] == "room-line":
            return self._room.let_in_notebook(message.get("origin"))
        reply = venue.act(venue.party.host, message)
        return reply.work() if isinstance(reply, Slow) else reply
