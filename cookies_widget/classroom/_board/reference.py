"""What the class is compared with: a simulation, and the exact value."""

from collections import Counter
from functools import lru_cache
from random import Random
from statistics import fmean

from ... import bots, probability
from ..._engine.rules import Rules
from ..._stats.estimate import Estimate
from ..._stats.mean import mean_estimate
from ..._text.sentences import Sentence
from ..._work.summary import PLAYERS, Cell, LineUp

SIMULATED_ROLLS = 10_000
SIMULATED_GAMES = 10_000
SEED = 1
_MAX_TURNS = 20_000
_SLOW_TURNS = 3_000  # all that the engine plays: a few seconds' worth
_PLAIN_TURNS = 15_000  # and the kernel, without Numba
_FEWEST_GAMES = 10


def random_rolls(rules: Rules, count: int, random: Random) -> Counter[Cell]:
    dice = (random.choices(die, k=count) for die in (rules.action_die, rules.amount_die))
    return Counter(zip(*dice, strict=True))


_ONLY_THREE = Sentence("Known only for three Collectors or RandomBots.")


@lru_cache(maxsize=8)
def simulated_rolls(rules: Rules) -> Counter[Cell]:
    return random_rolls(rules, SIMULATED_ROLLS, Random(SEED))


def stand_ins(set_up: LineUp) -> LineUp:
    """The nearest set-up that can be simulated: a Collector sits in for each person or own bot."""
    people, collectors, randoms, counters, others = set_up.counts
    return LineUp((0, people + collectors + others, randoms, counters, 0))


def line_up(set_up: LineUp) -> list[bots.Bot]:
    counts = zip(PLAYERS, stand_ins(set_up).counts, strict=True)
    return [getattr(bots, name)() for name, count in counts for _ in range(count)]


def played_lengths(set_up: LineUp, rules: Rules, games: int, random: Random) -> list[int]:
    """Through the engine, which needs no NumPy. It stops early when games are long."""
    from ..._engine.game import Game
    from ...bots._autoplay import Autoplayer

    players, lengths, turns = line_up(set_up), list[int](), 0
    while len(lengths) < games and (turns < _SLOW_TURNS or len(lengths) < _FEWEST_GAMES):
        game = Game(len(players), rules, random.getrandbits(64))
        Autoplayer(game, players).play_out(_MAX_TURNS)
        if game.winner is None:
            raise ValueError(f"A game was still going after {_MAX_TURNS:,} turns.")
        lengths.append(game.turn)
        turns += game.turn
    return lengths


@lru_cache(maxsize=32)
def simulated_length(set_up: LineUp, rules: Rules) -> tuple[Estimate, int] | str:
    """The mean length and the number of games behind it, or why there is none."""
    try:
        lengths = played_lengths(set_up, rules, _FEWEST_GAMES, Random(SEED))
        if _in_kernel(set_up, rules):
            from ..._kernel.machine_code import is_compiled
            from ..._simulation import simulate

            games = SIMULATED_GAMES if fmean(lengths) < 200 else SIMULATED_GAMES // 10
            if not is_compiled():
                games = max(_FEWEST_GAMES, int(_PLAIN_TURNS / (fmean(lengths) + 1)))
            results = simulate(line_up(set_up), games, rules, SEED, progress=False)
            if results.unfinished:
                raise ValueError("Some games never ended.")
            lengths = results.turns.tolist()
        else:
            lengths = played_lengths(set_up, rules, SIMULATED_GAMES, Random(SEED))
    except ValueError as error:
        return f"No mean to show. {error}"
    return mean_estimate(lengths), len(lengths)


def _in_kernel(set_up: LineUp, rules: Rules) -> bool:
    try:
        from ..._simulation import runs_in_kernel
    except ImportError:
        return False
    return runs_in_kernel(line_up(set_up), rules)


@lru_cache(maxsize=32)
def exact_length(set_up: LineUp, rules: Rules) -> float | str:
    """The expected length, or why it is not known."""
    players = line_up(set_up)
    if len(players) != 3 or set_up.counts[PLAYERS.index("CardCounter")]:
        return _ONLY_THREE.text
    try:
        return float(probability.expected_turns(players, rules))
    except ImportError as error:
        return f"It takes {error.name}, which is not installed."
    except ValueError as error:
        return str(error)
