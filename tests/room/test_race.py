"""The toss is fair, however far each player is from the room."""

from random import Random

import pytest

from cookies_widget._engine.record import Player
from cookies_widget._table import race as bots
from cookies_widget._table.fair_race import COUNT, READY_WAIT, SLACK
from tests.engine.tables import give, rolled
from tests.room.friends import Friends, reach


def scramble(people=2, trips=(), start=True):
    """The pile holds the milk, a wild, a half-eaten and a fortune cookie. The clock is at Go."""
    game = give(rolled("toss 1"), "W", "M", "H", "f")
    names = ["Red", "Blue", "Green", "Pink"]
    game._record.players = tuple(
        Player(name, None if seat < people else "Collector") for seat, name in enumerate(names)
    )
    table = Friends(game, seed=None)
    pages = [table.host, *(table.seat(name) for name in names[1:people])]
    for page, trip in zip(pages, [*trips, *[0.04] * 4], strict=False):
        page.line.visitor.round_trip = trip
        if start:
            page.send("ready", race=page.state["race"]["id"])
    table.clock.wind(COUNT if start else 0)
    return table, pages


def race_for_the_milk(table, pages, arrivals):
    """Each arrival is (seconds after the room's Go, seat, the time that its page claims)."""
    go = table.clock.now
    for at, seat, ms in sorted(arrivals):
        table.clock.wind(go + at - table.clock.now)
        reach(pages[seat], "milk", ms)
    table.clock.wind(1)
    return table.match.position.milk_holder()


@pytest.mark.parametrize("quicker", [0, 1])
@pytest.mark.parametrize("delays", [(0.02, 0.2), (0.2, 0.02)], ids=["host near", "host far"])
def test_whoever_is_60_ms_quicker_on_their_own_screen_gets_the_card(delays, quicker):
    """Each way takes its delay, give or take up to 20 ms."""
    random, races, wins = Random(1), 100, 0
    for _ in range(races):

        def trip(seat):
            return 2 * delays[seat] + random.uniform(-0.02, 0.02) + random.uniform(-0.02, 0.02)

        table, pages = scramble(4, [max(trip(seat) for _ in range(5)) for seat in (0, 1)])
        pages[2].leave(), pages[3].leave()
        first = random.uniform(0.3, 1)
        times = {quicker: first, 1 - quicker: first + 0.06}
        arrivals = [(at + trip(seat), seat, 1000 * at) for seat, at in times.items()]
        wins += race_for_the_milk(table, pages, arrivals) == quicker
    assert wins >= 0.95 * races


def test_the_slower_player_is_told_who_was_quicker_and_may_grab_again():
    table, pages = scramble(4, (0.04, 0.4))
    assert race_for_the_milk(table, pages, [(0.6, 0, 560), (0.9, 1, 500)]) == 1
    red = pages[0].state
    assert red["room"]["missed"] == "Blue got the milk 0.06 s before you."
    assert (red["race"]["owed"][0], red["race"]["fair"]["settled"]) == (1, ["milk 560"])
    reach(pages[0], "wild", 1900)
    table.clock.wind(1)
    assert pages[0].state["room"]["missed"] is None
    assert pages[0].state["race"]["owed"][0] == 0


def test_a_time_earlier_than_the_connection_allows_is_not_believed():
    table, pages = scramble(4)
    assert race_for_the_milk(table, pages, [(0.54, 0, 500), (0.56 + SLACK, 1, 0)]) == 0


def test_a_grab_before_go_is_refused():
    table, pages = scramble(start=False)
    assert "Wait for Go" in reach(pages[1], "milk", 0)["error"]
    for page in pages:
        page.send("ready", race=page.state["race"]["id"])
    table.clock.wind(COUNT - 0.1)
    assert "Wait for Go" in reach(pages[1], "milk", 0)["error"]


def test_the_count_waits_for_every_screen_but_not_for_ever():
    table, (red, blue) = scramble(start=False)
    red.send("ready", race=red.state["race"]["id"])
    table.clock.wind(READY_WAIT - 0.1)
    assert (red.state["race"]["fair"]["sinceGo"], red.state["room"]["waitingFor"]) == (None, [1])
    table.clock.wind(0.2)
    assert blue.state["race"]["fair"]["sinceGo"] == -1000 * COUNT


@pytest.mark.parametrize(("ms", "winner"), [(970, 1), (1030, 2)])
def test_bots_race_on_the_same_terms_as_a_distant_player(monkeypatch, ms, winner):
    monkeypatch.setattr(bots, "reaction_times", lambda *_: [1000] * 7)
    table, pages = scramble(2, (0.04, 0.4))
    assert race_for_the_milk(table, pages, [(ms / 1000 + 0.4, 1, ms)]) == winner


def test_a_reload_in_a_scramble_comes_back_to_the_same_race():
    table, (_, blue, *_) = scramble(4)
    blue.leave()
    table.clock.wind(2)
    back = table.visit(token=blue.token)
    assert back.state["race"]["fair"]["sinceGo"] == 2000
    reach(back, "milk", 2000)
    table.clock.wind(1)
    assert "milk" in back.state["hands"][1]
    assert table.match.score.quickest == {1: 2000}


def test_a_bot_can_finish_the_scramble_for_someone_who_has_gone():
    table, pages = scramble(4)
    for page, card in zip(pages, ["wild", "fortune", "half_eaten"], strict=False):
        reach(page, card, 0)
    pages[3].leave()
    table.clock.wind(30)
    assert table.host.state["room"]["waitingFor"] == [3]
    table.host.send("cover", seat=3)
    table.clock.wind(5)
    assert "milk" in table.game.view(3).hand


def test_a_paused_race_starts_again_with_a_new_count():
    table, (red, blue) = scramble()
    reach(blue, "milk", 0)
    red.send("settings", changes={"paused": True})
    table.clock.wind(30)
    assert (blue.state["race"], len(blue.state["pile"])) == (None, 4)
    red.send("settings", changes={"paused": False})
    assert blue.state["race"]["fair"]["sinceGo"] is None
