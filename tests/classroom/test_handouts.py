import re
import subprocess
import sys
from collections import Counter
from html import escape

import pytest

from cookies_widget import Rules
from cookies_widget._lessons import questions
from cookies_widget._lessons.worked_out import settled
from cookies_widget.classroom import read_rolls, write_handouts
from cookies_widget.classroom._handouts import game, key, tally, worksheets
from cookies_widget.classroom._handouts.papers import papers_for


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return {path.stem: path for path in write_handouts(tmp_path_factory.mktemp("pack") / "a" / "b")}


def cards(pages):
    return Counter(re.findall(r'data-art="card-(\w+)"', "".join(pages)))


def test_the_deck_is_whole_and_its_first_pages_seat_four():
    pages = game.deck_pages()
    assert sorted(cards(pages[:2]).values()) == [1, 1, 2, 6, 6, 6, 6]
    assert sorted(cards(pages).values()) == [1, 3, 4, *[6] * 8]
    assert [cards(pages)[name] for name in ("milk", "wild", "half_eaten")] == [1, 3, 4]


def test_every_question_is_on_its_worksheet_and_in_the_key(pack):
    answers = pack["answer-key"].read_text("utf-8")
    for question in questions.all_questions():
        sheet = pack[f"worksheet-{question.lesson}"].read_text("utf-8")
        assert escape(question.prompt) in sheet
        why = escape(settled(question.key, Rules()).explain())
        assert why in answers
        assert why not in sheet
    assert "No answer can be computed" not in answers
    for figure in ["<b>1/3 (33.3%).", "<b>1/9 (11.1%).", "<b>56/3795", "<b>5.83 turns."]:
        assert figure in answers


def test_the_key_follows_the_rules():
    question = questions.by_key("milk-chance")
    entry = key._entry(question, Rules(amount_die=[1, 2, 3, "all", "milk"]))
    assert "<b>1/5 (20%)." in entry
    assert "Counted labels" not in entry  # on this die, that gives the right answer
    endless = Rules(action_die=["pass_left"], amount_die=["all"])
    assert "No answer can be" in key._entry(questions.by_key("length-mean"), endless)


def test_dice_that_are_not_cubes_still_get_their_pages():
    rules = Rules(amount_die=[1, "milk"])
    assert "not a cube" in game.dice_pages(rules)[0]
    assert "Second die" not in game.rule_pages(rules)[0]
    assert "die-all" not in "".join(
        tally.pages(rules) + worksheets.pages(papers_for(None)["2"], rules)
    )


def test_the_tally_sheets_headings_are_ones_that_we_read():
    for page, row in zip(tally.pages(Rules()), ["Red", "Red\ttoss"], strict=True):
        headings = re.findall(r'"col">(\w+)', page.partition("Hand it in")[2])
        sheet = read_rolls("\t".join(headings) + f"\n{row}\t1\t2\t3\t4\t5")
        assert (sheet.groups["Red"].total, sheet.count(amount="milk")) == (15, 5)


def test_pages_need_nothing_from_elsewhere(pack):
    for path in pack.values():
        assert not re.search(r'(src|href)="(?!data:)|data-art', path.read_text("utf-8"))


def test_an_edited_handout_is_not_written_over(tmp_path):
    first, *_, last = write_handouts(tmp_path)
    assert write_handouts(tmp_path)[0] == first
    edited = last.read_text("utf-8").replace("Answer key", "My key")
    last.write_text(edited, "utf-8")
    first.unlink()
    with pytest.raises(FileExistsError, match="has been edited"):
        write_handouts(tmp_path)
    assert last.read_text("utf-8") == edited
    assert not first.exists()
    with pytest.raises(NotADirectoryError, match="is a file"):
        write_handouts(last)


@pytest.mark.skipif(sys.platform != "linux", reason="Binder is Linux, and so is this measure")
def test_writing_them_leaves_room_for_jupyter_in_binders_450_mb(tmp_path):
    script = "from cookies_widget import classroom; classroom.write_handouts('pack')\n"
    script += "print(open('/proc/self/status').read())"
    status = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert int(re.search(r"VmHWM:\s+(\d+)", status)[1]) < 320 * 1024
