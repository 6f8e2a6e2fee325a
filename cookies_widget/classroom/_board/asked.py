"""The questions that a class has answered: the lessons' own, and the teacher's."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from ..._lessons.lesson import lessons_in
from ..._lessons.notebook import Source
from ..._lessons.questions import LESSONS, QuestionSpec, of_lesson
from ..._work import current_work


class Asked:
    """A code holds only a question's number. The words of a teacher's are in her notebook."""

    def __init__(self, notebook: Source | None) -> None:
        self.problems: list[str] = []
        self._shown = current_work().asked  # in this kernel, whose notebook may not be saved
        self._named: dict[int, QuestionSpec] = {}
        self._nearby: list[QuestionSpec] | None = None
        if notebook is not None:
            self._nearby = []
            self.read(notebook)

    def read(self, notebook: Source) -> None:
        found = lessons_in(notebook)
        self.know(found.questions)
        self.problems = found.problems

    def know(self, questions: Iterable[QuestionSpec]) -> None:
        self._named |= {question.number: question for question in questions}

    def look_again(self) -> None:
        """Her notebooks may have been saved since."""
        if not self._named:
            self._nearby = None

    def among(self, numbers: Collection[int]) -> dict[int, QuestionSpec]:
        """Those that are known here, in the order that they are asked."""
        if not numbers:
            return {}
        if self._nearby is None:
            self._nearby = []
            with suppress(OSError):  # the folder is gone
                self._nearby = lessons_in(".").questions
        built_in = [question for lesson in LESSONS for question in of_lesson(lesson)]
        every = [*built_in, *self._nearby, *self._shown.values(), *self._named.values()]
        return {question.number: question for question in every if question.number in numbers}
