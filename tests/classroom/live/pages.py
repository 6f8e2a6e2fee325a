"""The pages of a live class, over real sockets and without a browser."""

import json
import secrets
import subprocess
import sys
import threading
import time
from base64 import b64encode
from contextlib import suppress
from itertools import count
from typing import ClassVar

import psutil
import websocket

from cookies_widget import classroom
from cookies_widget._engine.rules import DEFAULT_RULES
from cookies_widget._work import Work, using
from tests import page

TIMEOUT = 20
ELSEWHERE = {"origin": "https://hub.example"}


def wait_until(reached):
    deadline = time.monotonic() + TIMEOUT
    while not (found := reached()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Page(page.Page):
    """It reads all the time, as a browser does. `heard` is every byte that the room sent."""

    _open: ClassVar[list] = []

    def __init__(self, link, *, token=None, key=None, route="socket", **options):
        self.link, self.token, self.key = link, token or secrets.token_hex(16), key
        self.address, self.options = f"{link.replace('http', 'ws', 1)}{route}", options
        self.heard, self.states, self.answers, self._ids = [], {}, {}, count()
        self.on_state = lambda states: None
        self._news = threading.Condition()
        self.connect()

    def connect(self):
        options = {"timeout": TIMEOUT, "http_no_proxy": ["*"], "skip_utf8_validation": True}
        self.socket = websocket.create_connection(self.address, **options | self.options)
        self.states, self.closed = {}, None
        self._open.append(self)
        self.socket.send(json.dumps({"hello": self.token, "key": self.key}))
        threading.Thread(target=self._read, args=[self.socket], daemon=True).start()
        self.until(lambda: self.states or self.closed)

    def _read(self, socket):
        with suppress(OSError, websocket.WebSocketException):
            while text := socket.recv():
                message = json.loads(text)
                if "beat" in message:
                    socket.send(json.dumps({"echo": message["beat"]}))
                    continue
                with self._news:
                    self.heard.append(text)
                    self.closed = message.get("closed")
                    if "states" in message:
                        states = self.states | message["states"]
                        self.states = {name: states[name] for name in message["widgets"]}
                        self.on_state(message["states"])
                    if "from" in message:
                        self.answers[message["message"]["ack"]] = message["message"]
                    self._news.notify_all()

    def until(self, reached):
        with self._news:
            assert self._news.wait_for(reached, TIMEOUT), self.states.get("class")
            return reached()

    def speak(self, language):
        before = dict(self.states)
        self.socket.send(json.dumps({"language": language}))
        self.until(lambda: self.states != before)

    def drop(self):
        with suppress(OSError):
            self.socket.abort()
        self.socket.shutdown()

    @classmethod
    def close_all(cls):
        while cls._open:
            cls._open.pop().drop()

    def ask(self, kind, /, buffers=(), to="class", click=None, **body):
        key = click or f"{secrets.token_hex(4)}-{next(self._ids)}"
        if buffers:
            body["_files"] = [b64encode(each).decode() for each in buffers]
        self.socket.send(json.dumps({"to": to, "message": {**body, "type": kind, "id": key}}))
        self.until(lambda: key in self.answers)
        return self.answers.pop(key)

    @property
    def state(self):
        return self.states["class"]


class Teacher(Page):
    def __init__(self, address, view="private"):
        link, key = address.split("#host=")
        super().__init__(link.split("?")[0], token=f"{view}-{secrets.token_hex(8)}", key=key)

    def seat(self, number):
        students = self.states["seats"]["students"]
        return next((each for each in students if each["seat"] == number), None)

    @property
    def board(self):
        return self.state["boards"][-1]["widget"]

    def export(self):
        return self.send("export", to=self.board, what="students")

    def knocks(self):
        return self.until(lambda: self.states["seats"]["knocks"])

    def let_in(self, allow=True):
        self.send("knock", names=[each["name"] for each in self.knocks()], allow=allow)

    def reveal(self, step):
        self.send("step", to=self.board, view="rolls", step=step)

    def dots(self):
        """Each seat's milks and rolls, as the chart words them."""
        chart = self.states[self.board]["chart"] or {"dots": []}
        return {dot["seat"]: dot["text"] for dot in chart["dots"]}


class Student(Page):
    def __init__(self, link, seat=None, **options):
        super().__init__(link, **options)
        self.rolled = []  # the amounts that it saw its own lab roll
        if seat is not None:
            self.send("join", seat=str(seat))

    @property
    def code(self):
        self.send("hand", up=self.state["handUp"])  # by its answer, the page is up to date
        return self.states["code"]

    @property
    def seat(self):
        return self.state.get("seat")

    def widgets(self, bundle):
        blocks = self.states["step"]["blocks"]
        return [block["widget"] for block in blocks if block.get("bundle") == bundle]

    def widget(self, bundle):
        return self.widgets(bundle)[0]

    def answer(self, text):
        return self.send("answer", to=self.widget("question"), text=text)

    def next(self):
        for name in self.widgets("question"):
            question = self.states[name]
            if question["prediction"] and question["status"] == "open":
                self.send("answer", to=name, text="A" if question["choices"] else "1/5")
        self.send("go", step=self.state["step"] + 1)

    def walk_to(self, bundle):
        while not self.widgets(bundle):
            self.next()
        return self.widget(bundle)

    def roll(self, times):
        lab = self.widget("dice-lab")
        self.send("roll", to=lab, times=times)
        self.rolled += [amount for _, amount in self.states[lab]["recent"][-times:]]


class Notebook(Page):
    """A student's own notebook, with the class's link in its hand-in box."""

    def __init__(self, link, seat, **options):
        with using(Work()) as self.work:
            self.box = classroom.HandIn(lesson=8)
        self.box.sit("9c", seat)
        page.Page(self.box).send("live", text=link)
        super().__init__(
            self.box._state["live"]["link"], route="post/socket", **ELSEWHERE | options
        )

    def hand_in(self, taps=0):
        for _ in range(taps):
            self.work.tapped(DEFAULT_RULES, (None, "milk"))
        secret = self.box._state["live"]["secret"]
        return self.send("hand-in", to="post", code=self.box.code, secret=secret)


class Host(psutil.Popen):
    """`cookies-widget host`, in a process that can be killed."""

    def __init__(self, folder, *words, before=()):
        command = [sys.executable, "-m", "cookies_widget", "host", "--no-browser", *words]
        super().__init__([*before, *command], cwd=folder, stdout=subprocess.PIPE, text=True)
        self.links = []
        while "Ctrl-C" not in (line := self.stdout.readline()):
            assert line, "the host did not start"
            self.links += [word for word in line.split() if word.startswith("http")]
        self.teacher_link, self.link = self.links[0], self.links[-1]

    def __exit__(self, *_):
        with suppress(psutil.NoSuchProcess):
            self.kill()
        self.wait()
        self.stdout.close()
