import json
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from cookies_widget._work.codes import mystery
from cookies_widget.classroom import mystery_die, reveal_die
from tests.classroom.school import SAMPLES

FROZEN = json.loads((SAMPLES / "mystery-v1.json").read_text())


@pytest.mark.parametrize("code", FROZEN)
def test_frozen_codes_read_as_they_always_did(code):
    typed = f"the die is {code.lower().replace('-', ' ').replace('0', 'o')}, thanks"
    assert list(reveal_die(code).faces) == list(reveal_die(typed).faces) == FROZEN[code]


@pytest.mark.parametrize(
    ("faces", "milk", "fair"),
    [
        ([1, 2, 3, "all", "milk", "milk"] * 2, Fraction(1, 3), True),
        ([1, 1, 3, "all", "milk", "milk"], Fraction(1, 3), False),
        (["milk"] * 100, 1, False),
    ],
)
def test_a_die_comes_back_and_its_code_gives_nothing_away(faces, milk, fair):
    codes = {mystery_die(faces) for _ in range(20)}
    assert {len(code) for code in codes} == {22}
    assert all(len({code[at] for code in codes}) > 1 for at in range(5, 22) if at % 6 != 4)
    for die in map(reveal_die, codes):
        assert (Counter(die.faces), die.milk, die.fair) == (Counter(faces), milk, fair)


def test_a_die_left_to_chance_is_fair_half_the_time(monkeypatch):
    random = Random(1)
    monkeypatch.setattr(mystery.secrets, "randbits", random.getrandbits)
    monkeypatch.setattr(mystery.secrets, "choice", random.choice)
    fair = sum(reveal_die(mystery_die()).fair for _ in range(400))
    assert abs(fair - 200) < 4 * 10


def test_a_slip_is_caught():
    code = next(iter(FROZEN))
    for at in (at for at in range(5, 22) if code[at] != "-"):
        for slip in ("", "U", "2" if code[at] != "2" else "3"):
            with pytest.raises(ValueError, match="has a mistake"):
                reveal_die(code[:at] + slip + code[at + 1 :])
    with pytest.raises(ValueError, match="newer"):
        reveal_die(code.replace("DIE1", "DIE2"))
    with pytest.raises(ValueError, match="starts with DIE1"):
        reveal_die(None)
    with pytest.raises(ValueError, match="not a face"):
        mystery_die([1, 6])
