"""Who sits where at a table of friends."""

from dataclasses import dataclass, field, replace

from .._engine.cards import MAX_PLAYERS
from .._engine.record import as_name
from .._hosts.room.activity import Visitor
from .._store import Entry
from .._support.checks import shown
from ..bots import Collector
from . import words
from .panel import ScreenPanel
from .seating import BOT_NAMES, Sitter

HOST_NAME = "Host"


@dataclass(eq=False)
class Friend:
    """A guest, or the host. With a name and no seat, they will be dealt into the next game."""

    panel: ScreenPanel
    name: str = ""
    named: bool = False  # whether they chose the name, which then tells their seat in a saved game
    seat: int | None = None
    covered: bool = False  # a bot is playing their seat for them
    pages: set[Visitor] = field(default_factory=set)

    def dump(self) -> Entry:
        kept = {name: getattr(self, name) for name in ("name", "named", "seat", "covered")}
        return kept | {"screen": self.panel.dump()}

    def hold(self, seat: int | None) -> None:
        self.seat = seat
        self.panel.screen.hold([] if seat is None else [seat])


class Party:
    """A seat whose hand has been played is `reserved`: it goes only to its name, or by the host."""

    def __init__(self, host: ScreenPanel) -> None:
        self.match, self.host = host.match, Friend(host)
        self.guests: dict[str, Friend] = {}  # by token
        self.reserved: set[int] = set()
        self._game_id, self._deal = self.match.id, self._deal_now()
        self._sat: dict[str, dict[Friend, int | None]] = {}  # by deal, for a game that is reopened
        self.host.hold(None)
        self.match.subscribe(self._follow)

    def begin(self, *, host_sits: bool) -> None:
        """The host keeps the first person's seat. Other people's seats wait for friends."""
        match = self.match
        if host_sits and match.people:
            self._place(self.host, match.people[0], match.seats[match.people[0]].name)
        self._rename_you({self.host: HOST_NAME})
        self._reserve()

    def dump(self) -> Entry:
        guests = {token: guest.dump() for token, guest in self.guests.items() if guest.name}
        return {"host": self.host.dump(), "guests": guests, "reserved": sorted(self.reserved)}

    def restore(self, dumped: Entry) -> None:
        self.reserved = set(dumped["reserved"])
        guests = [(self.welcome(token), kept) for token, kept in dumped["guests"].items()]
        for friend, kept in [(self.host, dumped["host"]), *guests]:
            friend.name, friend.named = kept["name"], kept["named"]
            friend.panel.restore(kept["screen"])
            friend.hold(kept["seat"])
            if kept["covered"]:
                self.cover(kept["seat"])

    def stop(self) -> None:
        self.match.unsubscribe(self._follow)
        for guest in self.guests.values():
            guest.panel.close()

    def close(self) -> None:
        """Bots take over from the guests, and the host's screen is everyone's again."""
        self.stop()
        for token in list(self.guests):
            self.remove(token)
        if self.host.seat is not None:
            name = "You" if self.host.name == HOST_NAME else self.host.name
            self.match.reseat(self.host.seat, Sitter(name))
        self.host.panel.screen.hold(None)

    @property
    def friends(self) -> list[Friend]:
        return [self.host, *self.guests.values()]

    def at(self, seat: int) -> Friend | None:
        return next((friend for friend in self.friends if friend.seat == seat), None)

    def welcome(self, token: str) -> Friend:
        if token not in self.guests:
            panel = ScreenPanel(self.host.panel.table, [], runs=False)
            panel.screen.own_settings["face_up"] = False  # they may sit down later
            self.guests[token] = Friend(panel)
        return self.guests[token]

    def remove(self, token: str) -> None:
        guest = self.guests.pop(token)
        guest.panel.close()
        self.stand(guest)

    # Taking and leaving seats

    def sit(self, friend: Friend, typed: str | None) -> None:
        """Take a seat that is kept for a person, or else a Collector's, or else a new one."""
        if friend.covered and friend.seat is not None:
            friend.covered = False
            self.match.cover(friend.seat, None)
        if friend.name and not typed:
            return
        name = self._name(typed, friend)
        friend.named |= name != friend.name
        seat = self._seat_for(name) if friend.seat is None else friend.seat
        if seat is not None:
            kept = self.match.seats[seat]
            self._place(friend, seat, name or (self._free("Player") if kept.bot else kept.name))
            return
        coming = [other for other in self._coming() if other is not friend]
        if self.match.game.players + len(coming) >= MAX_PLAYERS:
            raise ValueError(words.FULL(count=MAX_PLAYERS))
        friend.name = name or self._free("Player")
        self.deal_in()

    def hand_back(self, seat: int, friend: Friend) -> None:
        """On the host's word, a friend on a new device has their seat again."""
        if earlier := self.at(seat):
            friend.named = earlier.named
            friend.panel.restore(earlier.panel.dump())
            self._unseat(earlier)
            earlier.panel.news.add("moved")
        self._place(friend, seat, self.match.seats[seat].name)

    def _unseat(self, friend: Friend) -> None:
        friend.name, friend.named, friend.covered = "", False, False
        friend.hold(None)

    def stand(self, friend: Friend) -> None:
        seat = friend.seat
        self._unseat(friend)
        if seat is None:
            return
        # The big screen is waiting for friends, and bots alone would play the game out first.
        if friend is self.host and not set(self.match.people) - {seat}:
            self.match.reseat(seat, Sitter(self._free("Player")))
        else:
            self.give_to_bot(seat)

    def give_to_bot(self, seat: int) -> None:
        name = next(name for name in BOT_NAMES[seat:] + BOT_NAMES if not self._taken(name))
        self.reserved.discard(seat)
        self.match.reseat(seat, Sitter(name, Collector()))

    def cover(self, seat: int) -> None:
        """Let a bot play for whoever has this seat, until they take it back."""
        if friend := self.at(seat):
            friend.covered = True
            self.match.cover(seat, Collector())
        elif seat in self.match.people:
            self.give_to_bot(seat)

    def deal_in(self) -> None:
        """Deal again with seats for those who are waiting, unless the game has begun."""
        match = self.match
        coming = self._coming()[: MAX_PLAYERS - match.game.players]
        if coming and not (match.history.moves or match.opened or match.game.winner is not None):
            seats = (*match.seats, *(Sitter(friend.name) for friend in coming))
            match.deal_again(replace(match.set_up, seats=seats, flavors=None))

    def _coming(self) -> list[Friend]:
        return [friend for friend in self.friends if friend.name and friend.seat is None]

    def _seat_for(self, name: str) -> int | None:
        seats = self.match.seats
        kept = [s for s, sitter in enumerate(seats) if sitter.bot is None and not self.at(s)]
        named = [s for s in kept if seats[s].name.casefold() == name.casefold()]
        kept = [seat for seat in kept if seat not in self.reserved]
        # A notebook's own bots keep their seats.
        collectors = [s for s, sitter in enumerate(seats) if type(sitter.bot) is Collector]
        collectors.sort(key=self.match.score.wins.__getitem__)  # a bot's win is not a friend's
        return next(iter(named + kept + collectors), None)

    def _place(self, friend: Friend, seat: int, name: str) -> None:
        friend.name = name
        friend.hold(seat)
        self.reserved.discard(seat)
        self.match.reseat(seat, Sitter(name))

    def _deal_now(self) -> str:
        return repr(self.match.history.record(0).deal)

    def _reserve(self) -> None:
        match = self.match
        seen = (match.history.moves or match.opened) and match.game.winner is None
        played = match.people if seen else []
        self.reserved = {seat for seat in played if not self.at(seat)}

    def _follow(self) -> None:
        """In a new game, friends keep the seat that has their name, or else the one they had.

        In a saved game a place or a name like "Player 2" may have been anybody's.
        """
        match = self.match
        if self._game_id == match.id:
            return
        self._game_id = match.id
        free = {s: sitter.name for s, sitter in enumerate(match.seats) if sitter.bot is None}
        before = {friend: friend.seat for friend in self.friends if friend.name}
        names = {friend: friend.name for friend in before}
        self._sat[self._deal], self._deal = before, self._deal_now()
        sat = self._sat.get(self._deal, {})
        for friend in before:
            friend.seat = sat[friend] if sat.get(friend) in free else None
            if friend.seat is not None:
                friend.name = free.pop(friend.seat)
        for friend in [each for each in before if each.seat is None]:
            known = friend.named or friend is self.host or not match.opened
            own = (friend.name, "You") if friend is self.host and match.opened else (friend.name,)
            friend.seat = next((s for s, name in free.items() if known and name in own), None)
            free.pop(-1 if friend.seat is None else friend.seat, None)
        for friend, seat in before.items():
            if friend.seat is None and seat in free and not match.opened:
                friend.seat, friend.name = seat, free.pop(seat)
            elif friend.seat is None and seat is not None:
                self._unseat(friend)
                friend.panel.news.add("unseated")
            friend.hold(friend.seat)
        self._reserve()
        for friend in before:
            if friend.covered and friend.seat is not None:
                match.cover(friend.seat, Collector())
        self._rename_you(names)

    # Names

    def _rename_you(self, names: dict[Friend, str]) -> None:
        """A game set up for one screen has a "You". Whoever has that seat gets their own name."""
        for seat, sitter in enumerate(self.match.seats):
            if sitter.name.casefold() != "you":
                continue
            friend = self.at(seat)
            name = names.get(friend, "") if friend else ""
            if friend:
                friend.name = ""
            if not name or self._taken(name):
                name = self._free(HOST_NAME if friend is self.host else "Player")
            self.match.reseat(seat, sitter._replace(name=name))
            if friend:
                friend.name = name
                friend.hold(seat)
                if friend.covered:
                    self.cover(seat)

    def _name(self, typed: str | None, friend: Friend) -> str:
        """Empty if they gave none. "You" would read as someone else on every other screen."""
        if typed is None or typed.strip().casefold() in ("", "you"):
            return friend.name
        name = as_name(typed)
        seat = self._seat_for(name) if friend.seat is None else friend.seat
        own = [friend.name, "" if seat is None else self.match.seats[seat].name]
        if self._taken(name) and name.casefold() not in map(str.casefold, own):
            raise ValueError(words.NAME_TAKEN(name=shown(name)))
        return name

    def _taken(self, name: str) -> bool:
        names = [sitter.name for sitter in self.match.seats] + [f.name for f in self.friends]
        return name.casefold() in map(str.casefold, names)

    def _free(self, stem: str) -> str:
        names = [f"{stem} {number}" for number in range(1, 2 * MAX_PLAYERS + 2)]
        return next(n for n in [stem] * (stem == HOST_NAME) + names if not self._taken(n))
