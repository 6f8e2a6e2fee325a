"""The running score of a match, and how it compares with luck alone."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import comb, factorial

from .._engine.game import Game
from .._text.numbers import counted, decimal, percent
from .words import Narrator

USUAL_WINS = 3
MOST_WINS = 10


@dataclass
class Score:
    """First to `target` wins. A game that branches from a review is practice, and is never here."""

    target: int
    game: Game  # the match's latest
    earlier: tuple[int, ...] = ()  # the winners of the games before it
    quickest: dict[int, int] = field(default_factory=dict)  # each seat's, in ms from "Go"

    @property
    def winners(self) -> tuple[int, ...]:
        return self.earlier if self.game.winner is None else (*self.earlier, self.game.winner)

    @property
    def wins(self) -> list[int]:
        return [self.winners.count(seat) for seat in range(self.game.players)]

    @property
    def champion(self) -> int | None:
        return self.game.winner if self.target in self.wins else None

    def with_next(self, game: Game) -> "Score":
        """The score once `game` is dealt, which starts a new match if this one is over."""
        if self.champion is not None:
            return Score(self.target, game)
        return Score(self.target, game, self.winners, self.quickest)

    def grabbed(self, seat: int, ms: int) -> None:
        self.quickest[seat] = min(ms, self.quickest.get(seat, ms))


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


def ending(score: Score, seat: int, narrator: Narrator) -> dict[str, str | None]:
    """What a finished match says about one seat."""
    games, players, wins = len(score.winners), score.game.players, score.wins[seat]
    share = Fraction(games, players)
    sign = "=" if (100 * share).denominator == 1 else "≈"
    average = f"{decimal(share)} win{'' if share == 1 else 's'}"
    luck = f"Luck alone would give each player {games} ÷ {players} {sign} {average} on average."
    if wins:
        how_many = f"{'' if wins == score.target else 'at least '}{counted(wins, 'win')}"
        chance = percent(by_luck(wins, score.target, players))
        luck += f" It gives a player {how_many} in {chance} of matches."
    ms = score.quickest.get(seat)
    whose = "Your" if seat == narrator.you else narrator.whose(seat)
    return {
        "wins": f"{narrator.who(seat)} won {wins} of {counted(games, 'game')}.",
        "grab": None if ms is None else f"{whose} quickest grab took {ms / 1000:.2f} seconds.",
        "luck": luck,
    }
