import textwrap
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cookies_widget import Rules
from cookies_widget._work.codes import hand_in
from cookies_widget._work.codes.finding import MAX_CODES, find_codes
from cookies_widget._work.codes.hand_in import to_code
from cookies_widget._work.codes.letters import ALPHABET
from cookies_widget._work.summary import (
    SOURCES,
    Answer,
    LineUp,
    Part,
    Seat,
    Sheet,
    When,
    fingerprint,
)
from cookies_widget._work.tally import CELLS
from tests.classroom.school import SAMPLES, USUAL, code, damaged, sheet

FROZEN_1 = [
    Sheet(Seat("", 1), 555119, {0: Part()}),
    Sheet(
        Seat("7B", 12),
        555119,
        {
            123456789: Part(
                31,
                {"table": Counter({("swap", 1): 4, ("toss", "milk"): 7, ("pass_left", "all"): 9})},
                {LineUp((1, 3, 0, 0, 0)): [7, 0, 13]},
                dice_of=Seat("7B", 12),
            )
        },
        {16: Answer("1/5", "1/5"), 17: Answer("B", "B"), 18: Answer("0,8", "66.7%")},
        dict.fromkeys([16, 17, 18], When(edits=31)),
    ),
    Sheet(
        Seat("ÉCOLE5", 999),
        1,
        {
            2**28 - 1: Part(
                5000,
                {
                    "pad": Counter({(None, "milk"): 3, ("pass_right", 3): 1}),
                    "lab": Counter({("swap", 2): 100_000}),
                },
                {LineUp((5, 0, 0, 0, 0), True): [250], LineUp((0, 1, 1, 1, 1)): [1]},
                dice_of=Seat("ÉCOLE5", 999),
            )
        },
        {127: Answer("one third", "⅓")},
        {127: When(edits=5000)},
    ),
]
ESSAY = "Milk is on two faces of the six, so I expect milk on about a third of the rolls. " * 3
FROZEN_2 = [
    Sheet(Seat("", 1), 555119),
    Sheet(
        Seat("7B", 4),
        555119,
        {2**36 - 1: Part(9, {"lab": Counter({("toss", 2): 10})}), **FROZEN_1[1].parts},
        {16: Answer("1/5", "1/3"), 17: Answer("B", "B"), 2**24 + 77: Answer(ESSAY, ESSAY)},
        {16: When(500_000, 500_004, 1), 2**24 + 77: When(500_009, 501_000, 0, rewritten=True)},
        moves=1,
    ),
    FROZEN_1[2],
]
texts = st.text(max_size=30) | st.text("0123456789/.%", max_size=8) | st.just(ESSAY)
seats = st.builds(Seat, st.text("AB7É数", max_size=12), st.integers(1, 999))
parts = st.builds(
    Part,
    revision=st.integers(0, 10**6),
    rolls=st.dictionaries(
        st.sampled_from(SOURCES),
        st.dictionaries(st.sampled_from(CELLS), st.integers(1, 10**9), min_size=1).map(Counter),
    ),
    games=st.dictionaries(
        st.sampled_from([USUAL, LineUp((8, 0, 0, 0, 0), True)]),
        st.lists(st.integers(0, 10**5), min_size=1, max_size=30),
    ),
    dice_of=st.none() | seats,
)


@st.composite
def sheets(draw):
    numbers = st.integers(0, 255) | st.integers(2**24, 2**25 - 1)
    answers = draw(st.dictionaries(numbers, st.builds(Answer, texts, texts), max_size=6))
    minutes = st.lists(st.integers(0, 10**7), min_size=2, max_size=2).map(sorted)
    return Sheet(
        draw(seats),
        draw(st.integers(0, 2**20 - 1) | st.just(fingerprint(Rules()))),
        draw(st.dictionaries(st.integers(0, 2**36 - 1), parts, max_size=3)),
        answers,
        {n: When(*draw(minutes), draw(st.integers(1, 99)), draw(st.booleans())) for n in answers},
        draw(st.integers(0, 99)),
    )


def read(text):
    return [found.sheet for found in find_codes(text)]


def test_frozen_codes_read_as_they_always_did():
    assert read((SAMPLES / "codes-v1.txt").read_text()) == FROZEN_1
    assert read((SAMPLES / "codes-v2.txt").read_text()) == FROZEN_2
    assert fingerprint(Rules()) == 555119


