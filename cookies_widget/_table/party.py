"""Who sits where at a table of friends."""

from dataclasses import dataclass, field, replace

from .._engine.cards import MAX_PLAYERS
from .._engine.record import as_name
from .._hosts.room.activity import Visitor
from .._support.checks import shown
from ..bots import Collector
from .match import Match
from .screen import Screen
from .seating import BOT_NAMES, Sitter

HOST_NAME = "Host"


@dataclass(eq=False)
class Friend:
    """A guest, or the host. With a name and no seat, they will be dealt into the next game."""

    screen: Screen
    name: str = ""
    seat: int | None = None
    covered: bool = False  # a bot is playing their seat for them
    pages: set[Visitor] = field(default_factory=set)


class Party:
    """The host's screen keeps the first person's seat. Other people's seats wait for friends."""

    def __init__(self, match: Match, screen: Screen, *, host_sits: bool) -> None:
        self.match, self.host = match, Friend(screen)
        self.guests: dict[str, Friend] = {}  # by token
        self._game_id = match.id
        screen.hold([])
        if host_sits and match.people:
            seat = match.people[0]
            self._place(self.host, seat, match.seats[seat].name)
        self._rename_you({self.host: HOST_NAME})
        match.subscribe(self._follow)

    def close(self) -> None:
        """Bots take over from the guests, and the host's screen is everyone's again."""
        self.match.unsubscribe(self._follow)
        for token in list(self.guests):
            self.remove(token)
        if self.host.seat is not None:
            name = "You" if self.host.name == HOST_NAME else self.host.name
            self.match.reseat(self.host.seat, Sitter(name))
        self.host.screen.hold(None)

    @property
    def friends(self) -> list[Friend]:
        return [self.host, *self.guests.values()]

    def at(self, seat: int) -> Friend | None:
        return next((friend for friend in self.friends if friend.seat == seat), None)

    def welcome(self, token: str) -> Friend:
        if token not in self.guests:
            self.guests[token] = Friend(Screen(self.match, []))
            self.guests[token].screen.own_settings["face_up"] = False  # they may sit down later
        return self.guests[token]

    def remove(self, token: str) -> None:
        guest = self.guests.pop(token)
        guest.screen.close()
        self.stand(guest)

    # Taking and leaving seats

    def sit(self, friend: Friend, typed: object) -> None:
        """Take a seat that is kept for a person, or else a Collector's, or else a new one."""
        if friend.covered and friend.seat is not None:
            friend.covered = False
            self.match.cover(friend.seat, None)
        if friend.name and not typed:
            return
        name = self._name(typed, friend)
        seat = self._seat_for(name) if friend.seat is None else friend.seat
        if seat is not None:
            kept = self.match.seats[seat]
            self._place(friend, seat, name or (self._free("Player") if kept.bot else kept.name))
            return
        coming = [other for other in self._coming() if other is not friend]
        if self.match.game.players + len(coming) >= MAX_PLAYERS:
            raise ValueError(f"All {MAX_PLAYERS} seats are taken. You can stay and watch.")
        friend.name = name or self._free("Player")
        self.deal_in()

    def stand(self, friend: Friend) -> None:
        seat, friend.seat, friend.name, friend.covered = friend.seat, None, "", False
        friend.screen.hold([])
        if seat is None:
            return
        # The big screen is waiting for friends, and bots alone would play the game out first.
        if friend is self.host and not set(self.match.people) - {seat}:
            self.match.reseat(seat, Sitter(self._free("Player")))
        else:
            self.give_to_bot(seat)

    def give_to_bot(self, seat: int) -> None:
        name = next(name for name in BOT_NAMES[seat:] + BOT_NAMES if not self._taken(name))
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
        if coming and not match.history.moves and not match.opened:
            seats = (*match.seats, *(Sitter(friend.name) for friend in coming))
            match.deal(replace(match.set_up, seats=seats, flavors=None))

    def _coming(self) -> list[Friend]:
        return [friend for friend in self.friends if friend.name and friend.seat is None]

    def _seat_for(self, name: str) -> int | None:
        seats = self.match.seats
        kept = [s for s, sitter in enumerate(seats) if sitter.bot is None and not self.at(s)]
        named = [s for s in kept if seats[s].name.casefold() == name.casefold()]
        # A notebook's own bots keep their seats.
        collectors = [s for s, sitter in enumerate(seats) if type(sitter.bot) is Collector]
        collectors.sort(key=self.match.score.wins.__getitem__)  # a bot's win is not a friend's
        return next(iter(named + kept + collectors), None)

    def _place(self, friend: Friend, seat: int, name: str) -> None:
        friend.seat, friend.name = seat, name
        self.match.reseat(seat, Sitter(name))
        friend.screen.hold([seat])

    def _follow(self) -> None:
        """In a new game, friends keep the seat that has their name, or else the one they had."""
        if self._game_id == self.match.id:
            return
        self._game_id = self.match.id
        free = {s: sitter.name for s, sitter in enumerate(self.match.seats) if sitter.bot is None}
        before = {friend: friend.seat for friend in self.friends if friend.name}
        names = {friend: friend.name for friend in before}
        for friend in before:
            friend.seat = next((s for s, name in free.items() if name == friend.name), None)
            free.pop(-1 if friend.seat is None else friend.seat, None)
        for friend, seat in before.items():
            if friend.seat is None and seat is not None:
                friend.seat, friend.name = (seat, free.pop(seat)) if seat in free else (None, "")
            friend.screen.hold([] if friend.seat is None else [friend.seat])
        for friend in before:
            friend.covered = friend.covered and friend.seat is not None
            if friend.covered and friend.seat is not None:
                self.match.cover(friend.seat, Collector())
        self._rename_you(names)

    # Names

    def _rename_you(self, names: dict[Friend, str]) -> None:
        """A game set up for one screen has a "You". Whoever has that seat gets their own name."""
        for seat, sitter in enumerate(self.match.seats):
            if sitter.name.casefold() != "you":
                continue
            friend = self.at(seat)
            name = names.get(friend, "") if friend else ""
            if not name or self._taken(name):
                name = self._free(HOST_NAME if friend is self.host else "Player")
            self.match.reseat(seat, sitter._replace(name=name))
            if friend:
                friend.name = name
                friend.screen.hold([seat])  # so that an open review has the new name
                if friend.covered:
                    self.cover(seat)

    def _name(self, typed: object, friend: Friend) -> str:
        """Empty if they gave none. "You" would read as someone else on every other screen."""
        if typed is None or (isinstance(typed, str) and typed.strip().casefold() in ("", "you")):
            return friend.name
        name = as_name(typed)
        seat = self._seat_for(name) if friend.seat is None else friend.seat
        own = [friend.name, "" if seat is None else self.match.seats[seat].name]
        if self._taken(name) and name.casefold() not in map(str.casefold, own):
            raise ValueError(f"Someone at the table is called {shown(name)}. Pick another name.")
        return name

    def _taken(self, name: str) -> bool:
        names = [sitter.name for sitter in self.match.seats] + [f.name for f in self.friends]
        return name.casefold() in map(str.casefold, names)

    def _free(self, stem: str) -> str:
        names = [f"{stem} {number}" for number in range(1, 2 * MAX_PLAYERS + 2)]
        return next(n for n in [stem] * (stem == HOST_NAME) + names if not self._taken(n))
