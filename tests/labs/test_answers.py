from fractions import Fraction as F

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cookies_widget._lessons.answers import read_chance, read_number, rounds_to
from cookies_widget._lessons.own import question_from
from cookies_widget._lessons.questions import by_key

MILK = by_key("milk-chance")


@pytest.mark.parametrize(
    "text",
    [
        *["1/3", "2/6", "0.33", "0,33", "33.3%", "33,3 %", "33%", ".333", "0.3333333333", "%33"],
        *[" 1 / 3 ", "⅓", "33⅓%", "33 1/3 %", "1 in 3", "2 out of 6", "One third", "a third"],
        *["one-third", "about 33 percent", "1÷3", "1/3.", "\ufeff1/3\u200b", "33\u00a0%"],
        *["\uff11\uff0f\uff13", "0.333...", "1,000/3,000"],
        *["a 1 in 3 chance", "1 chance in 3", "2 milks out of 6 faces", "33% chance", "1/3rd"],
        *["2/6 = 1/3", "1/6 + 1/6 = 1/3", "P(milk) = 1/3", "1/3 or 33%", "33% (1/3)", "It's 1/3"],
        *["one in every three", "two sixths", "thirty-three percent", "I think about a third"],
        *["0.3 repeating", "0.3...", "0.3…", "0.(3)", "0.3\u0305", "33.3...%", "33.3% recurring"],
        *["3.33e-1", "a 1/3 chance", "a one-in-three chance", "1-in-3", "point three three"],
        *["1/3 of the time", "a third!", "1/3, or 33%", "twelve thirty-sixths", "1/3 = 0.33"],
        *[
            "un tercio",
            "1 de cada 3",
            "1 de 3",
            "33 %",
            "Una de cada tres",
            "dos sextos",
            "un 33 %",
        ],
        *[
            "treinta y tres por ciento",
            "la tercera parte",
            "0,3 periódico",
            "1 entre 3",
            "2 sobre 6",
        ],
        *[
            "la probabilidad es de 1/3",
            "1/3 de las veces",
            "cuatro doceavos",
            "cero coma tres tres",
        ],
    ],
)
def test_a_third_is_right_however_it_is_written(text):
    assert MILK.mark(MILK.parse(text)).right


@pytest.mark.parametrize("text", ["0.3", "30%", "0.34", "0.32", "33.4%", "0.331", "2/7", "0", "1"])
def test_a_near_miss_is_not_right(text):
    assert not MILK.mark(MILK.parse(text)).right


@pytest.mark.parametrize("text", ["1/5", "0.2", "20%", "2/10"])
def test_a_fifth_gets_its_own_hint(text):
    assert "counted labels, not faces" in MILK.mark(MILK.parse(text)).hint


def test_one_digit_is_called_close():
    assert "another digit" in MILK.mark(F(3, 10)).hint


@pytest.mark.parametrize(
    ("given", "exact", "right"),
    [
        ("0.66", F(2, 3), True),
        ("0.67", F(2, 3), True),
        ("0.68", F(2, 3), False),
        ("0.3", F(8, 27), True),  # 0.30
        ("0.015", F(56, 3795), True),
        ("0.01", F(56, 3795), False),
        ("0.056", F(1, 18), True),
        ("0.06", F(1, 18), False),
        ("5.8", F("5.82707985"), True),
        ("6", F("5.82707985"), False),
        ("0.24", F(1, 4), False),
        ("0.001", F(0), False),
    ],
)
def test_rounding_needs_two_digits(given, exact, right):
    assert rounds_to(F(given), exact) is right


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("12 turns", 12),
        ("twelve", 12),
        ("7,5", F(15, 2)),
        ("7 1/2", F(15, 2)),
        ("7½", F(15, 2)),
        ("15/2", F(15, 2)),
        ("1,184,040", 1184040),
        ("1.184.040", 1184040),
        ("1 184 040", 1184040),
        ("1,234.5", F(2469, 2)),
        ("0,125", F(1, 8)),
        ("38,760", 38760),
        ("3 milk faces", 3),
        ("6 turns on average", 6),
        ("5 thousand", 5000),
        ("90 × 1/3 = 30", 30),
        ("2 and 1/2", F(5, 2)),
        ("one hundred and twenty-five", 125),
        ("two thousand five hundred", 2500),
        ("a dozen", 12),
        ("twenty and a half", F(41, 2)),
        ("two and three quarters", F(11, 4)),
        ("five thirty-sixths", F(5, 36)),
        ("twenty-one hundredths", F(21, 100)),
        ("one thirty-second", F(1, 32)),
        ("1 in a million", F(1, 10**6)),
        ("1.5 × 10⁻³", F(3, 2000)),
        ("half a turn", F(1, 2)),
        ("tres y medio", F(7, 2)),
        ("un turno y medio", F(3, 2)),
        ("treinta y un turnos", 31),
        ("mil doscientos treinta y cuatro", 1234),
        ("un dieciseisavo", F(1, 16)),
        ("un treinta y seisavo", F(1, 36)),
        ("unas 30 leches", 30),
    ],
)
def test_numbers(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_chance, "  ", "Type an answer"),
        (read_chance, None, "Type an answer"),
        (read_chance, "33", "Did you mean 33%"),
        (read_chance, "4/3", "between 0 and 1"),
        (read_chance, "-0.2", "below zero"),
        (read_chance, "1/0", "cannot be zero"),
        (read_chance, "1:2", "odds"),
        (read_chance, "1/6+1/6", "Work it out"),
        (read_chance, "9**9**9", "Work it out"),
        (read_chance, "0.3.3", "too many points"),
        (read_chance, "nan", "does not read as a number"),
        (read_chance, "1" * 41, "at most 40"),
        (read_number, "2³", "does not read|Work it out"),
        (read_number, "1e999999999", "does not read as a number"),
        (read_number, "5,827", "5827 or 5.827"),
        (read_number, "-3", "below zero"),
        (read_number, "3 billion", "does not read"),
        (read_number, "3 squared", "does not read"),
        (read_number, "5 or more", "does not read"),
        (read_number, "3 or 4", "two different answers"),
        (read_number, "once", "two ways"),
        (read_number, "thirty-sixth", "two ways"),
        (read_chance, "1/6 = 33%", "two different answers"),
        (read_chance, "1 a 2", "odds"),
        (read_number, "30%", "not a percentage"),
        (read_number, "9" * 20, "too large"),
    ],
)
def test_what_cannot_be_read_says_why(read, text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("bot-games", "7,499", 7499),  # games come in whole numbers
        ("length-weighted", "3,512", F("3.512")),
        ("length-weighted", "1,000", 1000),
        ("milk-expected", "30,000", 30000),  # and not a right answer of 30
    ],
)
def test_a_comma_is_read_in_the_way_that_fits_the_question(key, text, value):
    assert by_key(key).parse(text) == value


