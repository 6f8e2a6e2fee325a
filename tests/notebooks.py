"""A teacher's notebook, in a line."""

import json
from pathlib import Path


def cell(text, *tags):
    """One that begins with "> " is code."""
    kind = "code" if text.startswith("> ") else "markdown"
    made = {"cell_type": kind, "metadata": {"tags": tags}, "source": text.removeprefix("> ")}
    return made | ({"outputs": [], "execution_count": None} if kind == "code" else {})


def write_notebook(name, *cells, **metadata):
    made = [cell(each) if isinstance(each, str) else each for each in cells]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = {"cells": made, "nbformat": 4, "nbformat_minor": 4, "metadata": kernel | metadata}
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(json.dumps(notebook), "utf-8")
    return name
