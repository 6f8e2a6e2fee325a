"""What a guest can never do."""

import json
import logging
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cookies_widget import Game, Rules
from cookies_widget._engine.cards import Hand
from cookies_widget._engine.game import history_of, replay
from cookies_widget._engine.moves import Move
from cookies_widget._engine.record import Player
from cookies_widget._hosts.room import limits
from cookies_widget._table import match as matches
from cookies_widget.bots import Collector
from tests.room.friends import Friends, move, reach
from tests.room.stage import Page
from tests.room.test_race import scramble

QUIET = {"deadline": None, "derandomize": True, "suppress_health_check": list(HealthCheck)}
GUEST = 1


# Hidden cards


def random_game(seed, players):
    game, random = Game(players, Rules(set_size=6), seed), Random(seed)
    while game.winner is None and game.turn < 4:
        decision = random.choice(game.pending)
        game.play(decision.seat, random.choice(decision.options))
    return game


def disguised(game, random):
    """The same game to the guest's eyes, with other cards in the places that they never saw."""
    record, seen = history_of(game).record(), game.view(GUEST).events
    others = [seat for seat in range(game.players) if seat != GUEST]
    for _ in range(300):
        one, other = random.sample(others, 2)
        a, b = random.choice(record.deal[one]), random.choice(record.deal[other])
        trial = history_of(game).record()
        trial.deal, trial.seed = list(trial.deal), "another seed"
        trial.deal[one], trial.deal[other] = (
            swapped(trial.deal[one], a, b),
            swapped(trial.deal[other], b, a),
        )
        for place, made in enumerate(trial.moves):
            if made.kind in ("give", "draw") and made.seat != GUEST and random.random() < 0.2:
                trial.moves[place] = Move(made.seat, made.kind, swapped(made.value, a, b))
        try:
            if a != b and replay(trial).view(GUEST).events == seen:
                return trial
        except ValueError:
            continue
    return None


def swapped(cards, out, into):
    cards = list(cards)
    if out in cards:
        cards[cards.index(out)] = into
    return Hand(cards)


def all_that_a_guest_is_sent(record):
    """Every byte, from the first hello on, while the record's moves are made around them."""
    moves, record.moves = record.moves, []
    record.players = tuple(Player(f"Seat {seat}") for seat in range(len(record.deal)))
    table = Friends(replay(record), seed=None)
    guest = table.visit(token="the-same-token-each-time")
    guest.send("sit", name=f"Seat {GUEST}")
    guest.send("settings", changes={"odds": True})
    history = table.match.history
    for made in moves:
        table.game._force(made)
        history._announce()
        table.clock.wind()
        if table.game.winner is None:
            for kind in ("hint", "review", "rolls", "save"):
                guest.ask(kind, game=table.match.id)
    return [re.sub(r'"ack":"id-\d+"|"beat":\d+', "", text) for text in guest.heard]


@pytest.fixture
def same_ids(monkeypatch):
    monkeypatch.setattr(matches.os, "urandom", lambda size: b"\1" * size)
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**6)


def test_all_that_a_guest_is_sent_is_the_same_whatever_the_cards_hidden_from_them(same_ids):
    compared = []

    @settings(max_examples=40, **QUIET)
    @given(st.integers(0, 10**6), st.integers(3, 8))
    def check(seed, players):
        game = random_game(f"secret-{seed}", players)
        if other := disguised(game, Random(seed)):
            sent = all_that_a_guest_is_sent(history_of(game).record())
            assert sent == all_that_a_guest_is_sent(other)
            assert "secret-" not in "".join(sent)
            compared.append(seed)

    check()
    assert len(compared) >= 20


def test_that_comparison_notices_a_card_that_the_guest_did_see(same_ids):
    record, other = (history_of(Game(4, seed=1)).record() for _ in range(2))
    other.deal = [*other.deal[1:], other.deal[0]]
    assert all_that_a_guest_is_sent(record) != all_that_a_guest_is_sent(other)


def test_a_guest_sees_no_hand_at_a_table_of_bots_and_no_review_of_an_opened_game():
    game = Game(3, seed=1)
    game._record.players = tuple(Player(name, "Collector") for name in "ABC")
    table = Friends(game, seed=None)
    table.host.send("settings", changes={"face_up": True})
    guest = table.visit()
    assert "back" not in {card for hand in table.host.state["hands"] for card in hand}
    assert {card for hand in guest.state["hands"] for card in hand} == {"back"}
    assert "game is over" in guest.refusal("review", game=table.match.id, sure=True)


