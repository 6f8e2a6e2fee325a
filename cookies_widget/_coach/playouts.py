"""Any point of a game as the kernel starts from it, and the wins from playing on."""

from array import array
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .._engine.cards import HAND_SIZE, Hand
from .._engine.moves import Decision
from .._engine.rules import Rules, unsupported
from .._engine.view import View
from .._kernel import layout
from .._kernel.guesses import follow
from .._kernel.layout import MILK, NOBODY, key_of, packed, words
from .._kernel.machine_code import fastest, is_compiled
from .._kernel.playouts import ROLLED, SCRAMBLING, TO_ROLL, play_on
from . import words as say
from .guesses import Guesses

_NO_CARDS = (0,) * 8
ENOUGH = 2**60


def is_quick() -> bool:
    """Whether playouts run as machine code. The first time, asking may take seconds."""
    return is_compiled(play_on) and is_compiled(follow)


def horizon() -> int:
    """The turns after which a playout stops, with no winner."""
    return 500 if is_quick() else 80


def check_rules(rules: Rules) -> None:
    if unknown := unsupported(rules, layout.RULES):
        raise ValueError(say.UNKNOWN_RULE(rule=unknown[0]))


class Start(NamedTuple):
    """All but the hands. Whatever it leaves open, Collectors and luck decide."""

    stage: int
    roller: int
    roll: int = 0
    other: int = NOBODY
    pile: int = 0
    added: tuple[int, ...] = _NO_CARDS
    given: tuple[int, ...] = _NO_CARDS

    def after(self, seat: int, kind: str, choice: Any) -> "Start":
        """With one more choice made."""
        if kind == "give":
            return self._replace(given=_plus(self.given, seat, packed(choice)))
        if kind in ("partner", "look"):
            return self._replace(other=choice)
        if kind == "grab" and self.stage == ROLLED:  # the milk
            return self._replace(other=seat)
        if kind == "grab":
            card = packed([choice])
            return self._replace(pile=self.pile - card, added=_plus(self.added, seat, card))
        if kind == "take":
            card = packed([choice])
            added = _plus(_plus(self.added, seat, card), self.other, -card)
            return self._replace(other=NOBODY, added=added)
        return self

    def as_collector(self, seat: int, kind: str) -> "Start":
        """With the seat about to choose as a Collector does."""
        return self._replace(other=seat) if kind == "grab" else self

    def holding(self, hands: Sequence[Hand]) -> "Start":
        """With these hands, in place of guesses."""
        added = self.added
        for seat, hand in enumerate(hands):
            added = _plus(added, seat, packed(hand))
        return self._replace(added=added)


def _plus(cards: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return (*cards[:seat], cards[seat] + more, *cards[seat + 1 :])


def open_choice(view: View) -> Decision | None:
    """The choice that the view's seat has now, if it has one."""
    seat, roll, last = view.seat, view.roll, view.events[-1]
    if seat is None or roll is None or roll.amount == "milk" or view.winner is not None:
        return None
    if view.pile:
        return Decision(seat, "grab", 1, view.pile)
    if last.kind == "look":
        return Decision(seat, "take", 1, last.cards or ()) if last.seat == seat else None
    if view.hand_sizes[seat] < HAND_SIZE:
        greedy = (other for other, size in enumerate(view.hand_sizes) if size > HAND_SIZE)
        return Decision(seat, "look", 1, tuple(greedy))
    if last.kind == "roll" and roll.action == "swap":
        others = tuple(other for other in range(view.players) if other != seat)
        return Decision(seat, "partner", 1, others) if seat == view.roller else None
    swapping = seat == last.seat or (seat == last.other and not view.rules.blind_swap)
    if last.kind == "roll" or (last.kind == "partner" and swapping):
        return Decision(seat, "give", int(roll.amount), view.hand)
    return None


def start_at(view: View, kind: str, set_aside: Mapping[int, Hand]) -> Start:
    """Where a game stands that waits for this kind of move. All of it is in anyone's view."""
    if kind == "roll" or view.roll is None:
        return Start(TO_ROLL, view.roller)
    start, last = Start(ROLLED, view.roller, layout.ROLL_CODES[view.roll]), view.events[-1]
    other = NOBODY if last.other is None else last.other
    if view.roll.amount == "milk":
        # The kernel moves the milk and makes up for it in one go, so the milk is put back.
        loser = view.events[-2].seat if last.kind == "grab" else last.seat
        owner = last.seat if last.kind == "grab" else other
        added = _plus(_NO_CARDS, loser, MILK)
        return start._replace(other=owner, added=added if owner < 0 else _plus(added, owner, -MILK))
    if kind in ("grab", "look", "take"):
        looked_at = other if kind == "take" else NOBODY
        return start._replace(stage=SCRAMBLING, other=looked_at, pile=packed(view.pile))
    for seat, cards in set_aside.items():
        start = start.after(seat, "give", cards)
    return start._replace(other=other)


class Playouts:
    """Plays on in laps. In a lap, every start meets the same guesses and the same dice."""

    def __init__(
        self, view: View, seed: str, guesses: Guesses | None = None, groups: int = 1
    ) -> None:
        """With no `guesses`, the starts hold the hands."""
        check_rules(view.rules)
        self._view, self._key, self.laps = view, key_of(f"playouts {seed}"), 0
        self._rolls = array("q", layout.faces_of(view.rules))
        self.groups, self._size = (guesses.groups, guesses.size) if guesses else (groups, 1)
        self._hands = guesses.hands if guesses else words(groups * 2 * view.players)

    def play(
        self, starts: Sequence[Start], turns: int = ENOUGH, laps: int = ENOUGH
    ) -> "array[int]":
        """More laps, until either limit. The wins have 8 seats for each group of each start."""
        rules, wins = self._view.rules, words(len(starts) * self.groups * 8)
        table = self._view.players, len(self._rolls), rules.set_size, rules.blind_swap, horizon()
        work = len(starts), self.groups, self._size, turns, self.laps, self.laps + laps
        rows = array("q", [word for s in starts for word in (*s[:5], *s.added, *s.given)])
        settings = array("q", [self._key, *table, *work])
        self.laps = fastest(play_on)(settings, self._rolls, rows, self._hands, wins)
        return wins
