"""Students and pages, for the classroom's tests and benchmark."""

import os
from collections import Counter
from pathlib import Path
from random import Random

from cookies_widget import Rules, Table, classroom
from cookies_widget._work import current, current_work
from cookies_widget._work.codes.hand_in import to_code
from cookies_widget._work.summary import Answer, LineUp, Part, Seat, Sheet, fingerprint
from cookies_widget.bots import Collector
from cookies_widget.bots._autoplay import Autoplayer
from cookies_widget.classroom._board.reference import random_rolls

SAMPLES = Path(__file__).parent / "samples"
USUAL = LineUp((1, 3, 0, 0, 0))


def click(widget, kind, *buffers, **body):
    """Send what the page would, and return Python's answer."""
    answers = []
    widget.send = answers.append
    widget._receive(None, {"type": kind, "id": os.urandom(8).hex(), **body}, list(buffers))
    return answers[0]


def do(widget, kind, *buffers, **body):
    answer = click(widget, kind, *buffers, **body)
    assert "error" not in answer, answer["error"]
    return answer["reply"]


def restart_kernel():
    current._work_at.cache_clear()


def play(**options):
    """One game at a real table, with a Collector making the person's moves too."""
    table = Table(**options)
    if table.winner is not None and "seed" not in options:
        return play(**options)  # won at the deal, which leaves nothing to play
    Autoplayer(table.game, [Collector()] * table.game.players).play_out(1000)
    table.close()
    return table.game


def play_until(rolls):
    games = []
    while sum(game.turn for game in games) < rolls:
        games.append(play())
    return games


def counted(rules=None):
    return sum(current_work().sheet(rules or Rules()).rolls.values(), Counter())


def my_code(**options):
    hand_in = classroom.HandIn(**options)
    hand_in.close()
    return hand_in.code


def fair(count):
    return random_rolls(Rules(), count, Random(count))


def sheet(seat, /, **changes):
    """A student's usual work in lesson 1."""
    random = Random(seat)
    usual = {
        "seat": Seat("7B", seat),
        "rules": fingerprint(Rules()),
        "origin": random.getrandbits(28),
        "revision": 30,
        "rolls": {"table": random_rolls(Rules(), 20, random)},
        "games": {USUAL: [random.randint(1, 15) for _ in range(3)]},
        "answers": {16: Answer(*[random.choice(["1/3", "1/5", "33%"])] * 2), 17: Answer("A", "A")},
    }
    given = usual | changes
    part = Part(given["revision"], given["rolls"], given["games"])
    return Sheet(given["seat"], given["rules"], {given["origin"]: part}, given["answers"])


def code(seat, /, **changes):
    return to_code(sheet(seat, **changes))


def damaged(code, place=32):
    return code[:place] + ("2" if code[place] != "2" else "3") + code[place + 1 :]
