"""Moves many guesses at the hidden hands through what one seat saw: a particle filter.

It knows no rules. It is told which cards went where, and supposes that unseen ones were chosen as a
Collector would. A guess that lacks a card that was shown is mended. Then each guess is copied or
dropped, by how well it explains what happened.

A guess is a word for each hand, and then one for the cards lying face down in front of each seat.
"""

from .games import any_of, any_of_pile, at_least, give, has_set, least_wanted, most_wanted, size_of
from .instructions import Words, below, eight_words, either, lowest_place, stream
from .layout import EACH, HAND, MILK

# A step is its kind, a seat, some cards, one more number, and the cards that each seat surely has.
SURE, STEP = 4, 12
(
    SHUFFLE,  # forget all but what is sure; the cards are the rest of the deck
    ADD,  # the seat gains the cards, or loses them if they are negative
    PICK_UP,  # everyone takes up what lies in front of them
    GIVES,  # unseen: the seat chooses that many cards for the other seat
    LOSES,  # unseen: the other seat draws that many blindly
    TAKES,  # unseen: the seat takes a card from the other's hand
    NO_WIN,  # from here on, steps are evidence: nobody has won
    HELD,  # the seat holds the cards
    CHOSE,  # it chose to part with them
    DREW,  # they were drawn from it blindly
    GRABBED,  # it preferred this card to the rest of the pile
) = range(11)

_WHOLE = 1 << 30  # the weight of a guess that explains everything
_MENDED = 16  # a weight is divided by this for each card that had to be moved
_SURPRISE = 16  # and by this for a choice that no Collector makes, since people do


def _beyond(cards: int, others: int) -> int:
    """What is left of `cards` once any that are among `others` are taken away."""
    left = (cards | 8 * EACH) - others
    return left & (left >> 3 & EACH) * 7


def _first(cards: int) -> int:
    kinds = at_least(cards, 1)
    return kinds & -kinds


def _mend(luck: Words, hands: Words, at: int, players: int, steps: Words, row: int) -> int:
    """Trade cards with other hands until the seat holds those shown. Sure cards stay put."""
    seat, cards, weight = steps[row + 1], steps[row + 2], _WHOLE
    missing = _beyond(cards, hands[at + seat])
    while missing:
        card = _first(missing)
        missing -= card
        place, offered = 4 * lowest_place(card), 0
        for other in range(players):
            if other != seat:
                offered += (hands[at + other] - steps[row + SURE + other] >> place & 7) << 4 * other
        loose = _beyond(hands[at + seat], cards + _beyond(steps[row + SURE + seat], cards))
        if offered and loose:
            if steps[row] == CHOSE:
                loose = either(least_wanted(hands[at + seat]) & at_least(loose, 1), loose)
            trade = card - any_of_pile(luck, loose, size_of(loose))
            hands[at + seat] += trade
            hands[at + lowest_place(any_of(luck, offered))] -= trade
        weight //= _MENDED
    return weight


def _weigh(luck: Words, hands: Words, at: int, players: int, steps: Words, row: int) -> int:
    """How likely this guess makes the evidence."""
    kind, seat, cards, number = steps[row], steps[row + 1], steps[row + 2], steps[row + 3]
    if kind == NO_WIN:
        for seat in range(players):
            if hands[at + seat] & MILK and has_set(hands[at + seat], number):
                return 0
        return _WHOLE
    if kind == GRABBED:
        wanted = most_wanted(hands[at + seat], number)
        return _WHOLE // (size_of(wanted) if wanted & cards else _SURPRISE)
    weight = _mend(luck, hands, at, players, steps, row)
    hand = hands[at + seat]
    while cards and kind != HELD:
        card, expected = _first(cards), least_wanted(hand) & at_least(cards, 1)
        if kind == DREW:
            weight = weight * (hand >> 4 * lowest_place(card) & 7) // HAND
        elif expected:
            weight = weight * size_of(expected) // size_of(least_wanted(hand))
            card = expected & -expected
        else:
            weight //= _SURPRISE
        cards -= card
        hand -= card
    return weight


def _move(luck: Words, hands: Words, at: int, players: int, steps: Words, row: int) -> None:
    kind, seat, cards, other = steps[row], steps[row + 1], steps[row + 2], steps[row + 3]
    if kind == ADD:
        hands[at + seat] += cards
    elif kind == PICK_UP:
        for seat in range(players):
            hands[at + seat] += hands[at + players + seat]
            hands[at + players + seat] = 0
    elif kind == SHUFFLE:
        for seat in range(players):
            hand = steps[row + SURE + seat]
            for _ in range(HAND - size_of(hand)):
                card = any_of_pile(luck, cards, size_of(cards))
                hand += card
                cards -= card
            hands[at + seat] = hand
    elif kind == TAKES:
        card = any_of(luck, most_wanted(hands[at + seat], hands[at + other]))
        hands[at + seat] += card
        hands[at + other] -= card
    else:
        hand = hands[at + seat]
        if size_of(hand) > HAND:  # the milk has just arrived, and cannot be drawn back
            hand -= MILK
        gone = give(luck, hand, cards, int(kind == GIVES))
        hands[at + seat] -= gone
        hands[at + players + other] += gone


def follow(settings: Words, steps: Words, hands: Words, spare: Words, weights: Words) -> int:
    """Take every guess through the steps. Each group of guesses is independent of the others."""
    key, players, groups, size = settings[0], settings[1], settings[2], settings[3]
    done, count, luck = settings[4], settings[5], eight_words()
    width = 2 * players
    for group in range(groups):
        first = group * size * width
        for step in range(count):
            luck[0], row = stream(key, (done + step) * groups + group), step * STEP
            if steps[row] < NO_WIN:
                for guess in range(size):
                    _move(luck, hands, first + guess * width, players, steps, row)
                continue
            total = 0
            for guess in range(size):
                at = first + guess * width
                total += 1 + _weigh(luck, hands, at, players, steps, row)
                weights[guess] = total * size
                for seat in range(players):
                    spare[guess * players + seat] = hands[at + seat]
            # Evenly spaced marks along the weights pick the guesses that go on.
            mark, picked = below(luck, total), 0
            for guess in range(size):
                while weights[picked] <= mark:
                    picked += 1
                mark += total
                for seat in range(players):
                    hands[first + guess * width + seat] = spare[picked * players + seat]
    return 0
