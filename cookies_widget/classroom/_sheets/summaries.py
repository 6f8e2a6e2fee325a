"""Tells by arithmetic which rows, columns or tabs only sum or average the others."""

import re
from collections.abc import Sequence
from operator import add, sub
from typing import NamedTuple

from .spelling import is_derived, is_everyone, is_statistic, is_total

ADDS_UP = "adds up the others"
_FEWEST = 10  # with fewer rolls, a group can equal two others by chance
_NEAR = 0.15  # a sum that was made by hand, or before a correction, is this close
Counts = tuple[float, ...]


class Part(NamedTuple):
    label: str
    counts: Counts  # of each face


class Verdict(NamedTuple):
    why: str  # follows "it", as in "it adds up the others"
    sure: bool
    likely: bool = True  # if not, it is proposed that its rolls count


def summaries(parts: Sequence[Part]) -> dict[int, Verdict]:
    """The parts that are, or may be, no rolls of their own, by their place."""
    found: dict[int, Verdict] = {}
    live = [at for at, part in enumerate(parts) if any(part.counts)]
    said = [at for at in live if is_total(parts[at].label) or is_derived(parts[at].label)]
    plain = sorted({*live} - {*said})
    if not plain:  # with nothing else filled in, the totals are all that there is
        return {at: Verdict("is worked out", True) for at in said if is_derived(parts[at].label)}
    for _ in range(2):  # a total at one end hides one at the other
        for order in (plain, plain[::-1]):
            found |= _sums(parts, [at for at in order if at not in found])
    rest = [at for at in plain if at not in found]
    # With only milks and other rolls to go by, groups often match by chance.
    if coarse := any(part.counts[-1] for part in parts):
        found = {at: found[at]._replace(sure=is_everyone(parts[at].label)) for at in found}
    for end in () if coarse else (-1, -1, 0):
        if len(rest) > 1 and (verdict := _resembles(parts, rest[end], rest)):
            found[rest.pop(end)] = verdict
    for at in rest if len(rest) > 1 else ():
        if is_everyone(parts[at].label) and not _like_the_others(parts, at, rest):
            found[at] = Verdict(
                "is named like a total, but is not the sum of the others", False, False
            )
        elif is_statistic(parts[at].label):
            found[at] = Verdict("may be worked out from the others", False, False)
    for at in said:
        found[at] = Verdict("is a total" if is_total(parts[at].label) else "is worked out", True)
    return found


def _sums(parts: Sequence[Part], order: list[int]) -> dict[int, Verdict]:
    """Parts that equal a run of two or more just before them, or all the others together."""
    found: dict[int, Verdict] = {}
    if len(order) < 3:
        return found
    everything = _sum(parts, order)
    so_far: Counts = (0,) * len(everything)
    starts, edges, kept = {so_far: 0}, {0}, 0
    for at in order:
        label, counts = parts[at]
        start = starts.get(tuple(map(sub, so_far, counts)), kept)
        whole = tuple(map(add, counts, counts)) == everything
        if whole or kept - start >= 2:
            edge, many = whole or start in edges, sum(counts) >= _FEWEST
            alike = _like_the_others(parts, at, order)
            sure = edge and not alike and (many or is_everyone(label))
            if sure or (edge and (whole or not alike)) or (many and not alike):
                found[at] = Verdict(ADDS_UP, sure, sure or (many and not alike))
                edges.add(kept)
                if whole:
                    break
                continue
        so_far, kept = tuple(map(add, so_far, counts)), kept + 1
        starts[so_far] = kept
    return found


def _resembles(parts: Sequence[Part], at: int, everyone: list[int]) -> Verdict | None:
    label, counts = parts[at]
    others = [other for other in everyone if other != at]
    sums, size = _sum(parts, others), len(others)
    if _like_the_others(parts, at, everyone) and all(count % 1 == 0 for count in counts):
        return None
    if size == 1 and counts == sums:
        copied = sum(counts) >= _FEWEST or is_everyone(label)
        return Verdict("repeats the other", is_everyone(label)) if copied else None
    gaps = [abs(count - total / size) for count, total in zip(counts, sums, strict=True)]
    if size > 1 and max(gaps) <= 0.51:
        fractional = any(count % 1 for count in counts)
        if fractional or sum(counts) >= _FEWEST:
            return Verdict(
                f"{'is' if fractional else 'may be'} the average of the others", fractional
            )
    shares = [abs(c - 100 * total / sum(sums)) for c, total in zip(counts, sums, strict=True)]
    if max(shares) <= 1:
        return Verdict("may give the others as percentages", False)
    off = sum(abs(count - total) for count, total in zip(counts, sums, strict=True))
    if size > 1 and sum(counts) >= _FEWEST and off <= _NEAR * sum(sums):
        return Verdict("is nearly the sum of the others", False)
    if not label and all(parts[other].label for other in others):
        return Verdict("has no name, unlike the others", False, False)
    return None


def _sum(parts: Sequence[Part], places: list[int]) -> Counts:
    return tuple(map(sum, zip(*(parts[at].counts for at in places), strict=True)))


def _like_the_others(parts: Sequence[Part], at: int, everyone: list[int]) -> bool:
    """As "Table 3" is like "Table 1", and "C" like "A"."""

    def shape(label: str) -> str:
        return re.sub(r"\d+|\b\w\b", "#", label.casefold())

    own, others = parts[at].label, [parts[n].label for n in everyone[:20] if n != at]
    return bool(own) and (own in others or ("#" in shape(own) and shape(own) in map(shape, others)))