def test_a_bots_error_tells_a_guest_nothing_of_its_cards():
    class Teller(Collector):
        def give(self, view, count):
            raise KeyError(f"holding {view.hand}")

    table = Friends(["Red", Collector(), Teller()])
    guest = table.seat()
    move(table.host, "roll")
    for seat, page in enumerate([table.host, guest]):
        move(page, page.state["hands"][seat][:1])
    assert "holding" in table.host.state["stuck"]
    assert guest.state["stuck"]
    assert "holding" not in "".join(guest.heard)


# Other seats, and the host's controls


def test_a_guest_cannot_move_for_another_seat():
    table = Friends()
    guest, onlooker = table.seat(), table.visit()
    for page in (guest, onlooker):
        for moment in (table.host.state["moment"], page.state["moment"]):
            assert "error" in page.ask("move", moment=moment, choice="roll", seat=0)
    assert table.game.turn == 0


def test_a_guest_grabs_only_for_their_own_seat():
    table, (_, blue, *_) = scramble(4)
    race = blue.state["race"]["id"]
    assert "error" in blue.ask("grab", race=table.match.race_id, seat=0, card="milk", earlier=0)
    assert "Sit down" in table.visit().ask("reach", race=race, card="milk", ms=0, name="")["error"]
    blue.send("reach", race=race, card="milk", ms=0, name="", seat=0)
    table.clock.wind(1)
    assert table.match.position.milk_holder() == 1


HOSTS_OWN = [
    *["cover", "remove", "lock", "stand", "network", "close-room", "invite", "room-line"],
    *["rematch", "new-game", "open", "save", "saved-games", "stand-in", "carry-on", "hand-back"],
]


@pytest.mark.parametrize("kind", HOSTS_OWN)
def test_a_guest_cannot_use_the_hosts_controls(kind):
    table = Friends()
    guest = table.seat()
    before = table.host.state
    body = {"seat": 0, "locked": True, "game": table.match.id, "setUp": before["setUp"]}
    body |= {"origin": "http://localhost", "name": "x.json", "claim": "", "given": True}
    assert guest.ask(kind, **body)["error"] == "Only the host can do that."
    assert table.host.state == before
    assert list(Path().iterdir()) == []


def test_a_guests_settings_are_their_own():
    table = Friends()
    guest = table.seat()
    guest.send("settings", changes={"pace": "slow", "odds": True})
    assert (guest.state["settings"]["pace"], table.host.state["settings"]["pace"]) == (
        "slow",
        "normal",
    )
    for name in ("paused", "timed", "hide_odds", "face_up"):
        assert "Only the host" in guest.ask("settings", changes={name: True})["error"]


@pytest.mark.parametrize("key", ["", "the-hosts-ke", "é", 1, ["the-hosts-key"]])
def test_only_the_key_makes_a_host(key):
    assert Friends().visit(key=key).state["room"]["isHost"] is False


def test_a_guest_cannot_become_the_host_by_using_the_hosts_token():
    table = Friends()
    page = table.visit(token=table.host.token)
    assert (page.state["room"]["isHost"], page.state["room"]["seat"]) == (False, None)


# Stalling the others

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
KINDS = ["sit", "move", "reach", "ready", "again", "hint", "settings", "review", "seek", "graph"]


