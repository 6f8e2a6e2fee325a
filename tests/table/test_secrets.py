"""Hidden cards and the seed never reach the page."""

import json

import pytest

from cookies_widget import Rules, Table
from cookies_widget._engine.record import Player
from cookies_widget.bots import Collector
from tests.engine.tables import dealt, give, roll
from tests.table.page import Page

# Seats 2 and 3 hold different cards in these two deals. Seats 0 and 1 cannot tell.
DEALS = [
    ("Wcccssg", "Mccssgf", "WcsggfH", "sggffff"),
    ("Wcccssg", "Mccssgf", "ssggfff", "WcggffH"),
]


def all_that_is_sent(game):
    table = Table(game)
    page = Page(table)
    page.send("settings", changes={"odds": True, "face_up": True})
    sent = [page.ask(kind) | {"ack": ""} for kind in ("hint", "rolls", "saved-games")]
    state = page.state
    sent += [state, table._repr_mimebundle_()[0]["image/png"]]
    return json.dumps(sent).replace(state["id"], "")


@pytest.mark.parametrize(
    "play",
    [
        lambda game: game,
        lambda game: roll(game, "swap 2"),
        lambda game: roll(game, "pass_left 1"),
        lambda game: roll(game, "pass_left milk"),
        lambda game: give(roll(game, "pass_left 1"), "g", "g", "s", "g"),
    ],
)
def test_changing_hidden_cards_changes_nothing_that_is_sent(play):
    one, other = (all_that_is_sent(play(dealt(deal))) for deal in DEALS)
    assert one == other


def test_changing_ones_own_cards_does_change_what_is_sent():
    turned = (*DEALS[0][1:], DEALS[0][0])
    assert all_that_is_sent(dealt(DEALS[0])) != all_that_is_sent(dealt(turned))


@pytest.mark.parametrize(
    "players", [5, ["Red", Collector(), "Blue", "Green"], [Collector()] * 3], ids=str
)
def test_at_every_step_only_the_viewers_cards_are_face_up(players):
    table = Table(players, Rules(set_size=6), seed="a-secret-seed")
    page = Page(table)
    while len(table.rolls) < 25:
        if table.winner is not None:
            page.send("rematch")
            continue
        state, viewer = page.state, page.panel.screen.viewer
        for seat, hand in enumerate(state["hands"]):
            assert (set(hand) <= {"back"}) == (seat != viewer or not hand)
        for beat in state["beats"]:
            for flight in beat["flights"]:
                ends = (flight["from"], flight["to"])
                if beat["kind"] != "milk" and "pile" not in ends and viewer not in ends:
                    assert set(flight["cards"]) == {"back"}
        assert "a-secret-seed" not in json.dumps([table.get_state(), page.answers], default=str)
        page.advance()


def test_a_game_in_play_is_neither_downloaded_nor_reviewed():
    page = Page(Table(seed="a-secret-seed"))
    assert page.send("save")["text"] is None
    assert "when the game is over" in page.ask("review")["error"]
    page.finish()
    assert "a-secret-seed" not in page.send("save")["text"]


def test_the_picture_of_a_shared_screen_shows_nobodys_hand():
    def picture(deal):
        game = dealt(deal)
        game._record.players = tuple(Player(name) for name in "ABCD")
        page = Page(Table(game))
        page.send("show-hand", moment=page.state["moment"])
        return page.table._repr_mimebundle_()[0]["image/png"]

    assert picture(DEALS[0]) == picture(DEALS[0][::-1])
