"""Seats, pace, questions, the board, and who may do what."""

import json
import re
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cookies_widget import classroom
from cookies_widget._command.host import open_table
from cookies_widget.classroom._live import live_class, roster, teacher_page, words
from cookies_widget.classroom._live.live_class import LiveClassPanel
from tests import page
from tests.classroom.live.pages import Page, Student, Teacher, wait_until


@pytest.fixture
def live():
    return classroom.LiveClass("01_milk.ipynb")


@pytest.fixture
def teacher(live):
    return Teacher(live.teacher_link)


def rolling(live, seat, times=10):
    student = Student(live.link, seat)
    student.walk_to("dice-lab")
    student.roll(times)
    return student


def test_the_board_is_live_in_python_and_the_code_and_export_hold_the_same(live, teacher):
    students = [rolling(live, seat) for seat in (1, 2, 3)]
    rolled = [amount for student in students for amount in student.rolled]
    tally = live.board.tally
    assert (tally.total, tally.count(amount="milk")) == (30, rolled.count("milk"))
    codes = "\n".join(student.code for student in students)
    for text in (codes, teacher.export()):
        assert classroom.Board(text).tally == tally
    live.board.add(codes)
    assert live.board.tally.total == 30


@pytest.mark.parametrize("typed", ["", "0", "1000", "four", "4.5", "-1"])
def test_a_seat_is_a_number(live, typed):
    assert "seat number" in Student(live.link).refusal("join", seat=typed)


def test_a_seat_in_use_changes_hands_only_on_the_teachers_word(live, teacher):
    owner = rolling(live, 4)
    owner.drop()
    other = Student(live.link, 4)
    assert other.state["waiting"]["seat"] == 4
    assert list(other.states) == ["class"]
    (knock,) = teacher.knocks()
    assert other.refusal("knock", names=[knock["name"]], allow=True) == "Join the class first."
    teacher.let_in(False)
    other.until(lambda: other.state["waiting"]["refused"])

    owner.connect()
    other.send("join", seat="4")
    teacher.let_in()
    other.until(lambda: other.seat == 4)
    owner.until(lambda: list(owner.states) == ["class"])
    assert other.states[other.widget("dice-lab")]["total"] == 10


def test_a_wrong_seat_is_put_right_with_its_work(live, teacher):
    wrong = rolling(live, 5)
    right = Student(live.link, 5)
    Student(live.link, 6)
    assert "in use" in wrong.refusal("seat", seat="6")
    wrong.send("seat", seat="4")
    right.until(lambda: right.seat == 5)
    teacher.until(lambda: teacher.seat(4) and teacher.seat(5))
    assert [teacher.seat(seat)["rolls"] for seat in (4, 5)] == [10, 0]
    teacher.send("move", name=teacher.seat(4)["name"], seat="6")
    assert [teacher.seat(seat)["rolls"] for seat in (4, 6)] == [0, 10]
    assert live.board.tally.total == 10
    teacher.send("remove", name=teacher.seat(6)["name"])
    wrong.until(lambda: wrong.seat is None)
    assert live.board.tally.total == 0


def test_a_full_or_locked_class_says_so(live, teacher, monkeypatch):
    monkeypatch.setattr(roster, "MAX_STUDENTS", 1)
    first = Student(live.link, 1)
    assert Student(live.link).refusal("join", seat="2") == words.FULL(count=1)
    teacher.send("lock", on=True)
    assert Student(live.link).refusal("join", seat="2") == words.LOCKED()
    first.drop()
    first.connect()
    assert first.seat == 1


def test_nobody_walks_past_a_prediction_a_hold_or_a_pause(live, teacher):
    ahead, behind = rolling(live, 1), Student(live.link, 2)
    lab = ahead.widget("dice-lab")
    assert "prediction" in behind.refusal("go", step=1)
    behind.answer("1/2")
    assert "in order" in behind.refusal("go", step=5)

    teacher.send("hold", step=1)
    ahead.until(lambda: ahead.state["step"] == 1)
    assert ahead.state["wait"] == "hold"
    assert "holding" in ahead.refusal("go", step=2)
    assert "not on your page" in ahead.refusal("roll", to=lab, times=1)

    teacher.send("gather", step=3)
    teacher.send("pause", on=True)
    for student in (ahead, behind):
        student.until(lambda student=student: student.state["paused"])
        assert student.state["step"] == 3
    assert "paused" in ahead.refusal("roll", to=lab, times=1)
    assert "paused" in ahead.refusal("go", step=2)
    teacher.send("pause", on=False)
    ahead.roll(1)
    assert live.board.tally.total == 11


