"""Games set up by hand, with the luck chosen by the test."""

from cookies_widget import Game, Rules
from cookies_widget._engine.cards import FLAVORS, as_hand, deck
from cookies_widget._engine.dice import Roll, as_amount
from cookies_widget._engine.moves import Move
from cookies_widget._engine.record import Record, to_json

CHIP, SANDWICH, GINGER, FORTUNE = "chocolate_chip", "sandwich", "gingerbread", "fortune"
LETTERS = {"M": "milk", "W": "wild", "H": "half_eaten"}
LETTERS |= {"c": CHIP, "s": SANDWICH, "g": GINGER, "f": FORTUNE}
_LETTER_OF = {name: letter for letter, name in LETTERS.items()}

# Four hands, a letter a card, in deck order. Seat 1 has the milk, and nobody is near a win.
DEAL = ("Wcccssg", "Mccssgf", "WcsggfH", "sggffff")


def cards(letters):
    return as_hand([LETTERS[letter] for letter in letters])


def letters(hand):
    return "".join(_LETTER_OF[card] for card in hand)


def dealt(deal=DEAL, *, first=0, seed="test", **rules):
    flavors, hands = FLAVORS[: len(deal)], [cards(hand) for hand in deal]
    assert sorted(card for hand in hands for card in hand) == sorted(deck(flavors))
    return Game._replay(Record(Rules(**rules), flavors, first, hands, seed=seed))


def rolled(faces, deal=DEAL, **options):
    return roll(dealt(deal, **options), faces)


def roll(game, faces):
    action, amount = faces.split()
    game._force(Move(game.pending[0].seat, "roll", Roll(action, as_amount(amount))))
    return game


def give(game, *gifts):
    """Each seat in order chooses its cards."""
    for seat, gift in enumerate(gifts):
        game.play(seat, cards(gift))
    return game


def grab(game, grabs):
    """Play single cards, written as seat then letter: "0c 2W"."""
    for seat, letter in grabs.split():
        game.play(int(seat), LETTERS[letter])
    return game


def draw(game, drawn):
    game._force(Move(game.pending[0].seat, "draw", cards(drawn)))
    return game


def hands(game):
    return tuple(letters(game.view(seat).hand) for seat in range(game.players))


def owed(game):
    return [(decision.seat, decision.kind) for decision in game.pending]


def everything(game):
    """All that can be learned from a game, for comparing two games or two moments."""
    views = [game.view(seat) for seat in (None, *range(game.players))]
    return views, game.pending, to_json(game._record)


def random_move(game, rng):
    """Any legal move, now and then a grab too many."""
    decision = rng.choice(game.pending)
    seat = decision.seat
    if decision.kind == "grab" and game.roll.amount != "milk" and rng.random() < 0.3:
        seat = rng.randrange(game.players)
    return seat, rng.choice(decision.options)


def within_chance(count, trials, chance):
    """Whether `count` is within four standard errors of what `chance` predicts."""
    return abs(count - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5
