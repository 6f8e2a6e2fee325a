"""The screen of whoever made a table. It has the files, and can open a room."""

import hashlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from .._engine.chance import as_seed
from .._engine.dice import Roll
from .._engine.game import Game, history_of, read_game
from .._engine.rules import Rules, as_rules
from .._hosts.room.addresses import why_no_room
from .._panel import in_a_room, panel_lock
from .._store import Entry
from .._support.checks import true_or_false, whole_number
from .._text.language import as_language
from .._work import current_work
from ..bots import Bot
from . import messages, page, saves, words
from .cell import next_in_this_cell
from .hosted import HostedTable
from .kept import FOLDER, KeptMatch, Stored
from .match import Match
from .panel import ScreenPanel
from .rolls import RollLog
from .score import MOST_WINS, USUAL_WINS
from .seating import SetUp, as_seats
from .settings import Settings

if TYPE_CHECKING:
    from .room import TableRoom

_STREAK = "puzzle streak"


class TablePanel(ScreenPanel):
    """A game of Toss Your Cookies on screen, already dealt.

    players: a number (you, and Collectors in the other seats), a list of names and bots,
        or a Game to open.
    seed: the same seed gives the same deal and the same rolls.
    pace: of the animation: "slow", "normal", "fast" or "instant".
    timed: whether a scramble is a race against the clock.
    hide_odds: keep exact values out of the odds panel and hints until someone reveals them.
    record: whether the match is stored, and its rolls and games count as this student's work.
    wins: how many wins take a match.
    lesson: whether it is part of a lesson, so that sound starts off and it carries on by itself
        after a restart. `hide_odds` implies it.
    language: "en" or "es". Each guest has their own.
    """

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
        language: str | None = None,
    ) -> None:
        language = as_language(language)
        settings = Settings()
        settings.change({"pace": pace, "timed": timed, "hide_odds": hide_odds})
        for name, switch in {"record": record, "lesson": lesson}.items():
            true_or_false(switch, name)
        if isinstance(players, Game) and (rules is not None or seed is not None):
            raise ValueError("A Game has its own rules and seed: write Table(game).")
        self.work = current_work() if record else None
        start = players if isinstance(players, Game) else SetUp(as_seats(players), as_rules(rules))
        match = Match(
            start,
            settings,
            seed=None if seed is None else as_seed(seed),
            wins=whole_number(wins, 1, MOST_WINS, "wins"),
            listener=self.work,
            lock=panel_lock(),
        )
        self.room: TableRoom | None = None
        self._offer: Stored | None = None
        self._offered: page.Offer | None = None
        self._in_class, self._paused, self._untouched = in_a_room(), False, True
        super().__init__(HostedTable(match), None, runs=True, lesson=lesson or hide_odds)
        self.table.about, self.language = self._about, language
        self._start, self._first = match.set_up, (match.id, len(match.history.moves))
        self._made_as = repr((match.set_up.players, match.game.rules, match.seed, wins))
        self._may_resume = self.lesson and not isinstance(players, Game)
        self._cell = next_in_this_cell() if self.work and not self._in_class else None
        if self.work:
            self._who = self.work.who
            self._find_earlier()
            self.work.subscribe(self._follow_turns)

    @property
    def rolls(self) -> list[Roll]:
        """Every roll made at this table, across rematches."""
        return list(self.match.log.rolls)

    def rolls_by_dice(self) -> list[tuple[Rules, list[Roll]]]:
        """The rolls, grouped by the dice that made them. The dice now in use come first."""
        return self.match.log.by_dice(self.match.game.rules)

    # What lasts

    def _find_earlier(self) -> None:
        assert self.work
        self.coaching.streak = self.work.recall(_STREAK) or 0
        self.coaching.keep_streak = partial(self.work.remember, _STREAK)
        if self._cell and self.work.path:
            whose = f"{self.work.path.name} {self.work.who} {self._cell}".encode(errors="replace")
            name = f"{hashlib.sha256(whose).hexdigest()[:16]}.table"
            self.keep_in(self.work.path.parent / FOLDER / name, ask=not self._may_resume)

    def _follow_turns(self) -> None:
        """The next student at a shared computer has a table of their own."""
        if self.work and self._who != self.work.who and self._may_resume:
            with self.match.held():
                self._who, self.table.kept, self._untouched = self.work.who, None, True
                self.match.log = RollLog()
                self.match.deal(self._start)
                self._first = self.match.id, 0
                self._find_earlier()

    def keep_in(self, path: Path, *, ask: bool = False) -> Stored | None:
        """Store the match in this file from now on, and carry on with the one that is there."""
        self.table.kept = kept = KeptMatch(path, self.changed, self._replaced)
        stored, self._offer = kept.read(), None
        if stored is None:
            kept.take_over()
        elif ask or stored.about.get("made as", self._made_as) != self._made_as:
            self._offer, self._offered = stored, _offer_of(stored)
        else:
            self._carry_on(stored)
        return stored

    def _about(self) -> Entry | None:
        """A deal that nobody has touched is not worth a file, or the loss of an earlier match."""
        now = self.match.id, len(self.match.history.moves)
        self._untouched &= now == self._first and self.room is None
        if self._offer or self._untouched:
            return None
        room = self.room.dump() if self.room else None
        return {"made as": self._made_as, "screen": self.dump(), "room": room}

    def _carry_on(self, stored: Stored) -> None:
        assert self.table.kept
        with self.match.held():
            self._offer = stored  # so that nothing is stored until all of it is back
            self.table.kept.take_over()
            try:
                stored.put_on(self.match)
                if "screen" in stored.about:
                    self.restore(stored.about["screen"])
                if stored.room and not self._in_class:
                    self._room().carry_on(stored.room)
            finally:
                self._offer, self._untouched = None, False
                self.table.changed()

    def _answer_offer(self, *, wanted: bool) -> None:
        if self._offer and (kept := self.table.kept):
            stored = kept.read() or self._offer  # the earlier table may have played on since
            if wanted:
                self._carry_on(stored)
                return
            if stored.room:
                self._room().close_earlier(stored.room)
            self._offer, self._untouched = None, False
            kept.take_over()

    def _replaced(self) -> None:
        self.table.kept = None
        if self.room:
            self.room.hand_over()

    # In a live class

    def hold(self, held: bool) -> None:
        if self.table.held != held:
            self.table.held = held
            self.changed()

    def pause(self, paused: bool) -> None:
        if self._paused != paused:
            self._paused = paused
            self.match.change_settings({"paused": paused})

    # A room

    def _room(self) -> "TableRoom":
        if why := why_no_room():  # first, since JupyterLite could not even import a server
            raise ValueError(why)
        from .room import TableRoom

        return self.room or TableRoom(self)

    def invite(self, *, network: bool = False) -> str:
        """Open a room in which friends can join this table, and return the link for them.

        Only this computer can open the link, unless `network` lets in the local network.
        If this cell's table had a room before a restart, that room and its match come back.
        """
        true_or_false(network, "network")
        with self.match.held():
            if self._offer and self._offer.room:
                self._answer_offer(wanted=True)
            try:
                return self._room().invite(network=network)
            finally:
                self.table.changed()

    def close(self) -> None:
        with self.match.held():
            if self.room:
                self.room.close()
            self.table.close()
            super().close()

    # The page

    def describe(self) -> page.State:
        with self.match.held():
            state = super().describe()
            if self._offer and self._offered:
                state["offer"] = self._offered
            if self.room and self.room.friends and not self.room.has_own_page:
                state["hosting"] = self.room.reach
            if not self._in_class and self.shown is self.screen:
                state["hasFiles"] = state["mayInvite"] = True
                state["trouble"] = self.table.kept.log.trouble if self.table.kept else ""
            return state

    def picture(self) -> bytes | None:
        from .._drawing.table_picture import table_png

        narrator = self.screen.narrator
        # With several people, whoever reads the notebook later may be any of them.
        view = self.match.game.view(narrator.you)
        return table_png(view, narrator.names, "This is only a picture. Run the cell to play.")

    def _handle(self, message: object) -> object:
        if isinstance(message, messages.Move | messages.NewGame | messages.Open):
            self._answer_offer(wanted=False)
        if not isinstance(message, messages.Owning) or self._in_class:
            return super()._handle(message)
        match message:
            case messages.CarryOn(wanted):
                self._answer_offer(wanted=wanted)
            case messages.SavedGames():
                return saves.saved_here()
            case messages.Save():
                return saves.save_here(self.match)
            case messages.Open(game, name, content):
                self.check_game(game)
                saved = read_game(content, name[:100], Game) if content else saves.open_here(name)
                self.match.open(saved)
            case messages.Invite():
                return self.invite()
            case messages.RoomLine(origin) if self.room:
                return self.room.let_in_notebook(origin)
            case messages.Here() if self.room and self.room.friends:
                self.room.friends.host_is_here()
            case messages.RoomLine():
                raise ValueError(words.NOT_HERE())
        return None


def _offer_of(stored: Stored) -> page.Offer:
    score = stored.score()
    return {
        "names": [player.name for player in history_of(score.game).players or ()],
        "wins": score.wins,
        "game": len(score.earlier) + 1,
        "turn": score.game.turn,
        "room": stored.room is not None,
    }
