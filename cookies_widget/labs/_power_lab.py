"""How often a test catches a loaded die, by its bias and the number of rolls."""

from typing import Literal, TypedDict

from .._drawing.class_pictures import card_png
from .._hosts.widget import Widget
from .._lessons.experiments import tests
from .._panel import Message
from .._support.checks import whole_number
from .._text.numbers import percent
from ._lab import Lab
from ._test_lab import FAIR

FRONTEND = "labs/power-lab"
LEAST, MOST = 20, 60  # percent of milk


class State(TypedDict):
    """The test rejects counts up to `low` and from `high`."""

    milk: int
    rolls: int
    level: int
    first: int  # the count of the first bar
    fair: list[float]
    loaded: list[float]
    low: int
    high: int
    typeOne: str
    typeTwo: str
    power: str


class Choose(Message):
    milk: int
    rolls: int
    level: Literal[1, 5, 10]


class PowerLabPanel(Lab[State]):
    """The test's power, with sliders for the chance of milk and the number of rolls."""

    bundle, messages = "power-lab", Choose

    def __init__(self) -> None:
        super().__init__()
        self._start()

    @property
    def _chosen(self) -> list[int]:
        kept = self.work.recall("power")
        return kept if isinstance(kept, list) else [40, 60, 5]

    @property
    def power(self) -> float:
        """The chance that the test rejects the loaded die, as the sliders stand."""
        milk, rolls, level = self._chosen
        tails = tests.rejected(rolls, FAIR, level / 100)
        return tests.in_tails(tests.binomial(rolls, milk / 100), *tails)

    def handle(self, message: Choose) -> None:
        milk = whole_number(message.milk, LEAST, MOST, "The percent of milk")
        rolls = whole_number(message.rolls, 10, tests.MOST_ROLLS, "The number of rolls")
        self.work.remember("power", [milk, rolls, message.level])

    def describe(self) -> State:
        milk, rolls, level = self._chosen
        fair, loaded = tests.binomial(rolls, float(FAIR)), tests.binomial(rolls, milk / 100)
        low, high = tests.rejected(rolls, FAIR, level / 100)
        seen = [k for k in range(rolls + 1) if max(fair[k], loaded[k]) > 1e-5]
        shown = range(seen[0], seen[-1] + 1)
        return {
            "milk": milk,
            "rolls": rolls,
            "level": level,
            "first": shown[0],
            "fair": [round(fair[k], 5) for k in shown],
            "loaded": [round(loaded[k], 5) for k in shown],
            "low": low,
            "high": high,
            "typeOne": percent(tests.in_tails(fair, low, high), 1),
            "typeTwo": percent(1 - self.power, 1),
            "power": percent(self.power, 1),
        }

    def summary(self) -> str:
        return "Power lab: how often a test catches a loaded die."

    def picture(self) -> bytes:
        return card_png("Power lab", self.summary().partition(": ")[2], ["die-milk"])


class PowerLab(Widget, panel=PowerLabPanel, names=["power"]):
    pass
