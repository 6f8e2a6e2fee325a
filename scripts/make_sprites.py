"""Redraw the sprite sheet with Chromium. Run it after changing any of the SVGs."""

import io
import shutil

from PIL import Image, PngImagePlugin
from playwright.sync_api import sync_playwright

from cookies_widget._drawing import sprites
from cookies_widget._drawing.art import data_uri


def main() -> None:
    names = sprites.names()
    row = "".join(f'<img src="{data_uri(name)}" width="{sprites.WIDTH}">' for name in names)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": len(names) * sprites.WIDTH, "height": sprites.CARD_HEIGHT}
        )
        page.set_content(f'<body style="margin:0;display:flex;align-items:start">{row}</body>')
        sheet = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    note = PngImagePlugin.PngInfo()
    note.add_text("fingerprint", sprites.fingerprint())
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(sprites.SHEET, optimize=True, pnginfo=note)
    print(f"Wrote {sprites.SHEET} ({sprites.SHEET.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
