"""The teacher's guide agrees with the question bank."""

import re
from pathlib import Path

from cookies_widget import Rules, probability
from cookies_widget._lessons.questions import LESSONS, of_lesson
from cookies_widget._lessons.worked_out import settled

ROLES = ("prediction", "exit")
GUIDE = (Path(__file__).parents[2] / "docs/teaching.md").read_text(encoding="utf-8")
SECTIONS = dict(zip(LESSONS, GUIDE.split("\n## Lesson ")[1:], strict=True))


def test_each_prediction_has_a_row_with_its_right_answer():
    for lesson, section in SECTIONS.items():
        rows = section.partition("Likely wrong answers |")[2].strip().splitlines()[1:]
        asked = [question for question in of_lesson(lesson) if question.role in ROLES]
        for question, row in zip(asked, rows, strict=True):
            if question.kind != "choice":
                given = question.parse(re.search(r"[\d./%]+", row.split("|")[2])[0])
                assert settled(question.key, Rules()).mark(given).right, row


def test_the_minutes_add_up():
    plans = re.findall(r"\*\*Minutes \((\d+)\)\.\*\*([^.]+)", GUIDE)
    assert len(plans) == 6
    for total, parts in plans:
        assert sum(map(int, re.findall(r"\d+", parts))) == int(total)


def test_the_ordinary_ranges():
    for rolls in (20, 600):
        milks = probability.milk_count(rolls)
        assert f"{milks.quantile(0.025)} to {milks.quantile(0.975)}" in SECTIONS[1]