def test_a_prediction_that_was_passed_by_is_asked_where_it_is_needed(live, teacher):
    late = Student(live.link, 1)
    teacher.send("gather", step=teacher.states["seats"]["steps"].index("Compare"))
    late.until(lambda: late.widgets("comparison"))
    assert not late.states[late.widget("comparison")]["locked"]
    assert late.state["wait"] == "predict"
    assert "prediction" in late.refusal("go", step=late.state["step"] + 1)
    late.answer("1/4")
    assert late.states[late.widget("comparison")]["locked"]
    assert late.state["wait"] is None


@pytest.mark.parametrize(("lesson", "event"), [(1, {}), (2, {"action": "toss"})])
def test_the_classs_total_reaches_each_chart_only_when_she_reveals_it(lesson, event):
    live = classroom.LiveClass(lesson)
    teacher = Teacher(live.teacher_link, "projector")
    student, other = rolling(live, 1), rolling(live, 2)
    chart = student.walk_to("comparison")
    student.send("show", to=chart, step="mine")

    def total():
        return [row["text"] for row in student.states[chart]["rows"] if row["role"] == "class"]

    teacher.reveal(1)
    student.send("class", to=chart, hits=1, size=2)
    assert not total()
    teacher.reveal(2)
    student.until(total)
    other.roll(10)
    milks = live.board.tally.count(amount="milk", **event)
    student.until(lambda: f"{milks} of 30" in json.dumps(student.states[chart]["rows"]))


def test_waits_are_pooled_from_the_students_own_charts():
    live = classroom.LiveClass(3)
    teacher, students = Teacher(live.teacher_link), [Student(live.link, seat) for seat in (1, 2)]
    number = next(each["number"] for each in teacher.states["answers"] if each["mayPool"])
    assert "Nobody" in teacher.refusal("pool", question=number)
    counts = []
    for student in students:
        student.send("wait", to=student.walk_to("waiting-lab"), times=1000)
        chart = student.walk_to("comparison")
        student.send("show", to=chart, step="mine")
        counts.append(re.search(r"(\d+) of (\d+)", json.dumps(student.states[chart]["rows"])))
    teacher.send("pool", question=number)
    hits, size = (sum(int(found[place]) for found in counts) for place in (1, 2))
    student.until(lambda: f"{hits} of {size}" in json.dumps(student.states[chart]["rows"]))


def test_the_private_view_shows_who_is_away_stuck_and_mistaken(live, teacher, monkeypatch):
    gone, trying, asking = (Student(live.link, seat) for seat in (1, 2, 3))
    gone.answer("1/5")
    gone.drop()
    teacher.send("gather", step=teacher.states["seats"]["steps"].index("Practice"))
    trying.until(lambda: trying.state["step"])
    for text in ("1/7", "1/8"):
        trying.answer(text)
    asking.send("hand", up=True)
    teacher.until(lambda: teacher.seat(1)["away"] and teacher.seat(3)["stuck"])
    assert [teacher.seat(seat)["stuck"] for seat in (1, 2, 3)] == [
        "",
        "Keeps trying",
        "Needs help",
    ]
    ((mistake, seats),) = teacher.states["answers"][0]["mistakes"]
    assert (seats, teacher.seat(1)["mistakes"]) == ([1], [mistake])
    teacher.send("helped", name=teacher.seat(3)["name"])
    assert teacher.seat(3)["stuck"] == ""
    monkeypatch.setattr(teacher_page, "QUIET_SECONDS", 0)
    teacher.until(lambda: teacher.seat(3)["stuck"].startswith("Quiet"))


