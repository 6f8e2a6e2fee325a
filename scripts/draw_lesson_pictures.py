"""Draw the pictures of lessons 1 to 3 with Chromium, and attach each to the cell that shows it.

A cell asks for one with <img src="attachment:NAME.png" alt="...">. They are PNG, since JupyterLab
shows no other kind of drawing as an attachment. Words stay in the prose, where they translate.
"""

import base64
import io
import re
import shutil
from collections.abc import Callable, Iterable
from itertools import product
from pathlib import Path

import nbformat
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from cookies_widget import Rules, probability
from cookies_widget._drawing.art import data_uri
from cookies_widget._text.language import FOLDER, languages, speaking

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
SHARPNESS = 2
ACTIONS, AMOUNTS = Rules().action_die, Rules().amount_die
STYLE = """
body { margin: 0; font: 700 22px Arial, sans-serif; color: #3b1d0e }
main { display: inline-block; padding: 10px 18px; border-radius: 14px; background: #fff4dc }
.row { display: flex; gap: 10px; align-items: center }
.stack { display: flex; flex-direction: column; gap: 4px; align-items: center }
.grid { display: grid; gap: 3px; place-items: center }
img { display: block }
.ringed { padding: 4px; border: 4px solid #1668e3; border-radius: 16px }
.unknown { display: grid; place-items: center; width: 58px; height: 58px; font-size: 40px;
  border: 3px dashed; border-radius: 12px; background: #fff }
.square { display: grid; place-items: center; width: 30px; height: 30px; font-size: 18px;
  border: 1px solid #c9b48f; border-radius: 5px; background: #fff }
.blue { background: #1668e3; color: #fff }
.pale { background: #bcd7fb }
.orange { background: #f59e0b }
.dot { width: 13px; height: 13px; border: 2px solid #1668e3; border-radius: 50% }
"""


def box(kind: str, parts: Iterable[str] = (), style: str = "") -> str:
    return f'<div class="{kind}" style="{style}">{"".join(parts)}</div>'


def row(*parts: str) -> str:
    return box("row", parts)


def grid(parts: Iterable[str], columns: int) -> str:
    return box("grid", parts, f"grid-template-columns: repeat({columns}, auto)")


def face(name: object, size: int = 64) -> str:
    return f'<img src="{data_uri(f"die-{name}")}" width="{size}">'


def card(name: str) -> str:
    return f'<img src="{data_uri(f"card-{name}")}" height="72">'


def ringed(*parts: str) -> str:
    return box("row ringed", parts, "gap: 4px")


def gap(width: int = 20) -> str:
    return box("", style=f"width: {width}px")


UNKNOWN = box("unknown", "?")


def milk_card() -> str:
    hand = box("row", [card("chocolate_chip")] * 5, "gap: 3px")
    return row(hand, card("milk"), gap(40), face("milk"), UNKNOWN)


def six_faces() -> str:
    milks = [face(amount) for amount in AMOUNTS if amount == "milk"]
    return row(*(face(amount) for amount in AMOUNTS if amount != "milk"), ringed(*milks))


def five_labels() -> str:
    stacks = [box("stack", [face(label, 56)] * AMOUNTS.count(label)) for label in AMOUNTS]
    return box("row", dict.fromkeys(stacks), "align-items: end; gap: 22px")


def spread() -> str:
    """The middle 95% of the shares of milk, in a small sample and in a large one."""
    shapes = ['<path d="M130 112h500" stroke="#3b1d0e" stroke-width="2"/>']
    for y, rolls in [(10, 20), (62, 600)]:
        milks = probability.milk_count(rolls)
        low, high = (milks.quantile(end) / rolls for end in (0.025, 0.975))
        left, right = 130 + 500 * low, 130 + 500 * high
        shapes += [
            f'<text x="0" y="{y + 23}">{rolls} rolls</text>',
            f'<rect x="{left}" y="{y}" width="{right - left}" height="32" rx="8" fill="#1668e3"/>',
            f'<text x="{left - 6}" y="{y + 23}" text-anchor="end">{low:.0%}</text>',
            f'<text x="{right + 6}" y="{y + 23}">{high:.0%}</text>',
        ]
    for percent in (0, 50, 100):
        x = 130 + 5 * percent
        shapes.append(f'<path d="M{x} 106v12" stroke="#3b1d0e" stroke-width="2"/>')
        shapes.append(f'<text x="{x}" y="138" text-anchor="middle">{percent}%</text>')
    return f'<svg width="660" height="142" font-size="18" fill="#3b1d0e">{"".join(shapes)}</svg>'


