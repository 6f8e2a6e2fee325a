"""The questions that a class has answered: the lessons' own, and the teacher's."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches

from ..._lessons.lesson import lessons_in
from ..._lessons.notebook import Source
from ..._lessons.questions import LESSONS, OWN_NUMBERS, QuestionSpec, of_lesson, own_key
from ..._text.numbers import counted
from ..._work import current_work
from ..._work.summary import Sheet
from . import words

_MOST_UNKNOWN = 50


class Asked:
    """A code holds only a question's number. The words of a teacher's are in her notebook."""

    def __init__(
        self, notebook: Source | None, remembered: Callable[[], Mapping[int, QuestionSpec]]
    ) -> None:
        self._remembered = remembered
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
        known = self.current(sheets).keys() | self._remembered().keys()
        lost = sum(
            any(n >= OWN_NUMBERS.start for n in sheet.answers.keys() - known) for sheet in sheets
        )
        unknown = (
            f"{counted(lost, 'student')} answered a question that is in no notebook here. "
            "To see it with its words, upload the notebook that they used."
        )
        return self._problems[:3] + [unknown] * bool(lost)

    def current(self, sheets: Iterable[Sheet]) -> dict[int, QuestionSpec]:
        """Those that are answered there and asked here, in the order that they are asked."""
        numbers = {number for sheet in sheets for number in sheet.answers}
        return {q.number: q for q in self._every() if q.number in numbers} if numbers else {}

    def _every(self) -> list[QuestionSpec]:
        if self._nearby is None:
            self._nearby = []
            with suppress(OSError):  # the folder is gone
                self._nearby = lessons_in(".").questions
        built_in = [question for lesson in LESSONS for question in of_lesson(lesson)]
        return [*built_in, *self._nearby, *self._shown.values(), *self._named.values()]

    def among(self, sheets: Collection[Sheet]) -> dict[int, QuestionSpec]:
        """The `current` ones, and after them the teacher's that no notebook here asks now."""
        found, remembered = self.current(sheets), self._remembered()
        others = {n for sheet in sheets for n in sheet.answers if n >= OWN_NUMBERS.start}
        others -= found.keys()
        prompts = [q.prompt[:200] for q in self._every() if not q.lesson] if others else []
        for number, question in remembered.items():
            if number in others:
                reworded = get_close_matches(question.prompt[:200], prompts, 1, 0.75)
                prompt = words.EARLIER_WORDING(prompt=question.prompt)
                found[number] = replace(question, prompt=prompt) if reworded else question
        for place, number in enumerate(sorted(others - remembered.keys())[:_MOST_UNKNOWN], 1):
            # It may be writing, which is for her eyes only.
            prompt, key = words.UNKNOWN_QUESTION(number=place), own_key(number)
            found[number] = QuestionSpec(
                key=key, lesson=0, slot=0, role="writing", kind="text", prompt=prompt
            )
        return found
