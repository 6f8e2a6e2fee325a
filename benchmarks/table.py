"""How quickly the table starts, answers a click and tells of trouble."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from cookies_widget import Rules, Table  # noqa: E402
from tests.browser.lab import PANEL, Lab, chromium  # noqa: E402
from tests.browser.table.driver import Driver  # noqa: E402
from tests.browser.table.engine import IMPORTS, show  # noqa: E402
from tests.table.page import Page  # noqa: E402

Row = tuple[str, str, str]

# From the click's own timestamp to just after the first frame that shows Python's answer.
TIME_CLICKS = """(root) => {
  window.delays = [];
  root.addEventListener("click", (click) => {
    const felt = root.querySelector(".cw-felt"), before = felt.dataset.moment;
    if (click.target.closest(".cw-hand") || root.querySelector(".cw-win")) return;
    const watch = new MutationObserver(() => {
      if (felt.dataset.moment === before) return;
      watch.disconnect();
      const painted = () => delays.push(performance.now() - click.timeStamp);
      requestAnimationFrame(() => setTimeout(painted));
    });
    watch.observe(felt, { attributes: true });
  }, true);
}"""
# Milliseconds from doing `act` until `selector` matches.
UNTIL = """(root, selector) => new Promise((done) => {
  const start = performance.now();
  %s;
  const look = () =>
    root.querySelector(selector) ? done(performance.now() - start) : setTimeout(look, 5);
  look();
})"""


def start_up() -> Iterator[Row]:
    def seconds(code: str) -> float:
        timed = f"import time; t = time.perf_counter(); {code}; print(time.perf_counter() - t)"
        return float(subprocess.check_output([sys.executable, "-c", timed]))

    codes = ["import anywidget", "import cookies_widget; cookies_widget.Table()"]
    runs = [[seconds(code) for code in codes] for _ in range(11)]
    alone, ours = map(statistics.median, zip(*runs, strict=True))
    result = f"{ours / alone:.2f} times ({ours * 1000:.0f} ms against {alone * 1000:.0f} ms)"
    yield "Import and `Table()`, against importing anywidget", "at most 1.3 times", result
    static = ROOT / "cookies_widget/_hosts/static"
    size = sum((static / name).stat().st_size for name in ("table.js", "table.css"))
    yield "Table bundle, script and CSS", "at most 150 KB", f"{size / 1000:.0f} KB"


def late_moves() -> Iterator[Row]:
    """The same few turns of a game that never ends, early and late, with the odds panel open."""
    rules = Rules(action_die=["pass_left"], amount_die=["all"])

    def page_at(turn: int) -> Page:
        page = Page(Table(rules=rules, seed=1))
        page.send("settings", changes={"odds": True})
        while page.table.turn < turn:
            page.advance()
        return page

    def seconds(page: Page) -> float:
        state = page.table._state
        kind = "move" if state["ask"] else "step"
        message = {"type": kind, "id": state["moment"], "moment": state["moment"], "choice": "roll"}
        start = time.perf_counter()
        page.table._handle_custom_msg(message, [])
        return time.perf_counter() - start

    late, times = page_at(2000), []
    for _ in range(20):
        early = page_at(16)
        times += [(seconds(early), seconds(late)) for _ in range(8)]
    at_20, at_2000 = (1000 * statistics.median(column) for column in zip(*times, strict=True))
    result = f"{at_2000:.2f} ms against {at_20:.2f} ms"
    yield "A move at turn 2,000 against turn 20, in Python", "no more", result


def press(table: Driver, name: str, selector: str) -> float:
    act = f"[...root.querySelectorAll('button')].find((b) => b.textContent === '{name}').click()"
    return float(table.root.evaluate(UNTIL % act, selector))


def in_the_browser(lab: Lab) -> Iterator[Row]:
    notebook = lab.open()
    notebook.run(IMPORTS)
    table = show(notebook, "Table(8, seed=1, **QUICK)")
    table.root.evaluate(TIME_CLICKS)
    while len(delays := lab.page.evaluate("delays")) < 100:
        # Without the rest, the driver's own polling would be timed too.
        if table.move(rest_ms=200) == "over":
            press(table, table.root.locator(".cw-primary").inner_text(), ".cw-dice")
    p95 = statistics.quantiles(delays, n=20)[-1]
    result = f"{p95:.0f} ms (median {statistics.median(delays):.0f} ms)"
    yield "Click to painted result, 8 players, p95 of 100", "at most 100 ms", result

    table = show(notebook, "Table()")
    took = table.root.evaluate(UNTIL % f"{PANEL}.sessionContext.restartKernel()", ".cw-notice")
    yield "Kernel restarted, until the table says so", "at most 5 s", f"{took / 1000:.1f} s"
    notebook.wait_for_kernel()
    table = show(notebook, "__import__('cookies_widget').Table()")
    lab.kill_server()
    took = table.root.evaluate(UNTIL % "", ".cw-notice")
    yield "Server gone, until the table says so", "at most 5 s", f"{took / 1000:.1f} s"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        rows = [*start_up(), *late_moves()]
        with chromium() as browser, Lab(browser, folder) as lab:
            rows += in_the_browser(lab)
    print("| Measure | Target | Result |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
