"""The class board in a notebook."""

from ..._hosts.widget import Widget
from .panel import BoardPanel


class Board(
    Widget, panel=BoardPanel, names=["add", "count_anyway", "tally", "lengths", "notes", "save"]
):
    pass
