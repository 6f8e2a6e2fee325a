"""A turn, from the roll to the check for a winner.

A position knows no luck and no clock: it is told what was rolled, what was drawn and who grabbed
first. `referee.py` checks each move before it gets here.
"""

from collections.abc import Callable, Sequence
from typing import Any

from .cards import HAND_SIZE, MILK, Card, Hand, wins
from .dice import Roll
from .events import Event
from .moves import Move
from .rules import Rules

_ONE = {card: Hand([card]) for card in Card}
_SIDE = {"pass_left": 1, "pass_right": -1}


class Position:
    """Where every card is, and what the game is waiting for."""

    def __init__(self, rules: Rules, deal: Sequence[Hand], first: int) -> None:
        self.rules = rules
        self.seats = range(len(deal))
        self.hands = [list(hand) for hand in deal]
        self.pile: list[Card] = []
        self.turn = 0
        self.roller = first
        self.roll: Roll | None = None
        self.winner: int | None = None
        self.phase = "roll"  # the kind of move that comes next, or "over"
        self.waiting: list[int] = []  # the seats that owe it
        self.count = 0  # how many cards each gives or draws
        self.other = first  # the partner, the milk's new owner, or the hand being looked at
        self.milk_thrower: int | None = None
        self.sealed: dict[int, Hand] = {}  # chosen, but still in their owners' hands
        self.events = [
            Event("deal", 0, seat, None, hand, len(hand)) for seat, hand in enumerate(deal)
        ]
        self._start_turn(first)

    def apply(self, move: Move) -> None:
        _STEPS[move.kind](self, move.seat, move.value)

    # The roll

    def _roll(self, seat: int, roll: Roll) -> None:
        self.turn += 1
        self.roll = roll
        self.events.append(Event("roll", self.turn, seat, roll=roll))
        if roll.amount == "milk":
            self._milk_roll(roll.action)
            return
        self.count = HAND_SIZE if roll.amount == "all" else int(roll.amount)
        if roll.action == "swap":
            self._wait_for("partner", [seat])
        else:
            self._ask_for_cards(list(self.seats))

    # Swap, pass or toss some cards

    def _partner(self, seat: int, partner: int) -> None:
        self.other = partner
        self.events.append(Event("partner", self.turn, seat, partner))
        blind = self.rules.blind_swap and self.count < HAND_SIZE
        self._ask_for_cards([seat] if blind else sorted([seat, partner]))

    def _ask_for_cards(self, seats: list[int]) -> None:
        self._wait_for("give", seats)
        if self.count == HAND_SIZE:  # "all" leaves nothing to choose
            for seat in list(seats):
                self._give(seat, Hand(self.hands[seat]))

    def _give(self, seat: int, cards: Hand) -> None:
        self.sealed[seat] = cards
        self.waiting.remove(seat)
        if self.waiting:
            return
        assert self.roll is not None
        if self.roll.action == "toss":
            self._toss()
        elif self.roll.action in _SIDE:
            side = _SIDE[self.roll.action]
            self._hand_over({giver: (giver + side) % len(self.seats) for giver in self.seats})
        elif self.other in self.sealed:
            self._hand_over({self.roller: self.other, self.other: self.roller})
        else:
            self._wait_for("draw", [self.roller])

    def _draw(self, seat: int, cards: Hand) -> None:
        self._carry(cards, self.hands[self.other], self.hands[seat])
        self.events.append(Event("draw", self.turn, seat, self.other, cards, len(cards)))
        # Cards set aside for a swap go over only now, so that they cannot be drawn back.
        self._hand_over(dict.fromkeys(self.sealed, self.other))

    def _hand_over(self, receivers: dict[int, int]) -> None:
        for giver, receiver in receivers.items():
            cards = self.sealed.pop(giver)
            self._carry(cards, self.hands[giver], self.hands[receiver])
            self.events.append(Event("give", self.turn, giver, receiver, cards, len(cards)))
        self._end_turn()

    # The scramble

    def _toss(self) -> None:
        for seat in self.seats:
            self._throw(seat, self.sealed.pop(seat))
        self._wait_for("grab", list(self.seats))

    def _throw(self, seat: int, cards: Hand) -> None:
        self._carry(cards, self.hands[seat], self.pile)
        self.events.append(Event("throw", self.turn, seat, None, cards, len(cards)))

    def _grab(self, seat: int, card: Card) -> None:
        self.pile.remove(card)
        self.hands[seat].append(card)
        self.events.append(Event("grab", self.turn, seat, None, _ONE[card], 1))
        if self.milk_thrower is not None:
            loser, self.milk_thrower = self.milk_thrower, None
            self._make_up_for_milk(loser, seat)
        elif not self.pile:
            self._even_out()
        elif len(self.hands[seat]) == HAND_SIZE:
            self.waiting.remove(seat)  # it owes no more grabs, but nothing stops it

    # The penalty for grabbing too many

    def too_many(self) -> list[int]:
        return [seat for seat in self.seats if len(self.hands[seat]) > HAND_SIZE]

    def _even_out(self) -> None:
        greedy = self.too_many()
        if not greedy:
            self._end_turn()
            return
        from_roller = [*self.seats[self.roller :], *self.seats[: self.roller]]
        short = next(seat for seat in from_roller if len(self.hands[seat]) < HAND_SIZE)
        if len(greedy) > 1:
            self._wait_for("look", [short])
        else:
            self._look(short, greedy[0])

    def _look(self, seat: int, greedy: int) -> None:
        self.other = greedy
        hand = Hand(self.hands[greedy])
        self.events.append(Event("look", self.turn, seat, greedy, hand, len(hand)))
        self._wait_for("take", [seat])

    def _take(self, seat: int, card: Card) -> None:
        self._carry(_ONE[card], self.hands[self.other], self.hands[seat])
        self.events.append(Event("take", self.turn, seat, self.other, _ONE[card], 1))
        self._even_out()

    # Milk rolls

    def milk_holder(self) -> int:
        return next(seat for seat in self.seats if MILK in self.hands[seat])

    def _milk_roll(self, action: str) -> None:
        holder = self.milk_holder()
        if action == "toss":
            self.milk_thrower = holder
            self._throw(holder, _ONE[MILK])
            self._wait_for("grab", [seat for seat in self.seats if seat != holder])
            return
        owner = self.roller if action == "swap" else (holder + _SIDE[action]) % len(self.seats)
        self.events.append(Event("milk", self.turn, holder, owner, _ONE[MILK], 1))
        if owner == holder:
            self._end_turn()
        else:
            self._carry(_ONE[MILK], self.hands[holder], self.hands[owner])
            self._make_up_for_milk(holder, owner)

    def _make_up_for_milk(self, loser: int, owner: int) -> None:
        self.other, self.count = owner, 1
        self._wait_for("draw", [loser])

    def drawable(self) -> Hand:
        """The seven cards that a blind draw picks from. Milk that just arrived is not one."""
        hand = self.hands[self.other]
        return Hand(hand if len(hand) == HAND_SIZE else [card for card in hand if card != MILK])

    # The end of a turn

    def _end_turn(self) -> None:
        self._start_turn((self.roller + 1) % len(self.seats))

    def _start_turn(self, roller: int) -> None:
        holder = self.milk_holder()
        if wins(self.hands[holder], self.rules.set_size):
            self.winner = holder
            hand = Hand(self.hands[holder])
            self.events.append(Event("win", self.turn, holder, None, hand, len(hand)))
            self._wait_for("over", [])
        else:
            self.roller = roller
            self._wait_for("roll", [roller])

    def _wait_for(self, phase: str, seats: list[int]) -> None:
        self.phase, self.waiting = phase, seats

    @staticmethod
    def _carry(cards: Hand, source: list[Card], target: list[Card]) -> None:
        for card in cards:
            source.remove(card)
        target.extend(cards)


_STEPS: dict[str, Callable[[Position, int, Any], None]] = {
    "roll": Position._roll,
    "partner": Position._partner,
    "give": Position._give,
    "draw": Position._draw,
    "grab": Position._grab,
    "look": Position._look,
    "take": Position._take,
}
