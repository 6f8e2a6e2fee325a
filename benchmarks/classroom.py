"""How fast the classroom tools are. Prints a Markdown table."""

import io
import os
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from cookies_widget import Game, Rules, classroom
from cookies_widget._engine.dice import Roll
from cookies_widget._engine.game import history_of
from cookies_widget._work import Work, current_work
from cookies_widget._work.summary import LineUp
from tests.classroom.school import code, do


def seconds(work: Callable[[], object], times: int = 5) -> float:
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return median(taken)


def refuse(content: bytes) -> None:
    try:
        classroom.read_rolls(content)
    except ValueError:
        return
    raise AssertionError("The zip bomb was not refused.")


def storing() -> Iterator[tuple[str, str, float]]:
    """Rolls at the table, in games of ten, each told to the work as a table tells it."""
    work, roll = current_work(), Roll("toss", "milk")
    work.sit("7B", 1)
    line_up = LineUp((1, 3, 0, 0, 0))

    def rolls() -> Iterator[Callable[[], None]]:
        while True:
            history = history_of(Game(seed=work.next_seed()))
            yield from (partial(work.rolled, history, turn, roll) for turn in range(1, 11))
            work.played(Rules(), line_up, 10)

    coming = rolls()
    for stored in (50, 50_000):
        for store in islice(coming, stored - work.all_rolls()):
            store()
        alone = median(seconds(store, 1) for store in islice(coming, 50))
        hand_in = classroom.HandIn(lesson=1)
        shown = median(seconds(store, 1) for store in islice(coming, 50))
        assert hand_in._state["rolls"] == stored + 100
        hand_in.close()
        yield f"Store a roll, with {stored:,} stored", "", alone
        yield "The same, and make the hand-in's new code", "", shown
    path = os.environ["COOKIES_WIDGET_WORK"]
    yield "Open that work in a new kernel", "", seconds(lambda: Work(path).all_rolls(), 1)


def main() -> None:
    chat = "".join(f"10:31 Seat {n} to Everyone:\n\there: {code(n)}\n" for n in range(1, 301))

    def load() -> None:
        board = classroom.Board(lesson=1)
        do(board, "paste", text=chat, ordinary=False)
        do(board, "step", view="rolls", step=4)
        assert len(board._state["chart"]["dots"]) == 300
        do(board, "clear")  # or the next run would start with this class

    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(200_000_000))
    sheet = "group,action,amount\n" + "Red,Pass Left,milk\nBlue,toss,2\n" * 5_000
    rows = [
        ("Load 300 codes from a chat log, and reveal every step", "1 s", seconds(load)),
        ("Read a sheet of 10,000 rolls", "", seconds(lambda: classroom.read_rolls(sheet))),
        ("Refuse a zip bomb of 200 MB", "", seconds(lambda: refuse(bomb.getvalue()))),
        *storing(),
    ]
    print("| Measure | Target | Result |\n|---|---|---|")
    for name, target, taken in rows:
        print(f"| {name} | {target or 'none'} | {1000 * taken:,.2f} ms |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COOKIES_WIDGET_WORK"] = str(Path(folder) / "work.jsonl")
        main()
