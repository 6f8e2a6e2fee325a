"""What the labs on the length of a game say."""

from .._text.sentences import Plural, Sentence

BOTS = Plural("{count} {name}", "{count} {name}s")
ACTIONS = {
    "swap": Sentence("swap"),
    "pass_left": Sentence("pass left"),
    "pass_right": Sentence("pass right"),
    "toss": Sentence("toss"),
}
AMOUNTS = {"all": Sentence("all"), "milk": Sentence("milk")}
DICE = {
    "action_die": Sentence("action die: {faces}"),
    "amount_die": Sentence("amount die: {faces}"),
}
SETS_OF = Sentence("sets of {size}")
PARTNERS_CHOOSE = Sentence("partners choose in a swap")
BEFORE_CHANGE = Sentence("{name} (before your change)")

AT_LEAST = Sentence("at least {number}")
OVER = Sentence("over {number}")
NEVER, INFINITE = Sentence("never"), Sentence("infinite")
CUT_OFF = Plural(
    "{name}: {unfinished} of {count} game had no winner after {turns} turns. "
    "It is in the last bar, and the true mean is higher.",
    "{name}: {unfinished} of {count} games had no winner after {turns} turns. "
    "They are in the last bar, and the true mean is higher.",
)
ENDLESS = Sentence("With these rules {share} of games never end.")
MAY_BE_LUCK = Sentence("The gap between the two means is small enough to be luck.")
TIMES_LONGER = Sentence("These games last {times} times as long as the pinned ones, on average.")
TIMES_SHORTER = Sentence("The pinned games last {times} times as long as these, on average.")
LONGER = Sentence("On average these games are {turns} turns longer than the pinned ones.")
SHORTER = Sentence("On average these games are {turns} turns shorter than the pinned ones.")

SLOW_BOT = Sentence(
    "{name} thinks in plain Python, so the lab plays fewer games and its interval is wider."
)
SLOW_RULE = Sentence(
    "The house rule {name} is played in plain Python, so the lab plays fewer games and its "
    "interval is wider."
)
NO_NUMBA = Sentence(
    "Numba is not available here, so the lab plays fewer games and its interval is wider."
)
ONLY_THREE = Sentence(
    "There is an exact curve only for three players, each a Collector or a RandomBot."
)
NEEDS_SCIPY = Sentence("The exact curve needs SciPy, which is not loaded here.")
NOT_SOLVED = Sentence("The exact curve could not be worked out: {error}.")

WON_IN = Plural(
    "On the table: a game that was won in {count} turn ({name}, game {number}).",
    "On the table: a game that was won in {count} turns ({name}, game {number}).",
)
WON_ON_DEAL = Sentence("On the table: a game that was won on the deal ({name}, game {number}).")
NOT_WON = Sentence(
    "On the table: a game that had no winner after {turns} turns ({name}, game {number})."
)
NONE_SO_LONG = Sentence("None of these {games} games is of that length.")
FIXED = Sentence("This lab does not change that.")

YOUR_GAMES = Sentence("Your games")
CLASS_GAMES = Sentence("Your class's games")
THE_CLASS = Sentence("The class's games")
MADE_UP_GAMES = Sentence("A made-up class of Collectors")
LEFT_OUT = Plural(
    "{count} game with other players is left out, since who plays changes the length.",
    "{count} games with other players are left out, since who plays changes the length.",
)
NO_GAMES = Sentence("There are no games yet.")
NEVER_ENDS = Sentence("With these rules a game may never end, so the lab cannot make up a class.")
