"""A room's speed and size, with the room on one core and its guests on another."""

import asyncio
import gzip
import json
import os
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
from tornado.websocket import WebSocketClosedError, websocket_connect

sys.path.insert(0, str(Path(__file__).parents[1]))

from cookies_widget import Rules, Table
from cookies_widget._hosts.widget import panel_of
from tests.classroom.live.pages import Host
from tests.room.friends import next_message
from tests.room.wire import fetch
from tests.table.page import Page

TABLES, GUESTS, GAMES, RACES = 8, 4, 1000, 100
# With `hurry`, nobody waits for a count of three, and no limit holds back a program's clicks.
HOST = """
import sys
from cookies_widget import Table
from cookies_widget._table import fair_race
from cookies_widget._hosts.room import limits
from cookies_widget.bots import Collector
fair_race.COUNT = 0.05
if {hurry}:
    fair_race.COUNT = fair_race.SLACK = 0
    limits.MESSAGES_A_SECOND = 10**6
tables = [Table([Collector()] * 4, Rules, record=False) for _ in range({tables})]
print(*(table.invite() for table in tables), flush=True)
sys.stdin.read()
"""


def host(tables, rules, *, hurry):
    code = HOST.format(tables=tables, hurry=hurry).replace("Rules", rules)
    code = f"from cookies_widget import Rules\n{code}"
    process = psutil.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    if hasattr(os, "sched_setaffinity") and len(cores := sorted(os.sched_getaffinity(0))) > 1:
        for thread in process.threads():
            os.sched_setaffinity(thread.id, cores[:1])
    return process, process.stdout.readline().decode().split()


class Guest:
    """Reads its socket all the time, and notes when each state arrives."""

    async def join(self, link, delay=0, token=None):
        """`delay` is how many seconds each message takes, either way."""
        self.delay, self.go = delay, {}
        self.socket = await websocket_connect(f"{link.replace('http', 'ws', 1)}socket")
        self.state, self.arrived, self.answers, self.sent = None, 0.0, {}, 0
        self.reader = asyncio.ensure_future(self.read())
        self.token = token or secrets.token_hex()
        self.say({"hello": self.token})
        await self.ask({"type": "read-news" if token else "sit"})
        return self

    def later(self, action, *arguments):
        if self.delay:
            asyncio.get_running_loop().call_later(self.delay, action, *arguments)
        else:
            action(*arguments)

    def say(self, message):
        self.later(self.write, json.dumps(message))

    def write(self, text):
        with suppress(WebSocketClosedError):  # a delayed heartbeat, after its host was ended
            self.socket.write_message(text)

    async def read(self):
        while text := await self.socket.read_message():
            self.later(self.hear, text)

    def hear(self, text):
        now, message = time.perf_counter(), json.loads(text)
        if "beat" in message:
            self.say({"echo": message["beat"]})
        elif "table" in message.get("states", {}):
            self.state, self.arrived = message["states"]["table"], now
            if (race := self.state["race"]) and race["fair"]["sinceGo"] is not None:
                self.go.setdefault(race["id"], now - race["fair"]["sinceGo"] / 1000)
        elif "from" in message:
            self.answers.pop(message["message"]["ack"]).set_result(message["message"])

    def ask(self, message):
        self.sent += 1
        answer = self.answers[str(self.sent)] = asyncio.Future()
        self.say({"to": "table", "message": message | {"id": str(self.sent)}})
        return answer

    async def react(self, race, card, seconds):
        """Grab so long after this screen's own Go."""
        while race not in self.go:
            await asyncio.sleep(0.005)
        await asyncio.sleep(self.go[race] + seconds - time.perf_counter())
        ms = 1000 * (time.perf_counter() - self.go[race])
        await self.ask({"type": "reach", "race": race, "card": card, "ms": ms, "name": "timed"})