def test_the_order_of_faces_is_no_other_rule():
    assert fingerprint(Rules(amount_die=["milk", 3, 2, 1, "all", "milk"])) == fingerprint(Rules())
    others = [Rules(), Rules(set_size=4), Rules(blind_swap=False), Rules(action_die=["toss"])]
    assert len(set(map(fingerprint, others))) == 4


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(sheets())
def test_any_work_comes_back(work):
    assert read(to_code(work)) == [work]


def test_a_chat_reaction_that_quotes_a_code_is_no_damaged_code():
    assert read(f'{code(1)}\nReacted to "{code(1)[:20]}…" with a smile') == [sheet(1)]
    assert read(f'{code(2)}\nReacted to "{code(1)[:20]}..." with a smile') == [sheet(2), None]


def test_a_face_that_a_code_has_no_place_for_is_refused():
    with pytest.raises(ValueError, match="no place for the face 'juggle'"):
        code(1, rolls={"table": Counter({("juggle", 1): 1})})


@pytest.mark.parametrize(
    "change",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", "\N{EN DASH}"),
        lambda code: code.replace("-", "-\u200b"),
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: "".join(chr(ord(c) + 0xFEE0) for c in code),
        lambda code: f"10:31 From Seat 4 to Everyone: yum, 1 more! here `{code}`thanks",
        lambda code: f'"2026-01-05 10:31","{code}","7"',
        lambda code: "\r\n> ".join(textwrap.wrap(code, 17, break_on_hyphens=False)),
        lambda code: "\n".join(code),
    ],
)
def test_what_a_chat_or_a_typist_does_to_a_code_does_not_hurt(change):
    assert read(change(code(4))) == [sheet(4)]


def test_codes_with_nothing_between_them():
    assert read(code(1) + code(2)) == [sheet(1), sheet(2)]


def test_every_slip_of_one_character_is_named_once_and_spares_the_next_code():
    good = code(1)
    places = [at for at, letter in enumerate(good) if letter != "-"]
    slips = [good[:at] + good[at + 1 :] for at in places]
    slips += [good[:at] + new + good[at + 1 :] for at in places for new in "07ZU"]
    slips += [good[:at] for at in range(4, len(good))]
    for slip in set(slips) - {good}:
        found = find_codes(f"hello\n{slip}\n{code(2)}")
        assert [(each.line, each.sheet) for each in found] == [(2, None), (3, sheet(2))], slip


def test_every_wrong_letter_and_every_swap_fails_the_checksum():
    letters = code(3)[5:].replace("-", "")
    slips = {
        letters[:at] + new + letters[at + 1 :] for at in range(len(letters)) for new in ALPHABET
    }
    slips |= {
        letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :]
        for at in range(len(letters) - 1)
    }
    for slip in slips - {letters}:
        with pytest.raises(ValueError, match="wrong or missing"):
            hand_in.from_letters(2, slip)


def test_a_wrapped_damaged_code_is_named_once():
    wrapped = "\n".join(textwrap.wrap(damaged(code(1)), 25))
    assert [found.line for found in find_codes(wrapped)] == [1]


def test_a_newer_code_says_to_upgrade():
    (found,) = find_codes(code(1).replace("YUM3", "YUM4"))
    assert found.sheet is None
    assert "newer" in found.problem


def test_chat_is_not_taken_for_codes():
    chat = "Yum, I won\nyum 10/10\nhello-there-happy-world-again\nDIE1-DGDY2-AWJKY-ERKDK"
    assert find_codes(chat) == []


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.text(ALPHABET, min_size=7, max_size=60), st.sampled_from([1, 2]))
def test_a_right_checksum_on_nonsense_gives_a_sheet_or_a_reason(letters, version):
    try:
        outcome = hand_in.from_letters(
            version, letters + hand_in._checksum(version, letters)
        ).seat.number in range(1, 1000)
    except ValueError as error:
        outcome = "student's work" in str(error)
    assert outcome


def test_limits(monkeypatch):
    with pytest.raises(ValueError, match="limit of 2,000"):
        find_codes("YUM1-\n" * (MAX_CODES + 1))
    monkeypatch.setattr(hand_in, "MAX_GROUPS", 400)
    with pytest.raises(ValueError, match="too much work"):
        code(1, games={USUAL: [turns % 997 for turns in range(200_000)]})
