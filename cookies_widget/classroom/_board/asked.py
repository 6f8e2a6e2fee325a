"""The questions that a class has answered: the lessons' own, and the teacher's."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from ..._lessons.lesson import lessons_in
from ..._lessons.notebook import Source
from ..._lessons.questions import LESSONS, OWN_NUMBERS, QuestionSpec, of_lesson
from ..._text.numbers import counted
from ..._work import current_work
from ..._work.summary import Sheet


class Asked:
    """A code holds only a question's number. The words of a teacher's are in her notebook."""

    def __init__(self, notebook: Source | None) -> None:
        self._problems: list[str] = []
        self._shown = current_work().asked  # in this kernel, whose notebook may not be saved
        self._named: dict[int, QuestionSpec] = {}
        self._nearby: list[QuestionSpec] | None = None
        if notebook is not None:
            self._nearby = []
            self.read(notebook)

    def read(self, notebook: Source) -> None:
        found = lessons_in(notebook)
        self.know(found.questions)
        self._problems = found.problems

    def know(self, questions: Iterable[QuestionSpec]) -> None:
        self._named |= {question.number: question for question in questions}

    def look_again(self) -> None:
        """Her notebooks may have been saved since."""
        if not self._named:
            self._nearby = None

    def notices(self, sheets: Collection[Sheet]) -> list[str]:
        known = self.among(sheets).keys()
        lost = sum(
            any(n >= OWN_NUMBERS.start for n in sheet.answers.keys() - known) for sheet in sheets
        )
        unknown = (
            f"{counted(lost, 'student')} answered a question that is in no notebook here. "
            "Upload the notebook that they used. Their answers are in the export all the same."
        )
        return self._problems[:3] + [unknown] * bool(lost)

    def among(self, sheets: Iterable[Sheet]) -> dict[int, QuestionSpec]:
        """Those that are answered there and known here, in the order that they are asked."""
        numbers = {number for sheet in sheets for number in sheet.answers}
        if not numbers:
            return {}
        if self._nearby is None:
            self._nearby = []
            with suppress(OSError):  # the folder is gone
                self._nearby = lessons_in(".").questions
        built_in = [question for lesson in LESSONS for question in of_lesson(lesson)]
        every = [*built_in, *self._nearby, *self._shown.values(), *self._named.values()]
        return {question.number: question for question in every if question.number in numbers}