async def race(link, random, outcomes):
    """Seat 0 is 20 ms from the room and seat 1 is 200 ms. Each in turn is 60 ms the quicker."""
    guests = [await Guest().join(link, delay) for delay in (0.02, 0.2, 0, 0)]
    watcher = guests[2]
    while min(map(len, outcomes)) < RACES:
        state = watcher.state
        single = [card for card in state["pile"] if state["pile"].count(card) == 1]
        if state["race"] and state["race"]["fair"]["sinceGo"] is None and single:
            name, quicker = state["race"]["id"], int(len(outcomes[1]) < len(outcomes[0]))
            await asyncio.gather(*(g.ask({"type": "ready", "race": name}) for g in guests))
            times = {quicker: 0.3, 1 - quicker: 0.36}
            await asyncio.gather(*(guests[s].react(name, single[0], t) for s, t in times.items()))
            while single[0] in watcher.state["pile"]:
                await asyncio.sleep(0.01)
            outcomes[quicker].append(watcher.state["race"]["grabbed"][quicker] == 1)
        elif state["winner"] is not None:
            await asyncio.gather(*(g.ask({"type": "again", "game": state["id"]}) for g in guests))
        else:
            messages = [(guest, next_message(guest.state, random)) for guest in guests]
            if state["race"] and state["race"]["fair"]["sinceGo"] is not None:
                cards = iter(state["pile"])  # a different one each, so that the toss ends at once
                messages = [(g, m | {"card": next(cards, "milk")}) for g, m in messages if m]
            await asyncio.gather(*(guest.ask(message) for guest, message in messages if message))
            await asyncio.sleep(0.55 if state["race"] else 0.01)


async def play(guests, random, *, think, until, moved=lambda seconds: None):
    """One table's guests take turns at random, each after `think` seconds on average."""
    games = 0
    while not until(games):
        if guests[0].state["winner"] is not None:
            games += 1
            game = guests[0].state["id"]
            await asyncio.gather(*(g.ask({"type": "again", "game": game}) for g in guests))
            await guests[0].ask({"type": "ping"})
        for guest in guests:
            if message := next_message(guest.state, random):
                sent = time.perf_counter()
                answer = await guest.ask(message)
                if message["type"] == "move" and "error" not in answer and think:
                    while min(other.arrived for other in guests) < sent:
                        await asyncio.sleep(0.001)
                    moved(max(other.arrived for other in guests) - sent)
                await asyncio.sleep(random.uniform(0, 2 * think))
        await asyncio.sleep(0.001)


async def seated(link):
    return [await Guest().join(link) for _ in range(GUESTS)]


async def wait_behind_a_review():
    """The longest that a guest at one table waits while a guest at another reviews a game."""
    process, links = host(2, "Rules()", hurry=True)
    (reviewer, *_), (other, *_) = tables = [await seated(link) for link in links]
    waits = []

    async def review():
        await reviewer.ask({"type": "review", "game": reviewer.state["id"]})
        start, reply = 0, {"done": False}
        while not reply["done"]:
            ask = {"type": "analyze", "game": reviewer.state["id"], "start": start}
            reply = (await reviewer.ask(ask))["reply"]
            start += len(reply["chances"])

    for timed in (False, True):  # the first loads the simulator
        await play(
            tables[0],
            Random(1),
            think=0,
            until=lambda _, g=reviewer.state["id"], t=timed: (
                reviewer.state["winner"] is not None and (not t or reviewer.state["id"] != g)
            ),
        )
        reviewing = asyncio.ensure_future(review())
        while not reviewing.done():
            sent = time.perf_counter()
            await other.ask(next_message(other.state, Random(1)) or {"type": "read-news"})
            waits += [time.perf_counter() - sent] * timed
            await asyncio.sleep(0.01)
        await reviewing
    process.kill()
    return 1000 * max(waits)


