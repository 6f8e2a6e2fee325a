"""A table, as a room serves it: the host's screen to the key, and a guest's to each browser."""

from collections.abc import Callable, Mapping

from .._hosts.room import limits
from .._hosts.room import words as room_words
from .._hosts.room.activity import Visitor, attachments
from .._hosts.room.addresses import Address, Reach
from .._hosts.room.connections import Connections
from .._hosts.room.qr import qr_code
from .._hosts.room.room import Room, open_rooms
from .._panel import Json
from .._store import Entry, together
from . import words
from .friends import Friends
from .messages import Line
from .page import Door
from .panel import ScreenPanel
from .table import TablePanel

WIDGET = "table"


class TableRoom:
    """has_own_page: whether the host plays on the room's page, and not in a notebook.
    outlasts_friends: whether that page stays when the host closes the room to them.
    """

    page, title = "guest", "Toss Your Cookies"
    capacity, message_bytes = 24, 4_000

    def __init__(
        self,
        host: TablePanel,
        *,
        has_own_page: bool = False,
        outlasts_friends: bool = False,
        port: int = 0,
        theme: str = "light",
    ) -> None:
        self.host, self._match = host, host.match
        self.has_own_page, self._outlasts_friends = has_own_page, outlasts_friends
        self._port, self._theme = port, theme
        self.host_pages: set[Visitor] = set()
        self.friends: Friends | None = None
        self.server: Room | None = None
        self._unsubscribe: Callable[[], None] = lambda: None

    # Opening and closing

    def open(self, address: Address | None = None) -> Room:
        if self.server is None:
            self._make_way()
            self.server = Room(self, address, port=self._port, theme=self._theme)
            self.start(self.server.connections)
        return self.server

    def _make_way(self) -> None:
        """A table that stores nothing leaves its room behind at each run of its cell."""
        rooms = [room.connections.activity for room in open_rooms()]
        ours = [each for each in rooms if isinstance(each, TableRoom)]
        empty = [each for each in ours if not (each.friends and each.friends.party.guests)]
        if empty and len(rooms) >= limits.MAX_ROOMS:
            empty[0].close()

    def start(self, connections: Connections) -> None:
        self._connections, self.clock, self.host.room = connections, connections.clock, self
        self._unsubscribe = self.host.subscribe(connections.refresh)

    def invite(self, *, network: bool = False, host_sits: bool = True) -> str:
        server = self.open()
        self.let_friends_in(host_sits=host_sits)
        if network:
            server.open_to_network()
        return server.links[0]

    def let_friends_in(self, *, host_sits: bool = True, as_they_were: Entry | None = None) -> None:
        if self.friends:
            return
        host = self.host
        self.friends = friends = Friends(self)
        if as_they_were:
            friends.restore(as_they_were)
        else:
            friends.party.begin(host_sits=host_sits)
        host.table.share(friends, self.clock, lambda: host.screen.settings.pace)
        if not self.has_own_page:
            friends.host_is_here()

    def dump(self) -> Entry:
        address = self.server.address if self.server else None
        return {"address": address, "friends": self.friends.dump() if self.friends else None}

    def carry_on(self, dumped: Entry) -> None:
        if dumped["address"] and self.open(dumped["address"]).moved and not self._port:
            self.host.news.add("link")
        if dumped["friends"]:
            self.let_friends_in(as_they_were=dumped["friends"])

    def close_earlier(self, dumped: Entry) -> None:
        """Tell the friends of a match that is not carried on, if their room is still open."""
        for room in open_rooms():
            if room.secret == dumped["address"]["secret"]:
                room.close()

    def hand_over(self) -> None:
        """A later table has this one's file. Its room takes the port, and the pages follow."""
        if friends := self.friends:
            self.friends = None
            friends.party.stop()
            self.host.table.stop_sharing()
        self._unsubscribe()
        self.host.room = None

    def close_soon(self) -> None:
        """After the host's message has been answered."""
        self.clock.call_soon(self.close_to_friends if self._outlasts_friends else self.close)

    def close_to_friends(self) -> None:
        with self._match.held(), together():
            if friends := self.friends:
                self.friends = None
                for token in friends.party.guests:
                    self.send_away(token, room_words.CLOSED)
                self.host.table.stop_sharing()
                friends.party.close()
                self.host.table.changed()

    def close(self) -> None:
        with self._match.held():
            if self.host.room is self:
                self.host.room = None
                self._unsubscribe()
                self.close_to_friends()
            if self.server:
                self.server.close()

    # For the company

    @property
    def reach(self) -> Reach:
        return self.server.reach if self.server else "computer"

    def door(self) -> Door | None:
        if self.server is None:
            return None
        link, *others = self.server.links
        return {"link": link, "others": others, "reach": self.reach, "qr": qr_code(link)}

    def let_in_notebook(self, origin: str) -> Line:
        given = self.open().let_in_notebook(origin)
        return {"link": given["link"], "key": given["key"]}

    def send_away(self, token: str, why: Callable[[], str]) -> None:
        self.clock.call_soon(lambda: self._connections.send_away(token, why))

    # The room's side

    def _panel(self, visitor: Visitor) -> ScreenPanel | None:
        if self.host.room is not self:
            return None
        guest = self.friends.party.guests.get(visitor.token) if self.friends else None
        return self.host if visitor.is_host else guest.panel if guest else None

    def knows(self, token: str) -> bool:
        with self._match.held():
            return self.friends is not None and self.friends.knows(token)

    def arrive(self, visitor: Visitor) -> None:
        with self._match.held():
            if visitor.is_host:
                self.host_pages.add(visitor)
            if self.friends:
                self.friends.arrive(visitor)
            elif not visitor.is_host and self.host.room is self:
                raise ValueError(words.NOT_INVITED())

    def leave(self, visitor: Visitor) -> None:
        with self._match.held():
            self.host_pages.discard(visitor)
            if self.friends:
                self.friends.leave(visitor)

    def stored(self, visitor: Visitor, click: str) -> bool:
        return self.host.stored(click)

    def states(self, visitor: Visitor) -> Mapping[str, object]:
        with self._match.held():
            panel = self._panel(visitor)
            return {WIDGET: panel.describe()} if panel else {}

    def handle(self, visitor: Visitor, widget: str, message: Json) -> object:
        with self._match.held():
            panel = self._panel(visitor)
            if widget != WIDGET or panel is None:
                raise ValueError(words.NOT_HERE())
            try:
                return panel.receive(message, attachments(message))
            except OSError as error:  # only the host reaches files and ports
                raise ValueError(str(error)) from error
            finally:
                if visitor.is_host:
                    self.host.changed()
                else:
                    self._connections.refresh([visitor.token])  # its other tabs
