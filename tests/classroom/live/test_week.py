"""A teacher's week: several classes and lessons, the marks, and the one file."""

import io
import json
import os
import zipfile
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cookies_widget import classroom
from cookies_widget._hosts.room import limits
from tests.classroom.live.pages import Host, Notebook, Student, Teacher
from tests.disk import Disk
from tests.notebooks import write_notebook


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**6)


def work(student, rolls, *answers):
    """Roll in the lesson's lab, and then try its first self-check."""
    student.walk_to("dice-lab")
    student.roll(rolls)
    while answers:
        student.next()
        for name in student.widgets("question")[:1]:
            if not student.states[name]["prediction"] and student.states[name]["kind"] == "chance":
                for text in answers:
                    student.send("answer", to=name, text=text)
                return student.states[name]["prompt"]
    return None


def move_on(live, lesson, *students):
    before = students[0].state["title"]
    live.teach(lesson)
    for student in students:
        student.until(lambda student=student: student.state["title"] != before)


def test_each_lesson_has_its_own_total_on_one_link():
    live = classroom.LiveClass(1, class_code="7B")
    link, student = live.link, Student(live.link, 4)
    work(student, 10)
    move_on(live, 2, student)
    work(student, 1)
    assert (live.link, student.seat, live.board.tally.total) == (link, 4, 1)
    assert classroom.Board(student.code, lesson=2).tally.total == 1
    move_on(live, 1, student)
    assert live.board.tally.total == 10


def test_a_class_that_was_ended_goes_on_only_by_its_name():
    for code in ("", "7B"):
        live = classroom.LiveClass(1, class_code=code)
        work(student := Student(live.link, 4), 10)
        Teacher(live.teacher_link).send("show", what="board")
        live.close()
        student.until(lambda student=student: student.state["ended"])
        again = classroom.LiveClass(1, class_code=code)
        assert (again.link == live.link, again.board.tally.total) == (bool(code), 10 * bool(code))
        assert Teacher(again.teacher_link, "projector").state["show"] == "link"
        again.close()
    again = classroom.LiveClass(1, class_code="7B")
    student.connect()
    assert (list(student.states), student.state["lastSeat"]) == (["class"], 4)


def test_two_notebooks_of_one_name_are_two_lessons_with_their_own_questions():
    for day, answer in (("mon", 1), ("tue", 2)):
        Path(day).mkdir()
        ask = f"> labs.Question('How many cookies?', answer={answer})"
        write_notebook(f"{day}/quiz.ipynb", f"# {day}", "> from cookies_widget import labs", ask)
    live = classroom.LiveClass("mon/quiz.ipynb", class_code="7B")
    student = Student(live.link, 1)
    student.answer("1")
    move_on(live, "tue/quiz.ipynb", student)
    student.answer("1")
    assert list(live.gradebook().first_right) == [True, False]


def test_a_week_of_two_classes_each_day_in_a_new_folder(tmp_path):
    files, rolled, prompts = {}, {}, {}
    for lesson in (1, 2, 3):
        (tmp_path / f"day {lesson}").mkdir()
        os.chdir(tmp_path / f"day {lesson}")
        for code in ("7B", "8A"):
            live = classroom.LiveClass(lesson, class_code=code, resume=files.get(code))
            here = [1, 2] if lesson == 2 else [1, 2, 3]
            students = [Student(live.link, seat) for seat in here]
            if lesson > 1:
                teacher = Teacher(live.teacher_link)
                teacher.until(lambda t=teacher, h=here: len(t.states["seats"]["knocks"]) == len(h))
                teacher.let_in()
            for student in students:
                student.until(lambda student=student: student.seat)
                if lesson == 1:
                    prompts[code] = work(student, student.seat, "1/1000", "2/3")
                elif lesson == 2:
                    work(student, 10)
            if lesson == 3 and code == "7B":
                (missed,) = [each for each in students[2].state["earlier"] if each["missed"]]
                students[2].send("catch-up", lesson=missed["id"])
                work(students[2], 1)
            rolled[code, lesson] = live.board.tally.total
            files[code] = live.save().absolute()
            live.close()
    assert [rolled["7B", lesson] for lesson in (1, 2, 3)] == [6, 20, 0]
    assert files["7B"].name.startswith("class-7B-20")

    os.chdir(tmp_path)
    for code, total in (("7B", 21), ("8A", 20)):
        for _ in range(2):
            live = classroom.LiveClass(2, resume=files[code])
        assert live.board.tally.total == total
        marks = live.gradebook()
        tried = marks[(marks.lesson == 1) & (marks.question == prompts[code])]
        assert tried[["seat", "first_try", "first_right", "latest_try"]].values.tolist() == [
            [seat, "1/1000", False, "2/3"] for seat in (1, 2, 3)
        ]
        assert set(marks[marks.absent & (marks.lesson == 2)].seat) == (
            {3} if code == "8A" else set()
        )


