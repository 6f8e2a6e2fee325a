"""Which moves are legal. Nothing here changes a position."""

from typing import Any

from .._support.checks import listed, shown, whole_number
from .cards import Hand, as_card, as_hand, label
from .dice import Roll
from .moves import TASKS, Decision, Move
from .position import Position


def choices(position: Position, seat: int) -> tuple[Any, ...]:
    """The cards or seats that `seat` now chooses among."""
    match position.phase:
        case "grab":
            return Hand(position.pile)
        case "give":
            return Hand(position.hands[seat])
        case "take":
            return Hand(position.hands[position.other])
        case "partner":
            return tuple(other for other in position.seats if other != seat)
        case "look":
            return tuple(position.too_many())
    return (position.phase,)


def decision(position: Position, seat: int) -> Decision:
    count = position.count if position.phase in ("give", "draw") else 1
    return Decision(seat, position.phase, count, choices(position, seat))


def waiting_seats(position: Position) -> str:
    """'seat 2', or 'seats 0, 1 and 3'."""
    return f"{'seat' if len(position.waiting) == 1 else 'seats'} {listed(position.waiting, 'and')}"


def check_turn(position: Position, seat: int) -> None:
    """Raise unless `seat` may move now."""
    if seat in position.waiting:
        return
    if position.winner is not None:
        raise ValueError(f"The game is over: seat {position.winner} won. Start a new one.")
    if position.phase == "grab" and position.milk_thrower is None:
        return  # grabbing too many is allowed, and punished
    if seat == position.milk_thrower:
        raise ValueError(f"Seat {seat} threw the milk, so only the other seats may grab it.")
    raise ValueError(
        f"It is not seat {seat}'s move: {waiting_seats(position)} must {TASKS[position.phase]}."
    )


def checked(position: Position, seat: int, value: Any) -> Move:
    """The move that `value` stands for, or an error that says what would be right."""
    kind = position.phase
    if kind in ("grab", "take"):
        value = as_card(value)
        cards = position.pile if kind == "grab" else position.hands[position.other]
        if value not in cards:
            raise ValueError(f"There is no {label(value)} to {kind}. Choose from: {Hand(cards)}.")
    elif kind in ("give", "draw"):
        value = as_hand(value)
        _check_cards(position, seat, value)
    elif kind == "roll":
        _check_roll(position, value)
    else:
        value = whole_number(value, 0, len(position.seats) - 1, "The chosen seat")
        if value not in choices(position, seat):
            raise ValueError(
                f"Seat {seat} must {TASKS[kind]}: "
                f"seat {listed(choices(position, seat))}, not {value}."
            )
    return Move(seat, kind, value)


def _check_cards(position: Position, seat: int, cards: Hand) -> None:
    kind, count = position.phase, position.count
    if len(cards) != count:
        noun = "card" if count == 1 else "cards"
        raise ValueError(f"Seat {seat} must {kind} {count} {noun}, not {len(cards)}.")
    held = position.hands[seat] if kind == "give" else position.drawable()
    for card in cards:
        if cards.count(card) > held.count(card):
            raise ValueError(f"Seat {seat} cannot {kind} {cards}. Choose from: {Hand(held)}.")


def _check_roll(position: Position, roll: Roll) -> None:
    rules = position.rules
    for face, die in ((roll.action, rules.action_die), (roll.amount, rules.amount_die)):
        if face not in die:
            raise ValueError(f"{shown(face)} is not on this game's dice.")
