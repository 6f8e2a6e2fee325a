from playwright.sync_api import expect


def test_one_button_makes_the_handouts_and_each_opens_in_a_tab(notebook):
    output = notebook.run("from cookies_widget import classroom; classroom.Handouts()")
    output.get_by_role("button", name="Make the handouts").dblclick()
    with notebook.page.context.expect_page() as opened:
        output.get_by_role("link", name="Answer key").click()
    expect(opened.value.locator("body")).to_contain_text("1/3")
    opened.value.close()
    assert [path.name for path in notebook.folder.iterdir() if path.suffix == ".html"] == []
