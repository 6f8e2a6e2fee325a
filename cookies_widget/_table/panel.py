"""One screen of a hosted table, as a page shows it."""

from .._engine.game import Game
from .._panel import Panel
from .._store import Entry
from . import coach_page, page, words
from . import messages as asked
from .coaching import Coaching
from .hosted import HostedTable
from .news import News
from .rolls import to_csv
from .scene import scene
from .screen import Screen
from .seating import SetUp
from .settings import OWN_SETTINGS


class ScreenPanel(Panel[page.State]):
    """`runs` is whether this screen may change the game for everyone."""

    bundle = "table"
    messages = (
        asked.Playing
        | asked.Timed
        | asked.Running
        | asked.Owning
        | asked.Seating
        | coach_page.Request
    )

    def __init__(
        self, table: HostedTable, holds: list[int] | None, *, runs: bool, lesson: bool = False
    ) -> None:
        super().__init__()
        self.table, self.match, self.runs, self.lesson = table, table.match, runs, lesson
        self.lock = self.match.lock
        self.screen, self.news = Screen(self.match, holds), News(self.match)
        self.coaching = Coaching(self)
        self.coaching.follow()
        self.match.subscribe(self._follow)
        table.panels.append(self)

    def close(self) -> None:
        self.match.unsubscribe(self._follow)
        self.screen.close()
        if self in self.table.panels:
            self.table.panels.remove(self)
        super().close()

    def _follow(self) -> None:
        self.news.follow(tell=not self.runs)
        if self.coaching.follow() and not self.runs:
            self.news.add("review")

    @property
    def shown(self) -> Screen:
        """The table's screen, or a practice game that has taken its place."""
        return self.coaching.practice or self.screen

    def dump(self) -> Entry:
        return {"settings": dict(self.screen.own_settings), "streak": self.coaching.streak}

    def restore(self, dumped: Entry) -> None:
        self.screen.own_settings |= dumped["settings"]
        self.coaching.streak = max(self.coaching.streak, int(dumped["streak"]))

    def stored(self, click: str) -> bool:
        return self.table.stored(click)

    def summary(self) -> str:
        return f"<Toss Your Cookies: a table for {self.match.game.players} players>"

    def describe(self) -> page.State:
        with self.match.held():
            state = scene(self.shown, held=self.table.held, lesson=self.lesson)
            state["news"] = self.news.describe()
            self.coaching.describe(state)
            if self.shown is self.screen:
                state["mayDeal"] = self.runs
                self._add_room(state)
            return state

    def _add_room(self, state: page.State) -> None:
        clock, company, seat = self.table.clock, self.table.company, self.screen.viewer
        if clock is None or company is None:
            return
        clock.add_race(state, seat)
        state["steps"] = False
        if state["stuck"] and not self.runs:  # a bot's own error may name its cards
            state["stuck"] = words.BOT_FAILED()
        busy = [each.screen for each in self.table.panels if each.coaching.is_busy]
        state["room"] = {
            "isHost": self.runs,
            "seat": seat,
            "seats": [company.presence(each) for each in self.match.position.seats],
            "waitingFor": clock.waiting_for(),
            "again": sorted(clock.again),
            "reviewing": sorted(each for screen in busy for each in screen.own_seats),
            "missed": clock.missed(seat),
            "coming": False,
            "maySit": True,
            "mayCover": False,
            "locked": True,
        }
        company.describe(self, state)

    def handle(self, message: object) -> object:
        with self.match.held():
            try:
                return self._handle(message)
            finally:
                self.table.store()

    def _handle(self, message: object) -> object:
        clock, company = self.table.clock, self.table.company
        if isinstance(message, coach_page.Request):
            return self.coaching.handle(message)
        if isinstance(message, asked.Playing):
            return self._play(message)
        if isinstance(message, asked.Timed) and clock:
            if len(self.screen.seats) != 1:
                raise ValueError(words.SIT_FIRST())
            clock.handle(self.screen.seats[0], message)
        elif isinstance(message, asked.Seating) and company:
            company.handle(self, message)
            self.table.changed()
        elif isinstance(message, asked.Running) and self.runs:
            self._run(message)
        else:
            raise ValueError(words.NOT_HERE() if self.runs else words.HOST_ONLY())
        return None

    def _play(self, message: asked.Playing) -> str | None:
        screen = self.shown
        match message:
            case asked.Move(moment, choice):
                screen.move(moment, choice)
            case asked.Step() | asked.Grab() if screen.match.hosted:
                raise ValueError(words.MOVED_ON())  # the page had not yet heard of the room
            case asked.Step(moment):
                screen.step(moment)
            case asked.Grab(race, seat, card, earlier, ms):
                screen.grab(race, seat, card, earlier, ms)
            case asked.ShowHand(moment):
                screen.show_hand(moment)
            case asked.HideHand():
                screen.hide_hand()
            case asked.ChangeSettings(changes):
                if screen is self.screen and not self.runs and changes.keys() - OWN_SETTINGS:
                    raise ValueError(words.HOST_ONLY())
                if self.table.held and "hide_odds" in changes:
                    raise ValueError(words.ODDS_HELD())
                screen.change_settings(changes)
            case asked.ReadNews():
                self.news.clear()
            case asked.Rolls():
                return to_csv(screen.match.game, [seat.name for seat in screen.match.seats])
        return None

    def _run(self, message: asked.Running) -> None:
        match = self.match
        if isinstance(message, asked.StandIn):
            self.shown.match.stand_in()
            return
        self.check_game(message.game)
        if isinstance(message, asked.Rematch):
            match.rematch()
        else:
            match.deal(SetUp.from_form(message.set_up, match.bots), message.wins)

    def check_game(self, name: str) -> None:
        """A message names the game that was on screen, so that a repeat cannot hit the next."""
        if name != self.shown.match.id:
            raise ValueError(words.MOVED_ON())

    @property
    def game(self) -> Game:
        """The live game. Moves played on it show on the table. A rematch is a new Game."""
        return self.match.game
