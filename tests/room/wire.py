"""A guest over a real socket."""

import http.client
import json
import secrets
from itertools import count
from urllib.parse import urlsplit

import websocket

TIMEOUT = 60


def fetch(link, path=None, method="GET", **headers):
    """The response to a request that goes out exactly as written."""
    url = urlsplit(link)
    connection = http.client.HTTPConnection(url.hostname, url.port, timeout=TIMEOUT)
    try:
        connection.request(method, path or url.path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


class Guest:
    def __init__(self, link, *, token=None, key=None, **options):
        address = f"{link.replace('http', 'ws', 1)}socket"
        options = {
            "timeout": TIMEOUT,
            "http_no_proxy": ["*"],
            "skip_utf8_validation": True,
        } | options
        self.socket = websocket.create_connection(address, **options)
        self.token, self.state, self.closed, self._ids = (
            token or secrets.token_hex(),
            None,
            None,
            count(),
        )
        self.socket.send(json.dumps({"hello": self.token, "key": key}))
        self.until(lambda _: self.state or self.closed)

    def until(self, reached):
        """Read, answering heartbeats, until `reached` likes a message."""
        while True:
            message = json.loads(self.socket.recv())
            if "beat" in message:
                self.socket.send(json.dumps({"echo": message["beat"]}))
            self.state = message.get("states", {}).get("table", self.state)
            self.closed = message.get("closed")
            if reached(message):
                return message

    def ask(self, kind, **body):
        key = f"{self.token[:8]}-{secrets.token_hex(4)}-{next(self._ids)}"
        self.socket.send(json.dumps({"to": "table", "message": {"type": kind, "id": key, **body}}))
        return self.until(lambda heard: heard.get("message", {}).get("ack") == key)["message"]
