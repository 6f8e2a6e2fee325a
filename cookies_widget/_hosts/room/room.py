"""A room: a small web server with a secret address."""

import secrets
import socket
import threading
from contextlib import suppress
from pathlib import Path

from tornado import netutil

from . import addresses, in_use, limits, words
from .activity import Activity
from .addresses import Address, Reach
from .clock import room_thread
from .connections import Connections, Timer
from .handlers import server_for

_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike, for whoever types the link
_SECRET_LENGTH = 16  # 79 bits
_BEAT_SECONDS = 1
_open: list["Room"] = []  # the oldest first
_listening: list["Room"] = []  # those, and closed ones that have not freed their ports yet
_ports = threading.Lock()


def open_rooms() -> list["Room"]:
    return list(_open)


def new_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_SECRET_LENGTH))


class Room:
    """Serves `activity` on this computer only, until `open_to_network` is called.

    Any thread may call its methods, with or without a lock: none waits for the room's thread.
    address: an earlier room's, to bring back its link, its host's link and its choice of network.
        If that room is still open in this process, this one takes over and its pages reconnect.
    port: one that must be used. Otherwise it is the earlier one, or if that is taken, a free one.
    """

    def __init__(
        self,
        activity: Activity,
        address: Address | None = None,
        *,
        port: int = 0,
        theme: str = "light",
    ) -> None:
        if why := addresses.why_no_room():
            raise ValueError(why)
        self.secret = address["secret"] if address else new_secret()
        self.key = address["key"] if address else secrets.token_urlsafe(18)
        self._earlier = next((room for room in _open if room.secret == self.secret), None)
        if len(_open) >= limits.MAX_ROOMS and not self._earlier:
            raise ValueError(f"{limits.MAX_ROOMS} rooms are open already. Close one of them first.")
        limits.allow_many_sockets()
        self.theme = theme
        self.hosts = {addresses.LOOPBACK, "localhost"}
        self.notebook_origins: set[str] = set()  # where the host's own notebook is served from
        self.network: list[str] = []
        self.clock = room_thread()
        self.connections = Connections(activity, self.clock, self.key)
        self._folder = addresses.rooms_folder()
        self._socket_path: Path | None = None
        wanted = port or (address["port"] if address else 0)
        try:
            sockets = self._listen(addresses.LOOPBACK, wanted)
        except OSError:
            if port or not wanted:
                raise
            sockets = self._listen(addresses.LOOPBACK, 0)
        self.port: int = sockets[0].getsockname()[1]
        self.moved = bool(address and address["port"] != self.port and not self._public())
        self.sockets = list(sockets)
        self._server = server_for(self)
        self._wants_network = False
        if address and address["network"]:
            self._wants_network = True  # still, if there is none today
            with suppress(ValueError):
                self.open_to_network()
        if self._earlier:
            self._earlier.close("")
            self._earlier = None
        if self._folder is not None:
            self._socket_path = addresses.socket_path(self._folder, self.secret)
            sockets.append(netutil.bind_unix_socket(str(self._socket_path)))
        self._timer: Timer | None = None
        _open.append(self)
        with _ports:
            _listening.append(self)
        self._serve(sockets)
        self.clock.call_soon(self._beat)

    @property
    def is_open(self) -> bool:
        return self in _open

    @property
    def address(self) -> Address:
        """What to store, for the room to come back on the same link."""
        network = self._wants_network
        return {"secret": self.secret, "key": self.key, "port": self.port, "network": network}

    @property
    def reach(self) -> Reach:
        """Who can open the link."""
        return "public" if self._public() else "network" if self.network else "computer"

    @property
    def links(self) -> list[str]:
        """The guests' address, and then others to try."""
        if public := self._public():
            return [f"{public}{addresses.ROUTE}/{self.secret}/"]
        return [self._link_at(address) for address in self.network or [addresses.LOOPBACK]]

    @property
    def host_link(self) -> str:
        """The address for the host alone. A browser does not send what follows the #."""
        link = self.links[0] if self._public() else self._link_at(addresses.LOOPBACK)
        return f"{link}#host={self.key}"

    def let_in_notebook(self, origin: object) -> dict[str, str]:
        """The link and the key for the host's notebook, which is served from `origin`."""
        if not isinstance(origin, str) or origin == "null":
            raise ValueError("The page did not say where it is served from.")
        self.notebook_origins.add(origin)
        return {"link": self.host_link.partition("#")[0], "key": self.key}

    def _link_at(self, address: str) -> str:
        return f"http://{address}:{self.port}/{self.secret}/"

    def _public(self) -> str:
        path = self._folder and addresses.address_path(self._folder)
        return path.read_text(encoding="utf-8") if path and path.exists() else ""

    def open_to_network(self) -> None:
        """Listen on the local network too: on the room's own port, never on Jupyter's."""
        if self.network or self._public():
            return
        reached = []
        for address in addresses.network_addresses():
            try:
                sockets = self._listen(address, self.port)
            except OSError:  # an adapter that is down keeps its address
                continue
            reached.append(address)
            self.hosts.add(address)
            self.sockets += sockets
            self._serve(sockets)
        if not reached:
            raise ValueError("This computer is on no local network. Join a Wi-Fi, and try again.")
        self.network, self._wants_network = reached, True

    def _listen(self, address: str, port: int) -> list[socket.socket]:
        # The earlier room frees its port only when its thread gets to it, and nothing here waits.
        with _ports:
            held = [
                each for room in _listening if room.secret == self.secret for each in room.sockets
            ]
            if same := [each for each in held if each.getsockname() == (address, port)]:
                return [same[0].dup()]
        try:
            return netutil.bind_sockets(port, address, socket.AF_INET, backlog=512)
        except OSError as error:
            raise OSError(f"A room cannot listen on port {port}: {error.strerror}.") from error

    def _serve(self, sockets: list[socket.socket]) -> None:
        listening = list(sockets)
        self.clock.call_soon(lambda: self._server.add_sockets(listening))

    def _beat(self) -> None:
        self._timer = self.clock.call_later(_BEAT_SECONDS, self._beat)
        self.connections.beat()
        if self._folder and self.connections.use.is_due(self.clock.time()):
            in_use.report(self._folder)

    def close(self, why: str | None = None) -> None:
        """Stop soon, and tell the pages. With an empty `why`, they keep trying to come back."""
        try:
            _open.remove(self)
        except ValueError:  # closed already, perhaps by another thread
            return
        if self._socket_path:
            self._socket_path.unlink(missing_ok=True)

        def stop() -> None:
            if self._timer:
                self._timer.cancel()
            with _ports:
                _listening.remove(self)
                self._server.stop()
            self.connections.close(words.CLOSED() if why is None else why)
            self._server.close_streams()

        self.clock.call_soon(stop)
