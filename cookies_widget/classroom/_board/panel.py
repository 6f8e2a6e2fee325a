"""The class board: everyone's work on one chart, revealed a step at a time."""

import hashlib
import os
from base64 import b64decode
from collections.abc import Callable, Hashable, Iterable, Mapping
from pathlib import Path

from ..._engine.dice import Amount
from ..._engine.rules import Rules, as_rules
from ..._lessons.questions import LESSONS, QuestionSpec
from ..._panel import Json, Panel
from ..._store.files import write_atomically
from ..._support.checks import shown
from ..._work import current_work
from ..._work.summary import Sheet, fingerprint
from ..._work.tally import Tally
from ...labs._evidence import FIRST_WITH_INTERVALS
from .._hand_in import as_lesson, questions_of
from .._sheets import cells
from . import chart, page, words
from .answer_counts import spread
from .asked import Asked
from .export import class_csv
from .intake import Intake
from .practice import practice_class
from .preview import preview
from .showing import CLASS, Showing
from .totals import Totals, Who

Others = Callable[[], Mapping[str, Totals]]


class BoardPanel(Panel[page.State]):
    """Pool a class's hand-in codes and sheets of rolls, for the projector.

    source: pasted text or a file's name to start with. More can be pasted on the board.
    lesson: show only this lesson's work. Lesson 5 opens on the lengths of games.
    rules: the class's house rules. A code made with other dice is named and left out.
    ordinary_die: `source` is a sheet of the numbers 1 to 6, where 5 or 6 is milk.
    columns: what the columns of `source` hold, where that is unclear. See `read_rolls`.
    questions: the notebook with your own questions, if it is not in this folder.
    folder: where to keep all that is added. Without it, what is added to a board on show is kept
        beside the notebook, and is back when the cell is run again.
    """

    bundle, messages = "board", page.Request

    def __init__(
        self,
        source: cells.Source | None = None,
        *,
        lesson: int | None = None,
        rules: Rules | None = None,
        ordinary_die: bool = False,
        columns: Mapping[str, str] | None = None,
        questions: str | os.PathLike[str] | None = None,
        folder: str | os.PathLike[str] | None = None,
    ) -> None:
        super().__init__()
        self._rules, self._lesson = as_rules(rules), as_lesson(lesson)
        self._work = current_work()
        self._intake = Intake(self._rules, self._lesson)
        self._asked = Asked(questions, lambda: self._intake.memory.questions)
        intervals = {"rolls": (self._lesson or 0) >= FIRST_WITH_INTERVALS, "games": True}
        of_games = self._lesson and any(one.players for one in questions_of(self._lesson))
        self._showing = Showing("games" if of_games else "rolls", intervals)
        self._lessons: Others = lambda: {"others": self._intake.pool.other_lessons}
        self._classes: Others = dict
        self._keeps = False  # a script that only counts must not find its last run's class
        start = "" if source is None else self._add(source, ordinary_die, columns, None)
        kept_in = Path(folder) if folder else self._usual_folder(start)
        self._intake.keep_in(kept_in, self.changed)
        self._learn()
        if folder:
            self.displayed()

    def _usual_folder(self, start: str) -> Path | None:
        """Boards that are made differently are different classes."""
        if (work := self._work.path) is None:
            return None
        made = repr((self._lesson, fingerprint(self._rules), start)).encode()
        return work.parent / f"{work.stem}-board" / hashlib.sha256(made).hexdigest()[:12]

    def add(
        self,
        source: cells.Source,
        *,
        ordinary_die: bool = False,
        columns: Mapping[str, str] | None = None,
        replace: bool | None = None,
    ) -> None:
        """Add hand-in codes or a sheet of rolls, from text or a file. `notes` tells how it went.

        replace: True if this sheet corrects an earlier one, and False if it only looks like one.
        """
        rehearsal = self._intake.is_made_up
        self._add(source, ordinary_die, columns, replace)
        self._after_a_change(rehearsal)
        self.changed()

    def count_anyway(self, name: str) -> None:
        """Count what waits because luck cannot explain it. `name` is as in "7B seat 4"."""
        waiting = [doubt for doubt in self._intake.pool.doubts if doubt.kind != "seat"]
        if not (keys := [doubt.key for doubt in waiting if str(doubt.who) == name]):
            raise ValueError(f"Nothing is waiting from {shown(name)}. See the board's notes.")
        for key in keys:
            self._intake.answer(key, True)
        self.changed()

    @property
    def tally(self) -> Tally:
        """Everyone's rolls that count, with a group for each student or table."""
        return self.totals().tally()

    @property
    def lengths(self) -> dict[str, list[int]]:
        """The turns that each game took, by who played: {"1 person and 3 Collectors": [7, 12]}."""
        totals = self.totals()
        return {
            str(line_up): [turns for games in totals.games[line_up].values() for turns in games]
            for line_up in totals.line_ups()
        }

    @property
    def notes(self) -> list[str]:
        """What was damaged, repeated or left out, by its line."""
        pool = self._intake.pool
        remarks = [remark.text for each in pool.remarks.values() for remark in each]
        return remarks + [doubt["text"] for doubt in pool.questions()] + self._notices()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole class as a CSV file, which a board reads back unchanged."""
        write_atomically(path, self.csv().encode())

    def csv(self) -> str:
        self._learn()
        questions = self._asked.among(self.students.values())
        return class_csv(self._intake.pool, questions, self._intake.memory.entries())

    # For a live class, which draws the board when it chooses. So these tell no listener.

    def take(self, student: Hashable, sheet: Sheet | None) -> None:
        """Hold this student's latest work, or with None drop it."""
        if sheet and self._intake.is_made_up:
            self._showing.hide()
        self._intake.take(student, sheet)

    def name_lesson(self, lesson_id: str) -> None:
        """Count only this lesson's part of a pasted code."""
        self._intake.name_lesson(lesson_id)

    @property
    def pasted(self) -> list[Sheet]:
        """The codes that were added here, with their work in every lesson."""
        return [] if self._intake.is_made_up else self._intake.pool.pasted

    def sheet_of(self, student: Hashable) -> Sheet | None:
        """What was given to `take`, with that student's pasted codes."""
        who = self._intake.pool.everyone.connected.get(student)
        return who and self.students.get(who)

    @property
    def by_code(self) -> dict[Who, Sheet]:
        """The students who came only by a code."""
        connected = set(self._intake.pool.everyone.connected.values())
        everyone = {} if self._intake.is_made_up else self.students
        return {who: sheet for who, sheet in everyone.items() if who not in connected}

    def know(self, questions: Iterable[QuestionSpec]) -> None:
        """Questions of the teacher's own that no notebook here has."""
        self._asked.know(questions := list(questions))
        self._intake.memory.learn(questions)

    def compare_with(self, *, lessons: Others = dict, classes: Others = dict) -> None:
        """Where to ask for this class's other lessons, and for this lesson's other classes."""
        self._lessons, self._classes = lessons, classes

    def show_event(self, action: str | None, amount: Amount | None) -> None:
        self._showing.count(action, amount)

    def show_answers(self, question: int) -> None:
        self._showing.view, self._showing.question = "answers", question

    def showing(self) -> Json:
        """How far the board is revealed, for `show_again`."""
        return self._showing.as_json()

    def show_again(self, showing: Json) -> None:
        self._showing = self._showing.updated(showing)

    def dump(self) -> Json:
        """All that the teacher has added and decided, for `merge`. It has nothing from `take`."""
        return self._intake.dump()

    def merge(self, dumped: Json) -> None:
        """Take in what is new in a `dump`. A damaged one is a ValueError, and changes nothing."""
        self._intake.merge(dumped)

    def totals(self) -> Totals:
        """This lesson's own, for another board to `compare_with`."""
        return self._intake.pool.totals

    @property
    def students(self) -> Mapping[Who, Sheet]:
        """Each student's work in this lesson, without what waits for the teacher's decision."""
        return self._intake.pool.students

    @property
    def event(self) -> tuple[str | None, Amount | None]:
        """The action and the amount that are being counted. None is any face."""
        return self._showing.action, self._showing.amount

    @property
    def class_total(self) -> Tally | None:
        """The rolls behind the mark "Whole class", while that is revealed."""
        revealed = self._showing.step("rolls") >= CLASS and not self._intake.is_made_up
        return self._charted().tally("lab" in self._showing.options) if revealed else None

    # For a host

    def describe(self, *, projector: bool = False, max_bytes: int = cells.MAX_BYTES) -> page.State:
        intake, showing, totals = self._intake, self._showing, self._charted()
        known = self._asked.among(self.students.values()).values()
        asked = [q for q in known if not self._lesson or q.lesson in (0, self._lesson)]
        question = next((q for q in asked if q.number == showing.question), next(iter(asked), None))
        line_ups, classes = totals.line_ups(), self._comparable(self._other_classes)
        line_up = next(
            (s for s in line_ups if str(s) == showing.set_up), next(iter(line_ups), None)
        )
        drawn, beside = None, classes if "beside" in showing.options else {}
        if showing.view == "rolls":
            drawn = chart.rolls_chart(totals, beside, self._rules, showing)
        elif showing.view == "games" and line_up:
            drawn = chart.games_chart(totals, beside, self._rules, showing, line_up)
        return {
            "projector": projector,
            "empty": intake.is_empty,
            "batches": intake.pool.receipts(),
            "unclear": preview(intake.waiting[0]) if intake.waiting else None,
            "waiting": len(intake.waiting),
            "notices": self._notices(),
            "doubts": intake.pool.questions(),
            "notCounted": intake.pool.not_counted(showing.view),
            "keptSince": intake.kept_since,
            "madeUp": intake.is_made_up,
            "roster": intake.pool.roster.describe(),
            "view": showing.view,
            "step": showing.step(showing.view),
            "chart": drawn,
            "intervals": showing.intervals.get(showing.view, False),
            "event": chart.event(*self.event),
            "events": chart.events(self._rules),
            "options": list(showing.options),
            "labRolls": sum(counts.total() for counts in totals.lab.values()),
            "otherLessons": len(self._comparable(self._lessons)),
            "otherClasses": len(classes),
            "setUps": [
                page.SetUp(
                    key=str(s), name=chart.players(s), games=sum(map(len, totals.games[s].values()))
                )
                for s in line_ups
            ],
            "setUp": str(line_up or ""),
            "questions": [(q.number, q.lesson, q.prompt) for q in asked],
            "question": question.number if question else None,
            "spread": self._spread(question) if question and showing.view == "answers" else None,
            "maxBytes": max_bytes,
        }

    def handle(self, message: page.Request) -> object:
        match message:
            case page.Export(what):
                return self.csv() if what == "students" else self.tally.csv()
            case page.Writings(number):
                return self._writings(number)
            case page.Pick(number, str(text)) if text not in dict(self._writings(number)).values():
                # By its words, so that a student cannot change them after she has read them.
                raise ValueError("That answer has been changed since. Read them again.")
        if isinstance(message, page.Revealing):
            self._showing.follow(message)
        else:
            rehearsal = self._intake.is_made_up
            self._change_the_class(message)
            self._after_a_change(rehearsal)
        self.changed()
        return None

    def displayed(self) -> None:
        self._keeps = True
        self._intake.memory.keep()

    def summary(self) -> str:
        if self._intake.is_empty:
            return "Class board: paste the class's hand-in codes to pool their work."
        games = sum(map(len, self.lengths.values()))
        return (
            f"Class board: students {len(self.students):,}, "
            f"groups {len(self._intake.pool.groups.counts):,}, "
            f"rolls {self.tally.total:,}, games {games:,}, notes {len(self.notes):,}."
        )

    def picture(self) -> bytes:
        from ..._drawing.class_pictures import card_png, chart_png

        if (drawn := self.describe()["chart"]) and drawn["dots"]:
            return chart_png(drawn)
        text = "Paste everyone's codes, and see each student beside the whole class."
        return card_png("Class board", text, ["die-milk"])

    def _add(
        self,
        source: cells.Source,
        ordinary_die: bool,
        columns: Mapping[str, str] | None,
        replace: bool | None,
    ) -> str:
        name, content = cells.opened(source)
        on_disk = name != cells.PASTE and not isinstance(source, bytes)
        path = str(Path(str(source)).expanduser().resolve()) if on_disk else ""
        batch = self._intake.add(name, content, ordinary_die, columns, replace, path)
        if batch and self._keeps:
            self._intake.shelf.put(batch)
        return path or (batch.digest if batch else "")

    def _change_the_class(self, message: page.Adding) -> None:
        intake = self._intake
        intake.memory.keep()
        match message:
            case page.Paste(text, ordinary):
                intake.offer(cells.PASTE, text, ordinary)
            case page.Upload(name, content) if name.lower().endswith(".ipynb"):
                self._asked.read(b64decode(content))
            case page.Upload(name, content, ordinary):
                name = " ".join(name.split())[:80].encode(errors="replace").decode()
                intake.offer(name or "the file", b64decode(content), ordinary)
            case page.Roles(key, columns, ordinary):
                intake.change(key, columns, ordinary)
            case page.Confirm(key):
                intake.confirm(key)
            case page.Dismiss(key):
                intake.dismiss(key)
            case page.Repeat(key, replace):
                intake.decide(key, replace)
            case page.Decide(key, answer):
                intake.answer(key, answer)
            case page.Remove(key):
                intake.remove(key)
            case page.Clear():
                intake.clear()
            case page.Practice() if intake.is_empty:
                asked = questions_of(self._lesson or LESSONS[0])
                if self._lesson:  # a student's board must not give away an answer before a try
                    asked = tuple(one for one in asked if self._work.answer(one.key))
                intake.rehearse(practice_class(self._rules, asked))

    def _after_a_change(self, rehearsal: bool) -> None:
        self._asked.look_again()
        self._learn()
        # A rehearsal must not leave the answers showing when the real class arrives.
        if self._intake.is_empty or (rehearsal and not self._intake.is_made_up):
            self._showing.hide()

    def _learn(self) -> None:
        """Her notebook may word a question otherwise tomorrow."""
        self._intake.memory.learn(self._asked.current(self.students.values()).values())

    def _other_classes(self) -> Mapping[str, Totals]:
        """Where several classes' codes are pooled here, each can be shown apart."""
        roster, classes = self._intake.pool.roster, dict[str, set[Who]]()
        for who in self.students:
            classes.setdefault(roster.class_of(who), set()).add(who)
        several = classes.items() if len(classes) > 1 else ()
        here = {name or words.NO_CLASS(): self._charted().of(own) for name, own in several}
        return {**self._classes(), **here}

    def _comparable(self, others: Others) -> dict[str, Totals]:
        """Real work is never set beside a made-up class."""
        every = {} if self._intake.is_made_up else others()
        return {name: own for name, totals in every.items() if (own := totals.under(self._rules))}

    def _charted(self) -> Totals:
        together = "allLessons" in self._showing.options
        return sum(self._comparable(self._lessons).values() if together else (), self.totals())

    def _notices(self) -> list[str]:
        troubles = [self._intake.trouble, self._intake.shelf.trouble or self._intake.memory.trouble]
        return [*filter(None, troubles), *self._asked.notices(self.students.values())]

    def _writings(self, number: int) -> list[tuple[str, str]]:
        label = self._intake.pool.roster.label
        answers = ((who, sheet.answers.get(number)) for who, sheet in self.students.items())
        return [(label(who), given.last) for who, given in answers if given and given.last.strip()]

    def _spread(self, question: QuestionSpec) -> page.Spread:
        number, showing = question.number, self._showing
        given = [s.answers[number] for s in self.students.values() if number in s.answers]
        picked = showing.picked.get(str(number))
        return spread(question, given, self._rules, number in showing.marked, picked)
