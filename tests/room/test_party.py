"""Sitting down, going away, coming back, and the host's controls."""

from itertools import count
from random import Random

import pytest

from cookies_widget import Game, Rules, Table
from cookies_widget._hosts.room import limits
from cookies_widget.bots import Collector, RandomBot
from tests.room.friends import PASSING, Friends, move, play_on
from tests.room.stage import KEY

QUICK = Rules(set_size=4)


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch):
    """The stage's clock runs far ahead of the one that the limit on clicks reads."""
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**6)


def face_up(page):
    return [seat for seat, hand in enumerate(page.state["hands"]) if set(hand) - {"back"}]


def test_a_guest_watches_and_then_takes_a_bots_seat():
    table = Friends()
    guest = table.visit()
    assert (face_up(guest), guest.state["room"]["seat"]) == ([], None)
    guest.send("sit", name=" Blue ")
    assert (face_up(guest), guest.state["nearest"], face_up(table.host)) == ([1], 1, [0])
    assert guest.state["hands"][1] == list(table.game.view(1).hand)
    assert table.names()[:2] == ["Host", "Blue"]
    assert table.host.state["room"]["seats"] == ["here", "here", "bot", "bot"]


def test_a_newcomer_is_not_given_the_seat_of_a_bot_that_has_won():
    seed = next(seed for seed in count() if Game(4, seed=seed).winner == 1)
    table = Friends(rules=Rules(), seed=seed)
    assert table.seat("Blue").state["room"]["seat"] == 2


def test_sitting_down_twice_takes_one_seat():
    table = Friends()
    guest = table.seat("Blue")
    guest.send("sit", name="Blue")
    guest.send("sit", name="", seat=3)
    assert (table.match.people, face_up(guest)) == ([0, 1], [1])


@pytest.mark.parametrize("name", ["", "  ", "You", None])
def test_a_guest_needs_no_name(name):
    table = Friends()
    table.seat(name), table.seat(name)
    assert table.names()[1:3] == ["Player 1", "Player 2"]


@pytest.mark.parametrize(
    ("name", "why"), [("host", "Pick another"), ("Toffee", "Pick another"), ("x" * 41, "1 to 40")]
)
def test_a_name_that_cannot_be_used_is_refused(name, why):
    table = Friends()
    assert why in table.visit().ask("sit", name=name)["error"]
    assert table.match.people == [0]


def test_a_seat_kept_under_a_name_goes_to_that_friend():
    table = Friends(["Red", "Blue", "Green", Collector()])
    assert table.host.state["room"]["seats"] == ["here", "kept", "kept", "bot"]
    assert [face_up(table.seat(name)) for name in ("green", "", "")] == [[2], [1], [3]]
    assert table.names() == ["Red", "Blue", "green", "Player 1"]


def test_the_table_grows_to_eight_and_a_notebooks_own_bots_keep_their_seats():
    table = Friends(["Red", RandomBot(), Collector()])
    guests = [table.seat() for _ in range(6)]
    assert [face_up(guest) for guest in guests] == [[2], [3], [4], [5], [6], [7]]
    assert table.match.seats[1].strategy == "RandomBot"
    assert "All 8 seats are taken" in table.visit().ask("sit")["error"]


def test_with_no_seat_in_a_game_that_has_begun_a_guest_is_dealt_into_the_next():
    table = Friends(["Red", RandomBot(), RandomBot()])
    move(table.host, "roll")
    game, guest = table.game, table.seat("Blue")
    assert (table.game, guest.state["room"]["coming"], face_up(guest)) == (game, True, [])
    table.host.send("rematch", game=table.match.id)
    assert (table.game.players, face_up(guest)) == (4, [3])


def test_everyone_chooses_at_once_and_the_table_says_whom_it_waits_for():
    table = Friends()
    blue, green = table.seat("Blue"), table.seat("Green")
    move(table.host, "roll")
    assert [page.state["ask"]["kind"] for page in (table.host, blue, green)] == ["give"] * 3
    move(green, green.state["hands"][2][:1])
    assert green.state["prompt"] == "Waiting for Host and Blue."
    assert blue.state["room"]["waitingFor"] == [0, 1]
    move(blue, blue.state["hands"][1][:1])
    move(table.host, table.host.state["hands"][0][:1])
    assert blue.state["ask"]["kind"] == "roll"


def test_bots_move_on_the_rooms_clock_and_wait_for_the_pages_to_show_the_last_move():
    table = Friends([Collector()] * 3, Rules(action_die=["pass_left"], amount_die=["all"]), 1)
    assert table.host.state["steps"] is False
    table.clock.wind(10)
    assert 2 <= table.game.turn <= 4
    table.host.send("settings", changes={"paused": True})
    turn = table.game.turn
    table.clock.wind(60)
    assert table.game.turn == turn


