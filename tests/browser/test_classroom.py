"""A class period in real JupyterLab, and the handouts on real paper sizes."""

import re
from collections import Counter
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from cookies_widget import classroom
from cookies_widget._work import current_work
from tests.browser.lab import axe_violations
from tests.browser.table.driver import Driver
from tests.classroom.school import code, damaged, my_code, play_until

START = """
import os
os.environ.pop("COOKIES_WIDGET_WORK", None)
from cookies_widget import Table, classroom, labs
from cookies_widget.bots._autoplay import Autoplayer
from cookies_widget.bots import Collector
"""
PLAY = """
games = []
while sum(game.turn for game in games) < 20:
    games.append(Table().game)
    Autoplayer(games[-1], [Collector()] * 4).play_out(1000)
"""


def button(widget, name):
    return widget.get_by_role("button", name=name)


def show(notebook, code, **options):
    return notebook.run(code, **options).locator(".cw")


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.focus()
    page.keyboard.press("ControlOrMeta+V")


@pytest.fixture
def page(lab):
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    return lab.page


def sit(notebook, seat):
    hand_in = show(notebook, f"{START}classroom.HandIn(lesson=1)")
    hand_in.get_by_label("Class code").fill("7b")
    hand_in.get_by_label("Seat number").fill(str(seat))
    notebook.page.keyboard.press("Enter")
    expect(hand_in.get_by_role("heading")).to_have_text(f"Seat {seat}")
    return hand_in


def copy(hand_in):
    button(hand_in, "Copy my code").click()
    expect(hand_in).to_contain_text("Copied")
    return hand_in.page.evaluate("navigator.clipboard.readText()")


@pytest.fixture
def next_computer(lab):
    """Opens a notebook in a new folder, and closes the one before it."""
    with ExitStack() as stack:

        def open_next():
            stack.close()
            return stack.enter_context(closing(lab.open()))

        yield open_next


def test_a_whole_period(next_computer, page, tmp_path, monkeypatch):
    rolled, codes = {}, {}

    # Seat 1 rolls at the table on screen, plays on, and loses its kernel before handing in.
    notebook = next_computer()
    hand_in = sit(notebook, 1)
    table = show(notebook, "table = Table(); table")
    Driver(notebook.panel).with_a_roll_due()
    button(table, re.compile("^Roll")).click()
    expect(hand_in.locator(".cw-work li").first).to_have_text("1 roll")
    notebook.python(before="table.close()")
    rolls = "[roll for game in [table.game, *games] for roll in game.rolls]"
    rolled[1] = notebook.python(rolls, before=f"{PLAY}labs.Question('milk-chance').submit('1/5')")
    notebook.restart_kernel()
    hand_in = show(notebook, None, index=1)
    expect(hand_in).to_contain_text("1 answer")
    assert axe_violations(hand_in) == []
    codes[1] = copy(hand_in)

    # The next computer is first used by mistake for seat 1's code. Then seat 2 taps real dice.
    notebook = next_computer()
    hand_in = show(notebook, f"{START}classroom.HandIn(lesson=1)")
    button(hand_in, "Restore from a code").click()
    paste(page, hand_in.get_by_label("Paste the code"), codes[1])
    button(hand_in, "Restore my work").click()
    expect(hand_in.locator(".cw-work li").first).to_have_text(f"{len(rolled[1])} rolls")
    button(hand_in, "Not you?").click()
    expect(hand_in).to_contain_text("Pick your seat")
    hand_in = sit(notebook, 2)
    pad = show(notebook, "classroom.TallyPad()")
    for name in ["toss the milk", "swap 2", "swap 2", "pass all left", "Undo"]:
        button(pad, name).click()
    button(pad, "swap the milk").focus()
    for key in ["Enter", "Space", "d", "d"]:
        page.keyboard.press(key)
    expect(pad.locator(".cw-sum")).to_contain_text("5 rolls, 3 with milk")
    assert axe_violations(pad) == []
    rolled[2] = [("toss", "milk"), ("swap", 2), ("swap", 2), ("swap", "milk"), ("swap", "milk")]
    codes[2] = copy(hand_in)

    for seat in range(3, 31):
        monkeypatch.setenv("COOKIES_WIDGET_WORK", str(tmp_path / f"{seat}.jsonl"))
        current_work().sit("7B", seat)
        rolled[seat] = [roll for game in play_until(20) for roll in game.rolls]
        codes[seat] = my_code(lesson=1)

    sent = [damaged(text) if seat == 9 else text for seat, text in codes.items()] + [codes[2]]
    chat = "".join(
        f"10:{n:02} Somebody to Everyone:\n\t{c.lower()} ok\n" for n, c in enumerate(sent)
    )
    board = show(notebook, "board = classroom.Board(lesson=1); board")
    paste(page, board.get_by_label("Paste the class's codes"), chat)
    expect(board).to_contain_text(re.compile("Line 18: the code .* is damaged.*7B seat 9"))
    expect(board).to_contain_text("counted once: 7B seat 2.")
    expect(board).to_contain_text("Not yet: 9.")
    assert "Somebody" not in board.inner_html() + board.locator("textarea").input_value()
    assert axe_violations(board) == []
    paste(page, board.get_by_label("Paste the class's codes"), codes[9])
    expect(board).to_contain_text("seats in: 1–30.")
    expect(board).not_to_contain_text("1 problem")

    button(board, "Show the class").click()
    for step in ["each student", "the whole class", "the simulation", "the exact value"]:
        expect(button(board, f"Reveal {step}")).to_be_focused()
        expect(board).not_to_contain_text("1/3")
        page.keyboard.press("PageDown")
    expect(board).to_contain_text("1/3")
    expect(board.locator(".cw-dot")).to_have_count(30)
    everyone = [tuple(roll) for rolls in rolled.values() for roll in rolls]
    milks = sum(amount == "milk" for _, amount in everyone)
    expect(board).to_contain_text(f"{milks} in {len(everyone)} rolls")

    button(board, "Answers").click()
    expect(button(board, "Reveal the answer")).to_be_focused()
    page.keyboard.press("PageDown")
    expect(board).to_contain_text("Counted labels, not faces")
    button(board, "Codes").click()
    with page.expect_download() as download:
        button(board, "Export rolls").click()
    assert classroom.read_rolls(download.value.path()).by_group == {
        f"7B seat {seat}": Counter(map(tuple, rolls)) for seat, rolls in rolled.items()
    }


