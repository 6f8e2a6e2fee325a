"""A prediction, a self-check or a place to write. Python marks it, and the page is told no more."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, Literal

from .._drawing import lab_pictures
from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message
from .._lessons.own import note_made, question_from
from .._lessons.questions import MAX_WRITING
from .._support.checks import shown
from .._work import current_work
from ._lab import Lab
from ._replies import Attempts, Progress

TITLES = {
    "prediction": "Predict",
    "check": "Check yourself",
    "exit": "Exit question",
    "writing": "In your own words",
}

Answer = str | float | Fraction


class Question(Lab):
    """A question in your own words, or the built-in one called `key`, such as "milk-chance".

        Question("What is the chance of a 3?", answer="1/6", mistakes={"1/5": "Count faces."})

    answer: a chance, a number, or one of `choices`. With neither, the student writes freely.
    mistakes: a hint for each typical wrong answer. `hint` is for any other.
    explanation: shown once the student is right, and printed in the answer key.
    predict: lock at the first answer, and leave the marking to a `Comparison`.
    kind: where it cannot be told from the answer. `unit` follows a number's box.
    tolerance: how far off a right answer may be.
    prompt: new words for a built-in question. It also takes `hint` and `explanation`.

    Answers are stored with the student's work, so they survive a restart.
    """

    _bundle = "question"

    def __init__(
        self,
        key: str,
        *,
        rules: Rules | None = None,
        answer: Answer | None = None,
        choices: Iterable[Answer] | None = None,
        mistakes: Mapping[Any, str] | None = None,
        hint: str | None = None,
        explanation: str | None = None,
        predict: bool | None = None,
        kind: Literal["chance", "number", "choice", "text"] | None = None,
        unit: str | None = None,
        tolerance: Answer | None = None,
        prompt: str | None = None,
    ) -> None:
        self._question = question_from(
            key,
            answer=answer,
            choices=choices,
            mistakes=mistakes,
            hint=hint,
            explanation=explanation,
            predict=predict,
            kind=kind,
            unit=unit,
            tolerance=tolerance,
            prompt=prompt,
        )
        self._rules = as_rules(rules)
        self._attempts = Attempts(current_work(), self._question, self._rules)
        note_made(self._question)
        super().__init__()

    @property
    def answer(self) -> Fraction | str | None:
        """The locked prediction, the latest try or the writing, if any. Choices count from 0."""
        if self._question.kind == "text":
            return self._attempts.writing or None
        reply = self._attempts.reply
        return reply.value if reply else None

    @property
    def correct(self) -> bool | None:
        """Whether `answer` is right. None until there is one, or if no answer is the right one."""
        reply = self._attempts.reply
        if reply is None or not self._question.has_answer:
            return None
        return self._question.mark(reply.value, self._rules).right

    def submit(self, answer: str | float | Fraction) -> None:
        """Answer as if typed, such as "1/4" or "25%". For a choice, give its letter."""
        if not isinstance(answer, str | int | float | Fraction):
            raise ValueError(f"An answer is text or a number, not {shown(answer)}.")
        with self._lock:
            text = Fraction.__str__(answer) if isinstance(answer, Fraction) else str(answer)
            self._attempts.submit(text)

    def _progress(self) -> Progress:
        return self._attempts.progress()

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        if message["type"] == "answer":
            try:
                self.submit(message.get("text") or "")
            except ValueError as problem:  # belongs beside the box, and costs no try
                return {"problem": str(problem)}
        elif message["type"] == "give_up":
            self._attempts.give_up()
        return None

    def _describe(self) -> Message:
        question = self._question
        state: Message = {
            "key": question.key,
            "title": TITLES[question.role],
            "prediction": question.is_prediction,
            "kind": question.kind,
            "prompt": question.prompt,
            "choices": list(question.choices),
            "unit": question.unit,
            "room": MAX_WRITING,
            "dice": [
                {"name": name, "faces": list(getattr(self._rules, f"{name}_die"))}
                for name in question.dice
            ],
            "status": "open",
            "typed": "",
            "feedback": "",
            "mayGiveUp": False,
        }
        return state | self._so_far()

    def _so_far(self) -> Message:
        question, attempts, reply = self._question, self._attempts, self._attempts.reply
        if question.kind == "text" and attempts.writing:
            return {"status": "written", "typed": attempts.writing}
        if reply is None:
            return {}
        state = {"typed": reply.text.upper() if question.kind == "choice" else reply.text}
        if question.is_prediction:
            return state | {"status": "locked"}
        mark = question.mark(reply.value, self._rules)
        if mark.right:
            return state | {"status": "right", "feedback": question.explain(self._rules)}
        if attempts.given_up:
            right = question.show(question.answer(self._rules)).rstrip(".")
            feedback = f"{right}. {question.explain(self._rules)}".strip()
            return state | {"status": "shown", "feedback": feedback}
        return state | {"status": "wrong", "feedback": mark.hint, "mayGiveUp": attempts.may_give_up}

    def _summary(self) -> str:
        pairs = zip(ascii_uppercase, self._question.choices, strict=False)
        heading = f"{TITLES[self._question.role]}: {self._question.prompt}"
        return "\n".join([heading, *(f"{letter}. {choice}" for letter, choice in pairs)])

    def _picture(self) -> bytes:
        return lab_pictures.question(self._state)
