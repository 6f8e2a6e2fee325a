"""Students keep their copies of the notebooks, so a release's code cells must go on running."""

import ast
import json
import sys
import types
from pathlib import Path

import matplotlib
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib import pyplot

RELEASES = sorted((Path(__file__).parent / "samples").glob("notebooks-*.json"))
NOTEBOOKS = {
    f"{path.stem}/{name}": cells
    for path in RELEASES
    for name, cells in json.loads(path.read_text(encoding="utf-8")).items()
}


def test_the_first_release_had_nine_notebooks():
    assert sum(name.startswith("notebooks-1.0.0/") for name in NOTEBOOKS) == 9


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("name", NOTEBOOKS)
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
