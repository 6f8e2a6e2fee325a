"""The tally sheet: the amount die on the front, both dice and the games on the back."""

from ..._engine.dice import ACTIONS, AMOUNTS
from ..._engine.rules import DEFAULT_RULES, Rules
from ..._text.sentences import said
from .page import blank, header, part, picture, table


def pages(rules: Rules) -> list[str]:
    amounts = [picture(f"die-{face}") for face in AMOUNTS if face in rules.amount_die]
    actions = [picture(f"die-{face}") for face in ACTIONS if face in rules.action_die]
    ordinary = ""
    if rules.amount_die == DEFAULT_RULES.amount_die:
        ordinary = said("With an ordinary die, 4 means all, and 5 or 6 means milk.")
    front = (
        header(said("Tally sheet"), said("The amount die"), said("Group"))
        + "<p>"
        + said("Make one mark for every roll, whoever rolled it.")
        + f" {ordinary}</p>"
        + table(
            [said("Amount"), said("Marks"), said("Count")],
            [*([face] for face in amounts), [said("All rolls")]],
            "tall amounts",
        )
        + part(
            said("Your group’s share of milk"),
            said("{blank} milks ÷ {blank} rolls = {blank}", blank=blank()),
        )
        + _games()
        + part(
            said("Hand it in"),
            said("Copy your counts into one row of the class’s spreadsheet, under these headings."),
        )
        + table(["group", *AMOUNTS], [["&nbsp;"]])
    )
    back = (
        header(said("Tally sheet"), said("Both dice"), said("Group"))
        + "<p>"
        + said(
            "For every roll, make one mark where the action’s row meets the amount’s column. "
            "Use this side or the other, not both."
        )
        + "</p>"
        + table(
            [said("Action"), *amounts, said("Total")],
            [*([face] for face in actions), [said("Total")]],
            "tall",
        )
        + _games()
        + part(
            said("Hand it in"),
            said(
                "Copy your counts into four rows of the class’s spreadsheet, under these headings."
            ),
        )
        + table(
            ["group", "action", *AMOUNTS],
            [["&nbsp;", action.replace("_", " ")] for action in ACTIONS],
        )
    )
    return [front, back]


def _games() -> str:
    head = [said("Game"), *range(1, 7)]
    return part(said("Games won")) + table(
        head, [[said("Players")], [said("Turns (rolls)")]], "wide"
    )