def test_a_reload_or_a_new_tab_returns_to_the_same_seat_and_hand():
    table = Friends()
    guest = table.seat("Blue")
    guest.leave()
    assert table.host.state["room"]["seats"][1] == "away"
    assert face_up(table.seat("Green")) == [2]
    back = table.visit(token=guest.token)
    assert (back.state["hands"], back.token) == (guest.state["hands"], guest.token)
    assert table.host.state["room"]["seats"][1] == "here"


def test_tabs_share_a_seat_and_only_the_oldest_of_too_many_is_closed():
    table = Friends()
    first = table.seat("Blue")
    tabs = [table.visit(token=first.token) for _ in range(limits.MAX_TABS - 1)]
    move(table.host, "roll")
    move(tabs[0], first.state["hands"][1][:1])
    assert [(face_up(tab), tab.state["ask"]) for tab in (first, tabs[1])] == [([1], None)] * 2
    tabs.append(table.visit(token=first.token))
    assert "too many tabs" in first.closed
    for tab in tabs:
        assert table.host.state["room"]["seats"][1] == "here"
        tab.leave()
    assert table.host.state["room"]["seats"][1] == "away"


def test_a_bot_plays_for_someone_who_is_away_until_they_take_the_seat_back():
    table = Friends()
    guest = table.seat("Blue")
    guest.leave()
    table.host.send("cover", seat=1)
    play_on(table, [table.host], Random(1), turns=3)
    table.host.send("rematch", game=table.match.id)
    assert face_up(table.seat("Green")) == [2]
    back = table.visit(token=guest.token)
    assert (back.state["room"]["seats"][1], face_up(back)) == ("covered", [1])
    assert 1 not in table.match.people
    back.send("sit")
    assert table.match.people == [0, 1, 2]


def test_a_removed_guest_is_told_and_cannot_come_back_with_that_page():
    table = Friends()
    guest = table.seat("Blue")
    table.host.send("remove", seat=1)
    assert "removed you" in guest.closed
    assert "removed you" in table.visit(token=guest.token).closed
    assert table.match.people == [0]


def test_a_locked_table_lets_only_its_own_players_in():
    table = Friends()
    guest, onlooker = table.seat("Blue"), table.visit()
    table.host.send("lock", locked=True)
    assert "locked" in onlooker.closed
    assert "locked" in table.visit().closed
    guest.leave()
    assert face_up(table.visit(token=guest.token)) == [1]
    table.host.send("lock", locked=False)
    assert face_up(table.seat()) == [2]


def test_the_big_screen_shows_no_hand():
    table = Friends()
    table.seat("Blue")
    table.host.send("stand")
    assert (face_up(table.host), table.match.people) == ([], [1])
    table.host.send("sit", name="Red")
    assert face_up(table.host) == [0]


def test_the_last_person_to_become_the_big_screen_leaves_a_seat_that_waits_for_a_friend():
    table = Friends()
    table.host.send("stand")
    table.clock.wind(60)
    assert (table.game.turn, face_up(table.host)) == (0, [])
    assert table.host.state["room"]["seats"] == ["kept", "bot", "bot", "bot"]
    assert face_up(table.seat("Blue")) == [0]


@pytest.mark.parametrize("seat", [0, 1, 3])
def test_nobody_in_a_room_is_called_you_whatever_game_is_put_on_the_table(seat):
    table = Friends()
    blue = table.seat("Blue")
    players = [Collector()] * 4
    players[seat] = "You"
    table.match.open(Table(players, seed=1).game)
    table.clock.wind()
    assert blue.state["setUp"]["seats"][seat]["name"] == "Host"
    assert (face_up(table.host), face_up(blue)) == ([seat], [])


def test_a_seat_that_is_kept_for_a_friend_is_not_called_you():
    assert Friends(["Red", "You", Collector()]).names()[:2] == ["Red", "Player 1"]


def test_friends_keep_their_seats_by_name_in_the_hosts_new_game():
    table = Friends()
    blue, green = table.seat("Blue"), table.seat("Green")
    set_up = table.host.state["setUp"]
    host, first, _, bot = set_up["seats"]
    set_up |= {"seats": [bot, first | {"name": "Crumb2", "bot": "Collector"}, host, first]}
    table.host.send("new-game", game=table.match.id, setUp=set_up)
    assert [face_up(page) for page in (table.host, blue, green)] == [[2], [3], []]
    assert green.state["room"]["coming"] is False


def test_friends_play_a_match_with_hints_and_reviews_and_agree_on_each_next_game():
    table = Friends(rules=QUICK)
    pages, random = [table.host, table.seat("Blue"), table.seat("Green")], Random(2)
    while True:
        play_on(table, pages, random)
        game = table.game
        assert [page.state["winner"] for page in pages] == [game.winner] * 3
        if table.host.state["score"]["ending"]:
            break
        for page in pages:
            assert table.game is game
            page.send("again", game=table.match.id)
    assert max(pages[1].state["score"]["wins"]) == table.match.score.target
    pages[1].send("review", game=table.match.id)
    assert pages[1].state["review"]["last"] == game.turn
    assert pages[2].state["review"] is None
    assert len(pages[1].send("analyze", game=table.match.id, start=0)["chances"][0]) == 4


