"""Take docs/table.png in real JupyterLab."""

import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser.lab import Lab, chromium  # noqa: E402
from tests.browser.table.driver import Driver  # noqa: E402


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        Lab(browser, folder) as lab,
    ):
        table = Driver(lab.open().run("from cookies_widget import Table\nTable(5, seed=70)"))
        table.play_until("race")
        table.page.mouse.move(0, 0)
        table.root.screenshot(path=ROOT / "docs/table.png", animations="disabled")


if __name__ == "__main__":
    main()
