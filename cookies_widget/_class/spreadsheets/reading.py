"""Reads every tab of a paste or a file, and says what it is unsure of."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..._engine.dice import AMOUNTS
from ..._support.checks import listed, shown
from ..._support.formatting import counted
from ..tally import Tally
from ..work.summary import Cell
from .cells import MAX_CELLS, Row, Tab
from .choices import COUNT_OF, Choices
from .column import Column
from .counting import MOST_SHOWN, Counting, is_sentence
from .header import Parts, numbers_rolls, parts_of
from .roles import propose
from .spelling import (
    BOOKKEEPING_WORDS,
    COLUMNS,
    FACE_WORDS,
    NUMBERING_WORDS,
    group_key,
    heading,
    is_amount,
    is_data,
    is_derived,
    is_figure,
    is_formula,
    is_total,
    read_amount,
    tidy,
)
from .splitting import split
from .summaries import Part, Verdict, summaries

MAX_COLUMNS = 500
_OUR_EXPORT = re.compile(r'"group","action","amount","count"\r?\n(?:.*,\d+\r?\n)*\Z')
_CODE = re.compile(r"YUM\s?\d", re.IGNORECASE)
_PLAIN_WORDS = {
    *(name for names in COLUMNS.values() for name in names),
    *(*FACE_WORDS, *NUMBERING_WORDS, *BOOKKEEPING_WORDS, "", "number", "tally", "marks"),
}


@dataclass
class TabReading:
    name: str
    parts: Parts
    columns: list[Column]
    coded: bool  # it has hand-in codes too
    counting: Counting | None = None  # None while no column holds rolls
    doubt: str = ""  # why it may be no rolls of its own
    counted: bool = True
    settled: bool = False  # the teacher has said whether it counts

    @property
    def tally(self) -> Tally:
        return Tally(self.counting.groups if self.counting else {})


@dataclass
class Reading:
    """`tally` is only a proposal while there are `doubts`, and no answer with `problems`."""

    tabs: list[TabReading] = field(default_factory=list)
    tally: Tally = field(default_factory=lambda: Tally({}))
    private: set[str] = field(default_factory=set)
    trail: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    settles: dict[str, str] = field(default_factory=dict)  # `columns=` for this very reading

    @property
    def only_among_codes(self) -> bool:
        """Whether its figures may be no more than remarks in a chat."""
        return all(tab.coded and not tab.parts.plain for tab in self.tabs)

    def check(self) -> None:
        """Raise ValueError, unless the tally can be trusted."""
        advice = f"columns={json.dumps(self.settles, ensure_ascii=False)}"
        if self.doubts and not self.problems and not self.tally.total:
            raise ValueError(f"No row has an amount. {' '.join(self.doubts[:MOST_SHOWN])}")
        if self.problems and self.doubts:
            guess = f"It was read as {advice}. If that is wrong, pass it with the right roles."
            raise ValueError(" ".join([*self.problems, *self.doubts[:MOST_SHOWN], guess]))
        if self.problems:
            raise ValueError(" ".join(self.problems))
        if self.doubts:
            milks = counted(self.tally.count(amount="milk"), "milk")
            raise ValueError(
                f"{' '.join(self.doubts[:MOST_SHOWN])} To read it as "
                f"{counted(self.tally.total, 'roll')} with {milks}, pass {advice}. If that is "
                "wrong, change a role: amount (one roll in each cell), count (how many times), "
                "action, group or ignore."
            )


def tabs_of(content: str | list[Tab]) -> list[Tab]:
    if isinstance(content, str):
        content = [Tab("", split(content), ours=bool(_OUR_EXPORT.match(content)))]
    tidied = [
        tab._replace(
            rows=[row for n, cells in tab.rows if any((row := Row(n, [*map(tidy, cells)])).cells)]
        )
        for tab in content
    ]
    return [tab for tab in tidied if tab.rows]


def read_tabs(
    tabs: list[Tab], choices: Choices, ordinary_die: bool, discreet: bool = False
) -> Reading:
    """`discreet` messages are fit for a projector. A result with no `tabs` found no rolls."""
    reading, notes = Reading(), []
    for tab in tabs:
        where = f"Sheet {shown(tab.name)}: " if len(tabs) > 1 else ""
        keep = choices.keeps("", f"sheet {tab.name}".strip())
        found = None
        if keep or not tab.hidden:
            found = _read_tab(tab, choices, ordinary_die, discreet)
        if found:
            found.settled = keep is not None
            found.counted = found.counted if keep is None else keep
            reading.tabs.append(found)
        elif not any(_CODE.search(cell) for row in tab.rows for cell in row.cells):
            notes.append(f"{where}left out, as it {'is hidden' if tab.hidden else 'has no rolls'}.")
        elif not discreet:
            notes.append(f"{where}left out, as only a board reads hand-in codes.")
    if reading.tabs and (unused := choices.unused()):
        known = list(dict.fromkeys(c.key for tab in reading.tabs for c in tab.columns))
        there = "" if discreet else f" There are {listed(map(shown, known[:20]), 'and')}."
        raise ValueError(f"There is no column {shown(unused[0])}.{there}")
    _find_repeats([tab for tab in reading.tabs if tab.counting])
    groups: defaultdict[str, Counter[Cell]] = defaultdict(Counter)
    kept = [tab for tab in reading.tabs if tab.counted]
    for found in reading.tabs:
        notes += _gather(reading, found, len(tabs) > 1, discreet)
        for group, cells in found.tally._groups.items() if found.counted else ():
            groups[group or (tidy(found.name) if len(kept) > 1 else "")].update(cells)
    if len(kept) > 1:
        notes.append(f"Added up the sheets {listed((shown(tab.name) for tab in kept), 'and')}.")
    reading.tally = Tally(groups, notes)
    reading.settles = choices.given | reading.settles
    return reading


def _read_tab(tab: Tab, choices: Choices, ordinary_die: bool, discreet: bool) -> TabReading | None:
    coded = {n for n, cells in tab.rows if not tab.ours and _CODE.search("\0".join(cells))}
    rows = [
        Row(n, ["" if _CODE.search(c) else c for c in cells]) if n in coded else Row(n, cells)
        for n, cells in tab.rows
    ]
    rows = [row for row in rows if any(row.cells)]
    parts = parts_of(rows, lambda title: choices.mentions(tab.name, title))
    if coded and not parts.plain:
        # A form's own columns, and the odd "2" in a chat, are no sheet of rolls.
        rows = [row for row in rows if row.number not in coded]
        data = [sum(map(is_data, row.cells)) for row in rows]
        if sum(map(bool, data)) < 3 and max(data, default=0) < len(AMOUNTS):
            return None
        parts = parts_of(rows, lambda title: choices.mentions(tab.name, title))
    if not parts.plain and not any(
        is_data(c) or is_formula(c) for row in parts.body for c in row.cells
    ):
        return None
    columns = _columns(parts)
    for column in columns:
        column.role = choices.role(tab.name, column.letter, column.title) or ""
        column.given = bool(column.role)
    given = {column for column in columns if column.given}
    propose(columns, parts.grid, ordinary_die)
    found = TabReading(tab.name, parts, columns, bool(coded))
    rolled = [column for column in columns if column.role in ("amount", *COUNT_OF)]
    if not rolled:
        if not given and not any(c.doubt or c.role in ("count", "action") for c in columns):
            return None  # such as a list of seats
        found.doubt, found.counted = "has numbers, but no column of amounts", False
        return found
    if parts.header and not parts.grid and numbers_rolls(parts.header):
        for column in {*rolled} - given:
            sure = len(rolled) > 6 or any(each.has_named_faces for each in rolled)
            column.doubt = "" if sure else "may hold rolls, or counts of each face"
    if coded and (not parts.plain or any(not coded.isdisjoint(c.cells) for c in rolled)):
        found.doubt = "has rolls among hand-in codes, which may hold the same rolls"
    found.counting = Counting(
        tab, parts, columns, choices, ordinary_die=ordinary_die, discreet=discreet
    )
    if parts.header and any(c.role == "count" and c.title for c in columns):
        for column in columns:  # as when the comma in 1,200 has split it
            if column.doubt and column.place >= len(parts.header.cells):
                row, cell = next(iter(column.cells.items()))
                problem = f"{shown(cell)} is in a column that has no name. Give it one"
                found.counting.problems += [f"Row {row}: {problem}."] if is_data(cell) else []
    try:
        for column in {*rolled} - given if parts.grid else ():
            if is_amount(column.title):
                read_amount(column.title, ordinary_die)
    except ValueError as error:
        found.counting.problems.insert(0, f"In the header, {error}.")
    return found


def _columns(parts: Parts) -> list[Column]:
    """Each column, with its cells from the rows that may hold rolls."""
    header = parts.header or Row(0, [])
    titles = Counter(title.casefold() for title in header.cells)
    columns = {
        at: Column(at, title, unique=titles[title.casefold()] == 1)
        for at, title in enumerate(header.cells)
        if title
    }
    rows = [row for row in parts.body if row.cells != header.cells and not is_sentence(row)]
    plain = [row for row in rows if not _is_summary(row)]
    for row in plain or rows:
        for at, cell in enumerate(row.cells):
            if cell and at in columns:
                columns[at].cells[row.number] = cell
            elif cell:
                columns[at] = Column(at, "", {row.number: cell})
    if len(columns) > MAX_COLUMNS or len(columns) * len(rows) > MAX_CELLS:
        raise ValueError(
            f"It has more than the limit of {MAX_COLUMNS} columns or {MAX_CELLS:,} cells."
        )
    # Several unknown words over figures may be the names of those who rolled.
    unknown = [
        column
        for column in columns.values()
        if column.word not in _PLAIN_WORDS
        and not (is_data(column.title) or is_total(column.title) or is_derived(column.title))
    ]
    figures = [column for column in unknown if column.has_figures or column.has_faces]
    headed = parts.plain or any(c.title and c not in unknown for c in columns.values())
    for column in unknown if not headed else figures if len(figures) > 1 else ():
        column.private = True
    return sorted(columns.values(), key=lambda column: column.place)


def _is_summary(row: Row) -> bool:
    label = next(cell for cell in row.cells if cell)
    rolls = any(
        heading(cell) in ("milk", "unknown") or (is_data(cell) and not is_figure(cell))
        for cell in row.cells
    )
    return (is_total(label) or is_derived(label)) and not rolls


def _find_repeats(tabs: list[TabReading]) -> None:
    """A workbook may have a tab for each table, but a copy or a summary must not count twice."""
    tallies = [tab.tally for tab in tabs]
    parts = [Part("", tuple(tab.counting.faces.values())) for tab in tabs if tab.counting]
    # A tab's name says too little: "Totals" may be the only place where some rolls are.
    verdicts = summaries(parts) if len(tabs) > 2 else {}
    seen: set[object] = set()
    for at, (tab, tally) in enumerate(zip(tabs, tallies, strict=True)):
        own: set[object] = {
            (group_key(name), *(group.count(amount=face) for face in AMOUNTS))
            for name, group in tally.groups.items()
            if name
        }
        amounts = tuple(tally.count(amount=face) for face in AMOUNTS)
        own |= {amounts} if tally.total else set()
        verdict = verdicts.get(at)
        if verdict and verdict.sure and re.fullmatch(r".*\d", tab.name):
            verdict = verdict._replace(sure=False)
        if not verdict and amounts in seen:
            verdict = Verdict("repeats the rolls on another sheet", False)
        if not verdict and is_derived(tab.name) and tab.counting and tab.counting.problems:
            verdict = Verdict("seems to be worked out from the others", False)
        if verdict and len(tabs) > 1:
            tab.doubt = verdict.why
            tab.counted = tab.counted if tab.settled else not verdict.likely
            tab.settled = tab.settled or verdict.sure
            continue
        if not seen.isdisjoint(own):
            tab.doubt = "repeats a group's rolls from another sheet"
        elif len(tabs) > 1 and (is_total(tab.name) or is_derived(tab.name)):
            tab.doubt = "is named like a summary, but is not the sum of the others"
        seen |= own


def _gather(reading: Reading, tab: TabReading, several: bool, discreet: bool) -> list[str]:
    """Add one tab's problems and doubts to `reading`, and return its notes."""
    where, scope = (f"Sheet {shown(tab.name)}: ", f"{tab.name}!") if several else ("", "")
    alone = not any(other.counting for other in reading.tabs)
    if not tab.counting and (tab.counted or (alone and not tab.settled)):
        reading.problems.append(
            f"{where}There is no column named amount, and none that holds amounts. Each roll's "
            "amount is needed, or a count of each of 1, 2, 3, all and milk."
        )
    elif tab.doubt and not tab.settled:
        reading.doubts.append(f"{f'Sheet {shown(tab.name)}' if several else 'It'} {tab.doubt}.")
        reading.settles[f"sheet {tab.name}".strip()] = "count" if tab.counted else "ignore"
    if not tab.counted or not tab.counting:
        return [f"{where}left out, as {f'it {tab.doubt}' if tab.doubt else 'you said'}."]
    counting = tab.counting
    reading.problems += [where + problem for problem in counting.problems]
    reading.private |= counting.private
    reading.trail += counting.trail
    doubted: defaultdict[str, list[Column]] = defaultdict(list)
    for column in tab.columns:
        if column.doubt:
            doubted[column.doubt].append(column)
    for doubt, columns in doubted.items():
        first, more = columns[0].called(discreet), len(columns) - 1
        like = f", like {counted(more, 'other')}," if more else ""
        reading.doubts.append(f"{where}{first[0].upper()}{first[1:]}{like} {doubt}.")
    for column in tab.columns if doubted else ():
        if column.role != "ignore" or column.has_figures or column.doubt:
            reading.settles[scope + column.key] = column.role
    for row in counting.doubts:
        if not row.settled:
            reading.doubts.append(f"{where}Row {row.row} {row.why}.")
            reading.settles[f"{scope}row {row.row}"] = "count" if row.counted else "ignore"
    notes = list(counting.notes)
    if not tab.parts.header and all(column.role != "count" for column in tab.columns):
        notes.append("There is no header, so each amount was read as one roll.")
    ignored = [column for column in tab.columns if column.role == "ignore" and column.cells]
    ignored = [c for c in ignored if heading(c.title) not in (*BOOKKEEPING_WORDS, "roll")]
    if ignored:
        names = listed((column.called(discreet) for column in ignored[:20]), "and")
        notes.append(f"Left out {names}.")
    return [where + note for note in notes]