def test_the_file_has_the_marks_in_front_keeps_text_as_text_and_holds_no_secret():
    live = classroom.LiveClass(1, class_code="7B")
    teacher, student = Teacher(live.teacher_link), Student(live.link, 4)
    teacher.send("ask", prompt="Why?", choices=[], answer="")
    student.send("answer", to=student.until(lambda: student.state["asked"]), text="=1+1" * 250)
    content = live.save().read_bytes()
    book = load_workbook(io.BytesIO(content))
    assert (book.sheetnames[0], book.worksheets[0]["A2"].value) == ("Marks", 4)
    (written,) = [cell for cell in book.worksheets[1][2] if cell.value == "=1+1" * 250]
    assert written.data_type == "s"
    from cookies_widget.classroom._live import class_file

    everything = repr(class_file.read(content)) + "".join(
        zipfile.ZipFile(io.BytesIO(content)).read(name).decode()
        for name in zipfile.ZipFile(io.BytesIO(content)).namelist()
    )
    for secret in (teacher.key, student.token, live.link.split("/")[-2]):
        assert secret not in everything


def test_a_killed_host_loses_nothing_and_counts_a_resent_click_once(tmp_path):
    with Host(tmp_path, "1") as host:
        student = Student(host.link, 4)
        lab = student.walk_to("dice-lab")
        student.send("roll", to=lab, times=1000)
        student.send("roll", to=lab, times=10, click="the last click")
        Teacher(host.teacher_link).reveal(2)
    with Host(tmp_path, "1") as again:
        assert again.link == host.link
        student.connect()
        student.send("roll", to=lab, times=10, click="the last click")
        teacher = Teacher(again.teacher_link)
        assert (student.states[lab]["total"], teacher.states[teacher.board]["step"]) == (1010, 2)


def test_on_a_full_disk_she_is_told_and_nothing_is_lost_once_there_is_room(monkeypatch):
    disk, live = Disk(monkeypatch), classroom.LiveClass(1, class_code="7B")
    teacher, student = Teacher(live.teacher_link), Student(live.link, 4)
    work(student, 1)
    disk.room = 0
    student.roll(10)
    assert "disk is full" in teacher.until(lambda: teacher.states["seats"]["troubles"])[0]
    assert student.state["trouble"]
    disk.room = None
    live.close()
    (log,) = Path(".cookies-live").glob("*/*/*.jsonl")
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert sum(len(line.get("rolls", ())) for line in lines) == 11


def test_one_browser_takes_one_seat_and_a_locked_class_lets_nobody_move():
    live = classroom.LiveClass(1)
    teacher, student = Teacher(live.teacher_link), Student(live.link, 4)
    student.send("leave")
    student.send("join", seat="5")
    assert [each["why"] for each in teacher.knocks()] == ["second seat"]
    student.send("join", seat="4")
    teacher.send("lock", on=True)
    assert "locked" in student.refusal("seat", seat="6")
    lab = student.walk_to("dice-lab")
    assert "error" in student.ask("roll", to=lab, times=100_000)


def test_a_removed_notebook_does_not_send_itself_back_in():
    live = classroom.LiveClass(8)
    teacher, notebook = Teacher(live.teacher_link), Notebook(live.link, 4)
    assert notebook.hand_in(3)
    teacher.send("remove", name=teacher.until(lambda: teacher.seat(4))["name"])
    assert not notebook.hand_in(1)
    assert live.board.tally.total == 0


def test_under_hold_the_table_gives_no_exact_chance():
    live = classroom.LiveClass(1)
    teacher, student = Teacher(live.teacher_link), Student(live.link, 4)
    table = student.walk_to("table")
    teacher.send("hold", step=student.state["step"] + 1)
    assert "teacher" in student.refusal("settings", to=table, changes={"hide_odds": False})
    student.send("settings", to=table, changes={"odds": True})
    assert student.states[table]["odds"]["milk"] is None


def test_ask_again_keeps_the_first_try():
    live = classroom.LiveClass(1)
    teacher, student = Teacher(live.teacher_link), Student(live.link, 4)
    teacher.send("ask", prompt="Is it fair?", choices=["Yes", "No"], answer="No")
    student.send("answer", to=student.until(lambda: student.state["asked"]), text="A")
    teacher.send("ask-again", question=teacher.state["asked"]["number"])
    student.send("answer", to=student.state["asked"], text="B")
    (row,) = live.gradebook().query("question == 'Is it fair?'").itertuples()
    assert (row.first_try, row.first_right, row.latest_try, row.latest_right) == (
        "Yes",
        False,
        "No",
        True,
    )
