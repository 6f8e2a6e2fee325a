"""The coach's advice in a player's words."""

from typing import Any

from .._coach.evaluator import Advice, Evaluator
from .._coach.marks import Mark
from .._coach.reasons import Reason, reason_for
from .._engine.cards import Hand
from .._engine.moves import Decision
from .._engine.view import View
from .._text.numbers import percent, whole
from . import coach_page, page, words
from .narrator import Narrator, cards_named

SHOWN = 3  # options


def choice_named(kind: str, choice: Any, narrator: Narrator) -> str:
    if isinstance(choice, int):
        return words.CHOICE[kind](name=narrator.names[choice])
    return words.CHOICE[kind](cards=cards_named(choice if kind == "give" else [choice]))


def reason_told(reason: Reason, narrator: Narrator) -> str:
    return reason.words(
        name="" if reason.seat is None else narrator.names[reason.seat],
        cards=cards_named(reason.cards),
        flavor=words.KINDS[reason.flavor]() if reason.flavor else "",
    )


def options(advice: Advice, kind: str, narrator: Narrator, *, hidden: bool) -> list[page.Option]:
    return [
        {
            "words": choice_named(kind, option.choice, narrator),
            "chance": None if hidden else percent(option.chance.value, 0),
            "same": option.about_the_same and option is not advice[0],
        }
        for option in advice[:SHOWN]
    ]


def hint(
    evaluator: Evaluator,
    view: View,
    decision: Decision,
    narrator: Narrator,
    *,
    hidden: bool,
) -> coach_page.Hint:
    kind = decision.kind
    if kind in ("roll", "draw"):
        return {"text": words.PURE_LUCK(), "cards": [], "seat": None, "options": [], "assumes": ""}
    advice = evaluator.advise(view, decision)
    best = advice[0].choice
    reason = reason_for(view, decision, best, evaluator.expected_hands(view))
    return {
        "text": f"{choice_named(kind, best, narrator)}. {reason_told(reason, narrator)}",
        "cards": [] if isinstance(best, int) else best if isinstance(best, Hand) else [best],
        "seat": best if isinstance(best, int) else None,
        "options": options(advice, kind, narrator, hidden=hidden),
        "assumes": advice.assumes,
    }


def mark_told(made: int, mark: Mark, narrator: Narrator, *, hidden: bool) -> coach_page.Mark:
    kind, better = mark.decision.kind, ""
    if mark.verdict != "best":
        best = choice_named(kind, mark.advice[0].choice, narrator)
        if mark.cost is None:
            better = words.ABOUT_THE_SAME(best=best)
        else:
            points = whole(max(1, round(100 * mark.cost.value)))
            lost = words.BETTER(best=best) if hidden else words.BETTER_BY(best=best, points=points)
            better = f"{lost} {reason_told(mark.reason, narrator)}"
    return {
        "made": made,
        "turn": mark.view.turn,
        "verdict": mark.verdict,
        "chose": choice_named(kind, mark.choice, narrator),
        "better": better,
    }
