"""The running score of a match, and how it compares with luck alone."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from math import comb, factorial
from pathlib import Path
from typing import Any, Self

from .._engine.game import Game, history_of, replay
from .._engine.record import from_data, to_data
from .._support.checks import whole_number
from .._text.numbers import decimal, fixed, percent
from . import page, words
from .narrator import Narrator

USUAL_WINS = 3
MOST_WINS = 10
LONGEST_GRAB_MS = 3_600_000
LESSON_ON_LUCK = "07_write_a_bot.ipynb"


@dataclass
class Score:
    """First to `target` wins. Someone who joins takes a new seat, so later games may be larger."""

    target: int
    game: Game  # the one on the table
    earlier: tuple[Game, ...] = ()
    quickest: dict[int, int] = field(default_factory=dict)  # each seat's, in ms from "Go"
    counts: bool = True  # not so for a game that was already won when it was opened alone

    @property
    def games(self) -> tuple[Game, ...]:
        """The match's finished games, in order."""
        won = self.counts and self.game.winner is not None
        return (*self.earlier, self.game) if won else self.earlier

    @property
    def wins(self) -> list[int]:
        winners = [game.winner for game in self.games]
        return [winners.count(seat) for seat in range(self.game.players)]

    @property
    def champion(self) -> int | None:
        return self.game.winner if self.target in self.wins else None

    def with_next(self, game: Game) -> "Score":
        """The score once `game` is dealt, which starts a new match if this one is over."""
        if self.champion is not None:
            return Score(self.target, game)
        return Score(self.target, game, self.games, self.quickest)

    def grabbed(self, seat: int, ms: int) -> None:
        if 0 <= ms <= LONGEST_GRAB_MS:
            self.quickest[seat] = min(ms, self.quickest.get(seat, ms))

    def dump(self) -> dict[str, Any]:
        """As a saved game holds it: see docs/formats.md."""
        records = (history_of(game).record(with_seed=False) for game in self.earlier)
        earlier = [to_data(replace(record, match=None)) for record in records]
        return {"wins": self.target, "earlier": earlier, "quickest": self.grabs()}

    def grabs(self) -> list[int | None]:
        return [self.quickest.get(seat) for seat in range(self.game.players)]

    @classmethod
    def read(cls, data: Any, game: Game) -> Self:
        match data:
            case {"wins": wins, "earlier": list(earlier), "quickest": list(quickest)}:
                target = whole_number(wins, 1, MOST_WINS, 'The match\'s "wins"')
            case _:
                raise ValueError('Its match must have "wins", "earlier" and "quickest".')
        if len(earlier) > (target - 1) * game.players:
            raise ValueError("Its match has more games than it could have lasted.")
        score = cls(target, game, tuple(replay(from_data(each)) for each in earlier))
        winners = [each.winner if each.players <= game.players else None for each in score.earlier]
        if None in winners or any(winners.count(seat) >= target for seat in winners):
            raise ValueError("Its earlier games cannot have come before this one in a match.")
        for seat, ms in enumerate(quickest):
            if ms is not None:
                score.grabbed(seat, whole_number(ms, 0, LONGEST_GRAB_MS, "A quickest grab"))
        return score


@cache
def by_luck(wins: int, target: int, players: int) -> Fraction:
    """The chance that a seat ends a match with at least `wins`, if each game is anybody's.

    The match stops when someone reaches `target`, so this is not a binomial chance.
    """
    if not wins:
        return Fraction(1)
    # The orders in which the others can win k games, with none at the target, are k! × terms[k].
    terms = [Fraction(1)]
    for _ in range(players - 1):
        more = [Fraction()] * (len(terms) + target - 1)
        for before, term in enumerate(terms):
            for won in range(target):
                more[before + won] += term / factorial(won)
        terms = more
    # The seat's last needed win comes after k wins of the others.
    chances = (
        comb(wins - 1 + k, k) * factorial(k) * term / players ** (wins + k)
        for k, term in enumerate(terms)
    )
    return sum(chances, Fraction())


def ending(score: Score, seat: int, narrator: Narrator) -> page.Ending:
    """What a finished match says about one seat."""
    wins, ms = score.wins[seat], score.quickest.get(seat)
    sizes = [game.players for game in score.games if seat < game.players]
    share = sum((Fraction(1, size) for size in sizes), Fraction())
    terms = " + ".join(f"{sizes.count(size)} ÷ {size}" for size in dict.fromkeys(sizes))
    average = f"{terms} {'=' if (100 * share).denominator == 1 else '≈'} {decimal(share)}"
    if score.games[0].players != score.game.players:
        luck = words.LUCK_GIVES_SEAT(sum=average)
    else:
        luck = (words.LUCK_GIVES_ONE if share == 1 else words.LUCK_GIVES)(sum=average)
        reaches = words.LUCK_REACHES if wins == score.target else words.LUCK_REACHES_AT_LEAST
        if wins:
            luck += f" {reaches(wins, chance=percent(by_luck(wins, score.target, sizes[0])))}"
    seconds = fixed(Fraction(ms or 0, 1000), 2)
    return {
        "wins": narrator.say(words.WON_SO_MANY, seat, wins=wins, games=words.GAMES(len(sizes))),
        "grab": None if ms is None else narrator.say(words.QUICKEST, seat, seconds=seconds),
        "luck": luck,
        "lesson": LESSON_ON_LUCK if Path(LESSON_ON_LUCK).is_file() else None,
    }
