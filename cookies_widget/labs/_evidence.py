"""A prediction beside the evidence: mine, my class's, a simulation's, and the exact value."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any

from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._support.checks import shown, whole_number
from .._work import Work
from .._work.summary import fingerprint
from . import _evidence_words as words
from . import _trials as trials
from ._replies import Reply, reply_to
from ._trials import Sample

MAX_CLASS_TRIALS = 10**7
MAX_CLASS_DOTS = 500
MADE_UP_STUDENTS, MADE_UP_TRIALS = 30, 20
FIRST_WITH_INTERVALS = 4  # earlier lessons show the spread of dots, and offer intervals afterwards


class Evidence:
    """The rows of one comparison. They are revealed a step at a time, and remembered."""

    _shown: int  # how many of the steps

    def __init__(
        self, work: Work, question: QuestionSpec, rules: Rules, mine: object, simulation: object
    ) -> None:
        self._work, self._question, self._rules = work, question, rules
        called = shown(question.key if question.lesson else question.prompt)
        if not question.has_answer:
            raise ValueError(f"{called} has no right answer to compare with.")
        self._sources = {"mine": mine, "simulation": simulation}
        for name, source in self._sources.items():
            if source is not None and question.kind == "choice":
                raise ValueError(f"{called} is a choice, so it has no chart to draw {name} on.")
            if hasattr(source, "rolls"):
                trials.need_outcomes(question, name)
            elif source is not None and not callable(source):
                self._sources[name] = trials.read(question, source, name, rules)
        self._steps = ["guess"]
        if question.kind != "choice" and (mine is not None or trials.is_stored(question)):
            self._steps.append("mine")
        if question.kind != "choice" and (simulation is not None or question.outcomes):
            self._steps.append("simulation")
        self._steps.append("exact")
        # A class pools its stored rolls, so where those are the evidence it has a step of its own.
        self._pooled = mine is None and question.kind == "chance" and trials.is_stored(question)
        self._by_dots = question.lesson < FIRST_WITH_INTERVALS
        given = [name for name, source in self._sources.items() if source is not None]
        self._name = " ".join(["chart", question.key, str(fingerprint(rules)), *given])
        self._class_name = f"class {question.key} {fingerprint(rules)}"
        self._guess: Reply | None = None
        self._forget()

    def need_prediction(self) -> None:
        if self._follow_guess() is None:
            raise ValueError("Lock in your prediction first.")

    def show(self, step: object) -> None:
        """Reveal the next step, or measure an earlier one again. The class's may be passed by."""
        if isinstance(step, str) and step in self._steps[: self._shown + 1]:
            if step == "exact":
                _ = self._exact  # if it cannot be worked out, the step stays hidden
            elif step != "guess":
                self._samples[step] = self._measure(step)
            self._shown = max(self._shown, self._steps.index(step) + 1)
            self._remember()

    def show_intervals(self, on: bool) -> None:
        if self._offers_intervals:
            self._intervals = on
            self._remember()

    def set_class(
        self, hits: object, size: object, shares: Sequence[float] = (), *, made_up: bool = False
    ) -> None:
        if self._question.kind != "chance":
            raise ValueError("Only a chance has a class's total.")
        size = whole_number(size, 1, MAX_CLASS_TRIALS, "The second number")
        hits = whole_number(hits, 0, size, "The first number")
        dots = [round(share, 4) for share in shares[:MAX_CLASS_DOTS]]
        total = {"hits": hits, "size": size, "dots": dots, "made_up": made_up}
        self._work.remember(self._class_name, total)

    def make_up_class(self) -> None:
        if self._pooled:
            rolls = trials.simulated(self._question, self._rules, MADE_UP_STUDENTS * MADE_UP_TRIALS)
            shares = trials.in_groups(rolls, MADE_UP_TRIALS)
            self.set_class(round(sum(rolls)), len(rolls), shares, made_up=True)

    def describe(self) -> dict[str, Any]:
        question, guess = self._question, self._follow_guess()
        steps = self._steps[: self._shown] if guess else []
        coming = self._steps[len(steps) :]
        their, made_up = self._class() if "mine" in steps else (None, False)
        if their:
            steps.insert(steps.index("mine") + 1, "class")
        elif self._pooled and "simulation" in coming:
            coming.insert(coming.index("simulation"), "class")
        mine = self._sources["mine"]
        if "mine" in steps and (mine is None or hasattr(mine, "rolls")):
            self._samples["mine"] = self._measure("mine")  # the student may still be rolling
        samples = self._samples | {"class": their}
        rows = []
        for step in steps:
            row = {"role": step, "label": words.label(question, step, made_up)}
            if guess and step == "guess":
                rows.append(row | words.value_row(question, guess.value, guess.text))
            elif step == "exact":
                rows.append(row | words.value_row(question, self._exact))
            else:
                rows.append(row | words.sample_row(question, samples.get(step), self._intervals))
        over = guess is not None and not coming
        return {
            "key": question.key,
            "prompt": question.prompt,
            "kind": question.kind,
            "axis": question.quantity or ("Chance" if question.kind == "chance" else question.unit),
            "trials": question.trials,
            "locked": guess is not None,
            "rows": rows,
            "coming": [{"role": step, "label": words.label(question, step)} for step in coming],
            "mayUpdate": "mine" in steps and callable(mine),
            "takesClass": question.kind == "chance" and "mine" in steps,
            "mayRepeat": "simulation" in steps
            and not isinstance(self._sources["simulation"], list),
            "offersIntervals": self._offers_intervals,
            "intervals": self._intervals,
            "legend": words.legend(question, rows, samples.get("simulation")),
            "notes": (self._notes_on_mine() if "mine" in steps else [])
            + (words.missed(question, rows, self._exact) if over else []),
            "verdict": words.verdict(question, self._rules, guess.value)
            if guess and over
            else None,
        }

    @cached_property
    def _exact(self) -> Fraction:
        return self._question.answer(self._rules)

    @property
    def _offers_intervals(self) -> bool:
        return self._by_dots and self._shown == len(self._steps) > 2

    def _measure(self, step: str) -> Sample | None:
        question, source, rules = self._question, self._sources[step], self._rules
        if source is not None:
            outcomes = trials.read(question, source, step, rules)
        elif step == "simulation":
            outcomes = trials.simulated(question, rules)
        else:
            outcomes = trials.stored(self._work, question, rules)[0]
        if step == "simulation" and self._by_dots and (mine := self._samples.get("mine")):
            return trials.summed_up(question, outcomes, each=mine.size)
        return trials.summed_up(question, outcomes)

    def _notes_on_mine(self) -> list[str]:
        question, source, sample = self._question, self._sources["mine"], self._samples.get("mine")
        notes = []
        if trials.has_other_dice(source, self._rules):
            notes.append("Rolls of edited dice are left out: this chart is about the usual dice.")
        if sample is None:
            return [*notes, words.none_yet(question, stored=source is None)]
        if source is None and question.trials == "games":
            line_up = trials.stored(self._work, question, self._rules)[1]
            notes.append(f"Your games were played by {line_up}.")
        if self._intervals and not sample.interval:
            notes.append(
                f"Your {question.trials} are too few, or too alike, for an interval. "
                "Their mean can be far from the true one."
            )
        return notes

    def _class(self) -> tuple[Sample | None, bool]:
        total = self._work.recall(self._class_name)
        with suppress(ValueError, TypeError, LookupError):
            sample = trials.of_counts(total["hits"], total["size"])
            return sample._replace(dots=tuple(map(float, total["dots"]))), total["made_up"] is True
        return None, False

    def _follow_guess(self) -> Reply | None:
        guess = reply_to(self._work, self._question, self._rules)
        if guess != self._guess:  # restarted, started fresh, or restored another's work
            self._guess = guess
            self._forget()
            with suppress(ValueError, TypeError, LookupError, AttributeError):
                self._recall()
        return guess

    def _forget(self) -> None:
        self._shown, self._intervals = 1, not self._by_dots
        self._samples: dict[str, Sample | None] = {}

    def _remember(self) -> None:
        assert self._guess is not None
        kept = {"guess": self._guess.text, "shown": self._shown, "intervals": self._intervals}
        self._work.remember(self._name, kept | {"samples": self._samples})

    def _recall(self) -> None:
        kept = self._work.recall(self._name)
        if self._guess is None or kept["guess"] != self._guess.text:
            return
        samples = {step: trials.as_sample(each) for step, each in kept["samples"].items()}
        self._shown = whole_number(kept["shown"], 1, len(self._steps), "A step")
        self._intervals, self._samples = kept["intervals"] is True, samples
        for step in self._steps[: self._shown]:
            if isinstance(self._sources.get(step), list):  # the notebook may have changed it
                self._samples[step] = self._measure(step)
