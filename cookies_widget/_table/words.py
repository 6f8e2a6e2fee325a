"""The table's sentences."""

from typing import NamedTuple

from .._engine.cards import Card
from .._text.sentences import Plural, Sentence


class About(NamedTuple):
    """A sentence about {name}, as told to others, to that player, and to the {other} player."""

    they: Sentence
    you: Sentence
    to_you: Sentence | None = None


YOU = Sentence("You")
UNNAMED = {
    "Host": Sentence("Host"),
    "Player": Sentence("Player {number}"),
    "Seat": Sentence("Seat {number}"),
}
OR = Sentence("{first} or {last}")
CARDS = Plural("{count} card", "{count} cards")
WHOLE_HAND = Sentence("all seven cards")
TURNS = Plural("{count} turn", "{count} turns")
GAMES = Plural("{count} game", "{count} games")
ROLLS = Plural("{count} roll", "{count} rolls")

KINDS = {
    Card.MILK: Sentence("milk"),
    Card.WILD: Sentence("wild"),
    Card.CHOCOLATE_CHIP: Sentence("chocolate chip"),
    Card.SANDWICH: Sentence("sandwich"),
    Card.GINGERBREAD: Sentence("gingerbread"),
    Card.FORTUNE: Sentence("fortune"),
    Card.ICED_SUGAR: Sentence("iced sugar"),
    Card.MACADAMIA: Sentence("macadamia"),
    Card.FUDGE_SWIRL: Sentence("fudge swirl"),
    Card.JAM: Sentence("jam"),
    Card.HALF_EATEN: Sentence("half-eaten"),
}
THE_MILK = Sentence("the milk")
SO_MANY = {
    Card.WILD: Plural("a wild", "{count} wilds"),
    Card.CHOCOLATE_CHIP: Plural("a chocolate chip cookie", "{count} chocolate chip cookies"),
    Card.SANDWICH: Plural("a sandwich cookie", "{count} sandwich cookies"),
    Card.GINGERBREAD: Plural("a gingerbread cookie", "{count} gingerbread cookies"),
    Card.FORTUNE: Plural("a fortune cookie", "{count} fortune cookies"),
    Card.ICED_SUGAR: Plural("an iced sugar cookie", "{count} iced sugar cookies"),
    Card.MACADAMIA: Plural("a macadamia cookie", "{count} macadamia cookies"),
    Card.FUDGE_SWIRL: Plural("a fudge swirl cookie", "{count} fudge swirl cookies"),
    Card.JAM: Plural("a jam cookie", "{count} jam cookies"),
    Card.HALF_EATEN: Plural("a half-eaten cookie", "{count} half-eaten cookies"),
}

# The dice

ALL = Sentence("all")
ROLL = {
    "swap": Sentence("swap {amount}"),
    "toss": Sentence("toss {amount}"),
    "pass_left": Sentence("pass {amount} left"),
    "pass_right": Sentence("pass {amount} right"),
}
THEIR_WHOLE_HAND = Sentence("their whole hand")
MEANS = {
    "swap": Sentence("The roller trades {cards} with one other player."),
    "toss": Sentence("Everyone throws in {cards}, then grabs cards until they have seven again."),
    "pass_left": Sentence("Everyone passes {cards} to the left (clockwise)."),
    "pass_right": Sentence("Everyone passes {cards} to the right (counterclockwise)."),
}
MILK_MEANS = {
    "swap": Sentence("The roller gets the milk."),
    "toss": Sentence("Whoever has the milk throws it, and the others race for it."),
    "pass_left": Sentence("Whoever has the milk passes it to the left (clockwise)."),
    "pass_right": Sentence("Whoever has the milk passes it to the right (counterclockwise)."),
}

# What happened

