"""The one line that says what to do now, and the words on the button beside it."""

from .._engine.position import Position
from .._text.sentences import joined
from . import words
from .narrator import Narrator
from .screen import Screen


def prompt(screen: Screen, narrator: Narrator) -> tuple[str, str | None]:
    match = screen.match
    position, due = match.position, screen.due()
    if position.winner is not None:
        return narrator.win(position.events[-1]), None
    if match.stuck:
        return words.STUCK(name=narrator.names[match.stuck[0]]), None
    if due is None:
        return words.GRAB(), None  # in a race the page counts down what is left
    name = match.seats[due].name
    if due not in match.people:
        return words.BOT_IS[position.phase](name=name), None
    if due not in screen.seats:
        return words.WAITING_FOR(names=joined(map(narrator.who, match.due()))), None
    if screen.viewer not in (None, due):
        return words.HIDE_THEM(name=name), None
    if screen.asked() is None:
        return words.PASS_THE_SCREEN(name=name), None
    line, button = _task(position, due, narrator)
    if narrator.you is None:
        openly = position.phase == "grab" and screen.viewer is None
        to_one = words.TO_ONE_OPENLY if openly else words.TO_ONE
        line = to_one(name=name, task=line[0].lower() + line[1:])
    return line, button


def _task(position: Position, seat: int, narrator: Narrator) -> tuple[str, str | None]:
    cards, roll = words.CARDS(position.count), position.roll
    if position.phase == "roll" or roll is None:
        first = words.FIRST_ROLL(count=position.rules.set_size)
        return words.YOUR_ROLL() if position.turn else first, words.ROLL_BUTTON()
    other = narrator.names[position.other]
    match position.phase:
        case "partner" if roll.amount == "all":
            return words.PICK_PARTNER_FOR_ALL(), None
        case "partner":
            return words.PICK_PARTNER(cards=cards), None
        case "give":
            to = seat + (1 if roll.action == "pass_left" else -1)
            if roll.action == "swap":
                to = position.other if seat == position.roller else position.roller
            other = narrator.names[to % len(position.seats)]
            line = words.PICK_CARDS[roll.action](cards=cards, other=other)
            return line, words.GIVE_BUTTON[roll.action](cards=cards)
        case "draw" if roll.amount == "milk":
            return words.DRAW_FOR_MILK(other=other), words.DRAW_ONE_BUTTON()
        case "draw":
            return words.DRAW(cards=cards, other=other), words.DRAW_BUTTON(cards=cards)
        case "grab":
            return words.YOUR_GRAB() if position.milk_thrower is None else words.GRAB_MILK(), None
        case "look":
            return words.LOOK(), None
    return words.TAKE(other=other), None
