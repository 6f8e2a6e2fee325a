"""The one line that says what to do now, and the words on the button beside it."""

from .._engine.position import Position
from .._support.checks import listed
from .._text.numbers import counted
from .screen import Screen
from .words import Narrator

_BOT_IS = {
    "roll": "is about to roll",
    "partner": "is choosing who to swap with",
    "give": "is choosing cards",
    "draw": "is drawing without looking",
    "grab": "is reaching for a card",
    "look": "is short of cards",
    "take": "is picking a card to take",
}


def prompt(screen: Screen, narrator: Narrator) -> tuple[str, str | None]:
    match = screen.match
    position, due = match.position, screen.due()
    if position.winner is not None:
        return narrator.win(position.events[-1]), None
    if match.stuck:
        return f"{narrator.who(match.stuck[0])} is stuck.", None
    if due is None:
        return "Grab!", None  # in a race the page counts down what is left
    name = match.seats[due].name
    if due not in match.people:
        return f"{name} {_BOT_IS[position.phase]}.", None
    if due not in screen.seats:
        return f"Waiting for {listed(map(narrator.who, match.due()), 'and')}.", None
    if screen.viewer not in (None, due):
        return f"When you have seen your cards, hide them. {name} is next.", None
    if screen.asked() is None:
        return f"Pass the screen to {name}. Everyone else, look away.", None
    line, button = _task(position, due, narrator)
    if narrator.you is None:
        everyone = (
            "Everyone can look. " if position.phase == "grab" and screen.viewer is None else ""
        )
        return f"{everyone}{name}: {line[0].lower()}{line[1:]}", button
    return line, button


def _task(position: Position, seat: int, narrator: Narrator) -> tuple[str, str | None]:
    cards, other = counted(position.count, "card"), narrator.who(position.other)
    roll = position.roll
    if position.phase == "roll" or roll is None:
        if position.turn == 0:
            goal = f"Get {position.rules.set_size} cookies of one flavor and the milk to win."
            return f"{goal} Roll the dice to start.", "Roll"
        return "Your turn. Roll the dice.", "Roll"
    match position.phase:
        case "partner":
            what = "your whole hand" if roll.amount == "all" else cards
            return f"Pick a player to swap {what} with.", None
        case "give" if roll.action == "toss":
            return f"Pick {cards} from your hand to toss into the middle.", f"Toss {cards}"
        case "give" if roll.action == "swap":
            partner = narrator.who(position.other if seat == position.roller else position.roller)
            return f"Pick {cards} from your hand to give to {partner}.", f"Give {cards}"
        case "give":
            side = roll.action.partition("_")[2]
            neighbor = narrator.who((seat + (1 if side == "left" else -1)) % len(position.seats))
            return f"Pick {cards} from your hand to pass {side}, to {neighbor}.", f"Pass {cards}"
        case "draw" if roll.amount == "milk":
            return f"You lost the milk, so draw a card from {other} in return.", "Draw a card"
        case "draw":
            return f"Now draw {cards} from {other}, without looking.", f"Draw {cards}"
        case "grab" if position.milk_thrower is not None:
            return "Luck made you the quickest. Grab the milk!", None
        case "grab":
            return "Your grab. Pick a card from the middle.", None
        case "look":
            return "You are short of cards. Pick a player who grabbed too many.", None
    return f"{other} grabbed too many, so take any card from that hand.", None