DEALT = Sentence("Everyone was dealt 7 cards.")
ALL_THREW = Sentence("Everyone threw in {cards}.")
ALL_PASSED = Sentence("Everyone passed {cards}.")
DID = {
    "roll": About(Sentence("{name} rolled “{roll}”."), Sentence("You rolled “{roll}”.")),
    "partner": About(
        Sentence("{name} chose to swap with {other}."),
        Sentence("You chose to swap with {other}."),
        Sentence("{name} chose to swap with you."),
    ),
    "give": About(
        Sentence("{name} gave {cards} to {other}."),
        Sentence("You gave {cards} to {other}."),
        Sentence("{name} gave {cards} to you."),
    ),
    "draw": About(
        Sentence("{name} drew {cards} from {other}."),
        Sentence("You drew {cards} from {other}."),
        Sentence("{name} drew {cards} from you."),
    ),
    "milk": About(
        Sentence("{name} had the milk, and gave it to {other}."),
        Sentence("You had the milk, and gave it to {other}."),
        Sentence("{name} had the milk, and gave it to you."),
    ),
    "throw": About(Sentence("{name} threw in {cards}."), Sentence("You threw in {cards}.")),
    "grab": About(Sentence("{name} grabbed {cards}."), Sentence("You grabbed {cards}.")),
    "look": About(
        Sentence("{other} grabbed too many, so {name} got to look at {other}'s hand."),
        Sentence("{other} grabbed too many, so you got to look at {other}'s hand."),
        Sentence("You grabbed too many, so {name} got to look at your hand."),
    ),
    "take": About(
        Sentence("{name} took {cards} from {other}."),
        Sentence("You took {cards} from {other}."),
        Sentence("{name} took {cards} from you."),
    ),
}
DID_FOR_MILK = {
    "draw": About(
        Sentence("{name} drew {cards} from {other}, in return for the milk."),
        Sentence("You drew {cards} from {other}, in return for the milk."),
        Sentence("{name} drew {cards} from you, in return for the milk."),
    ),
    "grab": About(
        Sentence("{name} got to the milk first."), Sentence("You got to the milk first.")
    ),
}
KEPT_MILK = About(
    Sentence("{name} had the milk already, so it stayed put."),
    Sentence("You had the milk already, so it stayed put."),
)
WON = About(
    Sentence("{name} won in {turns}, with {cards}."), Sentence("You won in {turns}, with {cards}.")
)
WON_ON_THE_DEAL = About(
    Sentence("{name} won on the deal, with {cards}."),
    Sentence("You won on the deal, with {cards}."),
)
DEAL_COUNTS = Sentence(
    "Hands are checked before the first roll, so this rare piece of luck counts."
)
BEATEN = Sentence("{name} got the last {kind} {seconds} s before you.")
BEATEN_TO_MILK = Sentence("{name} got the milk {seconds} s before you.")

# What to do now

BOT_IS = {
    "roll": Sentence("{name} is about to roll."),
    "partner": Sentence("{name} is choosing who to swap with."),
    "give": Sentence("{name} is choosing cards."),
    "draw": Sentence("{name} is drawing without looking."),
    "grab": Sentence("{name} is reaching for a card."),
    "look": Sentence("{name} is short of cards."),
    "take": Sentence("{name} is picking a card to take."),
}
STUCK = Sentence("{name} is stuck.")
BOT_FAILED = Sentence("Its code failed. The host can replace it.")
GRAB = Sentence("Grab!")
PAUSED = Sentence("Paused.")
THEY_RACE = Sentence("They race for the cards in the middle.")
WAITING_FOR = Sentence("Waiting for {names}.")
WAITING_FOR_ANYONE = Sentence("The game is waiting for someone to sit down.")
HIDE_THEM = Sentence("When you have seen your cards, hide them. {name} is next.")
PASS_THE_SCREEN = Sentence("Pass the screen to {name}. Everyone else, look away.")
TO_ONE = Sentence("{name}: {task}")
TO_ONE_OPENLY = Sentence("Everyone can look. {name}: {task}")
FIRST_ROLL = Sentence(
    "Get {count} cookies of one flavor and the milk to win. Roll the dice to start."
)
YOUR_ROLL = Sentence("Your turn. Roll the dice.")
PICK_PARTNER = Sentence("Pick a player to swap {cards} with.")
PICK_PARTNER_FOR_ALL = Sentence("Pick a player to swap your whole hand with.")
PICK_CARDS = {
    "toss": Sentence("Pick {cards} from your hand to toss into the middle."),
    "swap": Sentence("Pick {cards} from your hand to give to {other}."),
    "pass_left": Sentence("Pick {cards} from your hand to pass left, to {other}."),
    "pass_right": Sentence("Pick {cards} from your hand to pass right, to {other}."),
}
DRAW_FOR_MILK = Sentence("You lost the milk, so draw a card from {other} in return.")
DRAW = Sentence("Now draw {cards} from {other}, without looking.")
GRAB_MILK = Sentence("Luck made you the quickest. Grab the milk!")
YOUR_GRAB = Sentence("Your grab. Pick a card from the middle.")
LOOK = Sentence("You are short of cards. Pick a player who grabbed too many.")
TAKE = Sentence("{other} grabbed too many, so take any card from that hand.")
ROLL_BUTTON = Sentence("Roll")
GIVE_BUTTON = {
    "toss": Sentence("Toss {cards}"),
    "swap": Sentence("Give {cards}"),
    **dict.fromkeys(["pass_left", "pass_right"], Sentence("Pass {cards}")),
}
DRAW_BUTTON = Sentence("Draw {cards}")
DRAW_ONE_BUTTON = Sentence("Draw a card")

