"""The board's chart as plain data. What has not been revealed yet is not in it."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from statistics import fmean, median

from ... import probability
from ..._engine.dice import ACTIONS, AMOUNTS, Amount
from ..._engine.rules import DEFAULT_RULES, Rules
from ..._stats.estimate import Estimate
from ..._stats.mean import mean_estimate
from ..._text.language import translated
from ..._text.numbers import decimal, fixed, percent, whole
from ..._text.sentences import joined
from ..._work.summary import LineUp
from ..._work.tally import NOT_MILK
from .._roll_names import roll_name
from . import reference, words
from .page import Chart, Dot, Event, Mark
from .roster import Roster
from .showing import CLASS, EXACT, SIMULATION, STUDENTS, Showing
from .totals import Rolls, Totals, Who

MOST_DOTS = 2_000


def event(action: str | None, amount: Amount | None) -> Event:
    return {"action": action, "amount": amount, "name": roll_name(action, amount)}


def events(rules: Rules) -> list[Event]:
    actions = [None, *(face for face in ACTIONS if face in rules.action_die)]
    amounts = [None, *(face for face in AMOUNTS if face in rules.amount_die)]
    return [event(action, amount) for action in actions for amount in amounts if action or amount]


def players(line_up: LineUp) -> str:
    names = joined(kind(n) for kind, n in zip(words.PLAYERS, line_up.counts, strict=True) if n)
    return words.WITH_REAL_CARDS(players=names) if line_up.real_cards else names


def rolls_chart(
    totals: Totals, beside: Mapping[str, Totals], rules: Rules, showing: Showing
) -> Chart | None:
    action, amount, step = showing.action, showing.amount, showing.step("rolls")
    bars, lab = showing.intervals["rolls"], "lab" in showing.options
    if not (own := _hits(totals.counts(lab), action, amount)):
        return None
    label, dots, marks, others = Roster(own).label, list[Dot](), list[Mark](), list[Mark]()
    for who, (hits, size) in own.items() if step >= STUDENTS else ():
        text = words.HITS_AND_SHARE(size, hits=whole(hits), share=percent(Fraction(hits, size)))
        dots.append(Dot(name=label(who), seat=who.seat or None, value=hits / size, text=text))
    if step >= CLASS:
        marks.append(_share(words.WHOLE_CLASS(), own.values(), bars))
        for name, other in beside.items():
            if theirs := _hits(other.counts(lab), action, amount):
                others.append(_share(name, theirs.values(), bars))
    if step >= SIMULATION:
        simulated = _hits({Who(""): reference.simulated_rolls(rules)}, action, amount)
        marks.append(_share(words.SIMULATION(), simulated.values(), bars))
    if step >= EXACT:
        exact = probability.roll(action, amount, rules)
        assumed = action and rules.action_die == DEFAULT_RULES.action_die
        detail = words.ASSUMED_DIE(share=percent(exact)) if assumed else percent(exact)
        text = f"{exact.numerator}/{exact.denominator}" if 0 < exact < 1 else whole(exact)
        marks.append(Mark(name=words.EXACT(), value=float(exact), text=text, detail=detail))
    name, milk = roll_name(action, amount), (action, amount) == (None, "milk")
    return {
        "title": words.HOW_OFTEN_MILK() if milk else words.HOW_OFTEN(event=name),
        "axis": words.SHARE_OF_MILK() if milk else words.SHARE_OF(event=name),
        "percent": True,
        "who": _who(own),
        "amount": words.ROLLS(sum(size for _, size in own.values())),
        "dots": dots,
        "marks": marks,
        "beside": others,
        "caption": _legend(dots, marks, words.DOT_IS_A_STUDENT()),
    }


def _hits(rolls: Rolls, action: str | None, amount: Amount | None) -> dict[Who, tuple[int, int]]:
    """Each one's hits and rolls. A tally of the amount die alone says nothing of an action."""
    found = {}
    for who, counts in rolls.items():
        if amount not in (None, "milk") and any(face == NOT_MILK for _, face in counts):
            continue
        known = [(cell, n) for cell, n in counts.items() if cell[0] or not action]
        hits = sum(
            n for cell, n in known if action in (None, cell[0]) and amount in (None, cell[1])
        )
        if size := sum(n for _, n in known):
            found[who] = (hits, size)
    return found


def _share(name: str, counts: Collection[tuple[int, int]], bar: bool) -> Mark:
    hits, size = map(sum, zip(*counts, strict=True))
    text, detail = percent(Fraction(hits, size)), words.HITS(size, hits=whole(hits))
    mark = Mark(name=name, value=hits / size, text=text, detail=detail)
    if bar:
        share = probability.estimate(hits, size)
        mark["low"], mark["high"] = share.low, share.high
        mark["interval"] = words.RANGE(low=percent(share.low), high=percent(share.high))
    return mark


