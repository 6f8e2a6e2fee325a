"""A prediction or a self-check. Python marks it, so the page never holds an answer too early."""

from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase

from ..._class.replies import reply_to
from ..._drawing import lab_pictures
from ..._engine.rules import Rules, as_rules
from ..._lessons.questions import by_key
from ..._support.checks import shown
from ..base import Message
from .base import Lab

TITLES = {"prediction": "Predict", "check": "Check yourself", "exit": "Exit question"}


class Question(Lab):
    """The question called `key`, from the lessons' bank.

    A prediction locks at its first answer. A self-check is marked at once, and can be tried again.
    Answers are stored with the student's work, so they survive a restart.
    """

    _bundle = "question"

    def __init__(self, key: str, *, rules: Rules | None = None) -> None:
        self._question, self._rules = by_key(key), as_rules(rules)
        self._given_up = False
        super().__init__()

    @property
    def answer(self) -> Fraction | None:
        """The locked prediction or the latest try, if any. Choices count from 0."""
        reply = reply_to(self._work, self._question)
        return reply.value if reply else None

    @property
    def correct(self) -> bool | None:
        """Whether `answer` is right. None until there is one."""
        given = self.answer
        return None if given is None else self._question.mark(given, self._rules).right

    def submit(self, answer: str | float | Fraction) -> None:
        """Answer as if typed, such as "1/4" or "25%". For a choice, give its letter."""
        with self._lock:
            if self._question.is_prediction and self.answer is not None:
                raise ValueError("Your prediction is locked, and cannot be changed.")
            if not isinstance(answer, str | int | float | Fraction):
                raise ValueError(f"An answer is text or a number, not {shown(answer)}.")
            text = Fraction.__str__(answer) if isinstance(answer, Fraction) else str(answer)
            # Marking comes first, so that an answer is not stored if these rules cannot mark it.
            given = self._question.parse(text)
            if not self._question.is_prediction:
                self._question.mark(given, self._rules)
            self._work.answered(self._question.key, text.strip())

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        if message["type"] == "answer":
            try:
                self.submit(message.get("text") or "")
            except ValueError as problem:  # belongs beside the box, and costs no try
                return {"problem": str(problem)}
        elif message["type"] == "give_up" and self._may_give_up():
            self._given_up = True
        return None

    def _may_give_up(self) -> bool:
        """After two different tries."""
        stored = self._work.answer(self._question.key)
        return not self._question.is_prediction and stored is not None and len(set(stored)) > 1

    def _dice(self) -> list[tuple[str, list[str | int]]]:
        return [(name, list(getattr(self._rules, f"{name}_die"))) for name in self._question.dice]

    def _describe(self) -> Message:
        question, reply = self._question, reply_to(self._work, self._question)
        state: Message = {
            "key": question.key,
            "title": TITLES[question.role],
            "prediction": question.is_prediction,
            "kind": question.kind,
            "prompt": question.prompt,
            "choices": list(question.choices),
            "unit": question.unit,
            "dice": [{"name": name, "faces": faces} for name, faces in self._dice()],
            "status": "open",
            "typed": "",
            "feedback": "",
            "mayGiveUp": False,
        }
        if reply is None:
            self._given_up = False
            return state
        state["typed"] = reply.text.upper() if question.kind == "choice" else reply.text
        if question.is_prediction:
            return state | {"status": "locked"}
        mark = question.mark(reply.value, self._rules)
        if mark.right:
            return state | {"status": "right", "feedback": question.explain(self._rules)}
        if self._given_up:
            right = question.show(question.answer(self._rules)).rstrip(".")
            feedback = f"{right}. {question.explain(self._rules)}"
            return state | {"status": "shown", "feedback": feedback}
        return state | {"status": "wrong", "feedback": mark.hint, "mayGiveUp": self._may_give_up()}

    def _lettered(self) -> list[str]:
        pairs = zip(ascii_uppercase, self._question.choices, strict=False)
        return [f"{letter}. {choice}" for letter, choice in pairs]

    def _summary(self) -> str:
        heading = f"{TITLES[self._question.role]}: {self._question.prompt}"
        return "\n".join([heading, *self._lettered()])

    def _picture(self) -> bytes:
        question = self._question
        return lab_pictures.question(
            TITLES[question.role],
            question.prompt,
            [faces for _, faces in self._dice()],
            self._lettered(),
            "Lock it in" if question.is_prediction else "Check",
        )
