"""A prediction beside the evidence: the student's own trials, a simulation and the truth."""

from fractions import Fraction
from typing import Any

from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._support.checks import whole_number
from .._support.formatting import counted, decimal, percent
from . import trials
from .replies import Reply, reply_to
from .trials import Sample
from .work import Work

MAX_CLASS_TRIALS = 10**7

Message = dict[str, Any]


class Evidence:
    """The rows of one comparison, which are revealed a step at a time."""

    def __init__(
        self, work: Work, question: QuestionSpec, rules: Rules, mine: object, simulation: object
    ) -> None:
        self._work, self._question, self._rules = work, question, rules
        self._sources = {"mine": mine, "simulation": simulation}
        for name, source in self._sources.items():
            if source is not None and question.kind == "choice":
                raise ValueError(
                    f"{question.key!r} is a choice, so it has no chart to draw {name} on."
                )
            if hasattr(source, "rolls"):
                trials.need_outcomes(question, name)
            elif source is not None and not callable(source):
                self._sources[name] = trials.read(question, source, name)
        self._steps = ["guess"]
        if question.kind != "choice" and (mine is not None or trials.is_stored(question)):
            self._steps.append("mine")
        if question.kind != "choice" and (simulation is not None or question.outcomes):
            self._steps.append("simulation")
        self._steps.append("exact")
        self._forget()

    def _forget(self) -> None:
        self._shown = 1
        self._samples: dict[str, Sample | None] = {}
        self._exact = Fraction(0)
        self._guess: Reply | None = None

    def show(self, step: object) -> None:
        """Reveal the next step, or measure an earlier one again."""
        self._need_prediction()
        if isinstance(step, str) and step in self._steps[: self._shown + 1]:
            if step == "exact":
                self._exact = self._question.answer(self._rules)
            elif step != "guess":
                self._samples[step] = self._measure(step)
            self._shown = max(self._shown, self._steps.index(step) + 1)

    def add_class(self, hits: object, size: object) -> None:
        self._need_prediction()
        if self._takes_class():
            size = whole_number(size, 1, MAX_CLASS_TRIALS, "The second number")
            self._samples["class"] = trials.of_counts(
                whole_number(hits, 0, size, "The first number"), size
            )

    def _need_prediction(self) -> None:
        if reply_to(self._work, self._question) is None:
            raise ValueError("Lock in your prediction first.")

    def _takes_class(self) -> bool:
        return self._question.kind == "chance" and "mine" in self._steps[: self._shown]

    def _measure(self, step: str) -> Sample | None:
        question, source = self._question, self._sources[step]
        if source is not None:
            return trials.summed_up(question, trials.read(question, source, step))
        if step == "simulation":
            return trials.summed_up(question, trials.simulated(question, self._rules))
        return trials.summed_up(question, trials.stored(self._work, question, self._rules)[0])

    def _label(self, step: str) -> str:
        return {
            "guess": "Your prediction",
            "mine": f"Your {self._question.trials}",
            "class": "Your class",
            "simulation": "Simulation",
            "exact": "Exact value" if self._question.kind != "choice" else "Answer",
        }[step]

    def _number(self, value: float | Fraction) -> str:
        return percent(value) if self._question.kind == "chance" else decimal(value)

    def _row(self, step: str, guess: Reply) -> Message:
        question = self._question
        row: Message = {"role": step, "label": self._label(step), "value": None, "interval": None}
        if step in ("guess", "exact"):
            value = guess.value if step == "guess" else self._exact
            text, detail = question.show(value), ""
            if question.kind == "chance":
                fraction = text if step == "exact" else guess.text
                text, detail = self._number(value), fraction if "/" in fraction else ""
            return row | {"value": float(value), "text": text, "detail": detail}
        source = self._sources.get(step)
        if step == "mine" and (source is None or hasattr(source, "rolls")):
            self._samples[step] = self._measure(step)  # the student may still be rolling
        sample = self._samples[step]
        if sample is None:
            return row | {"text": "", "detail": "none yet"}
        size = counted(sample.size, question.trials.removesuffix("s"))
        if question.kind == "chance":
            text, detail = (
                self._number(sample.value),
                f"{sample.total:,.0f} of {size}",
            )
        else:
            text, detail = question.show(sample.value), f"mean of {size}"
        if sample.interval:
            row["interval"] = list(sample.interval)
            row["range"] = " to ".join(map(self._number, sample.interval))
        return row | {"value": sample.value, "text": text, "detail": detail}

    def _notes_on_mine(self, row: Message) -> list[str]:
        question, stored = self._question, self._sources["mine"] is None
        if row["value"] is None:
            by_hand = stored and question.trials == "rolls"
            how = "Play, or roll 1 or 10 at a time." if by_hand else "Go back up to get some."
            size = f" of {question.players} players" if question.players else ""
            return [f"You have no {question.trials}{size} yet. {how}"]
        notes = []
        if stored and question.trials == "games":
            line_up = trials.stored(self._work, question, self._rules)[1]
            notes.append(f"Your games were played by {line_up}.")
        if not row["interval"]:
            notes.append(
                f"Your {question.trials} are too few, or too alike, for an interval. "
                "Their mean can be far from the true one."
            )
        return notes

    def _notes(self, rows: list[Message]) -> list[str]:
        mine = next((row for row in rows if row["role"] == "mine"), None)
        notes = self._notes_on_mine(mine) if mine else []
        if self._shown < len(self._steps):
            return notes
        for row in rows:
            if row["interval"] and not row["interval"][0] <= self._exact <= row["interval"][1]:
                played = row["role"] in ("mine", "class") and self._question.trials == "games"
                notes.append(
                    f"{row['label']}: the interval missed the exact value. "
                    "Luck alone does that about one time in 20."
                    + (" So can playing another way, or at another table." if played else "")
                )
        return notes

    def _verdict(self, guess: Fraction) -> Message:
        question = self._question
        mark = question.mark(guess, self._rules)
        # A tenth of a rare event's chance would be too fine to guess, so one point is close too.
        leeway = max(abs(self._exact) / 10, Fraction(1, 100))
        close = question.kind != "choice" and abs(guess - self._exact) <= leeway
        if mark.right:
            headline = "Your prediction was right."
        elif close and not mark.mistake:
            headline = "Your prediction was close."
        elif question.kind == "choice":
            headline = "Not what you predicted."
        else:
            headline = f"Your prediction was too {'high' if guess > self._exact else 'low'}."
        hint = mark.mistake.hint if mark.mistake else ""
        why = question.explain(self._rules)
        return {"right": mark.right, "headline": headline, "hint": hint, "why": why}

    def describe(self) -> Message:
        question, guess = self._question, reply_to(self._work, self._question)
        if guess != self._guess:  # started fresh, or restored another's work
            self._forget()
            self._guess = guess
        steps = self._steps[: self._shown] if guess else []
        if "class" in self._samples:
            steps.insert(steps.index("mine") + 1, "class")
        rows = [self._row(step, guess) for step in steps] if guess else []
        coming = self._steps[self._shown :] if guess else self._steps
        return {
            "key": question.key,
            "prompt": question.prompt,
            "kind": question.kind,
            "axis": self._axis(),
            "trials": question.trials,
            "locked": guess is not None,
            "rows": rows,
            "coming": [{"role": step, "label": self._label(step)} for step in coming],
            "mayUpdate": "mine" in steps and callable(self._sources["mine"]),
            "takesClass": self._takes_class(),
            "mayRepeat": "simulation" in steps
            and not isinstance(self._sources["simulation"], list),
            "notes": self._notes(rows),
            "verdict": self._verdict(guess.value) if guess and not coming else None,
        }

    def _axis(self) -> str:
        question = self._question
        return question.quantity or ("Chance" if question.kind == "chance" else question.unit)