@settings(max_examples=150, **QUIET)
@given(st.data())
def test_no_message_harms_the_room(caplog, data):
    if data.draw(st.booleans()):
        table, (_, guest, *_) = scramble(4)
    else:
        table = Friends()
        guest = table.seat()
        move(table.host, "roll")
    state = guest.state
    likely = {
        "moment": state["moment"],
        "game": state["id"],
        "race": state["race"] and state["race"]["id"],
        "card": "milk",
        "ms": 1,
        "name": "Blue",
        "choice": state["hands"][1][:1],
        "changes": {"pace": "fast"},
        "_link": {},
    }
    fields = {name: st.just(value) | ANYTHING for name, value in likely.items()}
    message = st.fixed_dictionaries(
        {"type": st.sampled_from(KINDS + HOSTS_OWN) | ANYTHING, "id": st.text(max_size=3), **fields}
    )
    frames = st.fixed_dictionaries({"to": st.just("table") | ANYTHING, "message": message})
    frames |= st.dictionaries(st.sampled_from(["hello", "echo", "key"]), ANYTHING)
    hands = [table.game.view(seat).hand for seat in (0, 2, 3)]
    with caplog.at_level(logging.ERROR):
        for text in data.draw(
            st.lists(frames.map(json.dumps) | st.text() | st.binary(), max_size=6)
        ):
            guest = guest if guest.line.open else table.visit(token=guest.token)
            guest.line.receive(text)
            table.clock.wind(0.2)
    assert caplog.records == []
    assert [table.game.view(seat).hand for seat in (0, 2, 3)] == hands
    assert table.host.ask("ping") is not None
    assert not table.host.hung_up


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("x" * 4001, "at most 4,000 bytes"),
        ("[" * 1500, "could not read"),
        (
            '{"to":"table","message":{"id":"","type":"sit","name":' + "[" * 9 + "]" * 9 + "}}",
            "read",
        ),
        ('{"to":"table","message":{"id":"","type":"reach","ms":NaN}}', "could not read"),
    ],
    ids=["long", "unfinished", "deep", "not a number"],
)
def test_a_message_past_the_limits_ends_that_line(text, why):
    guest = Friends().visit()
    guest.line.receive(text)
    assert why in guest.closed


def test_a_flood_is_refused_and_then_cut_off_and_coming_back_does_not_reset_it(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    table = Friends()
    guest = table.seat()
    answers = [guest.ask("ping") for _ in range(2 * limits.MESSAGE_BURST)]
    assert "too many clicks" in answers[limits.MESSAGE_BURST]["error"]
    assert "too many messages" in guest.closed
    assert table.visit(token=guest.token).ask("ping") is None
    move(table.host, "roll")
    assert table.game.turn == 1


def test_onlookers_and_idle_sockets_cannot_keep_a_player_out():
    table = Friends()
    guest = table.seat()
    guest.leave()
    onlookers = [table.visit() for _ in range(table.room.capacity)]
    assert "The room is full" in onlookers[-1].closed
    idle = [table.connections.connect(Page(table.connections)) for _ in range(500)]
    assert sum(line.open for line in idle) <= 2 * table.room.capacity
    assert table.visit(token=guest.token).state["room"]["seat"] == 1


def test_visitors_who_have_gone_leave_nothing_behind():
    table = Friends()
    for _ in range(200):
        page = table.visit()
        page.ask("ping")
        page.leave()
    assert (table.room.friends.party.guests, len(table.connections.by_token)) == ({}, 1)
    assert len(table.connections._accounts) <= 2 * table.room.capacity + 1
    assert len(table.match._subscribers) == 5  # the host's screen, the party and the clock


def test_a_page_that_falls_behind_gets_only_the_latest_state_and_at_last_is_dropped():
    table = Friends()
    guest = table.seat()
    guest.unsent, heard = limits.PAUSE_BYTES + 1, len(guest.heard)
    move(table.host, "roll")
    move(table.host, table.host.state["hands"][0][:1])
    assert len(guest.heard) == heard
    guest.unsent = 0
    table.connections.beat()
    assert guest.state["room"]["waitingFor"] == [1]
    guest.unsent = limits.MAX_UNSENT_BYTES + 1
    guest.ask("ping")
    assert guest.hung_up


def test_a_page_that_answers_no_heartbeat_is_marked_away(monkeypatch):
    table = Friends()
    guest = table.seat()
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0)
    guest.line.beat()
    table.clock.wind()
    assert table.host.state["room"]["seats"][1] == "away"


def test_a_message_that_is_sent_again_acts_once_and_in_order():
    table, (_, blue, *_) = scramble(4)
    body = {"type": "reach", "race": blue.state["race"]["id"], "ms": 0}
    first = {"to": "table", "message": {**body, "id": "a", "name": "a", "card": "milk"}}
    second = {**body, "id": "b", "name": "b", "card": "wild", "_link": {"after": "a"}}
    blue.raw({"to": "table", "message": second})
    assert "b" not in blue.answers
    blue.raw(first)
    blue.leave()
    back = table.visit(token=blue.token)
    back.raw(first)
    table.clock.wind(1)
    assert (back.state["race"]["fair"]["settled"], back.answers["a"]["ack"]) == (["a"], "a")


def test_held_grabs_are_limited():
    _, (_, blue, *_) = scramble(4)
    answers = [reach(blue, "milk", 0, str(number)) for number in range(9)]
    assert ["error" in answer for answer in answers] == [False] * 8 + [True]
