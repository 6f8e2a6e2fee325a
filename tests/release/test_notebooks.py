"""Students keep their copies of the notebooks, so a release's code cells must go on running."""

import ast
import json
import sys
import types
from pathlib import Path

import matplotlib
import nbformat
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib import pyplot

RELEASES = sorted((Path(__file__).parent / "samples").glob("notebooks-*.json"))
NOTEBOOKS = {
    f"{path.stem}/{name}": cells
    for path in RELEASES
    for name, cells in json.loads(path.read_text(encoding="utf-8")).items()
}
TODAYS = [
    [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    for path in (Path(__file__).parents[2] / "notebooks").glob("*.ipynb")
]
OUTDATED = [name for name, cells in NOTEBOOKS.items() if cells not in TODAYS]  # nbval runs the rest


@pytest.mark.parametrize(("version", "count"), [("1.0.0", 9), ("1.1.0", 11)])
def test_each_release_has_all_of_its_notebooks(version, count):
    assert sum(name.startswith(f"notebooks-{version}/") for name in NOTEBOOKS) == count


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("name", OUTDATED)
def test_a_released_notebook_runs(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    matplotlib.use("Agg")
    formatter, shown = DisplayFormatter(), []
    main = types.ModuleType("__main__")
    main.display = main._show = lambda *values: shown.extend(map(formatter.format, values))
    monkeypatch.setitem(sys.modules, "__main__", main)
    for number, source in enumerate(NOTEBOOKS[name], 1):
        cell = ast.parse(source)
        if cell.body and isinstance(last := cell.body[-1], ast.Expr):
            last.value = ast.Call(ast.Name("_show", ast.Load()), [last.value], [])
        exec(compile(ast.fix_missing_locations(cell), f"cell {number}", "exec"), vars(main))
        pyplot.close("all")
    assert shown
    assert "Traceback" not in "".join(capsys.readouterr())  # IPython only prints a repr's error
