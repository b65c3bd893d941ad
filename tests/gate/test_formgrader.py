"""A real formgrader on the loopback, in Chromium."""

import base64
import os
import shutil
import socket
import subprocess
import sys
import time
from datetime import datetime
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from gate.kit import NOTEBOOK, SOURCE, everything_in
from grading import kit
from hypothesis import given
from hypothesis import strategies as st
from nbconvert.filters.markdown_mistune import markdown2html_mistune
from nbgrader.api import Gradebook
from scratch import answer, cell_of, edit, module

from firstfit.notebook import sanitise

pytestmark = [
    pytest.mark.xdist_group("formgrader"),
    pytest.mark.skipif(sys.platform != "linux", reason="grades confined"),
]

SCRIPT = "<script>window.ran=1</script><img src=x onerror=window.ran=1>&amp;"
ODD_ID = 'o\'b";window.ran=1;"<img src=x onerror=window.ran=1>'
DOT = "R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
WRITTEN = r"""
[inline](javascript:window.ran=1) [reference][r] <javascript:window.ran=1>
[entity](&#106;avascript&colon;window.ran=1) <a href="javascript:window.ran=1">tag</a>
$\href{javascript:window.ran=1}{x}$ \(\href{javascript:window.ran=1}{y}\)
![remote](REMOTE/a.png) ![by reference][i] <img src="REMOTE/b.png"> ![up](../../x.png)
$\style{background:url(REMOTE/c.png)}{z}$ and $\frac{1}{2}$ ![mine](dot.gif)

[r]: javascript:window.ran=1
[i]: REMOTE/d.png
"""


@pytest.fixture(scope="module")
def server(released, tmp_path_factory):
    root = shutil.copytree(released, tmp_path_factory.mktemp("formgrader") / "course")
    with (root / "nbgrader_config.py").open("a") as config:
        config.write(f"c.Exchange.root = {str(root.parent)!r}\n")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # To the browser this is another site. It is this same server under another name.
    written = WRITTEN.replace("REMOTE", f"http://localhost:{port}")
    work = kit.put(root / "submitted/ann/ps1/ps1.ipynb", (root / NOTEBOOK).read_bytes())
    answer(work, why=written, **{name: kit.function(name) for name in kit.BODIES})
    kit.put(work.with_name("timestamp.txt"), "2027-02-02 16:00:00 UTC")
    kit.put(work.with_name("dot.gif"), base64.b64decode(DOT))
    kit.put(work.with_name("page.html"), SCRIPT)
    for words in (["due", "ps1", "2027-02-01 17:00 UTC", "--late", "10%/day"], ["grade", "ps1"]):
        done = module("firstfit", *words, cwd=root)
        assert done.returncode == 0, done.stdout + done.stderr

    def as_stock_would_leave_it(notebook):
        cell_of(notebook, "why")["source"] = written
        kinds = {"text/markdown": written, "text/latex": written, "text/html": SCRIPT}
        cell_of(notebook, "total")["outputs"] = [
            {"output_type": "display_data", "metadata": {}, "data": {kind: text}}
            for kind, text in (kinds | {"application/javascript": "window.ran=1"}).items()
        ]

    edit(root / "autograded/ann/ps1/ps1.ipynb", as_stock_would_leave_it)
    url = f"sqlite:///{root / 'gradebook.db'}"
    with Gradebook(url, "firstfit") as gradebook:
        gradebook.update_or_create_student("ann", first_name=SCRIPT, last_name=SCRIPT, email=SCRIPT)
        gradebook.add_student(ODD_ID)
        submission = gradebook.find_submission_notebook("ps1", "ps1", "ann").id
    options = ["--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=t", "--allow-root"]
    own = {f"JUPYTER_{kind}_DIR": str(root.parent / kind) for kind in ("CONFIG", "RUNTIME")}
    command = [sys.executable, "-m", "jupyter_server", *options]
    with (
        (root.parent / "log").open("w") as log,
        subprocess.Popen(command, cwd=root, env=os.environ | own, stderr=log) as process,
    ):
        while not list(root.parent.glob("RUNTIME/jpserver-*.json")):
            assert process.poll() is None
            time.sleep(0.1)
        yield SimpleNamespace(
            root=root,
            address=f"http://127.0.0.1:{port}",
            submission=submission,
            gradebook=lambda: Gradebook(url, "firstfit"),
        )
        process.terminate()


@pytest.fixture
def visit(server, browser):
    """Opens a page. The test fails if a script of a student's runs, or another site is asked for."""
    context = browser.new_context()
    page, faults = context.new_page(), []
    context.request.get(f"{server.address}/api/me?token=t")
    page.on(
        "request", lambda r: r.url.startswith((server.address, "data:")) or faults.append(r.url)
    )
    page.on("pageerror", lambda error: faults.append(str(error)))

    def go(path):
        assert page.goto(f"{server.address}/formgrader/{path}").ok
        page.wait_for_function("() => !document.body.innerText.includes('Loading, please')")
        return page

    yield go
    assert not page.evaluate("window.ran") and faults == []
    context.close()


