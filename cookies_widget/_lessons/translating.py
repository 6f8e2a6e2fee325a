"""Our notebooks in another language, made from the English ones and its catalog."""

import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from .._support import shipped
from .._text.language import FOLDER, language, languages, speaking, translated
from .notebook import Notebook

LANGUAGE_TAG = "language"
LAST_TRANSLATED = 6  # the later lessons are about code, which stays in English
TRANSLATED = f"0[0-{LAST_TRANSLATED}]_*.ipynb"


def our_texts() -> dict[str, str]:
    """Each text cell that is translated, and its notebook's name."""
    return {
        "".join(cell["source"]): path.name
        for path in sorted(shipped.source_folder().glob(TRANSLATED))
        for cell in json.loads(path.read_bytes())["cells"]
        if cell["cell_type"] == "markdown"
    }


def pictures(attachments: Mapping[str, Mapping[str, str]]) -> dict[str, Mapping[str, str]]:
    """The cards and dice in a cell's pictures carry words too."""
    drawn = {path.name: path for path in (FOLDER / language() / "pictures").glob("*.png")}
    return {
        name: {"image/png": b64encode(drawn[name].read_bytes()).decode()} if name in drawn else kept
        for name, kept in attachments.items()
    }


def translate(notebook: dict[str, Any]) -> None:
    """Put it into the language that is being spoken, with a cell that tells its labs so."""
    cells = notebook["cells"]
    for cell in cells:
        if cell["cell_type"] == "markdown":
            cell["source"] = translated("".join(cell["source"])).splitlines(keepends=True)
        if "attachments" in cell:
            cell["attachments"] = pictures(cell["attachments"])
    notebook["metadata"].setdefault("cookies_widget", {})["language"] = language()
    first = next(at for at, cell in enumerate(cells) if cell["cell_type"] == "code")
    if "Table()" in (code := "".join(cells[first]["source"])):  # the play notebook
        cells[first]["source"] = code.replace("Table()", f'Table(language="{language()}")')
        return
    locked = {"editable": False, "deletable": False, "jupyter": {"source_hidden": True}}
    cells[first:first] = [
        {
            "cell_type": "code",
            "id": LANGUAGE_TAG,
            "metadata": {"tags": [LANGUAGE_TAG], "jupyter": locked["jupyter"]}
            | {name: value for name, value in locked.items() if name in cells[first]["metadata"]},
            "source": f'from cookies_widget import set_language\n\nset_language("{language()}")',
            "outputs": [],
            "execution_count": None,
        }
    ]


@cache
def _english() -> dict[str, str]:
    found, texts = dict[str, str](), our_texts()
    for code in languages():
        with speaking(code):
            found |= {translated(text): text for text in texts}
    return found


def in_english(notebook: Notebook) -> Notebook:
    """So that a class which is taught from a translated copy can still be read in any language."""
    if not any(LANGUAGE_TAG in cell.tags for cell in notebook.cells):
        return notebook
    cells = [
        replace(cell, source=_english().get(cell.source, cell.source)) for cell in notebook.cells
    ]
    return notebook._replace(cells=cells)
