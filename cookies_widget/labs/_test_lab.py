"""Test a die: roll it, simulate the fair one, and shade the tails beyond the result."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from .._drawing.class_pictures import card_png
from .._engine.chance import as_seed
from .._engine.rules import DEFAULT_RULES
from .._hosts.widget import Widget
from .._lessons.experiments import tests
from .._lessons.experiments.mystery import last_code
from .._support.checks import several, true_or_false, whole_number
from .._text.numbers import percent, whole
from .._work.codes.mystery import reveal_die
from . import _test_lab_page as page
from . import _words as words
from ._class_tests import ClassTests, counted_as, revealed
from ._pool import PoolingLab
from ._question import Question

AT_ONCE, MOST_SIMULATED, MOST_TESTS = 1_000, 10_000, 20
_DIE = DEFAULT_RULES.amount_die
FAIR = Fraction(_DIE.count("milk"), len(_DIE))
_REACH = 4.5  # standard deviations, on the chart


def _milks(rolls: int, tests_: int, luck: random.Random) -> list[int]:
    """The milks in each of so many tests of the fair die."""
    return luck.choices(range(rolls + 1), tests.binomial(rolls, float(FAIR)), k=tests_)


class TestLabPanel(PoolingLab[page.State, ClassTests]):
    """A significance test of an amount die. In a live class, everyone's p-values go on the board.

    rolls: how many make a test, or up to three such numbers.
    mystery: a code from `classroom.mystery_die`. Each size of test can then be made only once.
        In a live class only the teacher can reveal the die, or swap it for a new one.
    calculator: roll nothing, and give the exact p-value of any count.
    after: a prediction. The lab does not roll until it is locked.
    """

    __test__ = False  # for pytest, in a teacher's own tests too
    bundle, messages = "test-lab", page.Request

    def __init__(
        self,
        rolls: int | Iterable[int] = 60,
        *,
        mystery: str | None = None,
        calculator: bool = False,
        after: str | Question | None = None,
    ) -> None:
        sizes = [rolls] if isinstance(rolls, int) else several(rolls, "rolls", "[60, 600]")
        if not 1 <= len(sizes) <= 3:
            raise ValueError(f"rolls needs from 1 to 3 numbers, not {len(sizes)}.")
        self._sizes = [whole_number(size, 1, tests.MOST_ROLLS, "rolls") for size in sizes]
        self._calculator = true_or_false(calculator, "calculator")
        self._given = "" if mystery is None else last_code(mystery)
        if mystery is not None:
            reveal_die(self._given)
        super().__init__(after)
        self._start()

    @property
    def milks(self) -> list[int]:
        """The milks in each of the student's tests of the first size, fewest first."""
        return sorted(self._seen(self._sizes[0]).elements())

    def simulate(self, times: int = MOST_SIMULATED) -> list[int]:
        """The same for so many tests of the fair die."""
        return _milks(self._sizes[0], whole_number(times, 1, 10**6, "times"), random.Random())

    @property
    def pool_name(self) -> str:
        return f"{counted_as(self._given, 0)} {self._sizes} {self._calculator}"

    def make_pool(self, kept: Mapping[str, Any]) -> ClassTests:
        return ClassTests(self._given, self._sizes, FAIR, kept)

    @property
    def pools(self) -> bool:
        return not self._calculator

    @property
    def _kept(self) -> dict[str, Any]:
        kept = self.work.recall(self.pool_name)
        return kept if isinstance(kept, dict) else {}

    def _note(self, **news: object) -> None:
        self.work.remember(self.pool_name, self._kept | news)

    @property
    def _code(self) -> str:
        return self.pool.code if self.pool else self._kept.get("code", self._given)

    def _seen(self, rolls: int) -> Counter[int]:
        return Counter(self.work.sheet(DEFAULT_RULES).counts.get(counted_as(self._code, rolls), {}))

    def handle(self, message: page.Request) -> None:
        self._need_prediction()
        match message:
            case page.Calculate(milks, rolls) if self._calculator:
                if not (0 <= milks <= rolls and 1 <= rolls <= tests.MOST_ROLLS):
                    raise ValueError(words.BAD_COUNTS(most=whole(tests.MOST_ROLLS)))
                self._note(latest=[milks, rolls])
            case page.Test(rolls) if rolls in self._sizes:
                self._test(rolls)
            case page.Simulate():
                more = min(self._kept.get("simulated", 0) + AT_ONCE, MOST_SIMULATED)
                self._note(simulated=more, seed=self._kept.get("seed") or as_seed(None))
            case page.UseCode() | page.Reveal() if self.pool or not self._given:
                raise ValueError(words.TEACHERS_DIE())
            case page.UseCode(text):
                reveal_die(code := last_code(text))
                self._note(code=code, revealed=False)
            case page.Reveal():
                if not any(map(self._seen, self._sizes)):
                    raise ValueError(words.TEST_FIRST())
                self._note(revealed=True)

    def _test(self, rolls: int) -> None:
        seen = self._seen(rolls)
        if seen and self._code:  # the button then only brings that test back
            self._note(latest=[min(seen), rolls])
            return
        if seen.total() >= MOST_TESTS:
            raise ValueError(words.ENOUGH_TESTS(most=MOST_TESTS))
        faces = reveal_die(self._code).faces if self._code else _DIE
        milks = random.Random(as_seed(None)).choices(faces, k=rolls).count("milk")
        self._note(latest=[milks, rolls])
        self.work.count(DEFAULT_RULES, counted_as(self._code, rolls), {milks: 1})

    def _chart(self) -> page.Chart:
        kept, result = self._kept, None
        milks, rolls = kept.get("latest") or (None, self._sizes[0])
        if milks is not None and (self._calculator or self._seen(rolls)[milks]):
            low, high = tests.as_far(milks, rolls, FAIR)
            p = tests.p_value(milks, rolls, FAIR)
            told = percent(p) if self._may_tell else ""
            result = page.Result(
                milks=milks, low=low, high=high, pValue=told, rejects=bool(told) and p < tests.LEVEL
            )
        simulated = 0 if self._calculator else kept.get("simulated", 0)
        counts = Counter(_milks(rolls, simulated, random.Random(kept.get("seed"))))
        exact = tests.binomial(rolls, float(FAIR))
        mean, reach = float(rolls * FAIR), _REACH * float(rolls * FAIR * (1 - FAIR)) ** 0.5
        ends = [
            mean - reach,
            mean + reach,
            *([result["milks"] - 2, result["milks"] + 2] if result else []),
        ]
        shown = range(max(int(min(ends)), 0), min(int(max(ends)), rolls) + 1)
        shares = (exact[k] if self._calculator else counts[k] / max(simulated, 1) for k in shown)
        far = (n for k, n in counts.items() if result and not result["low"] < k < result["high"])
        return {
            "rolls": rolls,
            "first": shown[0],
            "shares": [round(share, 5) for share in shares],
            "simulated": simulated,
            "inTails": sum(far),
            "result": result,
        }

    def describe(self) -> page.State:
        shows = self.pool.is_revealed if self.pool else self._kept.get("revealed")
        return {
            "show": "calculator" if self._calculator else "mystery" if self._given else "fair",
            "predicted": self._predicted,
            "sizes": self._sizes,
            "tested": [self._seen(rolls).total() for rolls in self._sizes],
            "chart": self._chart() if self._predicted else None,
            "everyone": [],
            "ownDie": bool(self._given) and not self.pool,
            "die": revealed(self._code) if shows and self._code else "",
        }

    def summary(self) -> str:
        return "Test lab: set a die's count of milks beside those of the fair die."

    def picture(self) -> bytes:
        return card_png("Test lab", self.summary().partition(": ")[2], ["die-milk"])


class TestLab(Widget, panel=TestLabPanel, names=["milks", "simulate"]):
    pass