def test_a_guest_gets_a_hint_about_their_own_hand():
    table = Friends(rules=PASSING)
    guest = table.seat()
    move(table.host, "roll")
    assert guest.send("hint")["cards"][0] in guest.state["hands"][1]


def test_after_the_room_has_closed_the_host_plays_on_with_bots():
    table = Friends()
    table.seat("Blue")
    table.host.send("close-room")
    assert (table.match.hosted, table.match.people) == (False, [0])
    assert table.match.seats[0].name == "You"


def test_the_host_hands_a_seat_back_to_a_new_device():
    table = Friends()
    old, new = table.seat("Blue"), table.visit()
    move(table.host, "roll")
    hand = old.state["hands"][1]
    for given in (False, True):
        new.send("claim", seat=1)
        assert (face_up(new), new.state["room"]["claiming"]) == ([], 1)
        (claim,) = table.host.state["room"]["claims"]
        assert "Only the host" in old.refusal("hand-back", claim=claim["id"], given=True)
        table.host.send("hand-back", claim=claim["id"], given=given)
        assert face_up(new) == [1] * given
    assert (new.state["hands"][1], face_up(old), table.names()[1]) == (hand, [], "Blue")
    assert "another device" in old.state["news"][0]


def test_while_the_host_is_away_the_others_are_told_and_can_go_on():
    table = Friends()
    blue = table.seat("Blue")
    assert "Only the host" in blue.refusal("cover", seat=0)
    table.host.leave()
    assert blue.state["room"]["seats"][0] == "away"
    blue.send("cover", seat=0)
    table.clock.wind(10)
    assert table.game.turn == 1
    back = table.visit(key=KEY)
    assert (face_up(back), back.state["mayDeal"]) == ([0], True)


def test_a_reopened_save_gives_each_friend_their_own_hand_or_none():
    table = Friends()
    first, second = table.seat(), table.seat()
    move(table.host, "roll")
    name, hand = table.host.send("save")["name"], second.state["hands"][2]
    table.host.send("remove", seat=1)
    table.host.send("rematch", game=table.match.id)
    newcomer = table.seat()
    assert (face_up(newcomer), table.names()[1], first.closed is None) == ([1], "Player 1", False)
    table.host.send("open", game=table.match.id, name=name)
    assert (second.state["hands"][2], face_up(newcomer)) == (hand, [])
    newcomer.send("sit")
    assert face_up(newcomer) == [3]
    assert "error" in table.host.ask("review", game=table.match.id, sure=True)


def won_once(players=4):
    table = Friends(players, rules=Rules())
    pages = [table.host, table.seat("Blue"), table.seat("Green")]
    play_on(table, pages, Random(2))
    return table, *pages[1:]


def test_a_latecomer_at_a_rematch_leaves_the_score_as_it_is():
    table, _, _ = won_once(3)
    wins = table.host.state["score"]["wins"]
    assert table.seat("Red").state["room"]["coming"]
    table.host.send("rematch", game=table.match.id)
    assert table.match.score.game.players == 4
    assert (sum(wins), table.match.score.earlier[0].winner) == (1, wins.index(1))
    assert table.host.state["score"]["game"] == 2


def test_the_vote_for_a_rematch_does_not_wait_for_someone_who_has_left():
    table, blue, green = won_once()
    game = table.game
    for page in (table.host, blue):
        page.send("again", game=table.match.id)
    assert table.game is game
    green.leave()
    assert table.game is not game


def test_guests_are_told_when_the_host_ends_their_review_or_changes_the_rules():
    table, blue, green = won_once()
    blue.send("review", game=table.match.id)
    assert table.host.state["room"]["reviewing"] == [1]
    set_up = table.host.state["setUp"]
    set_up["rules"]["set_size"] = 6
    table.host.send("new-game", game=table.match.id, setUp=set_up)
    assert "review has closed" in " ".join(blue.state["news"])
    assert ["new match" in news or "takes 6" in news for news in green.state["news"]] == [True] * 2
    assert (green.click("read-news")["news"], table.host.state["news"]) == ([], [])


def test_a_practice_game_is_one_screens_alone():
    table, blue, green = won_once()
    before = green.state["hands"], table.match.score.wins
    blue.send("review", game=table.match.id)
    blue.send("branch", game=table.match.id)
    assert (blue.state["score"]["game"], blue.state["turn"], face_up(blue)) == (None, 0, [1])
    assert (green.state["hands"], table.match.score.wins) == before
