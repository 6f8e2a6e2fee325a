"""What a teacher who does not program sees when she runs a question with a mistake in it."""

import pytest

from cookies_widget import labs


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        (lambda: labs.Question("Which?", choices=["Jam", "Milk"], answer="Tea"), "not among"),
        (lambda: labs.Question("milk-chanse"), "milk-chanse"),
        (lambda: labs.Comparison("Words that no question has?"), "Run its cell first"),
    ],
)
def test_a_notebook_shows_the_words_and_none_of_our_code(cell, said):
    with pytest.raises(ValueError, match=said) as raised:
        cell()
    assert raised.type is ValueError
    assert raised.value._render_traceback_()[1:] == [str(raised.value)]
