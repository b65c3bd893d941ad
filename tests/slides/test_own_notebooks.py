"""An instructor's own notebooks: plain ones, broken ones, and ones that change."""

from base64 import b64encode

import pytest
from slides.kit import SVG, WALK, code, dead_links, lecture, opened, put, slides, soup, text

from firstfit.errors import CourseError
from firstfit.notebook import ipynb
from firstfit.slides import running, site

pytestmark = pytest.mark.xdist_group("own-slides")


def build(root, *units):
    return site.build(root, units, root / "slides")


def test_a_plain_notebook_with_no_slide_types_comes_out_well(tmp_path, browser):
    put(tmp_path, "notebooks/my pictures/é.svg", SVG.format(9))
    attached = {"a b.svg": {"image/svg+xml": b64encode(SVG.format(5).encode()).decode()}}
    lecture(
        tmp_path,
        "Week 1 & more",
        text("# Tides <b>& moons\n\nA short lecture."),
        code("%matplotlib inline\nimport matplotlib.pyplot as plt, pandas as pd, warnings"),
        text("## A plot\n\nOf $x^2$."),
        code("warnings.warn('aside')\nplt.plot([1, 4])\nplt.xlabel('day')\nplt.ylabel('tide')"),
        text("## 2048\n\n![](attachment:a%20b.svg)", attachments=attached),
        text('## Local\n\n<img src="my pictures/é.svg" width="200">'),
        text('<iframe src="https://example.invalid/film"></iframe>'),
        text("## Long things\n\n" + "".join(f"1. item {n}\n" for n in range(25))),
        text("word " * 500),
        code("pd.DataFrame({'n': range(100, 140)})"),
        code("\n".join(f"x{n} = {n}" for n in range(40))),
        code("!echo from-the-shell\n%time print('</script><b>plain')"),
        code("1 / 0", None, "raises-exception"),
        code("import ipywidgets\nipywidgets.interact(lambda k=3: print('k is', k));"),
    )
    done = slides(tmp_path)
    assert done.returncode == 0, done.stderr
    with opened(browser, tmp_path / "slides" / "Week 1 & more.slides.html", "#2048") as page:
        assert page.locator(".present h2").inner_text() == "2048"
        assert [fault for fault in page.evaluate(WALK) if "continued" not in fault] == []
        shown = page.locator(".slides").text_content()
        assert page.get_by_alt_text("A plot: tide against day.").count() == 1
        assert page.locator("img").count() == 3
        assert page.locator("li").count() == 25 and page.locator("tbody tr").count() == 40
    assert shown.count("word") == 500 and all(f"x{n} = {n}" in shown for n in range(40))
    assert shown.count("from-the-shell") == shown.count("</script><b>plain") == 2
    assert "ZeroDivisionError" in shown and "k is 3" in shown
    assert "UserWarning" not in shown and "Text(" not in shown
    assert dead_links(tmp_path / "slides") == []


def test_a_fault_names_its_cell_keeps_the_last_deck_and_spares_the_others(tmp_path):
    faults = {
        "raises": (code("x = 1\nundefined"), "NameError"),
        "syntax": (code("def f(:"), "SyntaxError"),
        "exits": (code("import os; os._exit(3)"), "stopped Python"),
        "asks": (code("input()"), "StdinNotImplementedError"),
        "frame": (
            code("from firstfit.widgets import *\nexplore(lambda k: 1 / k, k=Slider('k', [0]))"),
            "ZeroDivisionError",
        ),
        "image": (text("![x](gone.png)"), "gone.png is missing"),
        "attachment": (text("![x](attachment:gone.png)"), "not attached"),
        "remote": (text("![x](https://example.invalid/x.png)"), "needs the network"),
        "secret": (code("### BEGIN SOLUTION\nx = 1\n### END SOLUTION"), "holds a solution"),
    }
    lecture(tmp_path, "raises", text("# Once good"))
    build(tmp_path, "raises")
    before = (tmp_path / "slides/raises.slides.html").read_bytes()
    for unit, (cell, _) in faults.items():
        lecture(tmp_path, unit, text("# Title"), cell)
    lecture(tmp_path, "good", text("# Good\n\n[new](image.ipynb) and [old](raises.ipynb)"))
    put(tmp_path, "notebooks/torn.ipynb", '{"cells": [')
    done = slides(tmp_path)
    assert done.returncode == 1 and "good: built" in done.stdout
    for unit, (_, cause) in faults.items():
        [line] = [line for line in done.stderr.splitlines() if f" {unit}, cell 2 " in line]
        assert cause in line
    assert "torn.ipynb cannot be read" in done.stderr and "Traceback" not in done.stderr
    assert (tmp_path / "slides/raises.slides.html").read_bytes() == before
    decks = sorted(path.name for path in tmp_path.glob("slides/*.slides.html"))
    assert decks == ["good.slides.html", "raises.slides.html"]
    assert dead_links(tmp_path / "slides") == []


