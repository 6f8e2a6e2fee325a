"""What holds in every game, tried on many. The runs are seeded."""

import copy
import pickle
from collections import Counter
from random import Random

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from cookies_widget import Game, Rules
from cookies_widget._engine.cards import FLAVORS, Hand, deck
from cookies_widget._engine.dice import ACTIONS, AMOUNTS, Roll
from cookies_widget._engine.moves import Move
from cookies_widget._engine.record import Record
from cookies_widget._engine.view import memory_of
from tests.engine import rulebook
from tests.engine.tables import everything, random_move

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
players = st.integers(3, 8)
seeds = st.integers(0, 2**32)
rules = st.just(Rules()) | st.builds(
    Rules,
    action_die=st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=6),
    amount_die=st.lists(st.sampled_from(AMOUNTS), min_size=1, max_size=6),
    set_size=st.integers(4, 6),
    blind_swap=st.booleans(),
)


def new_game(players, rules, seed):
    rng = Random(seed)
    flavors = rng.sample(FLAVORS, players)
    return Game(players, rules, seed, flavors=flavors, first=rng.randrange(players)), rng


def moments(game, rng, moves):
    """Play at random, pausing before each move and at the end."""
    yield
    for _ in range(moves):
        if game.winner is not None:
            return
        game.play(*random_move(game, rng))
        yield


@seeded
@given(players, rules, seeds)
def test_cards_are_conserved_and_every_turn_ends_with_seven_each(players, rules, seed):
    game, rng = new_game(players, rules, seed)
    for _ in moments(game, rng, 100):
        views = [game.view(seat) for seat in range(players)]
        assert Hand(sum((view.hand for view in views), views[0].pile)) == Hand(deck(game.flavors))
        assert views[0].hand_sizes == tuple(len(view.hand) for view in views)
        assert bool(game.pending) == (game.winner is None)
        if not game.pending or game.pending[0].kind == "roll":
            assert views[0].hand_sizes == (7,) * players


@seeded
@given(players, rules, seeds, st.integers(0, 150))
def test_a_game_saved_at_any_point_replays_and_goes_on_identically(
    tmp_path, players, rules, seed, moves
):
    game, rng = new_game(players, rules, seed)
    list(moments(game, rng, moves))
    game.save(tmp_path / "game.json")
    twins = [Game.load(tmp_path / "game.json"), copy.copy(game), pickle.loads(pickle.dumps(game))]
    assert all(everything(twin) == everything(game) for twin in twins)
    for each in (game, *twins):
        list(moments(each, Random(seed), 30))
    assert all(everything(twin) == everything(game) for twin in twins)


@seeded
@given(players, rules, seeds)
def test_memory_never_claims_a_card_that_a_seat_does_not_hold(players, rules, seed):
    game, rng = new_game(players, rules, seed)
    watcher = rng.randrange(players)
    for _ in moments(game, rng, 80):
        held = [Counter(game.view(seat).hand) for seat in range(players)]
        for view in (game.view(watcher), game.view(None)):
            known = memory_of(view).known
            assert all(known[seat] <= held[seat] for seat in range(players))
            assert view.milk_holder is None or held[view.milk_holder]["milk"]
        assert memory_of(game.view(watcher)).known[watcher] == held[watcher]
    # Reading the events all at once gives the same memory as reading them move by move.
    assert memory_of(copy.copy(game).view(watcher)).known == memory_of(game.view(watcher)).known


@seeded
@given(players, rules, seeds)
def test_the_order_of_sealed_choices_leaves_no_trace(players, rules, seed):
    game, rng = new_game(players, rules, seed)
    twin = copy.copy(game)
    while game.winner is None and game.turn < 4:
        moves = [random_move(game, rng)]
        if game.pending[0].kind == "give":
            moves = [(owed.seat, rng.choice(owed.options)) for owed in game.pending]
            moves = moves[: rng.randint(1, len(moves))]
        for move, shuffled in zip(moves, rng.sample(moves, len(moves)), strict=True):
            game.play(*move)
            twin.play(*shuffled)
        if len(moves) > 1:
            assert everything(twin) == everything(game)
    assert everything(twin) == everything(game)


def faces_for(players):
    """A face for each numbered card. The milk sorts first, as the rulebook expects."""
    return list(Hand(deck(FLAVORS[:players])))


def begin(story, faces, first):
    deal = [Hand(faces[card] for card in hand) for hand in story.deal]
    return Game._replay(Record(story.rules, FLAVORS[: len(deal)], first, deal))


def tell(game, move, faces):
    seat, kind, value = move
    if kind == "roll":
        value = Roll(*value)
    elif kind in ("give", "draw"):
        value = [faces[card] for card in value]
    elif kind in ("grab", "take"):
        value = faces[value[0]]
    game._force(Move(seat, kind, value))


@settings(seeded, max_examples=200)
@given(players, rules, seeds)
def test_the_engine_agrees_with_a_second_telling_of_the_rules(players, rules, seed):
    first, faces = seed % players, faces_for(players)
    story = rulebook.Story(players, rules, first, 15, Random(seed))
    game = begin(story, faces, first)
    for turn, (moves, numbers) in enumerate([([], story.deal), *story.turns]):
        for move in moves:
            tell(game, move, faces)
        hands = [Hand(faces[card] for card in hand) for hand in numbers]
        assert [game.view(seat).hand for seat in range(players)] == hands
        assert (game.turn, game.winner) == (turn, rulebook.winner(hands, rules.set_size))
        if game.winner is not None:
            break


@settings(seeded, max_examples=250)
@given(players, rules, seeds, st.integers(1, 6))
def test_changing_cards_hidden_from_a_seat_never_changes_its_view(players, rules, seed, turns):
    rng = Random(seed)
    story, seat = rulebook.Story(players, rules, 0, turns, rng), rng.randrange(players)
    faces, changed = faces_for(players), faces_for(players)
    hidden = [card for card in range(len(faces)) if card not in story.seen[seat]]
    for card, other in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        changed[card] = faces[other]
    game, twin = begin(story, faces, 0), begin(story, changed, 0)
    assume(game._record.deal != twin._record.deal)
    for move in [None, *(move for moves, _ in story.turns for move in moves)]:
        if move:
            tell(game, move, faces)
            tell(twin, move, changed)
        if game.winner is not None or twin.winner is not None:
            break  # a winner shows the hand
        assert what_is_shown(game, seat) == what_is_shown(twin, seat)


def what_is_shown(game, seat):
    view = game.view(seat)
    decisions = [decision for decision in game.pending if decision.seat == seat]
    return view, view.milk_holder, view._witness.events, decisions
