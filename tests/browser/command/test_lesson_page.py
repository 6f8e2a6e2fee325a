"""A lesson as our command serves it: it starts, stays whole, comes back and prints."""

import json
import sys
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.lab import PANEL
from tests.browser.student import button, its_me
from tests.platforms.running import JUPYTER, in_front, open_notebook, own_home, serving

MILK = "01_milk.ipynb"
CELLS = f"{PANEL}.content.model.toJSON().cells"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    command = [sys.executable, "-m", "cookies_widget", ".", *JUPYTER]
    command.append("--LabApp.expose_app_in_browser=True")
    # As on Binder: only the cells in view are on the page.
    settings = folder / "home/jupyterlab_settings_dir/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "full"}')
    with serving(command, cwd=folder, env=own_home(folder)) as server:
        server.folder = folder
        yield server


def settled(page, run=1):
    """Wait for the end of the kernel's run number `run`."""
    page.wait_for_function(
        f"""(run) => {{
          const counts = {CELLS}.flatMap((c) => (c.outputs ? [c.execution_count] : []));
          return counts.at(-1) === run * counts.length && !{PANEL}.hasClass("cw-lesson-starting");
        }}""",
        arg=run,
    )


def heading(page, name):
    return in_front(page).get_by_role("heading", name=name)


def question(page, key):
    return in_front(page).locator(f"[data-question={key}]")


def toolbar(page, name):
    return in_front(page).locator(f"[data-jp-item-name={name}]")


def open_step(page, name):
    cell = in_front(page).locator(".jp-Cell", has=page.get_by_role("heading", name=name))
    button(cell, "Open").click()


def opens_on_the_first_question(page):
    expect(heading(page, "Lesson 1:")).to_be_in_viewport(ratio=1)
    expect(in_front(page).get_by_alt_text("A winning hand")).to_be_in_viewport(ratio=1)
    expect(button(question(page, "milk-chance"), "Lock it in")).to_be_in_viewport(ratio=1)


def stray_keys_change_nothing(page):
    sources = f"{CELLS}.map((c) => [c.cell_type, c.source])"
    before = page.evaluate(sources)
    in_front(page).locator("p", has_text="one roll of a die can snatch").dblclick()
    for key in ["Escape", "d", "d", "x", "a", "b", "3", "y", "Shift+M", "Control+Shift+ArrowDown"]:
        page.keyboard.press(key)
    expect(page.get_by_text("This lesson is locked.").first).to_be_visible()
    assert page.evaluate(sources) == before
    expect(in_front(page).locator(".cm-editor:visible, .jp-Placeholder:visible")).to_have_count(0)


def predicts_and_writes(page):
    question(page, "milk-chance").get_by_role("textbox").fill("2/7")
    button(question(page, "milk-chance"), "Lock it in").click()
    question(page, "milk-steadier").get_by_role("radio").last.check()
    button(question(page, "milk-steadier"), "Lock it in").click()
    open_step(page, "5. Be a whole class")
    button(in_front(page), "Take 30").click()
    expect(in_front(page).locator(".cw-samples-lab .cw-dot")).to_have_count(90)
    question(page, "milk-why").get_by_role("textbox").fill("Just <b>luck</b>, I think.")
    expect(question(page, "milk-why")).to_have_attribute("data-status", "written")


def downloads_the_work(page):
    with page.expect_download() as download:
        toolbar(page, "cookies-download").click()
    assert download.value.suggested_filename == "01_milk-my-work.html"
    kept = page.context.new_page()
    kept.set_content(download.value.path().read_text("utf-8"))
    expect(kept.locator("[data-question=milk-chance] input")).to_have_value("2/7")
    expect(kept.get_by_role("radio", name="Both are as likely")).to_be_checked()
    expect(kept.get_by_text("Just <b>luck</b>, I think.")).to_be_visible()
    expect(kept.locator(".cw-samples-lab .cw-dot")).to_have_count(90)
    expect(kept.locator("math").first).to_be_visible()
    expect(kept.get_by_text("Count faces, not labels")).to_have_count(0)
    kept.close()

    # What Print hands to the browser, as the PDF that the browser makes of it.
    page.evaluate("jupyterapp.commands.execute('apputils:print')")
    printed = page.context.new_page()
    printed.set_content(page.locator(".cw-print-frame").get_attribute("srcdoc"))
    text = " ".join(each.extract_text() for each in PdfReader(BytesIO(printed.pdf())).pages)
    for words in ("2/7", "Just <b>luck</b>, I think.", "Be a whole class"):
        assert words in " ".join(text.split())
    printed.close()


