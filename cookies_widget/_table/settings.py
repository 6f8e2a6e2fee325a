"""The switches of a table, which outlast its games."""

from dataclasses import dataclass
from typing import get_args

from .._support.checks import listed, shown
from .page import Pace
from .race import SPEEDS

_SWITCH = (True, False)
CHOICES: dict[str, tuple[object, ...]] = {
    "pace": get_args(Pace),
    "speed": tuple(SPEEDS),
    "timed": _SWITCH,
    "paused": _SWITCH,
    "odds": _SWITCH,
    "hide_odds": _SWITCH,
    "face_up": _SWITCH,
}
OWN_SETTINGS = ("pace", "odds")  # each screen has its own; the others are the whole match's


@dataclass
class Settings:
    pace: Pace = "normal"  # of the animation
    speed: str = "normal"  # of the bots in a race
    timed: bool = True
    paused: bool = False
    odds: bool = False  # whether the odds panel is open
    hide_odds: bool = False  # keep the exact values back until the class has predicted
    face_up: bool = False  # show every hand at a table of bots only

    def change(self, changes: object) -> None:
        """Make all of the changes, or none."""
        if not isinstance(changes, dict) or not changes.keys() <= CHOICES.keys():
            raise ValueError(f"The table's settings are {listed(CHOICES, 'and')}.")
        for name, value in changes.items():
            if not isinstance(value, str | bool) or value not in CHOICES[name]:
                choices = listed(map(repr, CHOICES[name]))
                raise ValueError(f"{name} must be {choices}, not {shown(value)}.")
        vars(self).update(changes)