def test_a_comma_is_sent_back_when_both_readings_are_plausible():
    with pytest.raises(ValueError, match=r"2125 or 2\.125"):
        question_from("How many turns?", answer=67.5).parse("2,125")


@pytest.mark.parametrize(
    ("key", "text"), [("deal-three", "1 in 45"), ("deal-three", "1 in 47"), ("pass-milk", "1/19")]
)
def test_one_in_so_many_must_be_the_nearest(key, text):
    assert not by_key(key).mark(by_key(key).parse(text)).right


def marked(answer, text, prompt="What is it?", **options):
    question = question_from(prompt, answer=answer, **options)
    return question.mark(question.parse(text)).right


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (0.25, ["1/4", "25%"], ["7/27", "13/51", "0.251"]),
        ("50%", ["1/2", "la mitad"], ["50.9%", "50.4%"]),
        (3.5, ["7/2"], ["3.59", "3.54"]),
        ("16.7%", ["1/6", "0.17", "0.16667"], ["0.1679", "4/25"]),
        (0.66, ["2/3"], ["0.669"]),
        ("1/6", ["0.16", "17%", "0.16...", "0.16 repeating"], ["4/25", "17/100", "16 in 100"]),
        (1 / 6, ["2/12", "0.167"], ["4/25"]),
        ("3/52", ["0.058"], ["3/51", "1/17"]),
        ("1/3", ["0.3 repeating", "0.3..."], ["33/100"]),
        (0.3, ["3/10"], ["0.3...", "1/3"]),
        ("1/16", ["one sixteenth"], ["one"]),
        ("1/7776", ["1.286e-4", "1/7.776", "1/7,776"], ["1.286e-5"]),
        ("8/27", ["0.296...", "0.296 repeating"], ["0.29 repeating"]),
        (2, ["$2", "2 €", "+2", "dos"], ["–2", "minus two"]),
        (-2, ["–2", "−2", "-$2", "negative 2", "menos dos"], ["2"]),
    ],
)
def test_only_a_decimal_is_rounded_and_only_a_rounded_key_takes_more_digits(answer, right, wrong):
    assert [text for text in right + wrong if marked(answer, text)] == right


def test_a_teachers_tolerance_is_all_the_leeway():
    assert marked(2.5, "2.501", tolerance=0.001)
    assert not marked(2.5, "2.502", tolerance=0.001)
    assert not marked("1/3", "0.33", tolerance=0.001)


def test_a_unit_makes_it_a_number():
    assert question_from("What do you expect?", answer=0.5, unit="sixes").kind == "number"
    assert marked(0.5, "0.5 sixes", unit="sixes")
    assert marked(5, "5 thousand", unit="thousand")
    assert marked(3, "3 red marbles", "How many red marbles are left?")


@pytest.mark.parametrize(
    "text",
    [
        *["6!", "6 factorial", "6 doubled", "6 less", "6 times 1/2", "not 6", "over 6", "x >= 6"],
        *["6 cents", "6‰", "6 per mille", "√6", "6²", "6π", "±6", "(6)", "6-", "x ≠ 6", "6 6"],
        *["half of 6", "0.5 of 6", "6 sixes", "6 al cuadrado", "más de 6", "6 pares", "sixth", "a"],
    ],
)
def test_no_word_or_sign_that_could_change_the_value_is_dropped(text):
    with pytest.raises(ValueError, match=r"[A-Z]"):
        marked(6, text, "How many cents, not doubled, is the factorial, or less?")


def test_fifty_fifty_is_a_half():
    assert MILK.parse("fifty-fifty") == MILK.parse("50/50") == F(1, 2)


def test_code_is_not_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="Write one number"):
        read_number("open('ran', 'w').write('1')")
    assert not (tmp_path / "ran").exists()


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.text("0123456789.,/% -⅓²ain", max_size=14) | st.text(max_size=8))
@example("." + "0" * 38 + "1")
@example("2/6")
@example("0.35")
@example("30")
@example("31")
@example("c")
@example("a")
def test_any_text_is_marked_or_explained(text):
    for question in (MILK, by_key("milk-expected"), by_key("milk-exit")):
        try:
            value = question.parse(text)
        except ValueError as error:
            problem = str(error)
            assert problem[0].isupper()
            assert "literal" not in problem
        else:
            assert question.show(value)
            mark, off_by = question.mark(value), abs(value - question.answer())
            if question is not MILK or not 0 < off_by < F(1, 100):  # not a rounded third
                assert mark.right == (off_by == 0)
            assert bool(mark.hint) != mark.right