# The match

WON_SO_MANY = About(
    Sentence("{name} won {wins} of {games}."), Sentence("You won {wins} of {games}.")
)
QUICKEST = About(
    Sentence("{name}'s quickest grab took {seconds} seconds."),
    Sentence("Your quickest grab took {seconds} seconds."),
)
LUCK_GIVES = Sentence("Luck alone would give each player {sum} wins on average.")
LUCK_GIVES_ONE = Sentence("Luck alone would give each player {sum} win on average.")
LUCK_GIVES_SEAT = Sentence(
    "Someone joined during the match. Luck alone would give this seat {sum} wins on average."
)
LUCK_REACHES = Plural(
    "It gives a player {count} win in {chance} of matches.",
    "It gives a player {count} wins in {chance} of matches.",
)
LUCK_REACHES_AT_LEAST = Plural(
    "It gives a player at least {count} win in {chance} of matches.",
    "It gives a player at least {count} wins in {chance} of matches.",
)
NO_BOT = Sentence("A game does not store a bot's code, so a Collector plays on for {bots}.")
NEWS = {
    "dealt": Sentence("The host has started a new match."),
    "opened": Sentence("The host has opened a saved game."),
    "review": Sentence("A new game is on the table, so your review has closed."),
    "unseated": Sentence("There is no seat for you in this game."),
    "timed": Sentence("The host has made each toss a race."),
    "untimed": Sentence("The host has switched off the race, so luck picks who grabs next."),
    "set_size": Sentence("New house rule: it takes {size} cookies of one flavor to win."),
    "blind": Sentence("New house rule: swaps are drawn without looking."),
    "chosen": Sentence("New house rule: in a swap, each player chooses what to give."),
    "action_die": Sentence("The action die has new faces."),
    "amount_die": Sentence("The amount die has new faces."),
    "refused": Sentence("The host did not give you that seat."),
    "moved": Sentence("The host has given your seat to another device."),
    "link": Sentence("Another program has the room's port, so send your friends the new link."),
}

# The odds

