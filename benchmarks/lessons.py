"""How long each lesson takes to run and how much memory it needs, and how fast the lab answers.

Lessons run on one core, from starting the kernel to the last cell, with the compiled simulator's
cache warm. The game-length lab is timed in Chromium, from a click to the next painted frame.
"""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from cookies_widget import simulate  # noqa: E402
from cookies_widget.bots import Collector  # noqa: E402
from scripts.run_notebooks import execute  # noqa: E402
from tests.browser.lab import Lab, chromium, expect  # noqa: E402

# Linux's ru_maxrss would count the parent that started the kernel.
PEAK_MEGABYTES = """
import pathlib, resource, sys
if sys.platform == "linux":
    peak = 1024 * int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
else:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / 1e6)
"""
CLICK_TO_PAINT = """(root, [label, name]) => new Promise((resolve) => {
  const start = performance.now();
  [...root.querySelectorAll("button")].find((button) => button.textContent === label).click();
  (function look() {
    const drawn = root.querySelector("[data-series=now] th").textContent === name;
    requestAnimationFrame(drawn ? () => resolve(performance.now() - start) : look);
  })();
})"""
STRATEGIES = ("RandomBot", "CardCounter", "Collector")


@contextmanager
def one_core():
    """Kernels inherit it. Where the system cannot do this, they may use every core."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def run_lesson(path: Path) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(PEAK_MEGABYTES))
    with tempfile.TemporaryDirectory() as folder, one_core():
        start = time.perf_counter()
        execute(notebook, Path(folder))
        seconds = time.perf_counter() - start
    return seconds, float(notebook.cells[-1].outputs[0].text)


def lab_responses() -> dict[str, list[float]]:
    """Milliseconds for each strategy with 4, 8, 3 and 6 players, clicking on without a pause."""
    times: dict[str, list[float]] = {strategy: [] for strategy in STRATEGIES}
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        Lab(browser, folder) as lab,
    ):
        notebook = lab.open()
        output = notebook.run("from cookies_widget import labs; labs.LengthLab(seed=1)")
        panel = output.locator(".cw-length-lab")
        expect(panel).to_contain_text("4 Collectors")
        for strategy in STRATEGIES:
            for label, players in [(strategy, 4), ("8", 8), ("3", 3), ("6", 6), ("4", 4)]:
                name = f"{players} {strategy}s"
                times[strategy].append(panel.evaluate(CLICK_TO_PAINT, [label, name]))
        notebook.close()
    return times


def main() -> None:
    simulate([Collector()] * 4, games=1)
    print("| Measure | Target | Result |\n|---|---|---|")
    for number, path in enumerate(sorted(ROOT.glob("notebooks/0[1-9]_*.ipynb")), 1):
        seconds, megabytes = run_lesson(path)
        measure = f"Lesson {number}: Run All on one core"
        print(f"| {measure} | 4 s, 700 MB | {seconds:.1f} s, {megabytes:.0f} MB |", flush=True)
    for strategy, times in lab_responses().items():
        measure = f"Game-length lab, {strategy}s: click to chart, slowest of {len(times)}"
        print(f"| {measure} | 500 ms | {max(times):.0f} ms |")


if __name__ == "__main__":
    main()
