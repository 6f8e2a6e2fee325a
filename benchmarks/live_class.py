"""A live class's speed and size, with the class on one core and its students on another."""

import os
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.classroom.live.pages import Host, Page, Student, Teacher
from tests.room.wire import fetch

FILES = ["", "class.js", "class.css", "question.js", "question.css"]


@contextmanager
def class_of(size):
    """The host, its projector, its students, and the seconds that they took to join."""
    one_core = ["taskset", "--cpu-list", "0"] if shutil.which("taskset") else []
    with tempfile.TemporaryDirectory() as folder, Host(folder, "1", before=one_core) as host:
        projector = Teacher(host.teacher_link, "projector")
        Teacher(host.teacher_link)

        def join(seat):
            for name in FILES:
                assert fetch(host.link + name, **{"Accept-Encoding": "gzip"}).status == 200
            return Student(host.link, seat)

        started = time.perf_counter()
        students = together(join, range(1, size + 1))
        yield host, projector, students, time.perf_counter() - started
        Page.close_all()


def together(work, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(work, items))


def time_to_the_board(projector, students, rolls):
    """Each student rolls about every two seconds. A roll has arrived when their dot counts it."""
    projector.reveal(1)

    def roll(student):
        random, times = Random(student.state["seat"]), []
        for _ in range(rolls):
            time.sleep(random.uniform(0, 4))
            started = time.perf_counter()
            student.roll(1)
            text = f" {len(student.rolled)} roll"
            projector.until(
                lambda text=text: text in projector.dots().get(student.state["seat"], "")
            )
            times.append(time.perf_counter() - started)
        return times

    return [each for times in together(roll, students) for each in times]


def longest_delay(greedy, other):
    """One student presses Roll 1,000 until the lab is full, while another keeps clicking."""
    lab, times = greedy.widget("dice-lab"), []

    def press():
        for _ in range(99):
            greedy.send("roll", to=lab, times=1000)
            time.sleep(0.06)

    with ThreadPoolExecutor(1) as pool:
        pressing = pool.submit(press)
        while not pressing.done():
            started = time.perf_counter()
            other.send("follow", to=other.widget("dice-lab"), face="milk")
            times.append(time.perf_counter() - started)
            time.sleep(0.06)
        pressing.result()
    return max(times)


def finish(student):
    """Go through the whole lesson, with every lab and chart used."""
    while student.state["step"] < student.state["steps"] - 1:
        for lab in student.widgets("dice-lab"):
            student.ask("roll", to=lab, times=1000)
        for lab in student.widgets("samples-lab"):
            student.send("sample", to=lab, times=30)
        for chart in student.widgets("comparison"):
            for step in ("mine", "simulation", "exact"):
                student.send("show", to=chart, step=step)
        student.next()


def main():
    met = []

    def report(what, figure, unit, target):
        print(f"{what}: {figure:.{1 if unit == 's' else 0}f} {unit} (target {target})", flush=True)
        met.append(figure <= target)

    if hasattr(os, "sched_setaffinity") and (others := os.sched_getaffinity(0) - {0}):
        os.sched_setaffinity(0, others)
    with class_of(30) as (host, projector, students, joining):
        report("30 students join", joining, "s", 5)
        together(lambda student: student.walk_to("dice-lab"), students)
        times = time_to_the_board(projector, students, 6)
        p95 = 1000 * statistics.quantiles(times, n=20)[-1]
        report(f"A roll is on the board, at p95 of {len(times)}", p95, "ms", 500)
        delay = 1000 * longest_delay(*students[:2])
        report("The longest wait behind another's Roll 1,000", delay, "ms", 200)
        together(finish, students)
        report("30 students, at the lesson's end", host.memory_info().rss / 1e6, "MB", 250)
    with class_of(120) as (host, _, students, _):
        together(finish, students)
        report("120 students, at the lesson's end", host.memory_info().rss / 1e6, "MB", 400)
        print("The next student is told:", Student(host.link).refusal("join", seat="121"))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
