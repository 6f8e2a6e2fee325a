"""The rules a second time, on whole numbers, with Collectors and RandomBots built in.

`layout.py` says how cards fit in an integer. The tests replay this file's traces through the
engine, move by move, so that the two cannot drift apart.
"""

from .instructions import Words, below, eight_words, either, lowest_place, stream
from .layout import (
    DEAL,
    DRAW,
    EACH,
    FLAVORS,
    GIVE,
    GRAB,
    HALF_EATEN,
    HAND,
    KIND_SHIFT,
    MILK,
    NOBODY,
    PARTNER,
    PASS_LEFT,
    ROLL,
    ROLL_SHIFT,
    SEAT_SHIFT,
    SWAP,
    THE_MILK,
    TOSS,
    WILD,
)

# What a game is played by: its players, a bit for each Collector, and whether swaps are blind.
Table = tuple[int, int, int]


# Choosing cards


def at_least(cards: int, count: int) -> int:
    """One card of each kind of which `cards` has `count` or more."""
    return (cards + (8 - count) * EACH) >> 3 & EACH


def size_of(cards: int) -> int:
    return ((cards & 0x0F0F0F0F0F0F) + (cards >> 4 & 0x0F0F0F0F0F0F)) * 0x010101010101 >> 40 & 255


def any_of(luck: Words, cards: int) -> int:
    """A random one of up to eight cards."""
    totals = cards * EACH  # each kind's count, plus those of the kinds before it
    beyond = (totals + (7 - below(luck, totals >> 40 & 15)) * EACH) >> 3 & EACH
    return beyond & -beyond


def any_of_pile(luck: Words, pile: int, size: int) -> int:
    """A random one of `size` cards. Their running totals need a byte each, so kinds pair up."""
    odd = pile >> 4 & 0x0F0F0F0F0F0F
    totals = ((pile & 0x0F0F0F0F0F0F) + odd + 127 - below(luck, size)) * 0x010101010101
    beyond = (totals & 0x808080808080) >> 3 | ((totals - odd) & 0x808080808080) >> 7
    return beyond & -beyond


def least_wanted(hand: int) -> int:
    """The kinds that tie for a Collector's lowest."""
    one, two, three = at_least(hand, 1), at_least(hand, 2), at_least(hand, 3)
    # Seven cards have room for only one flavor of four or more, which comes before wild.
    among = either((three ^ at_least(hand, 4)) & FLAVORS, one & -one)
    among = either((one ^ two) & FLAVORS, either((two ^ three) & FLAVORS, among))
    return either(one & HALF_EATEN, among)


def most_wanted(hand: int, pile: int) -> int:
    """The kinds in the pile that tie for a Collector's highest."""
    kinds = at_least(pile, 1)
    cookies = kinds & FLAVORS
    # A short hand cannot hold four of one flavor and three of another.
    most = either(cookies & at_least(hand, 3), cookies & at_least(hand, 2))
    some = either(cookies & at_least(hand, 1), either(cookies, kinds))
    return either(either(kinds & MILK, kinds & WILD), either(most, some))


def give(luck: Words, hand: int, count: int, collector: int) -> int:
    """The `count` cards that a bot gives. A blind draw is the same as a RandomBot's choice."""
    if count == HAND:
        return hand
    kept = hand
    for _ in range(count):
        kept -= any_of(luck, least_wanted(kept) if collector else kept)
    return hand - kept


# A turn


def _note(trace: Words, room: int, kind: int, seat: int, value: int) -> None:
    """Add a move to the trace, if there is one. Word 0 counts the moves, even those left out."""
    if room:
        trace[0] += 1
        if trace[0] < room:
            trace[trace[0]] = kind << KIND_SHIFT | seat << SEAT_SHIFT | value


def seat_at(seat: int, players: int) -> int:
    """Round the table, for a seat number under twice the number of players."""
    return seat - (players & -(seat >= players))


def scramble(
    luck: Words, hands: Words, table: Table, pile: int, owed: int, trace: Words, room: int
) -> None:
    """Grab until the pile is gone. `owed` has four bits a seat, for the cards that it is short."""
    for size in range(size_of(pile), 0, -1):
        quickest = any_of(luck, at_least(owed, 1))
        owed -= quickest
        seat = lowest_place(quickest)
        if table[1] >> seat & 1:
            card = any_of(luck, most_wanted(hands[seat], pile))
        else:
            card = any_of_pile(luck, pile, size)
        pile -= card
        hands[seat] += card
        _note(trace, room, GRAB, seat, card)