def two_rolls() -> str:
    return row(face("toss"), face("milk"), gap(), UNKNOWN, gap(), face("pass_left"), face(2))


def squares(mark: Callable[[str, object], str]) -> str:
    """Both dice as a grid. `mark` gives a square's color, and each color has its own sign."""
    signs = {"blue": "●", "orange": "▲", "pale": "○"}
    parts = [gap(), *(face(amount, 32) for amount in AMOUNTS)]
    for action in ACTIONS:
        marks = [mark(action, amount) for amount in AMOUNTS]
        parts += [face(action, 32), *(box(f"square {m}", signs.get(m, "")) for m in marks)]
    return grid(parts, len(AMOUNTS) + 1)


def both_rolls() -> str:
    marks = {("toss", "milk"): "blue", ("pass_left", 2): "orange"}
    return squares(lambda *roll: marks.get(roll, ""))


def part_of_a_part() -> str:
    tosses = squares(lambda action, _: "pale" * (action == "toss"))
    milks = squares(lambda a, amount: (a == "toss") * ("blue" if amount == "milk" else "pale"))
    return row(tosses, gap(8), "→", gap(8), milks)


def swap_or_toss() -> str:
    return squares(lambda action, _: {"swap": "orange", "toss": "blue"}.get(action, ""))


def five_misses() -> str:
    return row(*map(face, [2, "all", 1, 3, 1]), gap(8), "→", gap(8), UNKNOWN)


def dry_tables() -> str:
    """Of 729 tables, those that missed five times: the ones with milk next, and the rest."""
    dry = 729 * (1 - probability.milk_within(1)) ** 5
    milks = int(dry * probability.milk_within(1))
    return row(
        face("milk", 52),
        grid([box("dot blue")] * milks, milks // 4),
        gap(),
        grid([box("dot")] * (int(dry) - milks), (int(dry) - milks) // 4),
        grid((face(amount, 34) for amount in AMOUNTS if amount != "milk"), 2),
    )


def three_turns() -> str:
    """Every way for three turns to go, where a turn is one third milk and two thirds miss."""
    ways = sorted(product(["milk", "miss", "miss"], repeat=3), key=lambda way: "milk" not in way)
    miss = box("square", "×", "width: 20px; height: 20px")
    drawn = [
        box("stack", (face("milk", 22) if turn == "milk" else miss for turn in way)) for way in ways
    ]
    wet = sum("milk" in way for way in ways)
    return row(ringed(*drawn[:wet]), box("row", drawn[wet:], "gap: 4px"))


def waits() -> str:
    runs = [[3, 1, "milk"], ["milk"], [2, "all", 2, 1, 3, "milk"], [1, "milk"]]
    return row(
        *(box("stack", [ringed(*(face(f, 42) for f in run)), str(len(run))]) for run in runs)
    )


PICTURES = {
    draw.__name__.replace("_", "-") + ".png": draw
    for draw in [
        *[milk_card, six_faces, five_labels, spread],
        *[two_rolls, both_rolls, part_of_a_part, swap_or_toss],
        *[five_misses, dry_tables, three_turns, waits],
    ]
}


def drawn(page: Page, name: str) -> tuple[str, int]:
    """A picture in base64, and the width at which to show it."""
    page.set_content(f"<style>{STYLE}</style><main>{PICTURES[name]()}</main>")
    picture = Image.open(io.BytesIO(page.locator("main").screenshot(omit_background=True)))
    packed = io.BytesIO()
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(packed, "PNG", optimize=True)
    return base64.b64encode(packed.getvalue()).decode(), picture.width // SHARPNESS


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=SHARPNESS)
        for path in sorted(NOTEBOOKS.glob("0[1-3]_*.ipynb")):
            notebook = nbformat.read(path, as_version=4)
            for cell in notebook.cells:
                if found := re.search(r'src="attachment:([^"]+)"( width="\d+")?', cell.source):
                    png, width = drawn(page, found[1])
                    cell.attachments = {found[1]: {"image/png": png}}
                    source = f'src="attachment:{found[1]}" width="{width}"'
                    cell.source = cell.source.replace(found[0], source)
            path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
            print(f"Wrote {path}")
        for code, name in product(languages()[1:], PICTURES):
            with speaking(code):
                (folder := FOLDER / code / "pictures").mkdir(exist_ok=True)
                if PICTURES[name]().count("<img"):
                    (folder / name).write_bytes(base64.b64decode(drawn(page, name)[0]))


if __name__ == "__main__":
    main()
