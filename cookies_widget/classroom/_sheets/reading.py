"""Reads every tab of a paste or a file, and says what it is unsure of."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..._support.checks import listed, shown
from ..._text.numbers import counted
from ..._work.summary import Cell
from ..._work.tally import Tally
from .cells import Row, Tab
from .choices import Choices
from .column import Column
from .counting import MOST_SHOWN
from .spelling import COLUMNS, group_key, is_bookkeeping, is_derived, is_total, stem, tidy
from .splitting import split
from .summaries import Part, Verdict, summaries
from .tab import CODE, TabReading, read_tab

_OUR_EXPORT = re.compile(r'"group","action","amount","count"\r?\n(?:.*,\d+\r?\n)*\Z')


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
    if any(row.at(0) == "cookies-widget class" for tab in content for row in tab.rows[:1]):
        raise ValueError("It is a live class's file. Open it with Open a class's file.")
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
            found = read_tab(tab, choices, ordinary_die, discreet)
        if found:
            found.settled = keep is not None
            found.counted = found.counted if keep is None else keep
            reading.tabs.append(found)
        elif not any(CODE.search(cell) for row in tab.rows for cell in row.cells):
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
        for group, cells in found.tally.by_group.items() if found.counted else ():
            groups[group or (tidy(found.name) if len(kept) > 1 else "")].update(cells)
    if len(kept) > 1:
        reading.private |= {
            tidy(tab.name) for tab in kept if stem(tab.name) not in COLUMNS["group"]
        }
        notes.append(f"Added up the sheets {listed((shown(tab.name) for tab in kept), 'and')}.")
    reading.tally = Tally(groups, notes)
    reading.settles = choices.given | reading.settles
    return reading


def _find_repeats(tabs: list[TabReading]) -> None:
    """A workbook may have a tab for each table, but a copy or a summary must not count twice."""
    tallies = [tab.tally for tab in tabs]
    parts = [Part("", tuple(tab.counting.faces.values())) for tab in tabs if tab.counting]
    # A tab's name says too little: "Totals" may be the only place where some rolls are.
    verdicts = summaries(parts) if len(tabs) > 2 else {}
    seen: set[object] = set()
    for at, (tab, tally) in enumerate(zip(tabs, tallies, strict=True)):
        own: set[object] = {
            (group_key(name), *group.by_amount.values())
            for name, group in tally.groups.items()
            if name
        }
        amounts = tuple(tally.by_amount.values())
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
    ignored = [c for c in ignored if not is_bookkeeping(c.title) and c.word != "roll"]
    if ignored:
        names = listed((column.called(discreet) for column in ignored[:20]), "and")
        notes.append(f"Left out {names}.")
    return [where + note for note in notes]
