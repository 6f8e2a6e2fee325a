"""Students' own notebooks, which send their work to the class from another origin."""

import pytest
import websocket

from cookies_widget import Table, classroom
from cookies_widget._work import Work, using
from tests import page
from tests.classroom.live.pages import ELSEWHERE, Notebook, Page, Student, Teacher


@pytest.fixture
def live():
    return classroom.LiveClass(8)


def test_work_arrives_as_it_grows_and_counts_once(live):
    notebook = Notebook(live.link, 4)
    for taps, total in ((3, 3), (0, 3), (2, 5)):
        assert notebook.hand_in(taps)
        assert live.board.tally.total == total
    notebook.box.sit("9c", 14)
    assert notebook.hand_in(1)
    live.board.add(notebook.box.code)
    assert live.board.tally.total == 6
    seats = Teacher(live.teacher_link).states["seats"]["students"]
    assert [(each["seat"], each["rolls"], each["away"]) for each in seats] == [(14, 6, False)]
    assert Student(live.link).state["inNotebooks"]


def test_another_notebook_needs_the_teachers_word_for_a_seat_in_use(live):
    first, second = Notebook(live.link, 4), Notebook(live.link, 4)
    assert first.hand_in(3)
    assert not second.hand_in(2)
    assert (second.states["post"]["standing"], live.board.tally.total) == ("asking", 3)
    teacher = Teacher(live.teacher_link)
    teacher.let_in()
    second.until(lambda: second.states["post"]["standing"] == "in")
    assert second.hand_in()
    assert live.board.tally.total == 5


def test_a_notebook_can_only_hand_in_even_with_the_teachers_key():
    live = classroom.LiveClass(1)
    student = Student(live.link, 1)
    key = live.teacher_link.split("=")[-1]
    notebook = Notebook(live.teacher_link, 2, key=key, token=student.token)
    assert key not in str(notebook.box._state)
    assert list(notebook.states) == ["post"]
    for kind in ("pause", "export", "code", "join"):
        assert "only hand in" in notebook.refusal(kind, on=True, seat="3")
    assert "not a whole" in notebook.refusal("hand-in", code="YUM2", secret="0" * 32)
    assert student.code


def test_other_origins_get_no_other_socket(live):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Page(live.link, **ELSEWHERE)
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Page(live.link, route="post/socket", host="elsewhere.example")
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        Page(live.link[:-2] + "0/", route="post/socket")
    table = Table(record=False)
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        Page(table.invite(), route="post/socket", **ELSEWHERE)
    table.close()


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" 10.0.0.5:8123/abcdefghjk234567 ", "http://10.0.0.5:8123/abcdefghjk234567/"),
        (
            "Join: https://hub.example/user/x/cookies-room/abcdefghjk234567/.",
            "https://hub.example/user/x/cookies-room/abcdefghjk234567/",
        ),
        ("10.0.0.5:8123/abcdefghjk23456", None),
        ("YUM2-ABC", None),
    ],
)
def test_a_link_is_read_as_people_paste_it(typed, link):
    with using(Work()):
        box = classroom.HandIn()
    answer = page.Page(box).ask("live", text=typed)
    assert box._state["live"]["link"] == link if link else "not a class's link" in answer["error"]