async def seconds_to_come_back():
    """From starting a killed `cookies-widget host` again until four guests have their hands."""
    with tempfile.TemporaryDirectory() as folder:
        with Host(folder) as first:
            guests = await seated(first.link)
            await play(
                guests,
                Random(1),
                think=0,
                until=lambda _: (
                    guests[0].state["turn"] > 0 or guests[0].state["winner"] is not None
                ),
            )
        first.wait()
        started = time.perf_counter()
        with Host(folder) as again:
            back = [await Guest().join(again.link, token=guest.token) for guest in guests]
            assert [g.state["room"]["seat"] for g in back] == [
                g.state["room"]["seat"] for g in guests
            ]
            return time.perf_counter() - started + 1  # a page tries again each second


def cost_of_storing():
    """Milliseconds that the table's file adds to a move."""
    medians = []
    for kept in (False, True):
        table, times = (
            Table(rules=Rules(action_die=["pass_left"], amount_die=["all"]), seed=1, record=False),
            [],
        )
        with tempfile.TemporaryDirectory() as folder:
            if kept:
                panel_of(table).keep_in(Path(folder, "match.table"))
            page = Page(table)
            for _ in range(400):
                started = time.perf_counter()
                page.advance()
                times.append(1000 * (time.perf_counter() - started))
        medians.append(statistics.median(times))
    return medians[1] - medians[0]


async def main():
    behind, back, storing = (
        await wait_behind_a_review(),
        await seconds_to_come_back(),
        cost_of_storing(),
    )
    print(f"The longest wait behind another guest's review: {behind:.0f} ms (target 100)")
    print(f"A killed host has everyone playing again in {back:.1f} s (target 5)")
    print(f"Storing adds {storing:.2f} ms to a move (target 5)")
    lasting = behind <= 100 and back <= 5 and storing <= 5

    process, links = host(TABLES, "Rules()", hurry=False)
    page = fetch(links[0], **{"Accept-Encoding": "gzip"}).body
    names = [
        *re.findall(r'"(guest\.\w+)"', gzip.decompress(page).decode()),
        "table.js",
        "table.css",
        "es.json",
    ]
    load = len(page) + sum(
        len(fetch(links[0] + n, **{"Accept-Encoding": "gzip"}).body) for n in names
    )
    print(f"A guest's first load, in Spanish: {load / 1000:.0f} KB (target 100)")

    tables, times, end = [await seated(link) for link in links], [], time.monotonic() + 20
    options = {"think": 0.15, "until": lambda _: time.monotonic() > end, "moved": times.append}
    await asyncio.gather(*(play(t, Random(n), **options) for n, t in enumerate(tables)))
    p95, size = 1000 * statistics.quantiles(times, n=20)[-1], process.memory_info().rss / 1e6
    print(f"{TABLES * GUESTS} guests at {TABLES} tables, {len(times):,} moves in 20 s:")
    print(f"  a move reaches every screen's socket in {p95:.1f} ms at p95 (target 25)")
    print(f"  the host's process holds {size:.0f} MB (target 200)")
    process.kill()

    process, links = host(16, "Rules(action_die=['toss'], amount_die=[1], set_size=6)", hurry=False)
    outcomes = [], []
    await asyncio.gather(*(race(link, Random(n), outcomes) for n, link in enumerate(links)))
    process.kill()
    for where, won in zip(("20 ms", "200 ms"), outcomes, strict=True):
        print(f"The quicker player, {where} away, got the card {sum(won)} times in {len(won)}")
    fair = min(map(statistics.mean, outcomes)) >= 0.95

    process, (link,) = host(1, "Rules(set_size=3)", hurry=True)
    guests, sizes = await seated(link), []
    for games in (100, GAMES):
        await play(guests, Random(games), think=0, until=lambda played, n=games: played >= n)
        sizes.append(process.memory_info().rss / 1e6)
    process.kill()
    print(f"Memory after 100 games: {sizes[0]:.1f} MB; after {GAMES:,} more: {sizes[1]:.1f} MB")
    return (
        lasting
        and fair
        and load <= 100_000
        and p95 <= 25
        and size <= 200
        and sizes[1] - sizes[0] < 5
    )


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
