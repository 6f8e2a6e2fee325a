"""One match, and a screen for each viewer."""

import json
from pathlib import Path
from random import Random

import pytest

from cookies_widget import Rules, Table
from cookies_widget._engine.record import Player
from cookies_widget._table.match import Match
from cookies_widget._table.scene import scene as scene_of
from cookies_widget._table.screen import Screen
from cookies_widget._table.seating import SetUp, as_seats
from cookies_widget._table.settings import Settings
from cookies_widget.bots import Collector
from tests.engine.tables import dealt, give, roll
from tests.table.page import Page
from tests.table.test_secrets import DEALS


def match_of(players, rules=None, seed="a-secret-seed", **options):
    return Match(SetUp(as_seats(players), rules or Rules()), Settings(), seed=seed, **options)


def scene(screen):
    return scene_of(screen, held=False, lesson=False)


def advance(screen, random):
    state = scene(screen)
    if ask := state["ask"]:
        cards = random.sample(ask["among"], ask["count"]) if ask["kind"] == "give" else None
        choice = cards or random.choice(ask["among"])
        screen.move(state["moment"], choice)
    elif state["steps"]:
        screen.step(state["moment"])


@pytest.mark.parametrize("seed", range(4))
def test_two_screens_on_one_match_each_hold_only_their_own_seats_secrets(seed):
    match = match_of(["Red", Collector(), "Blue", Collector()], Rules(set_size=6), f"secret-{seed}")
    screens, random = {seat: Screen(match, [seat]) for seat in (0, 2)}, Random(seed)
    while match.game.winner is None and match.game.turn < 15:
        for own, screen in screens.items():
            state = scene(screen)
            assert "secret-" not in json.dumps(state)
            assert tuple(state["hands"][own]) == match.game.view(own).hand
            others = [hand for seat, hand in enumerate(state["hands"]) if seat != own]
            assert {card for hand in others for card in hand} <= {"back"}
            for beat in state["beats"]:
                for flight in beat["flights"]:
                    if beat["kind"] != "milk" and not {own, "pile"} & {
                        flight["from"],
                        flight["to"],
                    }:
                        assert set(flight["cards"]) == {"back"}
        advance(random.choice(list(screens.values())), random)
    assert match.game.turn > 0


def test_a_screen_does_not_depend_on_the_cards_of_another_screens_seat():
    def scenes(deal):
        game = give(roll(dealt(deal), "pass_left 1"), "g", "g", "s", "g")
        game._record.players = tuple(Player(name) for name in "ABCD")
        match = Match(game, Settings(odds=True))
        return [json.dumps(scene(Screen(match, [s]))).replace(match.id, "") for s in (1, 2)]

    (one, two), (one_again, two_again) = map(scenes, DEALS)
    assert one == one_again
    assert two != two_again


def test_people_on_their_own_screens_choose_at_the_same_time_in_any_order():
    rules = Rules(action_die=["pass_left"], amount_die=[1], set_size=6)
    match = match_of(["Red", "Blue", Collector()], rules)
    red, blue = Screen(match, [0]), Screen(match, [1])
    red.move(red.moment, "roll")
    moments = red.moment, blue.moment
    assert match.due() == [0, 1]
    blue.move(moments[1], [match.game.view(1).hand[0]])
    assert scene(blue)["prompt"] == "Waiting for Red."
    with pytest.raises(ValueError, match="moved on"):
        blue.move(blue.moment, [match.game.view(0).hand[0]])
    red.move(moments[0], [match.game.view(0).hand[0]])
    assert (match.position.phase, match.due()) == ("roll", [1])


def test_who_is_looking_does_not_change_whose_move_is_due():
    match = match_of(["Red", "Blue", Collector()], Rules(action_die=["pass_left"], amount_die=[1]))
    shared = Screen(match)
    shared.move(shared.moment, "roll")
    shared.show_hand(shared.moment)
    Screen(match, [1])
    assert match.due() == [0, 1]


@pytest.mark.parametrize("players", [4, ["Red", "Blue", Collector()]], ids=["timed", "untimed"])
def test_describing_a_screen_changes_nothing(players):
    def plans(looks):
        match = match_of(players, Rules(action_die=["toss"], amount_die=["all"], set_size=6))
        screen = Screen(match)
        match.game.play(0, "roll")
        for _ in range(5):
            states = [json.dumps(scene(screen)) for _ in range(looks)]
            assert len(set(states)) <= 1
            match.game.play(1, match.position.pile[0])
        return match.autoplayer.random.getstate(), match.due(), match.race and match.race.describe()

    assert plans(0) == plans(3)


def test_a_listeners_error_is_reported_and_the_move_stands():
    class Broken:
        def rolled(self, *_):
            raise OSError("The disk is full.")

    match = match_of(4, listener=Broken())
    screen, heard = Screen(match), []
    match.subscribe(lambda: heard.append(match.game.turn))
    with pytest.raises(OSError, match="disk is full"):
        screen.move(screen.moment, "roll")
    assert heard == [1]


@pytest.mark.parametrize("record", [True, False])
def test_a_table_stores_its_rolls_unless_told_not_to(record):
    table = Table(rules=Rules(set_size=6), record=record)
    while not table.rolls:
        page = Page(table)
        page.send("rematch") if table.winner is not None else page.move("roll")
    assert bool(list(Path().iterdir())) == record