@pytest.mark.parametrize(
    "path",
    [
        *("manage_assignments", "manage_submissions/ps1", "gradebook", "gradebook/ps1"),
        *("gradebook/ps1/ps1", "manage_students", "manage_students/ann", "manage_students/ann/ps1"),
        *(f"manage_students/{quote(ODD_ID)}", f"manage_students/{quote(ODD_ID)}/ps1"),
    ],
)
def test_a_name_stays_text_and_a_page_of_scores_speaks_of_penalties(visit, path):
    page = visit(path)
    assert page.locator("img").count() == 0
    assert page.locator(".late-penalties").count() == (path != "manage_assignments")


def test_a_submission_runs_nothing_and_loads_nothing(server, visit):
    page = visit(f"submissions/{server.submission}/")
    assert SCRIPT in page.locator("a.name-shown").text_content()
    addresses = page.eval_on_selector_all(
        "#notebook *",
        "all => all.flatMap(e => ['href', 'src', 'style'].map(a => e.getAttribute(a)))",
    )
    assert not [a for a in addresses if a and ("script" in a or "url(" in a)]
    assert page.locator("#notebook img[src]:not([src^='data:'])").count() == 0
    assert page.get_by_alt_text("mine").last.evaluate("image => image.naturalWidth") == 1
    assert page.locator("#notebook mfrac").count() and "reference" in page.inner_text("#notebook")
    assert page.locator(".late-penalties").count() == 1
    with page.expect_response("**/api/grade/*") as saved:
        page.locator(".full-credit").first.click()
    assert saved.value.ok


def test_a_page_that_a_student_handed_in_runs_nothing(server, visit):
    visit(f"submissions/{server.submission}/page.html")


def test_the_penalty_is_shown_beside_the_score(visit):
    notice = visit("manage_submissions/ps1").inner_text(".late-penalties")
    assert "ann: 9 − 1.1 for lateness = 7.9" in notice


def test_a_new_student_needs_a_new_id_and_an_old_one_can_be_edited(server, visit):
    def add(student):
        page = visit("manage_students")
        page.get_by_text("Add new student").click()
        page.fill(".modal .id", student)
        page.fill(".modal .first-name", "Bo")
        with page.expect_response("**/api/student/*"):
            page.click(".modal .save")
        return page

    assert "ann is in use" in add("ann ").inner_text("#refusal-modal")
    page = add("bo")
    page.locator("tr", has_text="Bo").locator(".edit a").click()
    page.fill(".modal-last-name", "Peep")
    with page.expect_response("**/api/student/*"):
        page.click("#edit-student-modal .save")
    with server.gradebook() as gradebook:
        assert gradebook.find_student("ann").first_name == SCRIPT
        assert gradebook.find_student("bo").last_name == "Peep"


@pytest.mark.parametrize(
    "zone, hour",
    [("PST", None), ("", None), ("UTC-5", 22), ("-0800", 25), ("Asia/Tokyo", 8), ("+0000", 17)],
)
def test_a_due_date_is_read_rightly_or_refused(server, visit, zone, hour):
    page = visit("manage_assignments")
    page.click(".edit a")
    page.fill(".modal-duedate", "2027-02-01T17:00")
    page.fill(".modal-timezone", zone)
    with page.expect_response("**/api/assignment/ps1"):
        page.click(".modal .save")
    if hour is None:
        assert "time zone" in page.inner_text("#refusal-modal")
    with server.gradebook() as gradebook:
        due = gradebook.find_assignment("ps1").duedate
    assert (due - datetime(2027, 2, 1)).total_seconds() == 3600 * (hour or 17)


def test_the_generate_button_says_why_it_refuses_and_keeps_the_release(server, visit):
    source, before = (server.root / SOURCE).read_bytes(), everything_in(server.root / "release")
    above = f"{kit.BODIES['total']}\n### BEGIN SOLUTION\npass\n### END SOLUTION"
    answer(server.root / SOURCE, total=kit.function("total", above))
    page = visit("manage_assignments")
    page.click(".assign a")
    [line] = page.inner_text("#error-modal pre").splitlines()
    assert "passes with nothing filled in" in line and page.locator("#error-modal pre").count() == 1
    assert everything_in(server.root / "release") == before
    (server.root / SOURCE).write_bytes(source)
    page = visit("manage_assignments")
    page.click(".assign a")
    page.wait_for_selector("#success-modal")


PIECES = ["!", "[", "]", "(", ")", "a", "a.png", "//far/a", "attachment:", " ", "\\", "`", '"', "<"]


@given(st.lists(st.sampled_from([*PIECES, "![a]", "![a](", "[a]"]), max_size=8).map("".join))
def test_a_graded_notebook_holds_no_remote_image(text):
    """The marker can also open it in JupyterLab."""
    safe = sanitise.markdown(f"{text}\n\n[a]: //far/b")
    assert 'src="//' not in markdown2html_mistune(safe.replace("attachment:", "data:image/"))
