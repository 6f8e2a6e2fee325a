"""The kernel is a second copy of the rules. These tests hold it to the first."""

import math
import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from cookies_widget import Game, Rules, compare, simulate
from cookies_widget._engine import cards, referee
from cookies_widget._engine.cards import Hand
from cookies_widget._engine.dice import ACTIONS, AMOUNTS, Roll
from cookies_widget._kernel.machine_code import is_compiled
from cookies_widget._simulation import through_kernel
from cookies_widget._simulation.progress import Progress
from cookies_widget.bots import Collector, RandomBot

C, R = Collector(), RandomBot()
pytestmark = pytest.mark.filterwarnings("ignore:.*had no winner")


class Forks:
    """Stands in for a bot's luck, and takes the given branch at each random choice."""

    def __init__(self, path):
        self.path, self.widths = path, []

    def choice(self, options):
        step = len(self.widths)
        self.widths.append(len(options))
        return options[self.path[step] if step < len(self.path) else 0]

    def sample(self, options, count):
        return self.choice(list(combinations(options, count)))


def chances_of(bot, ask):
    """Every answer that the Python bot could give, with its chance."""
    bot, chances, paths = type(bot)(), Counter(), [()]
    while paths:
        path = paths.pop()
        bot.random = luck = Forks(path)
        answer = ask(bot)
        chances[Hand(answer) if isinstance(answer, list | tuple) else answer] += 1 / math.prod(
            luck.widths
        )
        for step in range(len(path), len(luck.widths)):
            stem = (*path, *[0] * (step - len(path)))
            paths += [(*stem, branch) for branch in range(1, luck.widths[step])]
    return chances


def evenly(options):
    return {option: count / len(options) for option, count in Counter(options).items()}


def possible(game, move, bot):
    position, view = game._position, game.view(move.seat)
    among = referee.choices(position, move.seat)
    match move.kind:
        case "roll":
            return evenly(
                [Roll(a, n) for a in game.rules.action_die for n in game.rules.amount_die]
            )
        case "draw":
            return evenly([Hand(c) for c in combinations(position.drawable(), position.count)])
        case "give":
            return chances_of(bot, lambda bot: bot.give(view, position.count))
        case "grab":
            return chances_of(bot, lambda bot: bot.grab(view, among))
    return chances_of(bot, lambda bot: bot.partner(view, among))


@pytest.fixture(scope="module")
def replays():
    """Replays traces of random tables, and lists what each move was and what it could have been."""
    luck, choices, endings = random.Random(2007), defaultdict(list), []
    for seed in range(120):
        rules = Rules(
            action_die=luck.choices(ACTIONS, k=luck.randint(1, 8)),
            amount_die=luck.choices(AMOUNTS, k=luck.randint(1, 8)),
            set_size=luck.choice([1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6]),
            blind_swap=luck.random() < 0.5,
        )
        bots = luck.choices([C, R], k=luck.randint(3, 8))
        results = simulate(bots, 3, rules, seed, max_turns=12)
        assert results._in_kernel
        runner = through_kernel.Runner(results._job)
        for number in range(3):
            record = runner.record(number)
            assert Counter(sum(record.deal, ())) == Counter(cards.deck(record.flavors))
            assert {len(hand) for hand in record.deal} == {7}
            game = Game._replay(replace(record, moves=[]))
            for move in record.moves:
                bot = bots[move.seat]
                if move.kind == "grab":
                    choices["quickest"].append((move.seat, evenly(sorted(game._position.waiting))))
                kind = move.kind if move.kind == "roll" else f"{bot} {move.kind}"
                if move.kind == "draw":
                    kind = "milk draw" if game.roll.amount == "milk" else "swap draw"
                choices[kind].append((move.value, possible(game, move, bot)))
                game._force(move)
            endings.append((game, results.turns[number], results.winners[number]))
    return choices, endings


KINDS = ["roll", "milk draw", "swap draw", "quickest"] + [
    f"{bot} {kind}" for bot in (C, R) for kind in ("give", "grab", "partner")
]


def test_the_engine_ends_each_traced_game_as_the_kernel_did(replays):
    _, endings = replays
    for game, turns, winner in endings:
        assert (game.turn, game.winner) == (turns, None if winner == -1 else winner)
        assert game.winner is not None or (game.turn, game._position.phase) == (12, "roll")
    assert len({game.roll for game, *_ in endings}) == 21  # every roll, and the deal