def test_only_the_writing_that_she_picks_reaches_the_projector(live, teacher):
    projector = Teacher(live.teacher_link, "projector")
    students = [Student(live.link, seat) for seat in (1, 2)]
    teacher.send("ask", prompt="Why", choices=[], answer="")
    for student, text in zip(students, ("Luck, mostly", "=Rude words"), strict=True):
        student.until(lambda student=student: student.state["asked"])
        student.send("answer", to=student.state["asked"], text=text)
    projector.until(lambda: projector.state["asked"] and projector.state["asked"]["answered"] == 2)
    asked = teacher.until(lambda: [a for a in teacher.states["answers"] if a["answered"] == 2])[0]
    assert asked["writings"] == [[1, "Luck, mostly"], [2, "=Rude words"]]
    teacher.send("show-answers", question=asked["number"])
    teacher.send("quote", question=asked["number"], text="Luck, mostly")
    students[0].send("answer", to=students[0].state["asked"], text="Rude after all")
    assert "private view" in projector.refusal(
        "writings", to=projector.board, question=asked["number"]
    )
    assert projector.state["quote"] == {"prompt": "Why?", "text": "Luck, mostly"}
    assert "Rude" not in "".join(projector.heard)
    assert "Luck" not in "".join(students[1].heard)
    assert "'=Rude words" in teacher.export()


def test_a_question_on_the_spot_takes_over_and_keeps_its_answer_back(live, teacher):
    student = Student(live.link, 1)
    lesson = student.widget("question")
    wrong = teacher.refusal("ask", prompt="Which?", choices=["Red", "Blue"], answer="Green")
    assert "not among the choices" in wrong
    assert "each line" in teacher.refusal("ask", prompt="Which?", choices=["Red, Blue"], answer="")
    teacher.send("ask", prompt="Chance of two milks?", choices=[], answer="1/9")
    asked = student.until(lambda: student.state["asked"])
    assert "not on your page" in student.refusal("answer", to=lesson, text="1/2")
    student.send("answer", to=asked, text="2/3")
    assert "1/9" not in "".join(student.heard)
    teacher.send("stop-asking")
    assert (teacher.states["answers"][-1]["answered"], teacher.states["answers"][-1]["right"]) == (
        1,
        0,
    )
    student.answer("1/2")
    assert student.state["asked"] is None


def test_a_question_that_is_asked_again_gets_a_new_vote(live, teacher):
    student = Student(live.link, 1)
    for number, vote in enumerate("ABB", 1):
        for _ in range(2):  # a second press of Enter begins no round
            teacher.send("ask", prompt="Is it fair?", choices=["Yes", "No"], answer="No")
        student.send("hand", up=False)  # by its answer, the page is up to date
        asked = student.state["asked"]
        assert student.states[asked]["status"] == "open", number
        student.send("answer", to=asked, text=vote)
    teacher.send("stop-asking")
    assert [(each["prompt"], each["right"]) for each in teacher.states["answers"][-3:]] == [
        ("Is it fair?", 0),
        ("Is it fair? (round 2)", 1),
        ("Is it fair? (round 3)", 1),
    ]


def test_a_mistake_that_is_made_twice_is_listed_once(live, teacher):
    student = Student(live.link, 1)
    student.answer("1/5")
    teacher.send("gather", step=teacher.states["seats"]["steps"].index("Practice"))
    student.until(lambda: student.states["step"]["title"] == "Practice")
    student.answer("4/5")
    teacher.until(lambda: teacher.seat(1)["answers"] == 2)
    assert teacher.seat(1)["mistakes"] == ["Counted labels, not faces"]


def test_a_student_reaches_no_other_seat_no_control_and_no_file(live, teacher):
    victim, student = rolling(live, 1), Student(live.link, 2, key="a-guess")
    table = student.walk_to("table")
    game = student.states[table]["id"]
    name = teacher.until(lambda: teacher.seat(1))["name"]
    for kind, body in {
        "pause": {"on": True},
        "gather": {"step": 9},
        "export": {},
        "end": {},
        "network": {},
        "remove": {"name": name},
        "step": {"to": teacher.board, "view": "rolls", "step": 4},
        "roll": {"to": victim.widget("dice-lab"), "times": 1},
        "save": {"to": table},
        "saved-games": {"to": table},
        "open": {"to": table, "game": game, "name": "x.json"},
        "invite": {"to": table},
    }.items():
        assert not student.ask(kind, **body).get("reply"), kind
    assert (live.board.tally.total, live.board._state["step"]) == (10, 0)
    assert (victim.code[:3], victim.state["paused"], victim.state["step"]) == (
        "YUM",
        False,
        3,
    )
    assert [path.name for path in Path().iterdir()] == [".cookies-live"]
    for secret in (victim.token, teacher.key, victim.code):
        assert secret not in "".join(student.heard)


