"""The feedback page, in Chromium."""

import json

from grading import kit
from hypothesis import given
from hypothesis import strategies as st

from firstfit.notebook import sanitise

RUN = "document.title = 'ran'"
MARKUP = (
    f'<script>{RUN}</script><img src="x" onerror="{RUN}"><style>body {{display: none}}</style>'
    '<iframe src="page.html"></iframe><meta http-equiv="refresh" content="0; url=page.html">'
)
DISPLAYS = f"""
from IPython.display import HTML, SVG, Javascript, Markdown
print({MARKUP!r})
display(HTML({MARKUP!r} + "<table><tr><td>A table</td></tr></table>"), Markdown({MARKUP!r}))
display(Javascript({RUN!r}))
display(SVG('''<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="{RUN}"/>'''))
display({{"image/png": '" onerror="alert(1)'}}, raw=True)
import matplotlib.pyplot as plt
plt.plot([1, 2])
raise ValueError({MARKUP!r})
"""


def test_the_page_teaches_and_runs_nothing(fresh, grade, browser):
    kit.put(fresh.root / "nbgrader_config.py", "c.Grading.site = 'https://example.org/ml/'")
    work = fresh.work().solve(total="return 7").write(why=f"As $a<b$. {MARKUP}")
    fresh.hand_in("<ann>", work.add("imports", DISPLAYS, kit.cell(MARKUP, kind="raw")))
    grade()
    page, fetched = browser.new_page(viewport={"width": 380, "height": 700}), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(fresh.page("<ann>").as_uri())
    assert page.title() == "Feedback: Sums" and len(fetched) == 1
    assert page.locator("body :is(script, iframe, style, meta, [onerror], [onload])").count() == 0
    assert page.inner_text(".who") == "Feedback for <ann>"
    assert page.inner_text(".total").startswith(
        "6 / 11"
    ) and "2 still to be marked" in page.inner_text(".total")
    assert "Sevens." in page.inner_text(".marks")
    assert (
        page.get_attribute(".marks .see a", "href") == "https://example.org/ml/ps1.html#Adding-up"
    )
    assert "return 7" in page.inner_text("main") and "A table" in page.inner_text("main")
    assert page.locator(".answer math").count() == 1
    assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length") == 2
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
    page.close()

    # The formgrader shows all but code and plain text as it finds it.
    cells = json.loads((fresh.layout.autograded("<ann>", "ps1") / "ps1.ipynb").read_text())["cells"]
    live = [cell["source"] for cell in cells if cell["cell_type"] != "code"]
    bundles = [output.get("data", {}) for cell in cells for output in cell.get("outputs", ())]
    live += [
        {kind: text for kind, text in data.items() if kind != "text/plain"} for data in bundles
    ]
    assert not [
        bad for bad in ("<script", "<iframe", "javascript", "<svg", "alert") if bad in str(live)
    ]


@given(st.text("<>/!abimgp =", max_size=20))
def test_no_tag_with_an_attribute_survives_in_markdown(text):
    safe = sanitise.markdown(text)
    assert safe.replace(" ", "") == text.replace(" ", "")
    for after in safe.split("<")[1:]:
        assert not after[:1].isalpha() or after.partition(">")[0].strip(" /") in ("b", "i", "p")


def test_without_a_site_the_lecture_is_named_and_not_linked(fresh, grade):
    fresh.hand_in("ann", fresh.work().solve(total="return 7"))
    grade()
    page = fresh.page("ann").read_text("utf-8")
    assert "Read “Adding up” in the lecture." in page and "ps1.html#" not in page