@pytest.mark.parametrize("kind", KINDS)
def test_every_choice_is_one_that_python_could_have_made(replays, kind):
    choices = replays[0][kind]
    assert len(choices) > 100
    assert [(made, chances) for made, chances in choices if made not in chances] == []


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("end", [0, -1])
def test_no_option_is_favored(replays, kind, end):
    surplus = variance = 0
    for made, chances in replays[0][kind]:
        option = list(chances)[end]
        surplus += (made == option) - chances[option]
        variance += chances[option] * (1 - chances[option])
    assert abs(surplus) < 4 * math.sqrt(variance)


@pytest.mark.parametrize("kind", ["milk draw", "swap draw", "RandomBot() give"])
def test_chance_is_blind_to_what_a_card_is_worth(replays, kind):
    def worth(hand):
        return hand.count("milk") + hand.count("wild") - hand.count("half_eaten")

    surplus = variance = 0
    for made, chances in replays[0][kind]:
        mean = sum(worth(hand) * chance for hand, chance in chances.items())
        surplus += worth(made) - mean
        variance += sum((worth(hand) - mean) ** 2 * chance for hand, chance in chances.items())
    assert abs(surplus) < 4 * math.sqrt(variance)


def agrees(results, figure, error):
    ours = results.turns.std() / math.sqrt(results.games)
    return abs(results.mean.value - figure) < 4 * math.hypot(ours, error)


@pytest.mark.parametrize(
    ("players", "collectors", "random_bots"),
    [
        (3, (5.831, 0.002), (67.5, 0.1)),
        (4, (7.155, 0.003), (99.4, 0.2)),
        (5, (9.615, 0.004), (264.1, 0.5)),
        (6, (9.874, 0.004), (266.5, 0.5)),
        (7, (11.457, 0.004), (513.1, 0.9)),
        (8, (12.772, 0.005), (896.6, 1.6)),
    ],
)
def test_mean_turns_match_independent_figures(players, collectors, random_bots):
    assert agrees(simulate([C] * players, 200_000, seed=players), *collectors)
    assert agrees(simulate([R] * players, 3_000, seed=players), *random_bots)


def test_other_independent_figures():
    games = 1_000_000
    error = math.hypot(0.0002, math.sqrt(0.25 * 0.75 / games))
    shares = [share.value for share in simulate([C] * 4, games, seed=1).wins]
    assert shares == pytest.approx([0.2562, 0.2534, 0.2480, 0.2424], abs=4 * error)

    die = ["swap", "pass_left", "pass_left", "pass_right", "pass_right", "toss"]
    assert agrees(simulate([C] * 4, 200_000, Rules(action_die=die), seed=1), 8.481, 0.005)

    error = math.sqrt(0.897 * 0.103 / 200_000)
    alone = simulate([C, R, R, R], 200_000, seed=1).wins[0].value
    assert alone == pytest.approx(0.897, abs=4 * error + 0.0005)  # the figure is rounded


@pytest.mark.parametrize(("bots", "games"), [([C] * 4, 100_001), ([R] * 8, 1_501)])
def test_threads_and_the_number_of_games_change_no_game(bots, games):
    alone = simulate(bots, games, seed=3, n_jobs=1)
    for n_jobs in (None, -1, 2, 7):
        shared = simulate(bots, games, seed=3, n_jobs=n_jobs)
        assert all(map(np.array_equal, alone._outcomes, shared._outcomes))
    assert np.array_equal(simulate(bots, 100, seed=3).turns, alone.turns[:100])


@pytest.mark.parametrize("players", range(3, 9))
def test_a_seed_gives_the_same_games_without_numba(players, monkeypatch):
    def played():
        bots = [C, R, C, C, R, C, C, C][:players]
        rules = Rules(blind_swap=players % 2 == 0, set_size=4 + players % 2)
        results = simulate(bots, 40, rules, seed=players, max_turns=30)
        onward = simulate(bots, 9, seed="x", start=Game(players, rules, 1), max_turns=9)
        standings = compare(bots, 16, rules, seed=1, max_turns=9)
        snapshots = results._runner().turn_ends(range(5), results._outcomes, Progress(0, False))
        columns = [*results._outcomes, *onward._outcomes, snapshots]
        return [c.tolist() for c in columns], results.game(39)._record.moves, standings.shares

    assert is_compiled()
    compiled = played()
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    assert not is_compiled()
    assert played() == compiled


def test_neighboring_games_and_seeds_are_unrelated():
    games = 200_000
    one, two = (simulate([C] * 4, games, seed=seed).turns for seed in (1, 2))
    for a, b in ((one, two), (one[1:], one[:-1]), (one[1:], two[:-1])):
        assert abs(np.corrcoef(a, b)[0, 1]) < 4 / math.sqrt(games)
    assert simulate([C] * 4, 1).seed != simulate([C] * 4, 1).seed
