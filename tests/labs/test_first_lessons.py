import json
import subprocess
import sys
from pathlib import Path

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
BARE_SHELL = """
import json, sys
class Missing:
    def find_spec(self, name, path, target=None):
        if name in ("numpy", "scipy", "matplotlib", "numba", "PIL", "pandas"):
            raise ModuleNotFoundError(name)
sys.meta_path.insert(0, Missing())
from IPython.core.interactiveshell import InteractiveShell
for cell in json.load(sys.stdin):
    ran = InteractiveShell.instance().run_cell(cell)
    ran.raise_error()
    if ran.result is not None:
        ran.result._repr_mimebundle_()
"""


def code_of(lesson):
    (path,) = NOTEBOOKS.glob(f"0{lesson}_*.ipynb")
    cells = json.loads(path.read_text("utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def test_the_first_lessons_run_without_scientific_libraries(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    cells = json.dumps([cell for lesson in (1, 2, 3) for cell in code_of(lesson)])
    command = [sys.executable, "-c", BARE_SHELL]
    done = subprocess.run(command, input=cells, capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "P(milk) = 1/3" in done.stdout