def play_turn(
    luck: Words,
    hands: Words,
    table: Table,
    turn: tuple[int, int, int, int],
    given: Words,
    begun: int,
    trace: Words,
    room: int,
) -> None:
    """Do what the dice say. `turn` is the roller, the roll, the milk's holder and one other seat.

    In a turn that has `begun`, what is settled stands: any cards in `given`, and the other seat,
    which is the partner or whoever caught the milk, unless it is NOBODY.
    """
    players, collectors, blind_swap = table
    roller, roll, holder, other = turn
    action, count = roll >> 3, roll & 7
    step = 1 if action == PASS_LEFT else players - 1
    if count == THE_MILK:
        if action == TOSS:
            step = 1 + below(luck, players - 1)
        owner = roller if action == SWAP else seat_at(holder + step, players)
        if begun and other != NOBODY:
            owner = other
        if owner != holder:
            card = any_of(luck, hands[owner])
            hands[holder] += card - MILK
            hands[owner] += MILK - card
            if action == TOSS:
                _note(trace, room, GRAB, owner, MILK)
            _note(trace, room, DRAW, holder, card)
    elif action == SWAP:
        partner = seat_at(roller + 1 + below(luck, players - 1), players)
        if begun and other != NOBODY:
            partner = other
        mine = give(luck, hands[roller], count, collectors >> roller & 1)
        theirs = give(luck, hands[partner], count, collectors >> partner & (1 - blind_swap))
        if begun:
            mine, theirs = either(given[roller], mine), either(given[partner], theirs)
        hands[roller] += theirs - mine
        hands[partner] += mine - theirs
        _note(trace, room, PARTNER, roller, partner)
        if count < HAND:
            _note(trace, room, GIVE, roller, mine)
            if blind_swap:
                _note(trace, room, DRAW, roller, theirs)
            else:
                _note(trace, room, GIVE, partner, theirs)
    else:
        pile = 0
        for seat in range(players):
            cards = give(luck, hands[seat], count, collectors >> seat & 1)
            if begun:
                cards = either(given[seat], cards)
            hands[seat] -= cards
            given[seat] = cards
            pile += cards
            if count < HAND:
                _note(trace, room, GIVE, seat, cards)
        if action == TOSS:
            scramble(luck, hands, table, pile, count * (FLAVORS >> 4 * (8 - players)), trace, room)
        else:
            for seat in range(players):
                hands[seat_at(seat + step, players)] += given[seat]


def milk_holder(hands: Words) -> int:
    holder = 0
    for seat in range(8):
        holder += seat & -(hands[seat] >> 36 & 1)
    return holder


def has_set(hand: int, size: int) -> int:
    return at_least((hand & 15 * FLAVORS) + (hand >> 32 & 15) * FLAVORS, size)


# Whole games


def _deal(luck: Words, hands: Words, players: int, deck: int) -> None:
    for seat in range(players - 1):
        before = deck
        for card in range(HAND):
            deck -= any_of_pile(luck, deck, HAND * (players - seat) - card)
        hands[seat] = before - deck
    hands[players - 1] = deck


def play(
    settings: Words, rolls: Words, starts: Words, out: Words, trace: Words, first: int, stop: int
) -> int:
    """Play games from number `first` until `stop` or the budget of turns. Return the next.

    `settings` is a `layout.Settings`, and `rolls` lists every pair of faces. Each game leaves one
    word in `out`: its length, its last roll and its winner.
    """
    key, players, collectors, deck = settings[0], settings[1], settings[2], settings[3]
    faces, set_size, blind_swap, max_turns = settings[4], settings[5], settings[6], settings[7]
    repeats, budget, room = settings[8], settings[9], settings[10]
    snapshots, taken, table = settings[11], 0, (players, collectors, blind_swap)
    luck, hands, given = eight_words(), eight_words(), eight_words()
    for seat in range(8):
        hands[seat] = 0

    game = first
    while game < stop and budget > 0:
        luck[0] = stream(key, game)
        roller = 0
        if repeats:
            row = game // repeats * (players + 1)
            for seat in range(players):
                hands[seat] = starts[row + seat]
            roller = starts[row + players]
        else:
            _deal(luck, hands, players, deck)
        for seat in range(players if room else 0):
            _note(trace, room, DEAL, seat, hands[seat])

        turn = roll = 0
        while True:
            if taken + players <= snapshots:
                for seat in range(players):
                    trace[taken + seat] = hands[seat] | roll << ROLL_SHIFT
                taken += players
            holder = milk_holder(hands)
            if has_set(hands[holder], set_size):
                break
            if turn == max_turns:
                holder = NOBODY
                break

            turn += 1
            roll = rolls[below(luck, faces)]
            _note(trace, room, ROLL, roller, roll)
            play_turn(luck, hands, table, (roller, roll, holder, NOBODY), given, 0, trace, room)
            roller = seat_at(roller + 1, players)

        out[game - first] = turn << 16 | roll << 8 | (holder + 1)
        budget -= turn + 1
        game += 1
    return game
