"""A class's marks: each seat's first and latest try at each question."""

from typing import TYPE_CHECKING, Any

from ..._lessons.lesson import built_in
from .records import Seat
from .taught import Taught
from .teacher_messages import Came, Column, LessonMarks, SeatMarks, Try

if TYPE_CHECKING:
    import pandas as pd

_GRADEBOOK: dict[str, Any] = {
    **{"lesson": object, "question": object, "seat": int},
    **{"first_try": object, "first_right": "boolean"},
    **{"latest_try": object, "latest_right": "boolean", "absent": bool},
}


def columns(taught: Taught) -> list[Column]:
    return [
        Column(prompt=each["prompt"], kind=each["kind"], earlier=each["where"] == "earlier")
        for each in taught.record.questions.values()
    ]


def seat_marks(taught: Taught, seat: Seat) -> SeatMarks:
    """A student is marked out of the questions that they answered, or could have."""
    sheet, record = taught.whole_sheet(seat), taught.record
    rolls = [(cell, n) for counts in sheet.rolls.values() for cell, n in counts.items()]
    worked = rolls or sheet.games or record.questions.keys() & map(str, sheet.answers)
    came: Came = "yes" if seat.name in record.came else "later" if worked else "absent"
    marks = SeatMarks(
        seat=seat.number,
        came=came,
        first=0,
        latest=0,
        outOf=0,
        rolls=sum(count for _, count in rolls),
        milks=sum(count for (_, amount), count in rolls if amount == "milk"),
        games=[turns for lengths in sheet.games.values() for turns in lengths],
        tries=[],
    )
    for number, question in record.questions.items():
        answer, tries = sheet.answers.get(int(number)), None
        if answer and answer.last:
            tries = (
                taught.marked(int(number), answer.first),
                taught.marked(int(number), answer.last),
            )
            marks["first"] += tries[0]["right"] is True
            marks["latest"] += tries[1]["right"] is True
        was_asked = {
            "lesson": seat.name not in question["not_for"],
            "spot": came == "yes",
            "earlier": False,
        }[question["where"]]
        marks["outOf"] += question["kind"] == "scored" and bool(tries or was_asked)
        marks["tries"].append(tries)
    return marks


def lesson_marks(taught: Taught, seats: list[Seat]) -> LessonMarks:
    return LessonMarks(
        id=taught.record.id,
        title=taught.record.title,
        columns=columns(taught),
        seats=[seat_marks(taught, seat) for seat in seats],
    )


def gradebook(lessons: list[LessonMarks]) -> "pd.DataFrame":
    import pandas as pd

    def cells(one: Try | None) -> tuple[str | None, bool | None]:
        return (one["text"], one["right"]) if one else (None, None)

    numbers = {lesson.id: number for number, lesson in built_in().items()}
    rows = [
        (
            *(numbers.get(lesson["id"], lesson["id"]), column["prompt"], marks["seat"]),
            *cells(tries and tries[0]),
            *cells(tries and tries[1]),
            marks["came"] == "absent",
        )
        for lesson in lessons
        for marks in lesson["seats"]
        for column, tries in zip(lesson["columns"], marks["tries"], strict=True)
    ]
    return pd.DataFrame(rows, columns=list(_GRADEBOOK), dtype=object).astype(_GRADEBOOK)
