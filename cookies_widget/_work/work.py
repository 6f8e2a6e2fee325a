"""A student's stored work: seat, rolls, game lengths and answers."""

import json
import os
import random
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from .._engine.dice import Amount, Roll
from .._engine.history import History
from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .entries import Entry, cell_name, line_up_entry, part_entry
from .ledger import Dice
from .merging import both_answers, later_part
from .question_keys import key_of, number_of
from .store import Store
from .summary import (
    MAX_ANSWER,
    PLAYERS,
    Answer,
    Cell,
    LineUp,
    Part,
    Seat,
    Sheet,
    When,
    as_seat,
    fingerprint,
)

MAX_REMEMBERED = 20_000


class Work:
    """One student's record, kept in the file at `path`, or with no path only in memory.

    The table and the labs tell it what happened, and it decides what counts. Trouble with the file
    never stops a game: it is kept in `trouble`, for the page to show.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = None if path is None else Path(path)
        self._store = Store(path)
        # The seeds dealt here, with the turns counted: a game in play outlives a fresh start.
        self._dealt: dict[str, int] = {}
        self._lock = threading.RLock()
        self.asked: dict[str, QuestionSpec] = {}  # a teacher's own and reworded, as shown here
        self._subscribers: list[weakref.WeakMethod[Callable[[], None]]] = []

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

    def _announce(self) -> None:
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

    def _add(self, kind: str, entry: Entry) -> None:
        with self._lock:
            self._store.add(kind, entry)
        self._announce()

    @property
    def trouble(self) -> str:
        """What the student should know about the stored file; empty when all is well."""
        with self._lock:
            return self._store.trouble()

    @property
    def seat(self) -> Seat | None:
        with self._lock:
            return self._store.ledger().seat

    def sit(self, class_code: str, number: int) -> None:
        """Sit down, or move. The work so far comes along."""
        seat = as_seat(class_code, number)
        with self._lock:
            ledger = self._store.ledger()
            # In a folder that came with its seat, this is likely someone else sitting down.
            corrected = ledger.seat not in (None, seat) and self._store.is_here(ledger.seated_by)
            self._store.add("seat", _seat_entry(seat, ledger.moves + corrected))
        self._announce()

    def start_fresh(self) -> None:
        """Forget everything, in every notebook that shares the file."""
        with self._lock:
            self._store.erase()
        self._announce()

    # What the table and the labs tell it

    def next_seed(self) -> str:
        """A seed whose dice no other game or lab has, here or anywhere."""
        with self._lock:
            seed = f"{self._store.claim():09x}{os.urandom(8).hex()}"
            self._dealt[seed] = 0
            self._store.add("seed", {"seed": seed})
            return seed

    def _dice(self, seed: str | None, fresh: bool = False) -> Dice | None:
        """What is counted so far of a seed, or None if it does not count.

        One that was typed into a notebook, or came in a copied folder, gives others the same dice.
        """
        if seed is None:
            return None
        dice = self._store.ledger().dice.get(seed)
        if fresh or seed in self._dealt:
            return dice or Dice()
        return dice if dice and self._store.is_here(dice.origin) else None

    def rolled(self, history: History, turn: int, roll: Roll) -> None:
        """Roll number `turn` of a game was played on screen."""
        seed, rules = history.seed or "", fingerprint(history.now.rules)
        with self._lock:
            dice = self._dice(history.seed, history.fresh_seed)
            if dice is None or turn <= max(dice.turns[rules], self._dealt.get(seed, 0)):
                return
            self._dealt[seed] = turn
            entry = {"rules": rules, "source": "table", "rolls": [cell_name(roll)]}
            self._store.add("rolls", {**entry, "seed": seed, "turn": turn})
        self._announce()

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
            self._store.add("game", game)
        self._announce()

    def rolled_in_lab(
        self, rules: Rules, rolls: Iterable[Roll | Amount], seed: str | None = None
    ) -> None:
        """A lab rolled both dice, or the amount die alone, from `seed` or from fresh luck."""
        cells = [cell_name(roll if isinstance(roll, Roll) else (None, roll)) for roll in rolls]
        if cells and (seed is None or seed in self._dealt):
            entry = {"rules": fingerprint(rules), "source": "lab", "rolls": cells}
            self._add("rolls", entry)

    def tapped(self, rules: Rules, cell: Cell) -> None:
        """Count a roll of real dice."""
        entry = {"rules": fingerprint(rules), "source": "pad", "rolls": [cell_name(cell)]}
        self._add("rolls", entry)

    def last_tap(self, rules: Rules) -> Cell | None:
        """The latest tap that stands, of those made here. Only its own place can take one back."""
        with self._lock:
            mark = fingerprint(rules)
            taps = self._store.own().taps.get(mark)
            return self._store.ledger().order[mark].get(taps[-1]) if taps else None

    def undo_tap(self, rules: Rules) -> None:
        if self.last_tap(rules):
            self._add("untap", {"rules": fingerprint(rules)})

    def played(self, rules: Rules, line_up: LineUp, turns: int, *, undo: bool = False) -> None:
        """Keep the length of a game with real cards, or take back one that was entered here."""
        entry = {"rules": fingerprint(rules), **line_up_entry(line_up), "turns": turns}
        self._add("ungame" if undo else "game", entry)

    def played_here(self, rules: Rules) -> dict[LineUp, list[int]]:
        with self._lock:
            return _copied(self._store.own().parts.get(fingerprint(rules), Part())).games

    def answered(self, key: str, text: str) -> None:
        """Store a try at a question. The first try and the latest are kept."""
        self._add("answer", {"key": key, "text": _within_limit(text)})

    def wrote(self, key: str, text: str) -> None:
        """Store a piece of writing, in place of what was there. Empty text clears it."""
        kept = self.answer(key)
        if text != (kept.last if kept else ""):
            self._add("writing", {"key": key, "text": _within_limit(text)})

    def remember(self, name: str, value: object) -> None:
        """Keep a small JSON value for the next visit. It is not handed in, and nobody is told."""
        text = json.dumps(value)
        if len(text) > MAX_REMEMBERED:
            raise ValueError(f"At most {MAX_REMEMBERED:,} characters can be remembered.")
        with self._lock:
            if json.loads(text) != self.recall(name):
                self._store.add("remember", {"name": name, "value": json.loads(text)})

    # What it holds

    def recall(self, name: str) -> Any:
        """A copy of what was remembered, or None."""
        with self._lock:
            return json.loads(json.dumps(self._store.ledger().remembered.get(name)))

    def answer(self, key: str) -> Answer | None:
        with self._lock:
            timed = self._store.ledger().answer(key)
        return timed[0] if timed and timed[0].last else None

    def all_rolls(self) -> int:
        """How many rolls are stored, under any rules."""
        with self._lock:
            ledger = self._store.ledger()
            parts = (part for rules in ledger.all_rules() for part in ledger.parts(rules).values())
            return sum(part.total for part in parts)

    def rolls_in_order(self, rules: Rules) -> list[Cell]:
        """Every roll under `rules`, as made. A code keeps no order, so its rolls lead, shuffled."""
        with self._lock:
            ledger, mark, left = self._store.ledger(), fingerprint(rules), Counter[Cell]()
            for part in ledger.parts(mark).values():
                left += sum(part.rolls.values(), Counter())
            made = []
            for cell in ledger.order.get(mark, {}).values():
                if left[cell]:
                    left[cell] -= 1
                    made.append(cell)
        unordered = sorted(left.elements(), key=cell_name)
        random.Random(0).shuffle(unordered)
        return unordered + made

    def sheet(self, rules: Rules, lesson: int | None = None) -> Sheet:
        """A copy of the work done under `rules`, to merge or to make a code of.

        With a `lesson`, it leaves out the answers to the other built-in lessons.
        """
        with self._lock:
            ledger, mark = self._store.ledger(), fingerprint(rules)
            parts = {origin: _copied(part) for origin, part in ledger.parts(mark).items()}
            sheet = Sheet(ledger.seat or Seat("", 0), mark, parts, moves=ledger.moves)
            for key in sorted(ledger.answered()):
                number, timed = number_of(key, lesson), ledger.answer(key)
                if number is not None and timed:
                    sheet.answers[number], sheet.times[number] = timed
            return sheet

    def restore(self, *sheets: Sheet) -> None:
        """Merge in the work of hand-in codes. Nothing is lost, and nothing counts twice."""
        with self._lock:
            for sheet in sheets:
                self._seat_with(sheet)  # so that a refusal changes nothing
            news = [self._take_in(sheet) for sheet in sheets]
        if any(news):
            self._announce()

    def _seat_with(self, sheet: Sheet) -> Seat:
        """The seat after restoring `sheet`. Seats may differ if one work grew from the other."""
        ledger = self._store.ledger()
        if ledger.seat is None or ledger.seat == sheet.seat:
            return sheet.seat
        ours, theirs = ledger.parts(sheet.rules), sheet.parts
        if not (ours and theirs and (ours.keys() <= theirs.keys() or theirs.keys() <= ours.keys())):
            raise ValueError(
                f"That code is from {sheet.seat}, but the work on this computer is from "
                f"{ledger.seat}. Choose Start fresh first, or change the seat if it was mistyped."
            )
        theirs_is_later = (sheet.moves, _steps(theirs)) > (ledger.moves, _steps(ours))
        return sheet.seat if theirs_is_later else ledger.seat

    def _take_in(self, sheet: Sheet) -> bool:
        """Only what is new is stored, so a code can be sent again each time that it grows."""
        seat, ledger = self._seat_with(sheet), self._store.ledger()
        ours = ledger.parts(sheet.rules)
        parts = [
            {"origin": origin, **part_entry(part)}
            for origin, part in sheet.parts.items()
            if later_part(ours.get(origin), part) is not ours.get(origin)
        ]
        answers = {}
        for number, answer in sheet.answers.items():
            key, when = key_of(number), sheet.times.get(number, When())
            if both_answers(ledger.answer(key), (answer, when)) != ledger.answer(key):
                answers[key] = (*answer, *when)
        if not parts and not answers and seat == ledger.seat and sheet.moves <= ledger.moves:
            return False
        entry = {"rules": sheet.rules, "parts": parts, "answers": answers}
        self._store.add("restore", {**_seat_entry(seat, sheet.moves), **entry})
        return True


def _seat_entry(seat: Seat, moves: int) -> Entry:
    return {"class": seat.class_code, "seat": seat.number, "moves": moves}


def _steps(parts: dict[int, Part]) -> int:
    return sum(part.revision for part in parts.values())


def _copied(part: Part) -> Part:
    rolls = {source: counts.copy() for source, counts in part.rolls.items()}
    games = {line_up: lengths.copy() for line_up, lengths in part.games.items()}
    return Part(part.revision, rolls, games, part.dice_of)


def _within_limit(text: str) -> str:
    if len(text) > MAX_ANSWER:
        raise ValueError(f"An answer has at most {MAX_ANSWER:,} characters, not {len(text):,}.")
    return text
