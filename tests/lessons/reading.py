"""The committed lessons, and what a reader finds in them."""

import re
from functools import cache
from pathlib import Path

import nbformat

FOLDER = Path(__file__).parents[2] / "notebooks"
LESSONS = range(1, 9)
FOLDED = "jp-MarkdownHeadingCollapsed"


def path(lesson):
    (found,) = FOLDER.glob(f"{lesson:02}_*.ipynb")
    return found


@cache
def cells(lesson):
    return nbformat.read(path(lesson), as_version=4).cells


def code(lesson):
    return [cell for cell in cells(lesson) if cell.cell_type == "code"]


def prose(lesson):
    return "\n\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "markdown")


def shown_text(cell):
    outputs = cell.get("outputs", [])
    return "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)


def keys(cell, widget):
    """The questions that a cell shows as a `widget`: "Question" or "Comparison"."""
    found = re.findall(rf'labs\.{widget}\(\s*"([\w-]+)"', cell.source)
    return found if cell.cell_type == "code" else []


def tags(cell):
    return cell.metadata.get("tags", [])


def is_random(cell):
    return any(tag.startswith("nbval") for tag in tags(cell))


def is_hidden(cell):
    return cell.metadata.get("jupyter", {}).get("source_hidden", False)


def is_heading(cell):
    return cell.cell_type == "markdown" and cell.source.startswith("#")


def main_path(lesson):
    return [cell for cell in cells(lesson) if not {"optional", "hand-in"} & set(tags(cell))]


def steps(lesson):
    """The main path, cut at each heading."""
    found = []
    for cell in main_path(lesson):
        if is_heading(cell):
            found.append([])
        found[-1].append(cell)
    return found


def in_sight(lesson):
    """The places of the cells that no folded heading hides."""
    places, folded_at = [], None
    for place, cell in enumerate(cells(lesson)):
        heading = cell.cell_type == "markdown" and re.match(r"(#+) ", cell.source)
        if heading and folded_at and len(heading[1]) <= folded_at:
            folded_at = None
        if folded_at is None:
            places.append(place)
            folded_at = len(heading[1]) if cell.metadata.get(FOLDED) else None
    return places
