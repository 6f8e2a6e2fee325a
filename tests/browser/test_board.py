"""The teacher's side of the board in JupyterLab: unclear sheets, corrections and a restart."""

import pytest
from playwright.sync_api import expect

from cookies_widget import classroom
from cookies_widget._lessons.own import question_from
from cookies_widget._work.summary import Answer, Seat
from tests.browser.lab import axe_violations
from tests.classroom.school import code

WHY = "Why does milk come up so often?"
CELL = f"""
import os
os.environ.pop("COOKIES_WIDGET_WORK", None)
from cookies_widget import classroom, labs
labs.Question({WHY!r})
classroom.Board()
"""


@pytest.mark.whole_job
def test_a_teacher_confirms_corrects_restarts_and_exports(lab, notebook):
    page = lab.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board = notebook.run(CELL).locator(".cw-board")

    def paste(text):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        board.get_by_label("Paste the class's codes").focus()
        page.keyboard.press("ControlOrMeta+V")

    def press(name):
        board.get_by_role("button", name=name).click()

    def shown():
        return board.inner_html() + board.locator("textarea").input_value()

    paste("10:31 From Marisol to Everyone:\n\tis it this one?")
    expect(board).to_contain_text("There is no hand-in code")
    assert "Marisol" not in shown()
    number = question_from(WHY).number
    codes = [code(n, answers={number: Answer(*[f"Reason {n}"] * 2)}) for n in (1, 2, 5)]
    codes.append(code(4, seat=Seat("7V", 4)))
    paste("".join(f"10:32 From Marisol to Everyone:\n\t{each}\n" for each in codes))
    expect(board).to_contain_text("Not yet: 3.")
    assert "Marisol" not in shown()

    paste("Name\tAmount\tn\nMarisol\t1\t4\nMarisol\tmilk\t7")
    expect(board).to_contain_text("That makes 11 rolls, 7 with milk.")
    assert "Marisol" not in board.inner_html()
    assert axe_violations(board) == []
    board.get_by_label("Column C holds").select_option("ignore")
    expect(board).to_contain_text("That makes 2 rolls, 1 with milk.")
    board.get_by_label("Column C holds").select_option("count")
    expect(board).to_contain_text("That makes 11 rolls")
    press("Add these rolls")
    paste("Amount\tCount\n1\t4\nmilk\t8")
    press("Yes, replace it")
    expect(board).to_contain_text("a later sheet replaces them")

    notebook.restart_kernel()
    board = notebook.run(index=1).locator(".cw-board")
    expect(board).to_contain_text("This class is back from")
    with page.expect_download() as download:
        press("Export the class")
    assert classroom.Board(download.value.path()).tally.total == 92

    press("Answers")
    for _ in range(2):
        with_next = board.locator("h3").inner_text()
        press("Next question")
        expect(board.locator("h3")).not_to_have_text(with_next)
    expect(board).to_contain_text("Writing · 3 students")
    assert "Reason" not in board.inner_html()
    press("Read them all")
    press("Show this, by 7B seat 2")
    expect(board.locator("blockquote")).to_have_text("Reason 2")
    assert "Reason 1" not in board.inner_html()
    assert axe_violations(board) == []

    press("Codes")
    press("Start a new class")
    press("Remove them all")
    expect(board).to_contain_text("Try a made-up class")
