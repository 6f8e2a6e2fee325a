"""What the coach says."""

from .._text.sentences import Sentence

UNKNOWN_RULE = Sentence("The coach does not know the house rule {rule}, so it cannot give advice.")
ASSUMES = Sentence("The chances suppose that everyone plays on like a Collector.")
PLAYED_ON = Sentence("The best option was played on {games} times, for up to {turns} turns.")
WITHOUT_NUMBA = Sentence("Numba is not available here, so fewer games are played on.")

# Reasons

NOTHING_ELSE = Sentence("There is nothing else to choose.")
WINS_MOST = Sentence("The coach played on from every choice, and this one won most often.")
HALF_EATEN_IS_WORTHLESS = Sentence("A half-eaten cookie is worth nothing.")
BEST_START = Sentence("That keeps {cards}, your best start on a win.")
KEEP_IT_FROM = Sentence("Keep your {flavor}: {name} probably has the milk, and could win with it.")
HARD_TO_COLLECT = Sentence("Someone else is probably collecting {flavor}, so it is hard to get.")
MILK_WINS = Sentence("Nobody can win without the milk.")
WILD_COUNTS = Sentence("A wild counts as any flavor.")
TAKE_IT_FROM = Sentence(
    "{name} probably has the milk, and is collecting {flavor}. Get there first!"
)
ADDS_TO_SET = Sentence("You hold {cards} already, so your set grows.")
PLENTY_LEFT = Sentence("There is more {flavor} in the middle than any other flavor.")
HAS_MILK = Sentence("You know that {name} has the milk.")
PROBABLY_HAS_MILK = Sentence("{name} probably has the milk.")
LIKELIEST_MILK = Sentence("{name} is the likeliest to have the milk.")
HOLDS_YOUR_FLAVOR = Sentence("{name} probably has the most {flavor}, which you are collecting.")
HOLDS_A_WILD = Sentence("{name} is the likeliest to have a wild.")
