"""The tally sheet: the amount die on the front, both dice and the games on the back."""

from ..._engine.dice import ACTIONS, AMOUNTS
from ..._engine.rules import DEFAULT_RULES, Rules
from .page import blank, header, picture, table


def pages(rules: Rules) -> list[str]:
    amounts = [picture(f"die-{face}") for face in AMOUNTS if face in rules.amount_die]
    actions = [picture(f"die-{face}") for face in ACTIONS if face in rules.action_die]
    ordinary = ""
    if rules.amount_die == DEFAULT_RULES.amount_die:
        ordinary = "With an ordinary die, 4 means all, and 5 or 6 means milk."
    front = (
        header("Tally sheet", "The amount die", "Group")
        + f"<p>Make one mark for every roll, whoever rolled it. {ordinary}</p>"
        + table(
            ["Amount", "Marks", "Count"],
            [*([face] for face in amounts), ["All rolls"]],
            "tall amounts",
        )
        + "<h2>Your group’s share of milk</h2>"
        + f"<p>{blank()} milks ÷ {blank()} rolls = {blank()}</p>"
        + _games()
        + "<h2>Hand it in</h2><p>Copy your counts into one row of the class’s spreadsheet, "
        "under these headings.</p>" + table(["group", *AMOUNTS], [["&nbsp;"]])
    )
    back = (
        header("Tally sheet", "Both dice", "Group")
        + "<p>For every roll, make one mark where the action’s row meets the amount’s column. "
        "Use this side or the other, not both.</p>"
        + table(["Action", *amounts, "Total"], [*([face] for face in actions), ["Total"]], "tall")
        + _games()
        + "<h2>Hand it in</h2><p>Copy your counts into four rows of the class’s spreadsheet, "
        "under these headings.</p>"
        + table(
            ["group", "action", *AMOUNTS],
            [["&nbsp;", action.replace("_", " ")] for action in ACTIONS],
        )
    )
    return [front, back]


def _games() -> str:
    head = ["Game", *range(1, 7)]
    return "<h2>Games won</h2>" + table(head, [["Players"], ["Turns (rolls)"]], "wide")
