"""A prediction beside the evidence: mine, my class's, a simulation's, and the exact value."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._support.checks import shown, whole_number
from .._text.numbers import whole
from .._work import Work
from .._work.summary import fingerprint
from . import _comparison_words as words
from . import _evidence_rows as rows_of
from . import _trials as trials
from ._comparison_page import Role, Row, State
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
        self._steps: list[Role] = ["guess"]
        if question.kind != "choice" and (mine is not None or trials.is_stored(question)):
            self._steps.append("mine")
        if question.kind != "choice" and (simulation is not None or question.outcomes):
            self._steps.append("simulation")
        self._steps.append("exact")
        # A class pools its stored rolls, so where those are the evidence it has a step of its own.
        self._pooled = mine is None and question.kind == "chance" and trials.is_stored(question)
        self._follows_mine = mine is None or hasattr(mine, "rolls")
        self._by_dots = question.lesson < FIRST_WITH_INTERVALS
        given = [name for name, source in self._sources.items() if source is not None]
        self._name = " ".join(["chart", question.key, str(fingerprint(rules)), *given])
        self._class_name = f"class {question.key} {fingerprint(rules)}"
        self.guess: Reply | None = None
        self._forget()

    def follow(self) -> None:
        """The work has changed, or the lab whose trials are the student's."""
        vars(self).pop("_latest_mine", None)
        guess = reply_to(self._work, self._question, self._rules)
        if guess != self.guess:  # restarted, started fresh, or restored another's work
            self.guess = guess
            self._forget()
            with suppress(ValueError, TypeError, LookupError, AttributeError):
                self._recall()

    def may_show(self, step: Role) -> bool:
        """The next step, or an earlier one again. The class's may be passed by."""
        return self.guess is not None and step in self._steps[1 : self._shown + 1]

    def measure(self, step: Role) -> Sample | None:
        """It changes nothing, and may take long."""
        question, source, rules = self._question, self._sources.get(step), self._rules
        if step == "exact":  # if it cannot be worked out, the step stays hidden
            rows_of.verdict(question, rules, self.guess.value if self.guess else self._exact)
            return None
        if source is not None:
            outcomes = trials.read(question, source, step, rules)
        elif step == "simulation":
            outcomes = trials.simulated(question, rules)
        else:
            outcomes = trials.stored(self._work, question, rules)[0]
        mine = None
        if step == "simulation" and self._by_dots and "mine" in self._steps:
            mine = self.measure("mine") if self._follows_mine else self._samples.get("mine")
        return trials.summed_up(question, outcomes, each=mine.size if mine else 0)

    def show(self, step: Role, sample: Sample | None) -> None:
        self._samples[step] = sample
        self._shown = max(self._shown, self._steps.index(step) + 1)
        self._remember()

    @property
    def mine(self) -> Sample | None:
        """The student may still be rolling."""
        return self._latest_mine if self._follows_mine else self._samples.get("mine")

    def show_intervals(self, on: bool) -> None:
        if self._offers_intervals:
            self._intervals = on
            self._remember()

    def set_class(
        self, hits: int, size: int, shares: Sequence[float] = (), *, made_up: bool = False
    ) -> bool:
        """Whether it is news."""
        if self._question.kind != "chance":
            raise ValueError("Only a chance has a class's total.")
        if not (0 <= hits <= size and 1 <= size <= MAX_CLASS_TRIALS):
            raise ValueError(words.BAD_TOTAL(size=whole(size), most=whole(MAX_CLASS_TRIALS)))
        dots = [round(share, 4) for share in shares[:MAX_CLASS_DOTS]]
        total = {"hits": hits, "size": size, "dots": dots, "made_up": made_up}
        news = bool(total != self._work.recall(self._class_name))
        self._work.remember(self._class_name, total)
        return news

    def make_up_class(self) -> None:
        if self._pooled:
            rolls = trials.simulated(self._question, self._rules, MADE_UP_STUDENTS * MADE_UP_TRIALS)
            shares = trials.in_groups(rolls, MADE_UP_TRIALS)
            self.set_class(round(sum(rolls)), len(rolls), shares, made_up=True)

    def describe(self, *, live: bool, held: bool) -> State:
        question, guess = self._question, self.guess
        steps = self._steps[: min(self._shown, len(self._steps) - held)] if guess else []
        coming = self._steps[len(steps) :]
        rows = [self._row(step) for step in steps]
        if "mine" in steps and (their := self._class_row()):
            rows.insert(steps.index("mine") + 1, their)
        elif self._pooled and "simulation" in coming:
            coming.insert(coming.index("simulation"), "class")
        over, called = guess is not None and not coming, rows_of.trials_of(question)
        unit = words.CHANCE() if question.kind == "chance" else question.told(question.unit)
        return {
            "key": question.key,
            "prompt": question.told(question.prompt),
            "kind": question.kind,
            "axis": question.told(question.quantity) or unit,
            "locked": guess is not None,
            "rows": rows,
            "coming": [rows_of.step(question, step) for step in coming],
            "update": called.update()
            if "mine" in steps and callable(self._sources["mine"])
            else "",
            "takesClass": question.kind == "chance" and "mine" in steps,
            "outOf": called.out_of(),
            "mayRepeat": "simulation" in steps
            and not isinstance(self._sources["simulation"], list),
            "offersIntervals": self._offers_intervals,
            "intervals": self._intervals,
            "live": live,
            "held": held,
            "legend": rows_of.legend(question, rows, self._samples.get("simulation")),
            "notes": (self._notes_on_mine() if "mine" in steps else [])
            + (rows_of.missed(question, rows, self._exact) if over else []),
            "verdict": rows_of.verdict(question, self._rules, guess.value)
            if guess and over
            else None,
        }

    def _row(self, step: Role) -> Row:
        if self.guess and step == "guess":
            return rows_of.value_row(self._question, step, self.guess.value, self.guess.text)
        if step == "exact":
            return rows_of.value_row(self._question, step, self._exact)
        sample = self.mine if step == "mine" else self._samples.get(step)
        return rows_of.sample_row(self._question, step, sample, self._intervals)

    def _class_row(self) -> Row | None:
        total = self._work.recall(self._class_name)
        with suppress(ValueError, TypeError, LookupError):
            sample = trials.of_counts(total["hits"], total["size"])
            sample = sample._replace(dots=tuple(map(float, total["dots"])))
            row = rows_of.sample_row(self._question, "class", sample, self._intervals)
            return row | {"label": words.MADE_UP()} if total["made_up"] is True else row
        return None

    @cached_property
    def _exact(self) -> Fraction:
        return self._question.answer(self._rules)

    @cached_property
    def _latest_mine(self) -> Sample | None:
        return self.measure("mine") if "mine" in self._steps else None

    @property
    def _offers_intervals(self) -> bool:
        return self._by_dots and self._shown == len(self._steps) > 2

    def _notes_on_mine(self) -> list[str]:
        question, source, sample = self._question, self._sources["mine"], self.mine
        notes = [words.OTHER_DICE()] if trials.has_other_dice(source, self._rules) else []
        if sample is None:
            return [*notes, rows_of.none_yet(question, stored=source is None)]
        if source is None and question.trials == "games":
            line_up = trials.stored(self._work, question, self._rules)[1]
            notes.append(words.PLAYED_BY(players=line_up))
        if self._intervals and not sample.interval:
            notes.append(words.TOO_FEW())
        return notes

    def _forget(self) -> None:
        self._shown, self._intervals = 1, not self._by_dots
        self._samples: dict[str, Sample | None] = {}

    def _remember(self) -> None:
        assert self.guess is not None
        kept = {"guess": self.guess.text, "shown": self._shown, "intervals": self._intervals}
        self._work.remember(self._name, kept | {"samples": self._samples})

    def _recall(self) -> None:
        kept = self._work.recall(self._name)
        if self.guess is None or kept["guess"] != self.guess.text:
            return
        samples = {step: trials.as_sample(each) for step, each in kept["samples"].items()}
        self._shown = whole_number(kept["shown"], 1, len(self._steps), "A step")
        self._intervals, self._samples = kept["intervals"] is True, samples
        for step in self._steps[: self._shown]:
            if isinstance(self._sources.get(step), list):  # the notebook may have changed it
                self._samples[step] = self.measure(step)
