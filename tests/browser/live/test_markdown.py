"""A teacher's Markdown on a student's page."""

from playwright.sync_api import expect

from cookies_widget import classroom
from tests.browser.lab import axe_violations
from tests.browser.live.rehearsal import PHONE, button, device, join
from tests.browser.student import clipped
from tests.notebooks import write_notebook

TEXT = r"""## Find $P(A|B)$

$$P(\text{toss the milk}) = P(\text{toss}) \times P(\text{milk}) = \frac16 \times \frac16
= \frac{1}{36}$$

$$\begin{aligned} P(\text{at least one milk in three}) &= 1 - P(\text{no milk at all}) \\
&= \boxed{\frac{19}{27}} \end{aligned}$$

\begin{align} x &= \text{a<b} \\ &= 2 \end{align}

| Sign | Prize |
|---|---|
| $P(A|B)$ | \\$2 or \\$3 |

<div class="alert alert-info">A <span style="color: rgb(0, 0, 200)">blue</span> word.</div>

<details><summary>A hint</summary>

## Count the faces

</details>"""
QUESTIONS = r"""> from cookies_widget import labs
labs.Question(r"What is $\binom{4}{2}$?", choices=["$2^2$", "$3!$"], answer="B")
labs.Question("Would you pay $2 or $3?")"""


def test_formulas_are_typeset_whole_and_the_typesetter_comes_only_for_them(browser, tmp_path):
    notebook = write_notebook(tmp_path / "mine.ipynb", "# Mine\nNo formula here.", TEXT, QUESTIONS)
    with device(browser, classroom.LiveClass(notebook).link, **PHONE) as page:
        join(page, 1)
        expect(page.get_by_text("No formula here.")).to_be_visible()
        assert not page.evaluate("'cwTypesetter' in window")
        button(page, "Next").click()
        expect(page.locator(".katex")).to_have_count(8)
        expect(page.locator("h1 .katex")).to_be_visible()
        expect(page.locator(".katex-error")).to_have_count(0)
        expect(page.get_by_role("cell", name="$2 or $3")).to_be_visible()
        expect(page.get_by_text("Would you pay $2 or $3?")).to_be_visible()
        expect(page.get_by_text("blue")).to_have_css("color", "rgb(0, 0, 200)")
        expect(page.get_by_text("Count the faces")).to_be_hidden()
        assert clipped(page.locator(".katex-base")) == []
        assert axe_violations(page.locator("body")) == []
