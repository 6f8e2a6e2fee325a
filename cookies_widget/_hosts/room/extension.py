"""A Jupyter server extension that lets guests through to rooms, where only Jupyter is reachable.

Installing the package does not switch it on. The Binder image does, or an administrator, with:
    jupyter server extension enable --sys-prefix cookies_widget

It forwards to Unix sockets that rooms leave in a private folder. So there is no port that a guest
could name, and none that another program could take over from a room that has gone.
"""

import atexit
import os
import shutil
import socket
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado import web, websocket
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.ioloop import PeriodicCallback
from tornado.netutil import Resolver
from tornado.simple_httpclient import SimpleAsyncHTTPClient

from ..._store.files import write_atomically
from . import addresses, in_use, limits
from .handlers import ForGuests

_ROOM = f"http://{addresses.LOOPBACK}"  # only a name: the resolver leads to the room's socket
_ASKED = ("Accept-Encoding", "If-None-Match")  # and so never Jupyter's cookie or token
_ANSWERED = ("Content-Type", "Content-Encoding", "Etag", "Vary", "Location")


class _ToSocket(Resolver):
    def initialize(self, path: Path) -> None:
        self._path = path

    async def resolve(self, host: str, port: int, family: Any = 0) -> list[tuple[int, Any]]:
        return [(socket.AF_UNIX, str(self._path))]


class _Forwarding(ForGuests, JupyterHandler):
    def initialize(self, folder: Path) -> None:
        self._folder = folder

    def _resolver(self, secret: str) -> Resolver:
        path = addresses.socket_path(self._folder, secret.lower())
        if not path.is_socket():
            raise web.HTTPError(404)
        resolver: Resolver = _ToSocket(path=path)
        return resolver


class _Files(_Forwarding):
    @allow_unauthenticated
    async def get(self, secret: str, name: str) -> None:
        client = SimpleAsyncHTTPClient(force_instance=True, resolver=self._resolver(secret))
        # One word names a teacher's page. Anything else could be Jupyter's token.
        query = f"?{self.request.query}" if self.request.query.isalpha() else ""
        request = HTTPRequest(
            f"{_ROOM}/{secret}{name}{query}",
            headers={
                key: self.request.headers[key] for key in _ASKED if key in self.request.headers
            },
            decompress_response=False,
            follow_redirects=False,
        )
        try:
            response = await client.fetch(request, raise_error=False)
        except (OSError, HTTPClientError):
            raise web.HTTPError(404) from None
        finally:
            client.close()
        self.set_status(response.code)
        for key in _ANSWERED:
            if key in response.headers:
                self.set_header(key, response.headers[key])
        await self.finish(response.body or None)


class _Socket(_Forwarding, websocket.WebSocketHandler):
    _room: websocket.WebSocketClientConnection | None = None
    _route = "socket"

    @property
    def max_message_size(self) -> int:
        return limits.HOST_MESSAGE_BYTES

    @property
    def ping_interval(self) -> float:
        return 0  # the room has a heartbeat of its own

    def check_origin(self, origin: str = "") -> bool:
        # Jupyter's own check may allow every origin, as it does on Binder.
        return urlsplit(origin).netloc.lower() == self.request.host.lower()

    @allow_unauthenticated
    async def get(self, secret: str) -> None:
        self._to_room = self._resolver(secret)
        await websocket.WebSocketHandler.get(self, secret)

    async def open(self, *path: str, **_: str) -> None:
        self.set_nodelay(True)
        address = f"{_ROOM.replace('http', 'ws')}/{path[0]}/{self._route}"
        try:
            self._room = await websocket.websocket_connect(address, resolver=self._to_room)
        except (OSError, HTTPClientError):
            self.close()
        else:
            self.serverapp.io_loop.add_callback(self._pass_back, self._room)  # type: ignore[union-attr]

    async def _pass_back(self, room: websocket.WebSocketClientConnection) -> None:
        """Each message waits for the last, so a guest who does not read takes no memory here."""
        try:
            while (message := await room.read_message()) is not None:
                await self.write_message(message)
        except websocket.WebSocketClosedError:
            pass
        finally:
            room.close()
            self.close()

    async def on_message(self, message: str | bytes) -> None:
        try:
            if self._room:
                await self._room.write_message(message, binary=isinstance(message, bytes))
        except websocket.WebSocketClosedError:
            self.close()

    def on_ping(self, data: bytes) -> None:
        self.close()  # browsers send none, and the answers would pile up unread

    def on_close(self) -> None:
        if self._room:
            self._room.close()


class _Post(_Socket):
    """A class takes work from notebooks of any origin. Any other room has no such route."""

    _route = "post/socket"

    def check_origin(self, origin: str = "") -> bool:
        return True


def _note_address(server: ServerApp, folder: Path) -> None:
    """Jupyter does not know its public address, but its owner's browser says it with each POST."""
    log, noted = server.web_app.log_request, ""

    def note(handler: web.RequestHandler) -> None:
        nonlocal noted
        origin = handler.request.headers.get("Origin", "")
        ours = urlsplit(origin).netloc == handler.request.host
        owners = isinstance(handler, JupyterHandler) and getattr(
            handler, "_jupyter_current_user", None
        )
        if origin != noted and ours and owners and not isinstance(handler, _Forwarding):
            noted = origin
            write_atomically(addresses.address_path(folder), f"{origin}{server.base_url}".encode())
        # A class asks for hundreds of pages, and each address holds the room's secret.
        if not isinstance(handler, _Forwarding):
            log(handler)

    # Not the log_function setting, which JupyterHub replaces.
    server.web_app.log_request = note  # type: ignore[method-assign]


def _pass_on_use(server: ServerApp, folder: Path) -> None:
    """A room that is in use counts as activity, for the server and for the room's own kernel."""
    kernels = server.kernel_manager
    for note in folder.glob(f"{in_use.PREFIX}*"):
        note.unlink(missing_ok=True)
        now = server.web_app.settings["cookies_room_last_activity"] = datetime.now(UTC)
        for kernel in map(kernels.get_kernel, kernels.list_kernel_ids()):
            if note.name == f"{in_use.PREFIX}{getattr(kernel.provisioner, 'pid', '')}":
                kernel.last_activity = now  # type: ignore[attr-defined]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    folder = Path(tempfile.mkdtemp(prefix="cookies-rooms-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ[addresses.ROOMS_FOLDER] = str(folder)
    _note_address(server, folder)
    PeriodicCallback(lambda: _pass_on_use(server, folder), 1000).start()
    room = rf"{server.base_url}{addresses.ROUTE}/([0-9A-Za-z]{{1,32}})"
    routes = [
        (rf"{room}/socket", _Socket, {"folder": folder}),
        (rf"{room}/post/socket", _Post, {"folder": folder}),
        (rf"{room}(|/|/[\w-]+\.[a-z0-9]+)", _Files, {"folder": folder}),
    ]
    server.web_app.add_handlers(".*$", routes)  # type: ignore[no-untyped-call]