def test_uploads_and_the_board_on_any_screen(lab, page, notebook):
    board = show(notebook, f"{START}classroom.Board({chr(10).join(map(code, range(1, 30)))!r})")
    button(board, "Codes").click()
    board.get_by_label("ordinary die").check()
    files = {
        "bad.csv": b"amount\n9",
        "huge.csv": b" " * 5_000_001,
        "good.csv": "Group;Amount\n<img src=x onerror=alert(1)>;5".encode("utf-16"),
    }
    board.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/csv", "buffer": data} for name, data in files.items()]
    )
    for text in ["good.csv: 1 roll", "bad.csv. Row 2", "huge.csv. It is larger than the limit"]:
        expect(board).to_contain_text(text)
    button(board, "Show the class").click()
    for step in ["each student", "the whole class", "the simulation", "the exact value"]:
        button(board, f"Reveal {step}").click()
    expect(button(board, "All revealed")).to_be_visible()
    board.get_by_label("Find").select_option(index=30)
    expect(board.locator(".cw-picked")).to_contain_text("<img src=x onerror=alert(1)> 1 in 1 roll")
    assert board.locator("img").count() == 0

    page.emulate_media(reduced_motion="reduce")
    for theme, width in [("light", 1280), ("dark", 400)]:
        lab.theme(theme)
        page.set_viewport_size({"width": width, "height": 1000})
        page.wait_for_function("e => e.scrollWidth <= e.clientWidth", arg=board.element_handle())
        assert axe_violations(board) == []
    page.set_viewport_size({"width": 1280, "height": 720})
    button(board, "Full screen").click()
    expect(button(board, "Leave full screen")).to_be_visible()
    expect(button(board, "Back")).to_be_in_viewport(ratio=1)
    button(board, "Leave full screen").click()


def test_every_handout_fits_a4_and_letter(browser, tmp_path):
    with browser.new_context() as context:
        page = context.new_page()
        for path in classroom.write_handouts(tmp_path):
            page.goto(path.as_uri())
            for paper in ("A4", "Letter"):
                printed = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
                assert printed == page.locator(".page").count(), (path.name, paper)