def test_any_message_from_a_student_is_answered_without_a_fault(live, monkeypatch, caplog):
    monkeypatch.setattr("cookies_widget._hosts.room.limits.MESSAGE_BURST", 10**6)
    student = Student(live.link, 1)
    names = ["class", "step", "board", *(student.walk_to(b) for b in ("table", "dice-lab"))]
    kinds = ["join", "seat", "go", "extra", "hand", "code", "roll", "edit", "pick", "answer"]
    kinds += ["move", "settings", "new-game", "analyze", "catch-up", "leave"]
    fields = st.sampled_from(["seat", "step", "extra", "times", "face", "text", "choice", "start"])
    values = st.recursive(
        st.none() | st.booleans() | st.integers(-2, 5) | st.text(max_size=3), st.lists, max_leaves=3
    )

    @settings(
        max_examples=150, deadline=None, derandomize=True, suppress_health_check=[*HealthCheck]
    )
    @given(st.sampled_from(names), st.sampled_from(kinds), st.dictionaries(fields, values))
    def send(name, kind, body):
        assert "went wrong" not in student.ask(kind, to=name, **body).get("error", "")

    send()
    assert caplog.records == []


def test_the_network_is_let_in_only_by_choice_and_that_is_remembered(live, monkeypatch):
    monkeypatch.setattr(
        "cookies_widget._hosts.room.addresses.network_addresses", lambda: ["127.0.0.2"]
    )
    on_the_network = live.link.replace("127.0.0.1", "127.0.0.2")
    with pytest.raises(ConnectionRefusedError):
        Student(on_the_network)
    assert classroom.LiveClass(1, network=True).link == on_the_network
    again = classroom.LiveClass(1)
    assert Student(again.link, 1).link == on_the_network
    assert again.teacher_link.startswith(live.link)


def test_where_no_class_can_run_it_says_why(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/x/")
    assert "administrator" in classroom.LiveClass()._state["whyNot"]
    with pytest.raises(ValueError, match="administrator"):
        classroom.LiveClass(1)


def test_the_button_starts_a_class_and_keeps_the_key_out_of_the_notebook():
    panel = classroom.LiveClass()
    with pytest.raises(ValueError, match="Start the class first"):
        _ = panel.link
    lessons = page.Page(panel).send("choices")["lessons"]
    assert [each["file"][:2] for each in lessons[:7]] == [f"0{n}" for n in range(1, 8)]
    page.Page(panel).send("start", file=lessons[0]["file"], classCode="7 b", classId="")
    Student(panel.link, 3)
    wait_until(lambda: panel._state["open"]["seats"] == 1)
    assert panel.teacher_link.split("=")[-1] not in json.dumps(panel._state)
    assert classroom.LiveClass().link == panel.link
    panel.close()
    (kept,) = page.Page(panel).send("choices")["classes"]
    assert (kept["code"], kept["seats"]) == ("7B", 1)


def test_guests_are_answered_while_the_commands_host_opens_the_lessons(monkeypatch):
    begun, may_end = threading.Event(), threading.Event()

    def slowly(**options):
        begun.set()
        may_end.wait()
        return LiveClassPanel(**options)

    monkeypatch.setattr(live_class, "LiveClassPanel", slowly)
    room = open_table().server
    try:
        host, guest = Page(room.links[0], key=room.key), Page(room.links[0])
        assert "not open yet" in host.refusal("choices", to="lessons")
        host.socket.send(json.dumps({"to": "lessons", "message": {"type": "open", "id": "1"}}))
        wait_until(begun.is_set)
        guest.ask("ping", to="table")
        assert not host.states["lessons"]
        may_end.set()
        host.until(lambda: "1" in host.answers and host.states["lessons"])
    finally:
        may_end.set()
        room.close()
