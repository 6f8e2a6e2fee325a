"""A two-sided worksheet for each lesson: predict, observe and compare, then practice."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from string import ascii_uppercase
from typing import NamedTuple

from ..._engine.dice import AMOUNTS
from ..._engine.rules import Rules
from ..._lessons.questions import QuestionSpec
from .page import assumption, blank, faces, header, lines, picture, table


class Experiment(NamedTuple):
    observe: str
    record: Callable[[Rules], str]
    compare: Sequence[str]  # what is predicted, measured and then worked out


class Paper(NamedTuple):
    """A worksheet and its page of the key. `lesson` is the one whose experiment it has, if any."""

    kind: str
    title: str
    questions: Sequence[QuestionSpec]
    lesson: int = 0
    pooled: bool = False


def _grid(rules: Rules) -> str:
    head = ["", *(picture(f"die-{face}") for face in rules.amount_die)]
    return table(head, [[picture(f"die-{face}")] for face in rules.action_die], "grid")


def _axis() -> str:
    ticks = "".join(
        f'<path d="M{10 + 1.66 * share:g} 1v24" stroke="#c9bdac" stroke-width=".2"/>'
        f'<text x="{10 + 1.66 * share:g}" y="29">{share}%</text>'
        for share in range(0, 101, 10)
    )
    return (
        '<svg viewBox="0 0 186 31" font-size="3" text-anchor="middle" role="img" '
        f'aria-label="An empty chart from 0% to 100%">{ticks}'
        '<path d="M10 24h166" stroke="#1d140b" stroke-width=".4"/></svg>'
    )


EXPERIMENTS = {
    1: Experiment(
        "Play until you have about 20 rolls. Make a mark for each one.",
        lambda _: (
            table(
                ["Amount", *(picture(f"die-{face}") for face in AMOUNTS), "All rolls"],
                [["Marks"], ["Count"]],
                "marks",
            )
            + "<p>Mark your share of milk with an X. Then sketch where the class’s dots fell.</p>"
            + _axis()
        ),
        ["Chance of milk"],
    ),
    2: Experiment(
        "Shade every square that means “toss the milk.” Cross every one that means “pass 2 left.”",
        _grid,
        ["Toss the milk"],
    ),
    3: Experiment(
        "Roll until milk comes, and count the turns: that is one wait. Mark 20 waits.",
        lambda _: table(["Wait", *range(1, 8), "8 or more"], [["Marks"], ["Count"]], "marks"),
        ["Milk after five misses", "Milk within three turns"],
    ),
    4: Experiment(
        "Deal about 20 times. How many cookies short of a set is the hand with the milk?",
        lambda _: (
            table(["Short by", "None: a win", *range(1, 5)], [["Marks"]])
            + "<p>Later, count all the hands that you could be dealt.</p>"
            + table(["Hands", "Set", "No set", "Total"], [["Milk"], ["No milk"], ["Total"]])
        ),
        ["Someone is dealt a win"],
    ),
    5: Experiment(
        "Record your own games. Then simulate, and record what the bots need.",
        lambda _: (
            table(["Game", *range(1, 7)], [["Turns"]], "wide")
            + table(["Players", "Mean", "Median", "Longest"], [["Collectors"], ["RandomBots"]])
        ),
        ["Mean turns, three Collectors"],
    ),
    6: Experiment(
        "Test the fair die three times, with 60 rolls each time. Then try the mystery die.",
        lambda _: (
            table(["Fair die", "Test 1", "Test 2", "Test 3"], [["Milks"]], "wide")
            + f"<p>The mystery die’s code: {blank()}{blank()}</p>"
            + table(
                ["Mystery die", "Milks", "Milks expected", "p-value", "Your verdict"],
                [["60 rolls"], ["1,000 more"]],
                "wide",
            )
        ),
        ["A fair die misses by 5 or more"],
    ),
    7: Experiment(
        "Change one thing at a time, and keep a record of every try, the failures too.",
        lambda _: table(
            ["Try", "What you changed", "Games", "Share of wins", "95% interval"],
            [*([number] for number in range(1, 7)), ["Final"]],
            "log",
        ),
        ["The RandomBot wins"],
    ),
    8: Experiment(
        "Plan your own question here, and guess the answer before you run anything.",
        lambda _: (
            f"<p>My question:</p>{lines(1)}"
            + table(
                ["Games", "Bots", "Rows kept", "My guess", "Estimate", "95% interval"],
                [["First"], ["Fresh seed"]],
                "wide",
            )
        ),
        ["The seat dealt the milk wins", "The leader wins"],
    ),
}


def in_order(questions: Iterable[QuestionSpec]) -> list[QuestionSpec]:
    """As the worksheet and the answer key number them."""
    roles = ["prediction", "check", "writing", "exit"]
    return sorted(questions, key=lambda question: roles.index(question.role))


def pages(paper: Paper, rules: Rules) -> list[str]:
    questions = in_order(paper.questions)

    def asked(role: str, heading: str, style: str = "") -> str:
        items, drawn = [], set[str]()
        for place, question in enumerate(questions, 1):
            if question.role == role:
                dice = [die for die in question.dice if die not in drawn]
                drawn.update(dice)
                items.append(f'<li value="{place}">{_question(question, dice, rules)}</li>')
        return f'{heading}<ol class="questions {style}">{"".join(items)}</ol>' if items else ""

    predictions = asked("prediction", "<h2>Predict, in pen</h2>")
    rest = asked("check", "<h2>Exercises</h2><p>Show how you worked each one out.</p>", "room")
    rest += asked("writing", "<h2>In your own words</h2>")
    if last := asked("exit", "<h2>Exit question</h2>"):
        rest += f"{last}<p>How do you know?</p>{lines(2)}"
    front = header(paper.kind, paper.title, "Class", "Seat") + predictions
    if paper.lesson:
        front += _experiment(paper, rules)
    elif not (predictions and rest):
        return [front + rest]
    else:
        front += f"<h2>Observe</h2><p>Keep a record of what happened.</p>{lines(20)}"
    # The exercises can give a prediction away, so they are on the back.
    return [front, header(f"{paper.kind}, side 2", paper.title) + rest]


def _experiment(paper: Paper, rules: Rules) -> str:
    lesson = EXPERIMENTS[paper.lesson]
    page = f"<h2>Observe</h2><p>{lesson.observe}</p>{lesson.record(rules)}"
    head = [
        "",
        "My prediction",
        "My result",
        *["Whole class"] * paper.pooled,
        "Simulation",
        "Exact",
    ]
    page += "<h2>Compare</h2>" + table(head, [[row] for row in lesson.compare], "wide")
    page += f"<h2>Explain</h2><p>How did your prediction hold up, and why?</p>{lines(8)}"
    return page + (f"<p><small>{assumption(rules)}</small></p>" if paper.lesson in (2, 5) else "")


def _question(question: QuestionSpec, dice: Sequence[str], rules: Rules) -> str:
    pictures = "".join(faces(getattr(rules, f"{die}_die")) for die in dice)
    if question.kind == "text":
        return escape(question.prompt) + '<div class="line"></div>' * 3
    if question.kind != "choice":
        reply = f"<span>{blank()} {escape(question.unit)}</span>"
        return f'{escape(question.prompt)}<p class="reply">{pictures}{reply}</p>'
    choices = "".join(
        f"<span><b>{letter}</b> {escape(choice)}</span>"
        for letter, choice in zip(ascii_uppercase, question.choices, strict=False)
    )
    long = " long" if len("".join(question.choices)) > 80 else ""
    pictures = pictures and f"<p>{pictures}</p>"
    return f'{escape(question.prompt)}{pictures}<p class="choices{long}">{choices}</p>'