def games_chart(
    totals: Totals, beside: Mapping[str, Totals], rules: Rules, showing: Showing, line_up: LineUp
) -> Chart:
    students, step, bars = totals.games[line_up], showing.step("games"), showing.intervals["games"]
    size, twin = sum(map(len, students.values())), reference.stand_ins(line_up)
    each_game = "eachGame" in showing.options and size <= MOST_DOTS
    dots = _game_dots(students, each_game) if step >= STUDENTS else []
    marks, others = list[Mark](), list[Mark]()
    if step >= CLASS:
        marks.append(_pooled_mean(words.WHOLE_CLASS(), students, bars))
        theirs = {name: other.games.get(line_up) for name, other in beside.items()}
        others = [_pooled_mean(name, games, bars) for name, games in theirs.items() if games]
    if step >= SIMULATION:
        simulated = reference.simulated_length(twin, rules)
        if isinstance(simulated, str):
            marks.append(Mark(name=words.SIMULATION(), missing=simulated))
        else:
            detail = words.GAMES_OF(simulated[1], players=players(twin))
            marks.append(_mean(words.SIMULATION(), simulated[0], detail, bars))
    if step >= EXACT:
        exact = reference.exact_length(twin, rules)
        if isinstance(exact, str):
            marks.append(Mark(name=words.EXACT(), missing=translated(exact)))
        else:
            marks.append(_mean(words.EXACT(), Estimate(exact, exact, exact), players(twin), False))
    caption = _legend(dots, marks, (words.DOT_IS_A_GAME if each_game else words.DOT_IS_A_MEAN)())
    if left := sum(len(own) for by in totals.games.values() for own in by.values()) - size:
        caption.append(words.OTHER_PLAYERS(left))
    if step >= SIMULATION and twin != line_up:
        caption.append(words.STAND_INS())
    if step >= SIMULATION and rules.action_die == DEFAULT_RULES.action_die:
        caption.append(words.ASSUMED_FACES())
    axis = words.TURNS_TO_WIN if each_game else words.MEAN_TURNS_TO_WIN
    return {
        "title": words.HOW_MANY_TURNS(),
        "axis": axis(players=players(line_up)),
        "percent": False,
        "who": _who(students),
        "amount": words.GAMES(size),
        "dots": dots,
        "marks": marks,
        "beside": others,
        "caption": caption,
    }


def _game_dots(students: Mapping[Who, list[int]], each_game: bool) -> list[Dot]:
    label, dots = Roster(students).label, list[Dot]()
    for who, games in students.items():
        if each_game:
            for number, turns in enumerate(games, 1):
                name = words.GAME_OF(name=label(who), number=number)
                dots.append(Dot(name=name, seat=who.seat, value=turns, text=words.TURNS(turns)))
        else:
            text = words.OWN_MEAN(len(games), mean=fixed(fmean(games), 1))
            dots.append(Dot(name=label(who), seat=who.seat, value=fmean(games), text=text))
    return dots


def _pooled_mean(name: str, students: Mapping[Who, list[int]], bar: bool) -> Mark:
    lengths = [turns for games in students.values() for turns in games]
    mean = mean_estimate(lengths) if lengths[1:] else Estimate(lengths[0], lengths[0], lengths[0])
    detail = words.GAMES_AND_MEDIAN(len(lengths), median=decimal(median(lengths)))
    return _mean(name, mean, detail, bar)


def _mean(name: str, mean: Estimate, detail: str, bar: bool) -> Mark:
    places = 2 if mean.high - mean.low < 1 else 1
    value, low, high = (fixed(number, places) for number in (mean.value, mean.low, mean.high))
    mark = Mark(name=name, value=mean.value, text=words.MEAN(mean=value), detail=detail)
    if bar and mean.low < mean.high:
        mark["low"], mark["high"] = mean.low, mean.high
        mark["interval"] = words.RANGE(low=low, high=high)
    return mark


def _who(everyone: Collection[Who]) -> str:
    students = sum(bool(who.seat) for who in everyone)
    kinds = ((words.STUDENTS, students), (words.GROUPS, len(everyone) - students))
    return joined(kind(count) for kind, count in kinds if count)


def _legend(dots: list[Dot], marks: list[Mark], dot: str) -> list[str]:
    shown = {
        dot: any(each["seat"] for each in dots),
        words.SQUARE_IS_A_GROUP(): not all(each["seat"] for each in dots),
        words.BAR_IS_AN_INTERVAL(): any("interval" in mark for mark in marks),
    }
    return [text for text, is_there in shown.items() if is_there]
