"""A student's stored work: seat, rolls, game lengths and answers."""

import json
import os
import random
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from .._engine.dice import Amount, Roll
from .._engine.history import History
from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._store.saving import UNREADABLE
from .._text.numbers import whole
from . import words
from .codes.hand_in import to_code
from .entries import Entry, cell_name, line_up_entry, read_values
from .ledger import VERSION, Dice, parts_entry
from .lesson_tags import UNKNOWN, lesson_tag, notebook_tag
from .merging import as_one
from .place import new_origin
from .question_keys import key_in, key_of, number_of
from .summary import (
    MAX_ANSWER,
    PLAYERS,
    Answer,
    Cell,
    LineUp,
    Part,
    Seat,
    Sheet,
    Timed,
    When,
    as_seat,
    both_answers,
    dice_fingerprint,
    fingerprint,
    in_notebook,
    marks,
)
from .work_file import WorkFile

MAX_REMEMBERED = 20_000


class Work:
    """One student's record, kept in the file at `path`, or with no path only in memory.

    lesson: the id of the one lesson that the file is for. Only this process may then add to it.
    notebook: else, the name of the notebook that adds to it, beside other notebooks' kernels.

    The table and the labs tell it what happened, and it decides what counts. Trouble with the file
    never stops a game: it is kept in `trouble`, for the page to show.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        lesson: str | None = None,
        notebook: str | None = None,
    ) -> None:
        self.path = None if path is None else Path(path)
        self._only_lesson = lesson
        self._lock = threading.RLock()
        self._subscribers: list[weakref.WeakMethod[Callable[[], None]]] = []
        self._file = WorkFile(self.path, lesson is None, self._trouble_changed)
        self._file.notebook = notebook_tag(lesson or notebook)
        self._file.lesson = lesson_tag(lesson) or self._file.notebook
        # The seeds dealt here, with the turns counted: a game in play outlives a fresh start.
        self._dealt: dict[str, int] = {}
        self.asked: dict[str, QuestionSpec] = {}  # a teacher's own and reworded, as shown here

    def subscribe(self, method: Callable[[], None]) -> Callable[[], None]:
        """Call a bound `method` after each change made through this object.

        That goes on until the returned function is called, or the method's object is gone.
        """
        ours = weakref.WeakMethod(method)

        def unsubscribe() -> None:
            with self._lock:
                self._subscribers = [ref for ref in self._subscribers if ref is not ours]

        with self._lock:
            self._subscribers = [*(ref for ref in self._subscribers if ref()), ours]
        return unsubscribe

    def announce(self) -> None:
        """Everyone hears, even if one of them fails. The first failure is then raised."""
        failures = []
        for ref in self._subscribers:
            if method := ref():
                try:
                    method()
                except Exception as error:
                    failures.append(error)
        if failures:
            raise failures[0]

    def _trouble_changed(self) -> None:
        """A change of our own is announced anyway, and not while the lock is held."""
        if not self._lock._is_owned():  # type: ignore[attr-defined]
            self.announce()

    def _add(self, kind: str, entry: Entry) -> None:
        with self._lock:
            self._file.add(kind, entry)
        self.announce()

    @property
    def trouble(self) -> str:
        """What the student should know about the stored file; empty when all is well."""
        with self._lock:
            return self._file.trouble()

    @property
    def failing(self) -> bool:
        """Whether some of the work is in memory only."""
        return self._file.log.failing

    def save(self) -> bool:
        """Try now, and say whether all is saved. This is also done unasked."""
        return self._file.log.save()

    def stored(self, click: str) -> bool:
        """Whether that click has changed this work already, perhaps before a crash."""
        with self._lock:
            self._file.ledger()
            return self._file.log.stored(click)

    def name_lesson(self, number: int) -> None:
        """The notebook is this built-in lesson, whatever its file is called."""
        with self._lock:
            if self._only_lesson is None:
                self._file.name_lesson(number)

    @property
    def seat(self) -> Seat | None:
        with self._lock:
            return self._file.ledger().seat

    def sit(self, class_code: str, number: int) -> None:
        """Sit down, or move. The work so far comes along."""
        seat = as_seat(class_code, number)
        with self._lock:
            ledger = self._file.ledger()
            # In a folder that came with its seat, this is likely someone else sitting down.
            corrected = ledger.seat not in (None, seat) and self._file.is_here(ledger.seated_by)
            self._file.add("seat", _seat_entry(seat, ledger.moves + corrected))
        self.announce()

    @property
    def who(self) -> int:
        """Stands for the person whose turn it is at this computer."""
        with self._lock:
            self._file.ledger()
            return self._file.who

    @property
    def is_personal(self) -> bool:
        """Whether it holds anything that the next person at this computer should not see."""
        with self._lock:
            ledger = self._file.ledger()
            return ledger.seat is not None or any(map(ledger.answer, ledger.answered()))

    def start_fresh(self) -> None:
        """Put this work away, in every notebook that shares the file, and begin another."""
        with self._lock:
            self._file.give_turn(new_origin())
        self.announce()

    @property
    def may_go_back(self) -> bool:
        """Whether there was a fresh start, and nobody has sat down or answered since."""
        with self._lock:
            return not self.is_personal and self._file.before is not None

    def go_back(self) -> None:
        with self._lock:
            if self.may_go_back and self._file.before is not None:
                self._file.give_turn(self._file.before)
        self.announce()

    def take_turn(self, class_code: str, number: int) -> None:
        """Someone sits down. Their earlier work here comes back, and another's is put away."""
        seat = as_seat(class_code, number)
        with self._lock:
            ledger = self._file.ledger()
            theirs = [who for who, each in self._file.ledgers().items() if each.seat == seat]
            unsigned = None if ledger.seat or not theirs else ledger.dump()
            if ledger.seat != seat and (theirs or ledger.seat):
                self._file.give_turn(theirs[-1] if theirs else new_origin())
        if unsigned:
            self.merge(unsigned)
        self.sit(*seat)

    # What the table and the labs tell it

    def next_seed(self) -> str:
        """A seed whose dice no other game or lab has, here or anywhere."""
        with self._lock:
            seed = f"{self._file.claim():09x}{os.urandom(8).hex()}"
            self._dealt[seed] = 0
            self._file.add("seed", {"seed": seed})
            return seed

    def _dice(self, seed: str | None, fresh: bool = False) -> Dice | None:
        """What is counted so far of a seed, or None if it does not count.

        One that was typed into a notebook, or came in a copied folder, gives others the same dice.
        """
        if seed is None:
            return None
        dice = self._file.ledger().dice.get(seed)
        if fresh or seed in self._dealt:
            return dice or Dice()
        return dice if dice and self._file.is_here(dice.origin) else None

    def rolled(self, history: History, turn: int, roll: Roll) -> None:
        """Roll number `turn` of a game was played on screen."""
        seed, rules = history.seed or "", dice_fingerprint(history.now.rules)
        with self._lock:
            dice = self._dice(history.seed, history.fresh_seed)
            if dice is None or turn <= max(*dice.turns.values(), 0, self._dealt.get(seed, 0)):
                return
            self._dealt[seed] = turn
            entry = {"rules": rules, "source": "table", "rolls": [cell_name(roll)]}
            self._file.add("rolls", {**entry, "seed": seed, "turn": turn})
        self.announce()

    def won(self, history: History) -> None:
        """A game was won on screen: keep its length, with who played it."""
        end, players, rules = history.now, history.players, fingerprint(history.now.rules)
        names = [p.bot or "person" for p in players] if players else ["?"] * len(end.hands)
        kinds = Counter(name if name in PLAYERS else PLAYERS[-1] for name in names)
        entry = line_up_entry(LineUp(tuple(kinds[kind] for kind in PLAYERS)))
        with self._lock:
            dice = self._dice(history.seed, history.fresh_seed)
            if end.winner is None or dice is None or rules in dice.won:
                return
            game = {"rules": rules, **entry, "turns": end.turn, "seed": history.seed}
            self._file.add("game", game)
        self.announce()

    def rolled_in_lab(
        self, rules: Rules, rolls: Iterable[Roll | Amount], seed: str | None = None
    ) -> None:
        """A lab rolled both dice, or the amount die alone, from `seed` or from fresh luck."""
        cells = [cell_name(roll if isinstance(roll, Roll) else (None, roll)) for roll in rolls]
        if cells and (seed is None or seed in self._dealt):
            entry = {"rules": dice_fingerprint(rules), "source": "lab", "rolls": cells}
            self._add("rolls", entry)

    def tapped(self, rules: Rules, cell: Cell) -> None:
        """Count a roll of real dice."""
        entry = {"rules": dice_fingerprint(rules), "source": "pad", "rolls": [cell_name(cell)]}
        self._add("rolls", entry)

    def last_tap(self, rules: Rules) -> Cell | None:
        """The latest tap that stands, of those made here. Only its own place can take one back."""
        with self._lock:
            mark = dice_fingerprint(rules)
            taps = self._file.own().taps.get(mark)
            return self._file.ledger().order[mark].get(taps[-1]) if taps else None

    def undo_tap(self, rules: Rules) -> None:
        if self.last_tap(rules):
            self._add("untap", {"rules": dice_fingerprint(rules)})

    def played(self, rules: Rules, line_up: LineUp, turns: int, *, undo: bool = False) -> None:
        """Keep the length of a game with real cards, or take back one that was entered here."""
        entry = {"rules": fingerprint(rules), **line_up_entry(line_up), "turns": turns}
        self._add("ungame" if undo else "game", entry)

    def played_here(self, rules: Rules) -> dict[LineUp, list[int]]:
        with self._lock:
            return self._file.own().parts.get(fingerprint(rules), Part()).copy().games

    def count(self, rules: Rules, name: str, counts: Mapping[int, int]) -> None:
        """Add to how often a lab saw each value. These counts are handed in, and only grow."""
        if values := read_values(counts):
            self._add("counts", {"rules": fingerprint(rules), "name": name, "counts": values})

    def answered(self, key: str, text: str) -> None:
        """Store a try at a question. The first try and the latest are kept."""
        self._add("answer", {"key": key_in(self._file.notebook, key), "text": _within_limit(text)})

    def wrote(self, key: str, text: str) -> None:
        """Store a piece of writing, in place of what was there. Empty text clears it."""
        kept = self.answer(key)
        if text != (kept.last if kept else ""):
            self._add(
                "writing", {"key": key_in(self._file.notebook, key), "text": _within_limit(text)}
            )

    def remember(self, name: str, value: object) -> None:
        """Keep a small JSON value for the next visit. It is not handed in, and nobody is told."""
        text = json.dumps(value)
        if len(text) > MAX_REMEMBERED:
            raise ValueError(f"At most {MAX_REMEMBERED:,} characters can be remembered.")
        with self._lock:
            if json.loads(text) != self.recall(name):
                self._file.add("remember", {"name": name, "value": json.loads(text)})

    # What it holds

    def recall(self, name: str) -> Any:
        """A copy of what was remembered, or None."""
        with self._lock:
            return json.loads(json.dumps(self._file.ledger().remembered.get(name, (0, None))[1]))

    def answer(self, key: str) -> Answer | None:
        with self._lock:
            ledger = self._file.ledger()
            timed = ledger.answer(key)
            if (own := key_in(self._file.notebook, key)) != key and (later := ledger.answer(own)):
                timed = both_answers(timed, later)
        return timed[0] if timed and timed[0].last else None

    def all_rolls(self) -> int:
        """How many rolls are stored, under any rules."""
        with self._lock:
            ledger = self._file.ledger()
            parts = (part for rules in ledger.all_rules() for part in ledger.parts(rules).values())
            return sum(part.total for part in parts)

    def rolls_in_order(self, rules: Rules) -> list[Cell]:
        """This lesson's rolls, as made. A code keeps no order, so its rolls lead, shuffled."""
        with self._lock:
            left, order = Counter[Cell](), self._file.ledger().order
            for part in self._of_this_lesson(self._parts(rules)).values():
                left += sum(part.rolls.values(), Counter())
            made = []
            for mark in dict.fromkeys([dice_fingerprint(rules), fingerprint(rules)]):
                for cell in reversed(order.get(mark, {}).values()):
                    if left[cell]:
                        left[cell] -= 1
                        made.append(cell)
        unordered = sorted(left.elements(), key=cell_name)
        random.Random(0).shuffle(unordered)
        return unordered + made[::-1]

    def _parts(self, rules: Rules) -> dict[int, Part]:
        """Copies, with the games of these very rules and the rolls of any with their dice."""
        ledger, mark, dice = self._file.ledger(), fingerprint(rules), dice_fingerprint(rules)
        parts = ledger.parts(mark)
        for origin, rolled in ledger.parts(dice).items() if dice != mark else ():
            part = parts.get(origin) or replace(rolled, games={}, counts={})
            parts[origin] = replace(part, rolls=part.rolls or rolled.rolls)
        parts = {origin: part.copy() for origin, part in parts.items()}
        for part in parts.values() if self._only_lesson else ():
            part.lesson, part.notebook = self._file.lesson, self._file.notebook
        return parts

    def _of_this_lesson(self, parts: dict[int, Part]) -> dict[int, Part]:
        lesson, notebook = self._file.lesson, self._file.notebook
        return {
            origin: part
            for origin, part in parts.items()
            if not lesson
            or part.lesson in (UNKNOWN, lesson)
            or part.notebook == notebook != UNKNOWN
        }

    def sheet(self, rules: Rules) -> Sheet:
        """A copy of this lesson's work under `rules`."""
        everything, notebook = self.of_all_lessons(rules), self._file.notebook
        parts = self._of_this_lesson(everything.parts)
        return everything.with_only(parts, {UNKNOWN, notebook} if notebook else None)

    def of_all_lessons(self, rules: Rules) -> Sheet:
        """A copy of what the hand-in code carries."""
        with self._lock:
            ledger, timed = self._file.ledger(), dict[int, Timed]()
            for key in ledger.answered():
                if (number := number_of(key)) is not None and (answer := ledger.answer(key)):
                    if self._only_lesson:
                        number = in_notebook(self._file.notebook, number)
                    timed[number] = both_answers(timed.get(number), answer)
            seat, parts = ledger.seat or Seat("", 0), self._parts(rules)
            return Sheet(seat, parts=parts, moves=ledger.moves, **marks(rules)).answering(timed)

    # From elsewhere

    def dump(self) -> Entry:
        """All of it as JSON for `merge`, with what the labs remember."""
        with self._lock:
            return self._file.ledger().dump()

    def merge(self, dumped: Entry) -> None:
        """Add what is new in a `dump`, in any order and any number of times. A seat here stays."""
        with self._lock:
            try:
                if dumped["v"] > VERSION:
                    raise _NewerError
                ledger = self._file.ledger()
                news = ledger.news_in({**dumped, "seat": ledger.seat or dumped["seat"]})
            except _NewerError:
                raise ValueError(words.NEWER_WORK()) from None
            except UNREADABLE:
                raise ValueError(words.DAMAGED_WORK()) from None
        if news:
            self._add("merge", news)

    def restore(self, *sheets: Sheet) -> None:
        """Merge in the work of hand-in codes. Nothing is lost, and nothing counts twice."""
        if self._only_lesson:
            sheets = tuple(sheet.of_lesson(self._only_lesson) for sheet in sheets)
        with self._lock:
            for sheet in sheets:
                self._seat_with(sheet)  # so that a refusal changes nothing
            news = [self._take_in(sheet) for sheet in sheets]
        if any(news):
            self.announce()

    def _seat_with(self, sheet: Sheet) -> Seat:
        """The seat after restoring `sheet`. Seats may differ if one work grew from the other."""
        ledger = self._file.ledger()
        if ledger.seat is None or ledger.seat == sheet.seat:
            return sheet.seat
        ours, theirs = ledger.parts(sheet.rules), sheet.parts
        if not (ours and theirs and (ours.keys() <= theirs.keys() or theirs.keys() <= ours.keys())):
            raise ValueError(words.ANOTHERS_CODE(theirs=sheet.seat, ours=ledger.seat))
        theirs_is_later = (sheet.moves, _steps(theirs)) > (ledger.moves, _steps(ours))
        return sheet.seat if theirs_is_later else ledger.seat

    def _take_in(self, sheet: Sheet) -> bool:
        """Only what is new is stored, so a code can be sent again each time that it grows."""
        parts = {sheet.rules: sheet.parts}
        if sheet.dice is not None:
            own = sheet.parts.items()
            parts[sheet.rules] = {origin: replace(part, rolls={}) for origin, part in own}
            parts[sheet.dice] = {origin: replace(part, games={}, counts={}) for origin, part in own}
        answers = {
            key_of(number): [*answer, *sheet.times.get(number, When())]
            for number, answer in sheet.answers.items()
        }
        dumped: Entry = {"parts": parts_entry(parts), "answers": answers, "remembered": {}}
        dumped |= {"seat": self._seat_with(sheet), "moves": sheet.moves}
        if news := self._file.ledger().news_in(dumped):
            self._file.add("merge", news)
        return news is not None


def code_of(works: Iterable[Work], rules: Rules) -> str:
    """One hand-in code for a student's work in several lessons. The first gives the seat."""
    return to_code(as_one([work.of_all_lessons(rules) for work in works]))


class _NewerError(Exception):
    pass


def _seat_entry(seat: Seat, moves: int) -> Entry:
    return {"class": seat.class_code, "seat": seat.number, "moves": moves}


def _steps(parts: dict[int, Part]) -> int:
    return sum(part.revision for part in parts.values())


def _within_limit(text: str) -> str:
    if len(text) > MAX_ANSWER:
        raise ValueError(words.ANSWER_TOO_LONG(most=whole(MAX_ANSWER), length=whole(len(text))))
    return text
