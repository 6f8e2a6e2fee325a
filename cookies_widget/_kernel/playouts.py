"""Collectors play on from any point of a turn, on the same luck for each of several starts."""

from .games import any_of, has_set, milk_holder, most_wanted, play_turn, scramble, seat_at, size_of
from .instructions import Words, below, eight_words, lowest_place, stream
from .layout import HAND, NOBODY

# A start is its stage, roller, roll, other seat and pile; then the cards to add to each hand of a
# guess; then those that each seat has settled on giving.
TO_ROLL, ROLLED, SCRAMBLING = range(3)
ADDED, GIVEN, START = 5, 13, 21


def _finish_scramble(
    luck: Words, hands: Words, players: int, roller: int, other: int, pile: int
) -> None:
    """`other`, unless NOBODY, grabs next. Or with no pile left, its hand is the next looked at."""
    if pile and other != NOBODY:
        card = any_of(luck, most_wanted(hands[other], pile))
        hands[other] += card
        pile -= card
        other = NOBODY
    owed = 0
    for seat in range(players):
        owed += max(0, HAND - size_of(hands[seat])) << 4 * seat
    scramble(luck, hands, (players, 255, 0), pile, owed, hands, 0)
    # No bot grabs too many, but a person may have.
    for step in range(players):
        short = seat_at(roller + step, players)
        for _ in range(HAND - size_of(hands[short])):
            if other == NOBODY:
                greedy = 0
                for seat in range(players):
                    greedy += int(size_of(hands[seat]) > HAND) << 4 * seat
                other = lowest_place(any_of(luck, greedy))
            card = any_of(luck, most_wanted(hands[short], hands[other]))
            hands[short] += card
            hands[other] -= card
            other = NOBODY


def play_on(settings: Words, rolls: Words, starts: Words, guesses: Words, wins: Words) -> int:
    """Play laps until the budget of turns or the last lap is reached. Return the next lap.

    In a lap, each start is played once from a guess out of each group. `wins` has eight words, one
    for each seat, for each group of each start.
    """
    key, players, faces, set_size = settings[0], settings[1], settings[2], settings[3]
    blind_swap, max_turns, count, groups = settings[4], settings[5], settings[6], settings[7]
    size, budget, lap, stop = settings[8], settings[9], settings[10], settings[11]
    luck, hands, given, table = (
        eight_words(),
        eight_words(),
        eight_words(),
        (players, 255, blind_swap),
    )
    for seat in range(8):
        hands[seat] = 0
    while lap < stop and budget > 0:
        for group in range(groups):
            shared = luck[0] = stream(key, lap * groups + group)
            at = (group * size + below(luck, size)) * 2 * players
            for start in range(count):
                row = start * START
                stage, roller, other = starts[row], starts[row + 1], starts[row + 3]
                for seat in range(players):
                    hands[seat] = guesses[at + seat] + starts[row + ADDED + seat]
                    given[seat] = starts[row + GIVEN + seat]
                holder = milk_holder(hands)
                for turn in range(max_turns):
                    # Afresh, so that the dice are the same whatever has happened so far.
                    luck[0] = stream(shared, turn)
                    budget -= 1
                    roll = starts[row + 2] if stage else rolls[below(luck, faces)]
                    if stage == SCRAMBLING:
                        _finish_scramble(luck, hands, players, roller, other, starts[row + 4])
                    else:
                        turn_now = roller, roll, holder, other
                        play_turn(luck, hands, table, turn_now, given, stage, given, 0)
                    holder = milk_holder(hands)
                    if has_set(hands[holder], set_size):
                        wins[(start * groups + group) * 8 + holder] += 1
                        break
                    stage, roller = TO_ROLL, seat_at(roller + 1, players)
        lap += 1
    return int(lap)
