"""How fast the classroom tools are. Prints a Markdown table."""

import io
import os
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from cookies_widget import Rules, classroom
from cookies_widget._class.work import current_work
from cookies_widget._engine.dice import Roll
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


def main() -> None:
    chat = "".join(f"10:31 Seat {n} to Everyone:\n\there: {code(n)}\n" for n in range(1, 301))

    def load() -> None:
        board = classroom.Board(lesson=1)
        do(board, "paste", text=chat, ordinary=False)
        do(board, "step", view="rolls", step=4)
        assert len(board._state["chart"]["dots"]) == 300

    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(200_000_000))
    sheet = "group,action,amount\n" + "Red,Pass Left,milk\nBlue,toss,2\n" * 5_000
    current_work().sit("7B", 1)

    def roll() -> None:
        current_work().tapped(Rules(), Roll("toss", "milk"))

    alone = seconds(roll, 1000)
    hand_ins = [classroom.HandIn(lesson=1) for _ in range(3)]
    watched = seconds(roll, 100)
    assert hand_ins[0]._state["rolls"] == 1100
    rows = [
        ("Load 300 codes from a chat log, and reveal every step", "1 s", seconds(load)),
        ("Read a sheet of 10,000 rolls", "", seconds(lambda: classroom.read_rolls(sheet))),
        ("Refuse a zip bomb of 200 MB", "", seconds(lambda: refuse(bomb.getvalue()))),
        ("Store a roll", "", alone),
        ("Store a roll, with 1,000 stored and three hand-ins showing", "", watched),
    ]
    print("| Measure | Target | Result |\n|---|---|---|")
    for name, target, taken in rows:
        print(f"| {name} | {target or 'none'} | {1000 * taken:,.2f} ms |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COOKIES_WIDGET_WORK"] = str(Path(folder) / "work.jsonl")
        main()
