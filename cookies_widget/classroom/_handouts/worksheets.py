"""A two-sided worksheet for each lesson: predict, observe and compare, then practice."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from string import ascii_uppercase
from typing import NamedTuple

from ..._engine.dice import AMOUNTS
from ..._engine.rules import Rules
from ..._lessons.questions import QuestionSpec
from ..._lessons.translating import LAST_TRANSLATED
from ..._text.language import ENGLISH, language, speaking, translated
from ..._text.sentences import Sentence, said
from .page import assumption, blank, faces, header, lines, part, picture, table

_english = Sentence  # under this name, the catalogs do not ask for it


class Experiment(NamedTuple):
    observe: Sentence
    record: Callable[[Rules], str]
    compare: Sequence[Sentence]  # what is predicted, measured and then worked out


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
    label = said("An empty chart from 0% to 100%")
    return (
        '<svg viewBox="0 0 186 31" font-size="3" text-anchor="middle" role="img" '
        f'aria-label="{label}">{ticks}'
        '<path d="M10 24h166" stroke="#1d140b" stroke-width=".4"/></svg>'
    )


EXPERIMENTS = {
    1: Experiment(
        Sentence("Play until you have about 20 rolls. Make a mark for each one."),
        lambda _: (
            table(
                [said("Amount"), *(picture(f"die-{face}") for face in AMOUNTS), said("All rolls")],
                [[said("Marks")], [said("Count")]],
                "marks",
            )
            + "<p>"
            + said("Mark your share of milk with an X. Then sketch where the class’s dots fell.")
            + "</p>"
            + _axis()
        ),
        [Sentence("Chance of milk")],
    ),
    2: Experiment(
        Sentence(
            "Shade every square that means “toss the milk.” Cross every one that means “pass 2 "
            "left.”"
        ),
        _grid,
        [Sentence("Toss the milk")],
    ),
    3: Experiment(
        Sentence("Roll until milk comes, and count the turns: that is one wait. Mark 20 waits."),
        lambda _: table(
            [said("Wait"), *range(1, 8), said("8 or more")],
            [[said("Marks")], [said("Count")]],
            "marks",
        ),
        [Sentence("Milk after five misses"), Sentence("Milk within three turns")],
    ),
    4: Experiment(
        Sentence("Deal about 20 times. How many cookies short of a set is the hand with the milk?"),
        lambda _: (
            table([said("Short by"), said("None: a win"), *range(1, 5)], [[said("Marks")]])
            + "<p>"
            + said("Later, count all the hands that you could be dealt.")
            + "</p>"
            + table(
                [said("Hands"), said("Set"), said("No set"), said("Total")],
                [[said("Milk")], [said("No milk")], [said("Total")]],
            )
        ),
        [Sentence("Someone is dealt a win")],
    ),
    5: Experiment(
        Sentence("Record your own games. Later, record what the bots need."),
        lambda _: (
            table([said("Game"), *range(1, 7)], [[said("Turns")]], "wide")
            + table(
                [said("Players"), said("Mean"), said("Median")],
                [[said("Collectors")], [said("RandomBots")]],
            )
        ),
        [Sentence("Mean turns, three Collectors")],
    ),
    6: Experiment(
        Sentence(
            "Test the fair die three times, with 60 rolls each time. Then try the mystery die."
        ),
        lambda _: (
            table(
                [said("Fair die"), said("Test 1"), said("Test 2"), said("Test 3")],
                [[said("Milks")]],
                "wide",
            )
            + table(
                [
                    said("Mystery die"),
                    said("Milks"),
                    said("Milks expected"),
                    said("p-value"),
                    said("Your verdict"),
                ],
                [[said("60 rolls")], [said("600 rolls")]],
                "wide",
            )
        ),
        [Sentence("A fair die misses by 5 or more")],
    ),
    7: Experiment(
        _english("Change one thing at a time, and keep a record of every try, the failures too."),
        lambda _: table(
            ["Try", "What you changed", "Games", "Share of wins", "95% interval"],
            [*([number] for number in range(1, 7)), ["Final"]],
            "log",
        ),
        [_english("The RandomBot wins")],
    ),
    8: Experiment(
        _english("Plan your own question here, and guess the answer before you run anything."),
        lambda _: (
            f"<p>My question:</p>{lines(1)}"
            + table(
                ["Games", "Bots", "Rows kept", "My guess", "Estimate", "95% interval"],
                [["First"], ["Fresh seed"]],
                "wide",
            )
        ),
        [_english("The seat dealt the milk wins"), _english("The leader wins")],
    ),
}


def in_order(questions: Iterable[QuestionSpec]) -> list[QuestionSpec]:
    """As the worksheet and the answer key number them."""
    roles = ["prediction", "check", "writing", "exit"]
    return sorted(questions, key=lambda question: roles.index(question.role))


def pages(paper: Paper, rules: Rules) -> list[str]:
    with speaking(ENGLISH if paper.lesson > LAST_TRANSLATED else language()):
        return _pages(paper, rules)


def _pages(paper: Paper, rules: Rules) -> list[str]:
    kind, title = paper.kind, paper.title
    if paper.lesson and ": " in (whole := translated(f"{kind}: {title}")):
        kind, title = whole.split(": ", 1)
    questions = in_order(paper.questions)

    def asked(role: str, heading: str, style: str = "") -> str:
        items, drawn = [], set[str]()
        for place, question in enumerate(questions, 1):
            if question.role == role:
                dice = [die for die in question.dice if die not in drawn]
                drawn.update(dice)
                items.append(f'<li value="{place}">{_question(question, dice, rules)}</li>')
        return f'{heading}<ol class="questions {style}">{"".join(items)}</ol>' if items else ""

    predictions = asked("prediction", part(said("Predict, in pen")))
    rest = asked(
        "check", part(said("Exercises"), said("Show how you worked each one out.")), "room"
    )
    rest += asked("writing", part(said("In your own words")))
    if last := asked("exit", part(said("Exit question"))):
        rest += f"{last}<p>" + said("How do you know?") + f"</p>{lines(2)}"
    front = header(kind, title, said("Class"), said("Seat")) + predictions
    if paper.lesson:
        front += _experiment(paper, rules)
    elif not (predictions and rest):
        return [front + rest]
    else:
        front += part(said("Observe"), said("Keep a record of what happened.")) + lines(20)
    # The exercises can give a prediction away, so they are on the back.
    return [front, header(said("{kind}, side 2", kind=kind), title) + rest]


def _experiment(paper: Paper, rules: Rules) -> str:
    lesson = EXPERIMENTS[paper.lesson]
    page = part(said("Observe"), lesson.observe()) + lesson.record(rules)
    head = [
        "",
        said("My prediction"),
        said("My result"),
        *[said("Whole class")] * paper.pooled,
        said("Simulation"),
        said("Exact"),
    ]
    page += part(said("Compare")) + table(head, [[row()] for row in lesson.compare], "wide")
    page += part(said("Explain"), said("How did your prediction hold up, and why?")) + lines(8)
    return page + (f"<p><small>{assumption(rules)}</small></p>" if paper.lesson in (2, 5) else "")


def _question(question: QuestionSpec, dice: Sequence[str], rules: Rules) -> str:
    pictures = "".join(faces(getattr(rules, f"{die}_die")) for die in dice)
    prompt = escape(question.told(question.prompt))
    if question.kind == "text":
        return prompt + '<div class="line"></div>' * 3
    if question.kind != "choice":
        reply = f"<span>{blank()} {escape(question.told(question.unit))}</span>"
        return f'{prompt}<p class="reply">{pictures}{reply}</p>'
    choices = "".join(
        f"<span><b>{letter}</b> {escape(question.told(choice))}</span>"
        for letter, choice in zip(ascii_uppercase, question.choices, strict=False)
    )
    long = " long" if len("".join(question.choices)) > 80 else ""
    pictures = pictures and f"<p>{pictures}</p>"
    return f'{prompt}{pictures}<p class="choices{long}">{choices}</p>'
