"""A live class's speed and size, with the class on one core and its students on another."""

import os
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from cookies_widget import classroom
from cookies_widget._engine.rules import DEFAULT_RULES
from cookies_widget._hosts.widget import panel_of
from cookies_widget._lessons.questions import of_lesson
from tests.classroom.live.pages import Host, Page, Student, Teacher
from tests.room.wire import fetch

FILES = ["", "class.js", "class.css", "question.js", "question.css"]


@contextmanager
def class_of(size, lesson="1"):
    """The host, its projector, its students, and the seconds that they took to join."""
    one_core = ["taskset", "--cpu-list", "0"] if shutil.which("taskset") else []
    with tempfile.TemporaryDirectory() as folder, Host(folder, lesson, before=one_core) as host:
        projector = Teacher(host.teacher_link, "projector")
        host.teacher = Teacher(host.teacher_link)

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
        for lab in student.widgets("length-lab"):
            while student.states[lab]["growing"]:
                student.send("more", to=lab)
                time.sleep(0.1)
            student.send("longest", to=lab)
        for lab in student.widgets("games-lab"):
            student.ask("make-up", to=lab)
            student.ask("exact", to=lab, on=True)
        for chart in student.widgets("comparison"):
            for step in ("mine", "simulation", "exact"):
                student.ask("show", to=chart, step=step)
        for name in student.widgets("question"):
            student.ask("answer", to=name, text="B" if student.states[name]["choices"] else "1/4")
        student.next()


def simulate_at_once(students):
    """Seconds until the last of them sees a chart, and the longest wait of one who only clicks."""
    *simulating, other = students
    together(lambda student: student.walk_to("length-lab"), students)

    def chart(student):
        started = time.perf_counter()
        student.send("seat", to=(lab := student.widget("length-lab")), seat=1, bot="RandomBot")
        student.send("more", to=lab)
        assert "RandomBot" in student.states[lab]["chart"]["now"]["name"]
        return time.perf_counter() - started

    with ThreadPoolExecutor(1) as pool:
        charts, waits = pool.submit(together, chart, simulating), []
        while not charts.done():
            started = time.perf_counter()
            other.send("hand", up=False)
            waits.append(time.perf_counter() - started)
            time.sleep(0.06)
        return max(charts.result()), max(waits)


def move_on(teacher, students, file):
    before, started = students[0].state["title"], time.perf_counter()
    teacher.send("teach", file=file)
    together(lambda student: student.until(lambda: student.state["title"] != before), students)
    return time.perf_counter() - started


def a_whole_course():
    """Seconds to save a class of 120 that has answered all of eight lessons, and to resume it."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        live = classroom.LiveClass(1, class_code="7B")
        students = [Student(live.link, seat) for seat in range(1, 121)]
        school = panel_of(live)._class.school
        for lesson in range(1, 9):
            live.teach(lesson)
            with school.lock:
                for seat in school.roster.in_order():
                    work = school.lesson.taught.of(seat).work
                    for roll in Random(seat.number).choices(DEFAULT_RULES.amount_die, k=20):
                        work.tapped(DEFAULT_RULES, (None, roll))
                    for question in of_lesson(lesson):
                        text = {"choice": "B", "text": f"Seat {seat.number} thinks so. " * 8}
                        work.answered(question.key, text.get(question.kind, "1/4"))
        del students
        Page.close_all()
        started = time.perf_counter()
        file = live.save().absolute()
        saving = time.perf_counter() - started
        live.close()
        os.chdir(tempfile.mkdtemp(dir=folder))
        started = time.perf_counter()
        live = classroom.LiveClass(1, resume=file)
        resuming = time.perf_counter() - started
        assert live.gradebook().seat.nunique() == 120
        live.close()
        return saving, resuming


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
        report(
            "The next lesson is on 30 screens",
            move_on(host.teacher, students, "05_turns_to_win.ipynb"),
            "s",
            2,
        )
        chart, wait = simulate_at_once(students)
        report("29 students simulate at once, and the last sees a chart", chart, "s", 1)
        report("The longest wait behind them", 1000 * wait, "ms", 200)
    with class_of(120, "5") as (host, _, students, _):
        together(finish, students)
        report("120 students, at the end of lesson 5", host.memory_info().rss / 1e6, "MB", 400)
        report("Their CPU time", sum(host.cpu_times()[:2]), "s", 300)
    saving, resuming = a_whole_course()
    report("120 students and eight lessons are saved", saving, "s", 3)
    report("And resumed", resuming, "s", 5)
    with class_of(120) as (host, _, students, _):
        together(finish, students)
        report("120 students, at the lesson's end", host.memory_info().rss / 1e6, "MB", 400)
        print("The next student is told:", Student(host.link).refusal("join", seat="121"))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
