"""The class board: everyone's work on one chart, revealed a step at a time."""

import os
from collections.abc import Sequence
from itertools import count

from ..._class.board import chart as _charting
from ..._class.board.answer_counts import spread
from ..._class.board.chart import EXACT, HIDDEN, STUDENTS
from ..._class.board.pool import Batch, Pool, read_batch
from ..._class.board.practice import practice_class
from ..._class.spreadsheets import cells
from ..._class.tally import Tally
from ..._class.work import current_work
from ..._class.work.summary import LineUp
from ..._engine.dice import ACTIONS, AMOUNTS, Amount, as_action, as_amount
from ..._engine.rules import Rules, as_rules
from ..._lessons import questions
from ..._support.checks import shown, whole_number
from ..._support.files import write_atomically
from ..base import Message, Widget
from .hand_in import as_lesson, questions_of

_GAMES_LESSON = 5
_MOST_REMARKS = 200  # for one paste or file


class Board(Widget):
    """Pool a class's hand-in codes and sheets of rolls, for the projector.

    source: pasted text or a file's name to start with. More can be pasted on the board.
    lesson: show only this lesson's questions. Lesson 5 opens on the lengths of games.
    rules: the class's house rules. A code made under any others is named and left out.
    ordinary_die: `source` is a sheet of the numbers 1 to 6, where 5 or 6 is milk.
    """

    _bundle = "board"

    def __init__(
        self,
        source: cells.Source | None = None,
        *,
        lesson: int | None = None,
        rules: Rules | None = None,
        ordinary_die: bool = False,
    ) -> None:
        self._rules, self._lesson = as_rules(rules), as_lesson(lesson)
        self._pool = Pool(self._rules, [])
        self._work = current_work()
        self._pastes = count(1)
        self._view = "games" if lesson == _GAMES_LESSON else "rolls"
        self._steps = {"rolls": HIDDEN, "games": HIDDEN}
        self._event: tuple[str | None, Amount | None] = (None, "milk")
        self._lab = True
        self._each_game = False
        self._set_up: LineUp | None = None
        self._question: int | None = None
        self._marked: set[int] = set()
        if source is not None:
            self._add(*cells.opened(source), ordinary_die)
        super().__init__()

    def add(self, source: cells.Source, *, ordinary_die: bool = False) -> None:
        """Add hand-in codes or a sheet of rolls, from text or a file. `notes` tells how it went."""
        with self._lock:
            self._add(*cells.opened(source), ordinary_die)
            self._publish()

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
        return [remark.text for remarks in self._pool.remarks for remark in remarks]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a CSV file with a row for each student, which a board reads back unchanged.

        For the rolls, which include those from sheets, use `board.tally.save(path)`.
        """
        write_atomically(path, self._pool.students_csv().encode())

    def _add(self, name: str, content: str | bytes, ordinary_die: bool) -> None:
        if not isinstance(ordinary_die, bool):
            raise ValueError(f"ordinary_die must be True or False, not {shown(ordinary_die)}.")
        batch = read_batch(name, content, ordinary_die)
        batch.name = f"Paste {next(self._pastes)}" if name == cells.PASTE else name
        self._hold([*(old for old in self._pool.batches if not old.made_up), batch])

    def _hold(self, batches: list[Batch]) -> None:
        pool, before = Pool(self._rules, batches), self._pool.batches
        # A rehearsal must not leave the answers showing when the real class arrives.
        if not batches or any(batch.made_up for batch in before):
            self._steps, self._marked = dict.fromkeys(self._steps, HIDDEN), set()
        self._pool = pool

    def _asked(self) -> list[questions.QuestionSpec]:
        numbers = {number for sheet in self._pool.students.values() for number in sheet.answers}
        return [q for q in questions_of(self._lesson) if q.number in numbers] if numbers else []

    def _chart(self, set_up: LineUp | None) -> Message | None:
        if self._view == "rolls":
            step = self._steps["rolls"]
            return _charting.rolls_chart(self._pool, self._rules, *self._event, self._lab, step)
        if self._view == "games" and set_up:
            step = self._steps["games"]
            return _charting.games_chart(self._pool, self._rules, set_up, self._each_game, step)
        return None

    def _describe(self) -> Message:
        pool, asked, lengths = self._pool, self._asked(), self._pool.lengths()
        set_up = self._set_up if self._set_up in lengths else next(iter(lengths), None)
        question = next((q for q in asked if q.number == self._question), next(iter(asked), None))
        answers = None
        if question and self._view == "answers":
            number = question.number
            given = [s.answers[number] for s in pool.students.values() if number in s.answers]
            answers = spread(question, given, self._rules, number in self._marked)
        return {
            "batches": [
                self._batch(*pair) for pair in zip(pool.batches, pool.remarks, strict=True)
            ],
            "madeUp": any(batch.made_up for batch in pool.batches),
            "seats": [list(seat) for seat in pool.students],
            "groups": len(pool.groups),
            "view": self._view,
            "step": self._steps.get(self._view, HIDDEN),
            "chart": self._chart(set_up),
            "event": self._event,
            "faces": [
                [face for face in ACTIONS if face in self._rules.action_die],
                [face for face in AMOUNTS if face in self._rules.amount_die],
            ],
            "lab": self._lab,
            "eachGame": self._each_game,
            "labRolls": sum(
                s.rolls["lab"].total() for s in pool.students.values() if "lab" in s.rolls
            ),
            "setUps": [[str(each), sum(map(len, by.values()))] for each, by in lengths.items()],
            "setUp": str(set_up or ""),
            "questions": [[q.number, q.lesson, q.prompt] for q in asked],
            "question": question and question.number,
            "spread": answers,
            "maxBytes": cells.MAX_BYTES,
        }

    @staticmethod
    def _batch(batch: Batch, remarks: Sequence[tuple[str, bool]]) -> Message:
        first = sorted(remarks, key=lambda remark: not remark[1])[:_MOST_REMARKS]
        return {
            "key": batch.key,
            "name": batch.name,
            "codes": len(batch.codes),
            "rolls": batch.tally.total if batch.tally else 0,
            "remarks": [list(remark) for remark in first],
            "more": len(remarks) - len(first),
        }

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        match message:
            case {"type": "paste", "text": str(text), "ordinary": ordinary}:
                self._add(cells.PASTE, text, ordinary)
            case {"type": "upload", "name": str(name), "ordinary": ordinary} if buffers:
                name = " ".join(name.split())[:80].encode(errors="replace").decode()
                self._add(name or "the file", bytes(buffers[0]), ordinary)
            case {"type": "practice"} if not self._pool.batches:
                asked = questions_of(self._lesson or questions.LESSONS[0])
                if self._lesson:  # a student's board must not give away an answer before a try
                    asked = tuple(one for one in asked if self._work.answer(one.key))
                self._hold([practice_class(self._rules, asked)])
            case {"type": "practice"}:
                pass  # a second click
            case {"type": "remove", "batch": gone}:
                self._hold([batch for batch in self._pool.batches if batch.key != gone])
            case {"type": "view", "view": "rolls" | "games" | "answers" as view}:
                self._view = view
            case {"type": "step", "view": "rolls" | "games" as view, "step": step}:
                self._steps[view] = whole_number(step, HIDDEN, EXACT, "A step")
            case {"type": "event", "action": action, "amount": amount} if action or amount:
                self._event = (as_action(action) if action else None, amount and as_amount(amount))
                self._steps["rolls"] = min(self._steps["rolls"], STUDENTS)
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
            case {"type": "export", "what": "students"}:
                return self._pool.students_csv()
            case {"type": "export", "what": "rolls"}:
                return self.tally._csv()
            case _:
                raise ValueError("The board does not know that message.")
        return None

    def _summary(self) -> str:
        if not self._pool.batches:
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
