import json

import nbformat
import pytest

from cookies_widget import Table, classroom, labs, set_language
from cookies_widget._command import main, notebooks
from cookies_widget._lessons.lesson import read_lesson
from cookies_widget._lessons.questions import by_key
from cookies_widget._text.language import speaking
from cookies_widget._text.sentences import Plural
from tests.classroom.live.conftest import own_folder
from tests.classroom.live.pages import Student, Teacher

__all__ = ["own_folder"]


def test_a_plural_follows_the_language():
    cards = Plural("{count} card", "{count} cards")
    with speaking("es"):
        assert [cards(0), cards(1), cards(1200)] == ["0 cartas", "1 carta", "1,200 cartas"]
    assert cards(1) == "1 card"


def test_two_tables_in_one_notebook_keep_their_own_languages():
    spanish, english = Table(seed=1, language="es"), Table(seed=1)
    for table in (spanish, english):
        table.game.play(0, "roll")
    assert "Te salió" in spanish._state["log"][-1]["text"]
    assert "You rolled" in english._state["log"][-1]["text"]
    assert (spanish._words["language"], english._words) == ("es", None)
    with pytest.raises(ValueError, match="can be 'en' or 'es', not 'fr'"):
        Table(language="fr")


def test_work_and_codes_do_not_depend_on_the_language_and_her_words_stay_hers():
    set_language("es")
    try:
        question, own = labs.Question("milk-not"), labs.Question("The chance of a 3?", answer="1/6")
        question.submit("un tercio")
        assert question._state["feedback"].startswith("Esa es la de leche")
        assert own._state["prompt"] == "The chance of a 3?"
        box = classroom.HandIn()
        box.sit("7B", 1)
        code = box.code
    finally:
        set_language("en")
    assert labs.Question("milk-not")._state["feedback"].startswith("That is milk")
    assert classroom.HandIn().code == code


@pytest.mark.parametrize("typed", ["un tercio", "1 de cada 3", "0,33", "33 %"])
def test_a_spanish_answer_is_read_in_either_language(typed):
    question = by_key("milk-chance")
    assert question.mark(question.parse(typed)).right


def test_one_class_reads_two_languages_and_has_one_board(tmp_path):
    notebooks.copy_to(tmp_path / "es", "es")
    live = classroom.LiveClass(tmp_path / "es" / "01_milk.ipynb")
    english, spanish = Student(live.link, 1), Student(live.link, 2)
    spanish.speak("es")
    english.answer("1/3")
    spanish.answer("un tercio")
    assert "snatch it away" in json.dumps(english.states["step"])
    assert "te la puede quitar" in json.dumps(spanish.states["step"])
    assert spanish.state["title"].startswith("Lección 1")
    answers = Teacher(live.teacher_link).states["answers"][0]
    assert (answers["answered"], answers["right"]) == (2, 2)
    assert answers["prompt"].startswith("You roll")


def test_the_command_gives_spanish_notebooks_and_handouts(tmp_path):
    notebooks.copy_to(tmp_path / "es", "es")
    for path in (tmp_path / "es").glob("*.ipynb"):
        nbformat.validate(nbformat.read(path, 4))
    lesson = (tmp_path / "es" / "05_turns_to_win.ipynb").read_text("utf-8")
    assert "# Lección 5" in lesson
    assert 'set_language(\\"es\\")' in lesson
    assert read_lesson(tmp_path / "es" / "05_turns_to_win.ipynb").number == 5
    assert "Luck or skill" in (tmp_path / "es" / "07_write_a_bot.ipynb").read_text("utf-8")
    assert main(["handouts", str(tmp_path / "paper"), "--language", "es"]) == 0
    sheet = (tmp_path / "paper" / "worksheet-4.html").read_text("utf-8")
    assert all(words in sheet for words in ('lang="es"', "Lección 4", "Cuatro jugadores reciben"))
    assert "Four players are dealt" in (tmp_path / "paper" / "answer-key.html").read_text("utf-8")
