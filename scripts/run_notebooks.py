"""Run notebooks and write them back as they are committed.

    python scripts/run_notebooks.py notebooks/05_turns_to_win.ipynb

Each runs in an empty folder, so no saved answer or game reaches its outputs. It keeps its text and
static pictures, and loses widget state, timings and everything else that differs between runs.
A notebook that fails, warns or prints a path of this machine is left as it was.
"""

import argparse
import base64
import io
import json
import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from PIL import Image

from cookies_widget._lessons import lesson

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
PASSING_CELL_METADATA = ("execution", "collapsed", "scrolled", "trusted")


def execute(notebook: NotebookNode, folder: Path) -> None:
    NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=300,
        resources={"metadata": {"path": str(folder)}},
        store_widget_state=False,
        record_timing=False,
        coalesce_streams=True,
    ).execute(env=os.environ | {"COOKIES_WIDGET_WORK": str(folder / "work.jsonl")})


def tidy(notebook: NotebookNode) -> None:
    """Drop what a second run would write differently."""
    facts = notebook.metadata.get(lesson.METADATA)
    notebook.metadata = nbformat.from_dict(METADATA)
    if facts:
        asked = lesson.read_lesson(nbformat.writes(notebook).encode()).questions
        notebook.metadata[lesson.METADATA] = facts | {"questions": [each.key for each in asked]}
    for cell in notebook.cells:
        for key in PASSING_CELL_METADATA:
            cell.metadata.pop(key, None)
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            # Without its state, a view would show "model not found" instead of the picture.
            data.pop(WIDGET_VIEW, None)
            if "image/png" in data:
                data["image/png"] = repacked(data["image/png"])


def repacked(png: str) -> str:
    """The same picture in a third of the bytes, without the drawing library's version stamp."""
    picture = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGBA")
    if picture.getextrema()[3] == (255, 255):
        picture = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)
    packed = io.BytesIO()
    picture.save(packed, "PNG", optimize=True)
    return base64.b64encode(packed.getvalue()).decode()


def problems(notebook: NotebookNode, folder: Path) -> list[str]:
    """Why these outputs should not be committed."""
    places = [folder, Path(sys.prefix), Path(__file__).resolve().parents[1]]
    found = []
    for number, cell in enumerate(notebook.cells, 1):
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                found.append(f"cell {number} wrote to stderr: {output.text.strip()[:300]}")
            found += [
                f"cell {number} shows the path {place}"
                for place in places
                if json.dumps(str(place))[1:-1] in json.dumps(output)
            ]
    return found


def refresh(path: Path) -> list[str]:
    """Run the notebook at `path` and save it, unless there are problems to return."""
    try:
        notebook = nbformat.read(path, as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        return [f"cannot be read as a notebook: {error}"]
    with tempfile.TemporaryDirectory() as folder:
        try:
            execute(notebook, Path(folder))
        except CellExecutionError as error:
            return [str(error)]
    tidy(notebook)
    found = problems(notebook, Path(folder))
    if not found:
        path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("notebooks", nargs="+", type=Path)
    failed = False
    for path in parser.parse_args().notebooks:
        found = refresh(path)
        failed = failed or bool(found)
        print(f"{path}: " + ("\n  ".join(["left as it was", *found]) if found else "written"))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
