"""Several people at one screen."""

from collections import Counter

from cookies_widget import Rules, Table
from cookies_widget.bots import Collector
from tests.table.page import Page

PLAYERS = ["Red", "Blue", Collector()]


def face_up(state):
    return [seat for seat, hand in enumerate(state["hands"]) if set(hand) - {"back"}]


def test_each_hand_shows_only_once_its_owner_asks():
    page = Page(Table(PLAYERS, Rules(action_die=["pass_left"], amount_die=[2]), seed=1))
    assert face_up(page.state) == []
    page.move("roll")
    for seat, name in enumerate(["Red", "Blue"]):
        state = page.state
        assert (state["handover"], state["ask"], face_up(state)) == (seat, None, [])
        assert state["prompt"].startswith(f"Pass the screen to {name}.")
        assert "error" in page.ask("move", moment=state["moment"], choice=["wild", "milk"])
        page.send("show-hand", moment=state["moment"])
        assert face_up(page.state) == [seat]
        page.advance()
    assert page.state["turn"] == 1
    assert page.state["phase"] == "roll"


def test_a_hand_goes_down_when_its_owner_rolls():
    page = Page(Table(PLAYERS, Rules(action_die=["pass_left"], amount_die=["all"]), seed=1))
    assert face_up(page.click("show-hand", moment=page.state["moment"])) == [0]
    page.move("roll")
    assert (face_up(page.state), page.state["handover"], page.state["nearest"]) == ([], 1, 1)


def test_a_scramble_has_no_clock_and_no_hand_overs():
    page = Page(Table(PLAYERS, Rules(action_die=["toss"], amount_die=["all"], set_size=6), seed=1))
    page.send("show-hand", moment=page.state["moment"])
    page.move("roll")
    grabbers = []
    while (state := page.state)["phase"] == "grab":
        assert (state["race"], face_up(state)) == (None, [])
        assert state["steps"] or state["ask"]["kind"] == "grab"
        grabbers += [state["ask"]["seat"]] if state["ask"] else []
        page.advance()
    assert Counter(grabbers) == {0: 7, 1: 7}
    assert grabbers != sorted(grabbers)


def test_each_waiting_seat_is_as_likely_to_grab_first():
    rules, tables = Rules(action_die=["toss"], amount_die=["all"], set_size=6), 300
    firsts = Counter()
    for seed in range(tables):
        table = Table(PLAYERS, rules, seed)
        if table.winner is None:
            table.game.play(0, "roll")
            firsts[table._state["due"]] += 1
        table.close()
    error = (firsts.total() * 1 / 3 * 2 / 3) ** 0.5
    assert all(abs(firsts[seat] - firsts.total() / 3) < 4 * error for seat in range(3))


def test_cards_that_came_while_a_hand_was_face_down_are_marked_when_it_is_shown():
    page = Page(Table(PLAYERS, Rules(action_die=["pass_left"], amount_die=[2]), seed=1))
    state = page.play_until(lambda state: state["turn"] == 2 and state["viewer"] == 0)
    [gift] = [e for e in page.table.game.view(0).events if e.kind == "give" and e.other == 0]
    assert Counter(state["received"]) == Counter(gift.cards)
    page.send("hide-hand")
    assert page.state["received"] == []
