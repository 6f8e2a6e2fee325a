"""The board's chart as plain data. What has not been revealed yet is not in it."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import fmean, median
from typing import Any

from ... import probability
from ..._engine.dice import Amount, Roll
from ..._engine.rules import Rules
from ..._stats.estimate import Estimate
from ..._stats.mean import mean_estimate
from ..._text.numbers import counted, percent
from ..._work.summary import LineUp
from . import reference
from .pool import Pool

HIDDEN, STUDENTS, CLASS, SIMULATION, EXACT = range(5)
MOST_DOTS = 2_000
Data = dict[str, Any]


def event_name(action: str | None, amount: Amount | None) -> str:
    if action and amount:
        return f"“{Roll(action, amount)}”"
    if action:
        return f"“{action.replace('_', ' ')}”"
    return "milk" if amount == "milk" else f"“{amount}”"


def _mark(name: str, estimate: Estimate, value: str, ends: Sequence[str], detail: str) -> Data:
    return {
        "name": name,
        "value": estimate.value,
        "low": estimate.low,
        "high": estimate.high,
        "text": value,
        "interval": " to ".join(ends),
        "detail": detail,
    }


def _share(name: str, hits: int, total: int) -> Data:
    share = probability.estimate(hits, total)
    ends = [percent(share.low), percent(share.high)]
    detail = f"{hits:,} in {counted(total, 'roll')}"
    return _mark(name, share, percent(Fraction(hits, total)), ends, detail)


def _mean(name: str, mean: Estimate, detail: str) -> Data:
    places = 2 if mean.high - mean.low < 1 else 1
    value, *ends = (f"{number:,.{places}f}" for number in (mean.value, mean.low, mean.high))
    return _mark(name, mean, f"{value} turns", ends if mean.low < mean.high else [], detail)


def rolls_chart(
    pool: Pool, rules: Rules, action: str | None, amount: Amount | None, lab: bool, step: int
) -> Data | None:
    tally = pool.tally(lab).with_actions if action else pool.tally(lab)
    if not tally.total:
        return None
    event, seats = event_name(action, amount), {str(seat): seat for seat in pool.students}
    dots = []
    for name, group in tally.groups.items() if step >= STUDENTS else ():
        hits = group.count(action, amount)
        share = percent(Fraction(hits, group.total))
        dots.append(
            {
                "name": pool.roster.label(seats[name]) if name in seats else name,
                "seat": seats[name].number if name in seats else None,
                "value": hits / group.total,
                "text": f"{hits:,} in {counted(group.total, 'roll')}, {share}",
            }
        )
    marks: list[Data] = []
    if step >= CLASS:
        marks.append(_share("Whole class", tally.count(action, amount), tally.total))
    if step >= SIMULATION:
        simulated = reference.simulated_rolls(rules)
        marks.append(_share("Simulation", simulated.count(action, amount), simulated.total))
    if step >= EXACT:
        exact = probability.roll(action, amount, rules)
        usual = Rules().action_die == rules.action_die
        marks.append(
            {
                "name": "Exact",
                "value": float(exact),
                "text": f"{exact.numerator}/{exact.denominator}" if 0 < exact < 1 else str(+exact),
                "interval": "",
                "detail": percent(exact) + (", with our assumed die" if action and usual else ""),
            }
        )
    groups = len(tally.groups)
    students = sum(name in seats for name in tally.groups)
    return {
        "title": f"How often does {event} come up?",
        "axis": f"Share of rolls that show {event}",
        "dot": "a student",
        "percent": True,
        "who": _who(students, groups - students),
        "amount": counted(tally.total, "roll"),
        "dots": dots,
        "marks": marks,
        "note": "",
    }


def games_chart(pool: Pool, rules: Rules, set_up: LineUp, each_game: bool, step: int) -> Data:
    students = pool.lengths()[set_up]
    lengths = [turns for games in students.values() for turns in games]
    dots = [
        {
            "name": pool.roster.label(seat),
            "seat": seat.number,
            "value": fmean(games),
            "text": f"{fmean(games):.1f} turns on average, in {counted(len(games), 'game')}",
        }
        for seat, games in students.items()
        if step >= STUDENTS
    ]
    each_game = each_game and len(lengths) <= MOST_DOTS
    if each_game and dots:
        dots = [
            {
                "name": f"{pool.roster.label(seat)}, game {number}",
                "seat": seat.number,
                "value": turns,
                "text": counted(turns, "turn"),
            }
            for seat, games in students.items()
            for number, turns in enumerate(games, 1)
        ]
    marks, twin = [], reference.stand_ins(set_up)
    if step >= CLASS:
        mean = (
            mean_estimate(lengths)
            if len(lengths) > 1
            else Estimate(lengths[0], lengths[0], lengths[0])
        )
        detail = f"{counted(len(lengths), 'game')}, median {median(lengths):g}"
        marks.append(_mean("Whole class", mean, detail))
    if step >= SIMULATION:
        simulated = reference.simulated_length(twin, rules)
        if isinstance(simulated, str):
            marks.append({"name": "Simulation", "missing": simulated})
        else:
            marks.append(_mean("Simulation", simulated[0], f"{simulated[1]:,} games, {twin}"))
    if step >= EXACT:
        exact = reference.exact_length(twin, rules)
        if isinstance(exact, str):
            marks.append({"name": "Exact", "missing": exact})
        else:
            text = f"{exact:.2f} turns"
            mark = {"name": "Exact", "value": exact, "text": text, "interval": ""}
            marks.append({**mark, "detail": str(twin)})
    notes = []
    if step >= SIMULATION and twin != set_up:
        notes.append("Collectors sit in for people here, so the class may truly differ.")
    if step >= SIMULATION and Rules().action_die == rules.action_die:
        notes.append("Game lengths depend on the action die, whose faces we assume.")
    return {
        "title": "How many turns does it take to win?",
        "axis": f"{'Turns' if each_game else 'Mean turns'} to win, for {set_up}",
        "dot": "a game" if each_game else "a student’s mean",
        "percent": False,
        "who": _who(len(students), 0),
        "amount": counted(len(lengths), "game"),
        "dots": dots,
        "marks": marks,
        "note": " ".join(notes),
    }


def without_intervals(chart: Data) -> Data:
    marks = [{k: v for k, v in mark.items() if k not in ("low", "high")} for mark in chart["marks"]]
    return chart | {"marks": [mark | {"interval": ""} for mark in marks]}


def _who(students: int, groups: int) -> str:
    parts = [counted(n, noun) for n, noun in ((students, "student"), (groups, "group")) if n]
    return " and ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