def test_a_cell_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "CELL_SECONDS", 0.2)
    lecture(tmp_path, "a", code("import time; time.sleep(600)"))
    assert "cell 1" in build(tmp_path, "a").failed["a"]


def test_a_rebuild_notices_each_kind_of_change_and_runs_code_only_when_it_must(tmp_path):
    put(tmp_path, "data/n.txt", "first")
    put(tmp_path, "notebooks/helper.py", "WORD = 'one'")
    put(tmp_path, "diagrams/d.svg", SVG.format(1))
    source = (
        "import helper, os, uuid\n"
        "print(open(os.path.join('..', 'data', 'n.txt')).read(), helper.WORD, uuid.uuid4())"
    )
    cells = [text("# A\n\n![d](../diagrams/d.svg)"), code(source)]
    lecture(tmp_path, "a", *cells)

    def rebuilt():
        assert build(tmp_path, "a").built == ["a"]
        return soup(tmp_path / "slides/a.html").select_one(".printed").text

    printed = rebuilt()
    assert build(tmp_path, "a").built == []
    put(tmp_path, "diagrams/d.svg", SVG.format(2))
    assert rebuilt() == printed
    lecture(tmp_path, "a", *cells, text("More words."))
    assert rebuilt() == printed
    (tmp_path / "slides/a.slides.html").unlink()
    assert rebuilt() == printed
    put(tmp_path, "data/n.txt", "later")
    assert rebuilt().startswith("later one")
    put(tmp_path, "notebooks/helper.py", "WORD = 'another'")
    assert rebuilt().startswith("later another")


def test_a_run_depends_on_the_package_s_drawing_code_and_data(tmp_path):
    source = "from firstfit import datasets\nimport firstfit.figures.diagrams\ndatasets.penguins();"
    lecture(tmp_path, "a", code(source))
    with running.started([site.read_lecture(tmp_path / "notebooks/a.ipynb")], 1) as runs:
        names = {path.name for path in runs["a"].result().read}
    assert {"penguins.csv", "diagrams.py", "style.py", "pictures.py"} <= names


def test_links_reach_what_students_get_and_nothing_else(tmp_path):
    put(tmp_path, "samples/a.py", "the answer")
    put(tmp_path, "release/a/a.ipynb", ipynb.dumps({"cells": [text("the question")]}))
    put(tmp_path, "release/b/b.ipynb", "### BEGIN SOLUTION\nthe answer")
    put(
        tmp_path,
        "reference/terms.md",
        "# Terms\n\n[back](../notebooks/a.ipynb#A) [x](../data/x.csv)",
    )
    put(tmp_path, "data/x.csv", "1,2")
    targets = ["samples/a.py", "release/../samples/a.py", "release/b/b.ipynb", "gone.md"]
    targets += ["release/a/a.ipynb", "reference/terms.md#Terms"]
    lecture(tmp_path, "a", text("# A\n\n" + " ".join(f"[link](../{t})" for t in targets)))
    outcome = build(tmp_path, "a")
    out = tmp_path / "slides"
    assert len(outcome.dropped["notebooks/a.ipynb"]) == 4
    assert len(soup(out / "a.slides.html").select(".slides a")) == 2
    assert (out / "data/x.csv").is_file() and dead_links(out) == []
    assert not any(b"the answer" in p.read_bytes() for p in out.rglob("*") if p.is_file())


@pytest.mark.parametrize("folder", [".", "release", "notebooks/site"])
def test_refuses_to_write_among_the_course_s_files(tmp_path, folder):
    lecture(tmp_path, "a", text("# A"))
    with pytest.raises(CourseError, match="folder to itself"):
        site.build(tmp_path, ["a"], tmp_path / folder)


def test_builds_where_processes_cannot_fork(tmp_path, monkeypatch):
    monkeypatch.delattr("os.fork")
    lecture(tmp_path, "a", code("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"))
    assert build(tmp_path, "a").built == ["a"]
    assert len(soup(tmp_path / "slides/a.html").select("img.picture")) == 1
