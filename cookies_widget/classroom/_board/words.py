"""What the class reads on the board."""

from ..._text.sentences import Plural, Sentence

SEAT = Sentence("seat {seat}")
CLASS_SEAT = Sentence("{name} seat {seat}")
ODD_SEAT = Sentence("seat {seat} (odd class code)")
NO_CLASS = Sentence("No class code")
NUMBERED = Sentence("{name} ({number})")
GAME_OF = Sentence("{name}, game {number}")

PLAYERS = (
    Plural("{count} person", "{count} people"),
    Plural("{count} Collector", "{count} Collectors"),
    Plural("{count} RandomBot", "{count} RandomBots"),
    Plural("{count} CardCounter", "{count} CardCounters"),
    Plural("{count} other bot", "{count} other bots"),
)
WITH_REAL_CARDS = Sentence("{players} with real cards")

STUDENTS = Plural("{count}\N{NO-BREAK SPACE}student", "{count}\N{NO-BREAK SPACE}students")
GROUPS = Plural("{count}\N{NO-BREAK SPACE}group", "{count}\N{NO-BREAK SPACE}groups")
ROLLS = Plural("{count} roll", "{count} rolls")
GAMES = Plural("{count} game", "{count} games")
TURNS = Plural("{count} turn", "{count} turns")
RANGE = Sentence("{low} to {high}")

WHOLE_CLASS = Sentence("Whole class")
SIMULATION = Sentence("Simulation")
EXACT = Sentence("Exact")

HOW_OFTEN_MILK = Sentence("How often does milk come up?")
SHARE_OF_MILK = Sentence("Share of rolls that show milk")
HOW_OFTEN = Sentence("How often does “{event}” come up?")
SHARE_OF = Sentence("Share of rolls that show “{event}”")
HITS = Plural("{hits} in {count} roll", "{hits} in {count} rolls")
HITS_AND_SHARE = Plural("{hits} in {count} roll, {share}", "{hits} in {count} rolls, {share}")
ASSUMED_DIE = Sentence("{share}, with our assumed die")

HOW_MANY_TURNS = Sentence("How many turns does it take to win?")
TURNS_TO_WIN = Sentence("Turns to win, for {players}")
MEAN_TURNS_TO_WIN = Sentence("Mean turns to win, for {players}")
MEAN = Sentence("{mean} turns")
OWN_MEAN = Plural(
    "{mean} turns on average, in {count} game", "{mean} turns on average, in {count} games"
)
GAMES_AND_MEDIAN = Plural("{count} game, median {median}", "{count} games, median {median}")
GAMES_OF = Plural("{count} game, {players}", "{count} games, {players}")

DOT_IS_A_STUDENT = Sentence("A dot is a student.")
DOT_IS_A_GAME = Sentence("A dot is a game.")
DOT_IS_A_MEAN = Sentence("A dot is a student’s mean.")
SQUARE_IS_A_GROUP = Sentence("A square is a group's sheet.")
BAR_IS_AN_INTERVAL = Sentence("A bar is a 95% interval.")
OTHER_PLAYERS = Plural(
    "Not pooled: {count} game of other players.", "Not pooled: {count} games of other players."
)
STAND_INS = Sentence("Collectors sit in for people here, so the class may truly differ.")
ASSUMED_FACES = Sentence("Game lengths depend on the action die, whose faces we assume.")

UNREAD = Sentence("Could not be read")
NOT_KNOWN = Sentence("not known here")

ROLLS_FROM = {
    "table": Plural("{count} roll at the table", "{count} rolls at the table"),
    "pad": Plural("{count} roll on the tally pad", "{count} rolls on the tally pad"),
    "lab": Plural("{count} roll in a dice lab", "{count} rolls in a dice lab"),
    "sheet": Plural("{count} roll on a sheet", "{count} rolls on a sheet"),
}
DOUBTED = {
    None: Sentence("Not counted yet: {what}, from {who}. {why}"),
    False: Sentence("Left out: {what}, from {who}. {why}"),
    True: Sentence("Counted all the same: {what}, from {who}. {why}"),
}
NO_LUCK = Plural(
    "Luck cannot explain “{event}” coming up {count} time.",
    "Luck cannot explain “{event}” coming up {count} times.",
)
TOO_MANY = Sentence("Nobody rolls so often in a lesson.")
TOO_LONG = Plural(
    "Luck cannot explain a game of {count} turn.", "Luck cannot explain a game of {count} turns."
)
LOPSIDED = Sentence("Luck cannot explain how unlike the class's games they are.")
TWINS = {
    None: Plural(
        "{count} computer handed in as {who}. It counts as a student. Is that right?",
        "{count} computers handed in as {who}. Each counts as a student. Is that right?",
    ),
    False: Plural("{count} student typed {who}.", "{count} different students typed {who}."),
    True: Plural(
        "{who} is one student, on {count} computer.", "{who} is one student, on {count} computers."
    ),
}
OTHER_DICE = Sentence("Not counted: the work from {who}, made with other dice.")
MAY_REPEAT = Plural(
    "Not counted yet: {count} roll in {name}, which may be here already.",
    "Not counted yet: {count} rolls in {name}, which may be here already.",
)
EARLIER_WORDING = Sentence("{prompt} (earlier wording)")
UNKNOWN_QUESTION = Sentence("A question that is in no notebook here ({number})")
