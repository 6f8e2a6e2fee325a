"""A prediction, a self-check or a place to write. Python marks it, and the page is told no more."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, ClassVar, Literal, TypedDict

from .._drawing import lab_pictures
from .._engine.dice import Amount
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons.own import question_from
from .._lessons.questions import MAX_WRITING, by_key
from .._lessons.worked_out import settled
from .._panel import Message
from .._support.checks import shown
from . import _words as words
from ._lab import Lab
from ._replies import Attempts, Progress

FRONTEND = "labs/question"

Given = str | float | Fraction
Status = Literal["open", "locked", "right", "wrong", "shown", "written"]


class Die(TypedDict):
    name: Literal["action", "amount"]
    faces: list[Amount]


class State(TypedDict):
    key: str
    title: str
    prediction: bool
    kind: Literal["chance", "number", "choice", "text"]
    prompt: str
    choices: list[str]
    unit: str
    room: int  # for so many characters of writing
    dice: list[Die]
    status: Status
    again: bool  # the teacher has asked it again, and it has no fresh answer yet
    typed: str
    feedback: str
    mayGiveUp: bool


class Problem(TypedDict):
    problem: str


class Answer(Message):
    text: str
    reply: ClassVar[Problem | None]


class GiveUp(Message):
    pass


class QuestionPanel(Lab[State]):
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

    bundle, messages = "question", Answer | GiveUp

    def __init__(
        self,
        key: str,
        *,
        rules: Rules | None = None,
        answer: Given | None = None,
        choices: Iterable[Given] | None = None,
        mistakes: Mapping[Any, str] | None = None,
        hint: str | None = None,
        explanation: str | None = None,
        predict: bool | None = None,
        kind: Literal["chance", "number", "choice", "text"] | None = None,
        unit: str | None = None,
        tolerance: Given | None = None,
        prompt: str | None = None,
    ) -> None:
        self.question = question_from(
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
        self.rules = as_rules(rules)
        super().__init__()
        self._attempts = Attempts(self.work, self.question, self.rules)
        if self.question.lesson and self.question is by_key(self.question.key):
            self.work.asked.pop(self.question.key, None)
        else:
            self.work.asked[self.question.key] = self.question
        self._start()

    @property
    def answer(self) -> Fraction | str | None:
        """The locked prediction, the latest try or the writing, if any. Choices count from 0."""
        if self.question.kind == "text":
            return self._attempts.writing or None
        reply = self._attempts.reply
        return reply.value if reply else None

    @property
    def correct(self) -> bool | None:
        """Whether `answer` is right. None until there is one, or if no answer is the right one."""
        reply = self._attempts.reply
        if reply is None or not self.question.has_answer:
            return None
        return self.question.mark(reply.value, self.rules).right

    @property
    def must_be_answered(self) -> bool:
        """A prediction that is not locked yet. What comes after it would tell the answer."""
        return self.question.is_prediction and self._attempts.reply is None

    def prepare(self) -> None:
        settled(self.question, self.rules)

    def progress(self) -> Progress:
        return self._attempts.progress()

    def submit(self, answer: str | float | Fraction) -> None:
        """Answer as if typed, such as "1/4" or "25%". For a choice, give its letter."""
        if not isinstance(answer, str | int | float | Fraction):
            raise ValueError(f"An answer is text or a number, not {shown(answer)}.")
        text = Fraction.__str__(answer) if isinstance(answer, Fraction) else str(answer)
        self._attempts.submit(text)

    def ask_again(self, asking: int) -> None:
        """See `Attempts.ask_again`."""
        if self._attempts.ask_again(asking):
            self.changed()

    def handle(self, message: Answer | GiveUp) -> Problem | None:
        if isinstance(message, GiveUp):
            self._attempts.give_up()
            return None
        try:
            self.submit(message.text)
        except ValueError as problem:  # belongs beside the box, and costs no try
            return {"problem": str(problem)}
        return None

    def describe(self) -> State:
        question, (status, typed, feedback) = self.question, self._so_far()
        return {
            "key": question.key,
            "title": words.TITLES[question.role](),
            "prediction": question.is_prediction,
            "kind": question.kind,
            "prompt": question.told(question.prompt),
            "choices": list(map(question.told, question.choices)),
            "unit": question.told(question.unit),
            "room": MAX_WRITING,
            "dice": [
                {"name": name, "faces": list(getattr(self.rules, f"{name}_die"))}
                for name in question.dice
            ],
            "status": status,
            "again": self._attempts.is_asked_again,
            "typed": typed,
            "feedback": feedback,
            "mayGiveUp": status == "wrong" and self._attempts.may_give_up,
        }

    def _so_far(self) -> tuple[Status, str, str]:
        """With what was typed, and the feedback."""
        question, attempts, reply = self.question, self._attempts, self._attempts.reply
        if question.kind == "text" and attempts.writing:
            return "written", attempts.writing, ""
        if reply is None:
            return "open", "", ""
        typed = reply.text.upper() if question.kind == "choice" else reply.text
        if question.is_prediction:
            return "locked", typed, ""
        mark = question.mark(reply.value, self.rules)
        if mark.right:
            return "right", typed, question.explain(self.rules)
        if attempts.given_up:
            right = question.show(question.answer(self.rules)).rstrip(".")
            return "shown", typed, f"{right}. {question.explain(self.rules)}".strip()
        return "wrong", typed, mark.hint

    def summary(self) -> str:
        pairs = zip(ascii_uppercase, self.question.choices, strict=False)
        heading = f"{words.TITLES[self.question.role]()}: {self.question.prompt}"
        return "\n".join([heading, *(f"{letter}. {choice}" for letter, choice in pairs)])

    def picture(self) -> bytes:
        return lab_pictures.question(self.describe())


class Question(Widget, panel=QuestionPanel, names=["answer", "correct", "submit"]):
    pass
