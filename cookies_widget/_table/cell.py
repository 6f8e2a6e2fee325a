"""Tells a notebook's tables apart, by the cell that makes them."""

import sys
from collections import Counter

from .._lessons.here import notebook_here

_made: Counter[object] = Counter()  # in the cell that is running


def next_in_this_cell() -> str | None:
    """A name that the same table gets each time that its cell runs. None in a script."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None or not hasattr(shell, "kernel"):
        return None
    parent = shell.get_parent() if hasattr(shell, "get_parent") else {}
    if parent and parent["header"]["msg_type"] != "execute_request":
        return None  # a click made it
    # JupyterLite's kernel names neither the notebook nor the cell, so the cell's code stands in.
    code = parent["content"]["code"] if parent else shell.history_manager.input_hist_raw[-1]
    cell = parent.get("metadata", {}).get("cellId") or code
    run = parent["header"]["msg_id"] if parent else len(shell.history_manager.input_hist_raw)
    if run not in _made:
        _made.clear()
    _made[run] += 1
    notebook = notebook_here()
    return f"{notebook.name if notebook else ''} {_made[run]} {cell}"