@pytest.mark.whole_job
def test_a_student_starts_works_and_comes_back(server, page):
    page.goto(f"{server.url}/lab/tree/{MILK}?token=cookies")
    expect(page.locator(".cw-lesson")).to_be_visible()
    settled(page)
    opens_on_the_first_question(page)
    expect(page.locator("#filebrowser")).to_be_hidden()
    stray_keys_change_nothing(page)

    toolbar(page, "cookies-run-all").click()
    settled(page, run=2)
    opens_on_the_first_question(page)

    predicts_and_writes(page)
    downloads_the_work(page)

    toolbar(page, "restart-and-run").click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    settled(page)
    expect(heading(page, "6. Practice")).to_be_in_viewport()

    # As Binder does to an idle kernel.
    page.evaluate(f"{PANEL}.sessionContext.shutdown()")
    button(page, "Carry on").click()
    settled(page)
    expect(question(page, "milk-chance").get_by_role("textbox")).to_have_value("2/7")
    expect(page.get_by_text("model not found")).to_have_count(0)

    toolbar(page, "cookies-toggle-lock").click()
    expect(in_front(page).get_by_text('"milk-chance"').first).to_be_visible()
    in_front(page).get_by_text("Student's copy").click()
    expect(page.get_by_text("The copy to hand out is").first).to_be_visible()
    # A widget's saved picture would show the teacher's own answers.
    assert "2/7" not in (server.folder / "for-students" / MILK).read_text("utf-8")
    assert page.outside == []


def test_a_lesson_whose_question_is_a_step_down_opens_at_its_top(server, page):
    page.goto(f"{server.url}/lab/tree/02_two_dice.ipynb?token=cookies&reset")
    expect(page.locator(".cw-lesson")).to_be_visible()
    settled(page)
    its_me(in_front(page))
    expect(heading(page, "Lesson 2:")).to_be_in_viewport(ratio=1)
    expect(question(page, "dice-likelier")).to_be_in_viewport()


def test_a_changed_lesson_waits_to_be_run(server, page):
    lesson = json.loads((server.folder / MILK).read_bytes())
    stale = {"application/vnd.jupyter.widget-view+json": {"model_id": "gone", "version_major": 2}}
    source = 'open("ran", "w").close()\nlabs.Question("The chance of a 3?", answer="1/6")'
    lesson["cells"][3:] = [
        {
            **{"cell_type": "code", "id": "own", "source": source, "execution_count": 2},
            "metadata": {},
            "outputs": [{"output_type": "display_data", "data": stale, "metadata": {}}],
        }
    ]
    folder = server.folder / "own"
    folder.mkdir()
    (folder / MILK).write_text(json.dumps(lesson))
    page.goto(f"{server.url}/lab?token=cookies&reset")
    page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
    panel = open_notebook(page, f"own/{MILK}")
    expect(button(panel, "Run the lesson")).to_be_visible()
    assert not (folder / "ran").exists()
    assert page.evaluate(f"{CELLS}.at(-1).outputs") == []

    button(panel, "Run the lesson").click()
    its_me(panel)
    expect(panel.locator("[data-question]")).to_contain_text("The chance of a 3?")
    assert (folder / "ran").exists()


def test_on_a_phone_the_table_is_in_view_and_stays_there(server, page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(f"{server.url}/lab/tree/00_play.ipynb?token=cookies&reset")
    felt = page.locator(".cw-felt")
    expect(felt).to_be_in_viewport(ratio=0.5)
    expect(page.locator("#filebrowser")).to_be_hidden()
    assert felt.bounding_box()["width"] > 250

    page.set_viewport_size({"width": 1366, "height": 650})
    toolbar(page, "cookies-run-all").click()
    page.wait_for_function(f"{CELLS}[1].execution_count === 2")
    expect(felt).to_be_in_viewport(ratio=0.9)