MILK_MARK = Sentence("Milk is on {milks} of {faces}, so the mark is {chance}.")
FACES = Plural("{count} face", "{count} faces")
EXPECT = Sentence("In {rolls}, expect {expected}.")
ROLL_CHANCE = Sentence("Chance of rolling “{roll}”")
ROLL_WORKING = Sentence("{action} of {actions} action faces × {amount} of {amounts} amount faces.")
ASSUMED_DIE = Sentence("We had to assume the action die's faces.")
DRAW_CHANCE = Sentence("Chance that this draw helps ({cards})")
DRAW_CHANCE_NONE = Sentence("Chance that this draw helps")
NOTHING_HELPS = Sentence("You have all the cookies that you need, and cannot draw the milk.")
DRAW_ASSUMPTION = Sentence(
    "This leaves out the cards that you have traced to other hands, and treats the rest as equally "
    "likely. Players keep their best cards, so it is an estimate."
)
KNOWN = Sentence("You know that {name} holds {cards}.")
UNKNOWN = Plural(
    "That hand has {count} unknown card. Of the {pool} that could be there, {duds} would not help.",
    "That hand has {count} unknown cards. Of the {pool} that could be there, {duds} would not "
    "help.",
)
ALL_HELP = Sentence("So every possible draw helps.")
WAYS = Sentence("There are {ways} ways to draw {count} of 7.")
NO_HELP_KNOWN = Sentence("No help from {known} known: {product}.")
NO_HELP_UNKNOWN = Sentence("No help from {unknown} unknown: {product}.")
NO_HELP_BOTH = Sentence("No help from {known} known and {unknown} unknown: {product}.")
NO_HELP_IN_ALL = Sentence("No help in all: {chance}.")
SO_THE_CHANCE = Sentence("So the chance is 1 − {chance}.")

# The coach

CHOICE = {
    "give": Sentence("Let go of {cards}"),
    "grab": Sentence("Grab {cards}"),
    "take": Sentence("Take {cards}"),
    "partner": Sentence("Swap with {name}"),
    "look": Sentence("Look at {name}'s hand"),
}
PURE_LUCK = Sentence("This step is pure luck, so there is nothing to decide.")
ABOUT_THE_SAME = Sentence("That is about the same as the coach's choice, “{best}”.")
BETTER = Sentence("“{best}” was better.")
BETTER_BY = Sentence("“{best}” wins about {points} more in 100 games.")
GRAPH_METHOD = Sentence(
    "The lines come from playing each position on for up to {turns} turns, with every hand known."
)
PARTS = {
    "deal": Sentence("The deal"),
    "dice": Sentence("The dice and other luck"),
    "others": Sentence("The others' choices"),
    "own": Sentence("Own choices"),
}
SPLIT_NOTE = Sentence("Each part is in points of chance, give or take {points}.")

# Refusals

NO_HINT = Sentence("A hint needs it to be your move, with your hand showing.")
WON_BY_THEN = Sentence("The game is won by then. Go back a turn or more to play on.")
NOT_INVITED = Sentence("This table is not open to guests. Ask its host to invite you.")
MOVED_ON = Sentence("The game had moved on before that click arrived, so it changed nothing.")
HOST_ONLY = Sentence("Only the host can do that.")
NOT_HERE = Sentence("This table cannot do that.")
OWN_GRABS = Sentence("Only your own grabs count.")
SIT_FIRST = Sentence("Sit down first.")
WAIT_FOR_GO = Sentence("Not yet! Wait for Go.")
NO_HANDS = Sentence("You have no hands left to grab with.")
REVIEW_LATER = Sentence("A review shows every hand, so it opens when the game is over.")
REVIEW_UNASKED = Sentence("This game is still in play, and a review shows every hand.")
ODDS_HELD = Sentence("Your teacher will reveal the answers.")
SAME_NAME = Sentence("Two players are called {name}. Give each their own name.")
NAME_TAKEN = Sentence("Someone at the table is called {name}. Pick another name.")
NEEDS_NAME = Sentence("Player {number} needs a name.")
NO_FACES = {
    "action_die": Sentence("The action die has no faces. Give it at least one."),
    "amount_die": Sentence("The amount die has no faces. Give it at least one."),
}
BAD_FORM = Sentence("The new game's settings could not be read.")
NO_SUCH_SAVE = Sentence("There is no saved game called {name} in this folder.")
FULL = Sentence("All {count} seats are taken. You can stay and watch.")
LOCKED = Sentence(
    "The host has locked this table. Ask them to unlock it, and then reload this page."
)
REMOVED = Sentence("The host has removed you from this table.")
