"""A room's routes: its page, the bundles and the WebSocket. Each checks the Host and the secret."""

import asyncio
import secrets
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from tornado import web, websocket
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream

from . import limits, pages, words
from .connection import Connection

if TYPE_CHECKING:
    from .room import Room


class ForGuests(web.RequestHandler):
    """The headers and the refusals that a guest gets, from a room or by way of Jupyter."""

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in pages.HEADERS.items():
            self.set_header(name, value)

    def write_error(self, status_code: int, **_: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(words.NO_ROOM() if status_code == 404 else words.NOT_ALLOWED())


class _Guarded(ForGuests):
    def initialize(self, room: "Room") -> None:
        self.room = room

    def prepare(self) -> None:
        # Another site's name that resolves to this computer must not make its pages ours.
        if self.request.host_name not in self.room.hosts:
            raise web.HTTPError(403)
        typed = self.request.path.split("/")[1].lower().encode()
        if not secrets.compare_digest(typed, self.room.secret.encode()):
            raise web.HTTPError(404)

    def log_exception(self, typ: Any, value: Any, tb: Any) -> None:
        if not isinstance(value, web.HTTPError):  # a refusal is no news in a notebook's output
            super().log_exception(typ, value, tb)


class Files(_Guarded):
    def get(self) -> None:
        _, secret, *rest = self.request.path.split("/", 2)
        # A page names its files relative to a folder, and its browser's token belongs to one path.
        if not rest or (secret != self.room.secret and not rest[0]):
            self.redirect(f"{'../' * len(rest)}{self.room.secret}/")
            return
        activity, theme = self.room.connections.activity, self.room.theme
        others = getattr(activity, "pages", {})
        page = activity.title, others.get(self.request.query, activity.page), theme
        file = pages.bundle(rest[0]) if rest[0] else pages.page(*page)
        if file is None:
            raise web.HTTPError(404)
        self.set_header("Content-Type", file.kind)
        self.set_header("Etag", file.etag)
        self.set_header("Vary", "Accept-Encoding")
        if self.check_etag_header():
            self.set_status(304)
        elif "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(file.packed)
        else:
            self.write(file.plain)


class Socket(_Guarded, websocket.WebSocketHandler):
    """The wire of one connection."""

    connection: Connection | None = None
    unsent = 0
    _from_notebook = False

    def check_origin(self, origin: str) -> bool:
        self._from_notebook = origin in self.room.notebook_origins
        return self._from_notebook or urlsplit(origin).netloc.lower() == self.request.host.lower()

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self.connection = self.room.connections.connect(self, host_only=self._from_notebook)

    async def on_message(self, message: str | bytes) -> None:
        if self.connection:
            self.connection.receive(message)
        await asyncio.sleep(0)  # one message a turn, so that a flood cannot hold up the others

    def on_ping(self, data: bytes) -> None:
        self.on_close()  # browsers send none, and the answers would pile up unread

    def on_close(self) -> None:
        if self.connection:
            self.connection.close()

    def say(self, text: str) -> None:
        size = len(text)

        def sent(write: "asyncio.Future[None]") -> None:
            self.unsent -= size
            if not write.cancelled():
                write.exception()  # a closed socket is noticed by on_close

        with suppress(websocket.WebSocketClosedError):
            self.write_message(text).add_done_callback(sent)
            self.unsent += size

    def hang_up(self) -> None:
        self.close()


class Post(Socket):
    """For students' own notebooks, whose origins nobody knows. The link's secret is their pass."""

    def check_origin(self, origin: str) -> bool:
        return True

    def open(self, *_: str, **__: str) -> None:
        self.connection = self.room.connections.connect(self, outside=True)


class Server(HTTPServer):
    """Past its limit it drops the oldest connection that has not become a WebSocket."""

    most_connections = 0

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        self._streams: list[tuple[Any, IOStream]] = []

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        self._streams = [pair for pair in self._streams if pair[0] in self._connections]
        if len(self._streams) >= self.most_connections:
            self._streams.pop(0)[1].close()
        before = set(self._connections)
        super().handle_stream(stream, address)
        self._streams += [(connection, stream) for connection in self._connections - before]

    def close_streams(self) -> None:
        for _, stream in self._streams:
            stream.close()


def server_for(room: "Room") -> Server:
    routes: Any = [(r"/[^/]*/socket", Socket, {"room": room}), (r"/.*", Files, {"room": room})]
    if getattr(room.connections.activity, "takes_post", False):
        routes.insert(0, (r"/[^/]*/post/socket", Post, {"room": room}))
    application = web.Application(
        routes, websocket_max_message_size=limits.HOST_MESSAGE_BYTES, log_function=lambda _: None
    )
    server = Server(
        application,
        max_header_size=limits.MAX_HEADER_BYTES,
        max_body_size=1,
        max_buffer_size=2 * limits.HOST_MESSAGE_BYTES,
        idle_connection_timeout=limits.SILENT_SECONDS,
        body_timeout=limits.SILENT_SECONDS,
    )
    server.most_connections = limits.CONNECTIONS_A_PAGE * room.connections.activity.capacity
    return server
