"""The class board: everyone's work on one chart, revealed a step at a time."""

import hashlib
import os
from base64 import b64decode
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from ..._engine.dice import ACTIONS, AMOUNTS, Amount, as_action, as_amount
from ..._engine.rules import Rules, as_rules
from ..._hosts.notebook import Message, Widget
from ..._lessons.questions import LESSONS, OWN_NUMBERS, QuestionSpec
from ..._store.files import write_atomically
from ..._support.checks import whole_number
from ..._text.numbers import counted
from ..._work import current_work
from ..._work.summary import LineUp, Sheet, fingerprint
from ..._work.tally import Tally
from ...labs._evidence import FIRST_WITH_INTERVALS
from .._hand_in import as_lesson, questions_of
from .._sheets import cells
from . import chart as _charting
from .answer_counts import spread
from .asked import Asked
from .batch import Batch
from .chart import CLASS, EXACT, HIDDEN, STUDENTS
from .export import class_csv
from .intake import Intake
from .pool import Pool, Remark
from .practice import practice_class
from .preview import preview
from .shelf import Shelf

_GAMES_LESSON = 5
_MOST_REMARKS = 200  # for one paste or file


class Board(Widget):
    """Pool a class's hand-in codes and sheets of rolls, for the projector.

    source: pasted text or a file's name to start with. More can be pasted on the board.
    lesson: show only this lesson's questions. Lesson 5 opens on the lengths of games.
    rules: the class's house rules. A code made under any others is named and left out.
    ordinary_die: `source` is a sheet of the numbers 1 to 6, where 5 or 6 is milk.
    columns: what the columns of `source` hold, where that is unclear. See `read_rolls`.
    questions: the notebook with your own questions, if it is not in this folder.

    What is added to a board on show is kept in the folder, and is back when the cell is run again.
    """

    _bundle = "board"
    _shelf: Shelf | None = None  # by default, one beside the student's work

    def __init__(
        self,
        source: cells.Source | None = None,
        *,
        lesson: int | None = None,
        rules: Rules | None = None,
        ordinary_die: bool = False,
        columns: Mapping[str, str] | None = None,
        questions: str | os.PathLike[str] | None = None,
    ) -> None:
        self._rules, self._lesson = as_rules(rules), as_lesson(lesson)
        self._work = current_work()
        self._intake = Intake(self._rules)
        self._questions = Asked(questions)
        self._view = "games" if lesson == _GAMES_LESSON else "rolls"
        self._steps = {"rolls": HIDDEN, "games": HIDDEN}
        self._intervals = {"rolls": (self._lesson or 0) >= FIRST_WITH_INTERVALS, "games": True}
        self._event: tuple[str | None, Amount | None] = (None, "milk")
        self._lab = True
        self._each_game = False
        self._set_up: LineUp | None = None
        self._question: int | None = None
        self._marked: set[int] = set()
        self._picked: dict[int, str] = {}  # the piece of writing on show, by question
        self._on_show = False
        self._listeners: list[Callable[[], None]] = []
        start = "" if source is None else self._add(source, ordinary_die, columns, None)
        self._intake.keep_on(self._shelf or Shelf(self._usual_folder(start)))
        super().__init__()

    @classmethod
    def _kept_in(cls, folder: Path | None, **options: Any) -> Self:
        """A board that keeps its pastes and files in `folder`, or with None, nowhere."""
        board = cls.__new__(cls)
        board._shelf = Shelf(folder)
        cls.__init__(board, **options)
        return board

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
        with self._lock:
            rehearsal = self._intake.is_made_up
            self._add(source, ordinary_die, columns, replace)
            self._after_a_change(rehearsal)
            self._publish()
        self._tell_listeners()

    @property
    def tally(self) -> Tally:
        """Everyone's rolls, with a group for each student or table."""
        return self._pool.tally()

    @property
    def lengths(self) -> dict[str, list[int]]:
        """The turns that each game took, by who played: {"1 person and 3 Collectors": [7, 12]}."""
        return {
            str(set_up): [turns for games in students.values() for turns in games]
            for set_up, students in self._pool.lengths().items()
        }

    @property
    def notes(self) -> list[str]:
        """What was damaged, repeated or left out, by its line."""
        return [
            remark.text for remarks in self._pool.remarks for remark in remarks
        ] + self._notices()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole class as a CSV file, which a board reads back unchanged."""
        write_atomically(path, self._csv().encode())

    # For a live class.

    def _take(self, student: Hashable, sheet: Sheet | None) -> None:
        """Hold this student's latest work, or with None drop it. `_publish` then shows it."""
        with self._lock:
            if sheet and self._intake.is_made_up:
                self._hide()
            self._intake.take(student, sheet)

    def _know(self, questions: Iterable[QuestionSpec]) -> None:
        """Questions of the teacher's own that no notebook here has."""
        self._questions.know(questions)

    def _on_reveal(self, listener: Callable[[], None]) -> None:
        """Call `listener` after the teacher does anything that may change `_class_total`."""
        self._listeners.append(listener)

    def _class_total(self) -> Tally | None:
        """The rolls behind the mark "Whole class", while that is revealed."""
        revealed = self._steps["rolls"] >= CLASS and not self._intake.is_made_up
        return self._pool.tally(self._lab) if revealed else None

    def _tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

    @property
    def _pool(self) -> Pool:
        with self._lock:
            return self._intake.pool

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
        # A script that only counts must not find its last run's class on the board.
        if batch and self._on_show:
            self._intake.shelf.put(batch)
        return path or (batch.digest if batch else "")

    def _after_a_change(self, rehearsal: bool) -> None:
        self._questions.look_again()
        # A rehearsal must not leave the answers showing when the real class arrives.
        if self._intake.is_empty or (rehearsal and not self._intake.is_made_up):
            self._hide()

    def _hide(self) -> None:
        self._steps, self._marked, self._picked = dict.fromkeys(self._steps, HIDDEN), set(), {}

    def _known(self) -> dict[int, QuestionSpec]:
        return self._questions.among({n for s in self._pool.students.values() for n in s.answers})

    def _csv(self) -> str:
        return class_csv(self._pool, self._known())

    def _notices(self) -> list[str]:
        notices = [*filter(None, [self._intake.shelf.trouble]), *self._questions.problems[:3]]
        known = self._known()
        if lost := sum(
            any(number in OWN_NUMBERS and number not in known for number in sheet.answers)
            for sheet in self._pool.students.values()
        ):
            notices.append(
                f"{counted(lost, 'student')} answered a question that is in no notebook here. "
                "Upload the notebook that they used. Their answers are in the export all the same."
            )
        return notices

    def _chart(self, set_up: LineUp | None) -> Message | None:
        chart, step = None, self._steps.get(self._view, HIDDEN)
        if self._view == "rolls":
            chart = _charting.rolls_chart(self._pool, self._rules, *self._event, self._lab, step)
        elif self._view == "games" and set_up:
            chart = _charting.games_chart(self._pool, self._rules, set_up, self._each_game, step)
        if chart and not self._intervals[self._view]:
            return _charting.without_intervals(chart)
        return chart

    def _writings(self, number: int) -> list[tuple[str, str]]:
        pool = self._pool
        answers = ((seat, sheet.answers.get(number)) for seat, sheet in pool.students.items())
        return [(pool.roster.label(seat), a.last) for seat, a in answers if a and a.last.strip()]

    def _spread(self, question: QuestionSpec) -> Message:
        number = question.number
        given = [s.answers[number] for s in self._pool.students.values() if number in s.answers]
        shown = spread(question, given, self._rules, number in self._marked)
        return shown | {"picked": self._picked.get(number)}

    def _describe(self) -> Message:
        pool, lengths, waiting = self._pool, self._pool.lengths(), self._intake.waiting
        asked = [
            q for q in self._known().values() if not self._lesson or q.lesson in (0, self._lesson)
        ]
        set_up = self._set_up if self._set_up in lengths else next(iter(lengths), None)
        question = next((q for q in asked if q.number == self._question), next(iter(asked), None))
        kept = [batch.added for batch in pool.batches if batch.key in self._intake.restored]
        return {
            "empty": self._intake.is_empty,
            "batches": [
                self._batch(*pair) for pair in zip(pool.batches, pool.remarks, strict=True)
            ],
            "unclear": preview(waiting[0]) if waiting else None,
            "waiting": len(waiting),
            "notices": self._notices(),
            "keptSince": min(kept, default=None),
            "madeUp": self._intake.is_made_up,
            "roster": pool.roster.describe(),
            "groups": len(pool.groups),
            "view": self._view,
            "step": self._steps.get(self._view, HIDDEN),
            "chart": self._chart(set_up),
            "intervals": self._intervals.get(self._view, False),
            "event": self._event,
            "faces": [
                [face for face in ACTIONS if face in self._rules.action_die],
                [face for face in AMOUNTS if face in self._rules.amount_die],
            ],
            "lab": self._lab,
            "eachGame": self._each_game,
            "labRolls": sum(
                part.rolls["lab"].total()
                for sheet in pool.students.values()
                for part in sheet.parts.values()
                if "lab" in part.rolls
            ),
            "setUps": [[str(each), sum(map(len, by.values()))] for each, by in lengths.items()],
            "setUp": str(set_up or ""),
            "questions": [[q.number, q.lesson, q.prompt] for q in asked],
            "question": question and question.number,
            "spread": self._spread(question) if question and self._view == "answers" else None,
            "maxBytes": cells.MAX_BYTES,
        }

    def _batch(self, batch: Batch, remarks: Sequence[Remark]) -> Message:
        first = sorted(remarks, key=lambda remark: not remark.problem)[:_MOST_REMARKS]
        repeat = self._pool.repeats.get(batch.key)
        return {
            "key": batch.key,
            "name": batch.name,
            "codes": len(batch.codes),
            "rolls": batch.tally.total if batch.tally else 0,
            "repeat": repeat and ("sheet" if repeat.of else "code"),
            "remarks": [list(remark) for remark in first],
            "more": len(remarks) - len(first),
        }

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        rehearsal = self._intake.is_made_up
        if self._changes_the_class(message, buffers):
            self._after_a_change(rehearsal)
        else:
            match message:
                case {"type": "export", "what": "students"}:
                    return self._csv()
                case {"type": "export", "what": "rolls"}:
                    return self.tally.csv()
                case {"type": "writings", "question": int(number)}:
                    return self._writings(number)  # a reply, so that it is not in the saved state
            self._show(message)
        self._tell_listeners()
        return None

    def _changes_the_class(self, message: Message, buffers: Sequence[memoryview]) -> bool:
        intake = self._intake
        match message:
            case {"type": "paste", "text": str(text), "ordinary": ordinary}:
                intake.offer(cells.PASTE, text, ordinary)
            case {"type": "upload", "name": str(name), "ordinary": ordinary}:
                content = (
                    bytes(buffers[0]) if buffers else b64decode(str(message.get("base64", "")))
                )
                if name.lower().endswith(".ipynb"):
                    self._questions.read(content)
                else:
                    name = " ".join(name.split())[:80].encode(errors="replace").decode()
                    intake.offer(name or "the file", content, ordinary)
            case {"type": "roles", "sheet": key, "columns": dict(columns), "ordinary": ordinary}:
                intake.change(key, columns, ordinary)
            case {"type": "confirm", "sheet": key}:
                intake.confirm(key)
            case {"type": "dismiss", "sheet": key}:
                intake.dismiss(key)
            case {"type": "repeat", "batch": key, "replace": bool(replace)}:
                intake.decide(key, replace)
            case {"type": "remove", "batch": key}:
                intake.remove(key)
            case {"type": "clear"}:
                intake.clear()
            case {"type": "practice"} if intake.is_empty:
                asked = questions_of(self._lesson or LESSONS[0])
                if self._lesson:  # a student's board must not give away an answer before a try
                    asked = tuple(one for one in asked if self._work.answer(one.key))
                intake.rehearse(practice_class(self._rules, asked))
            case {"type": "practice"}:
                pass  # a second click
            case _:
                return False
        return True

    def _show(self, message: Message) -> None:
        match message:
            case {"type": "view", "view": "rolls" | "games" | "answers" as view}:
                self._view = view
            case {"type": "step", "view": "rolls" | "games" as view, "step": step}:
                self._steps[view] = whole_number(step, HIDDEN, EXACT, "A step")
            case {"type": "event", "action": action, "amount": amount} if action or amount:
                self._event = (as_action(action) if action else None, amount and as_amount(amount))
                self._steps["rolls"] = min(self._steps["rolls"], STUDENTS)
            case {"type": "intervals", "view": "rolls" | "games" as view, "on": bool(on)}:
                self._intervals[view] = on
            case {"type": "lab", "lab": bool(lab)}:
                self._lab = lab
            case {"type": "eachGame", "eachGame": bool(each_game)}:
                self._each_game = each_game
            case {"type": "setUp", "setUp": name}:
                self._set_up = next((s for s in self._pool.lengths() if str(s) == name), None)
                self._steps["games"] = min(self._steps["games"], STUDENTS)
            case {"type": "question", "question": int(number)}:
                self._question = number
            case {"type": "mark", "question": int(number), "marked": bool(marked)}:
                (self._marked.add if marked else self._marked.discard)(number)
            case {"type": "pick", "question": int(number), "text": None}:
                self._picked.pop(number, None)
            case {"type": "pick", "question": int(number), "text": str(text)}:
                # By its words, so that a student cannot change them after she has read them.
                if text not in (written for _, written in self._writings(number)):
                    raise ValueError("That answer has been changed since. Read them again.")
                self._picked[number] = text
            case _:
                raise ValueError("The board does not know that message.")

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Message, Message] | None:
        self._on_show = True
        return super()._repr_mimebundle_(**kwargs)

    def _summary(self) -> str:
        if self._intake.is_empty:
            return "Class board: paste the class's hand-in codes to pool their work."
        games = sum(map(len, self.lengths.values()))
        return (
            f"Class board: students {len(self._pool.students):,}, "
            f"groups {len(self._pool.groups):,}, "
            f"rolls {self.tally.total:,}, games {games:,}, notes {len(self.notes):,}."
        )

    def _picture(self) -> bytes:
        from ..._drawing.class_pictures import card_png, chart_png

        chart = self._state["chart"]
        if chart and chart["dots"]:
            return chart_png(chart)
        text = "Paste everyone's codes, and see each student beside the whole class."
        return card_png("Class board", text, ["die-milk"])
