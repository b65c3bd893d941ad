"""Our commands beside nbgrader's own: the formgrader, the exchange and autograde."""

import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from classroom import kit
from classroom.kit import FOUR, RIGHT, blackboard, download, exported
from playwright.sync_api import expect
from scratch import module


def nbgrader(*words, cwd="."):
    done = module("nbgrader", *words, cwd=cwd)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def formgrader(enrolled, browser, tmp_path):
    shutil.copy(kit.REPO / "nbgrader_config.py", ".")
    kit.source(why="Because.")
    work = kit.notebook(half="return x", why="I think so.")
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-01-09-00-00", work)))
    enrolled("grade", "ps1")
    env = os.environ | {"JUPYTER_CONFIG_DIR": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(tmp_path)}
    command = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as server:
        try:
            while not list(tmp_path.glob("jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.1)
            running = json.loads(next(tmp_path.glob("jpserver-*.json")).read_text())
            with browser.new_context() as context:
                context.set_default_timeout(90_000)
                page = context.new_page()
                page.goto(f"{running['url']}formgrader/gradebook/ps1/ps1")
                page.fill("#password_input", running["token"])
                page.click("#login_submit")
                yield page
        finally:
            server.kill()


def test_a_mark_from_the_formgrader_reaches_the_feedback_and_the_export(enrolled, formgrader):
    link = formgrader.get_by_role("link", name="Submission #1")
    formgrader.goto(link.evaluate("link => link.href"), wait_until="networkidle")
    expect(formgrader.get_by_text("I think so.")).to_be_visible()
    for field, value in (("#why", "1.5"), ("#why-comment", "Say why it halves.")):
        with formgrader.expect_response(lambda answer: answer.request.method == "PUT") as saved:
            formgrader.fill(field, value)
            formgrader.locator(field).blur()
        assert saved.value.ok
    enrolled("export")
    assert (exported()["s2"]["status"], exported()["s2"]["score"]) == ("graded", "5.5")
    enrolled("export", "--feedback")
    page = zipfile.ZipFile("reports/ps1-feedback.zip").read("s2/feedback-ps1.html")
    assert page == Path("feedback/s2/ps1/ps1.html").read_bytes()
    shown = BeautifulSoup(page, "html.parser").body.get_text(" ")
    assert "5.5" in shown and "1.5" in shown and "Say why it halves." in shown
    rewritten = kit.notebook(why="On second thoughts.")
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-02-09-00-00", rewritten)))
    enrolled("grade", "ps1")
    assert "firstfit settle ps1 hand-mark keep --student s2" in enrolled("export")


@pytest.mark.skipif(os.name == "nt", reason="nbgrader has no exchange on Windows")
def test_the_exchange_works_under_our_configuration(firstfit, tmp_path):
    exchange, home = tmp_path / "exchange", tmp_path / "home"
    exchange.mkdir()
    places = f"c.Exchange.root = {str(exchange)!r}\nc.Exchange.cache = {str(home / 'cache')!r}\n"
    config = (kit.REPO / "nbgrader_config.py").read_text() + places
    for folder in (".", home):
        kit.write(Path(folder, "nbgrader_config.py"), config)
    firstfit("due", "ps1", "2001-02-01 17:00 UTC", "--late", "1 mark")
    nbgrader("generate_assignment", "ps1")
    nbgrader("release_assignment", "ps1")
    nbgrader("fetch_assignment", "ps1", cwd=home)
    assert "return 2 * x" not in (home / "ps1/ps1.ipynb").read_text()
    kit.write(home / "ps1/ps1.ipynb", FOUR)
    nbgrader("submit", "ps1", cwd=home)
    nbgrader("collect", "ps1")
    firstfit("grade", "ps1")
    firstfit("export")
    ((student, row),) = exported().items()
    assert (row["raw_score"], row["late"], row["score"]) == ("4", "yes", "3")
    nbgrader("release_feedback", "ps1")
    nbgrader("fetch_feedback", "ps1", cwd=home)
    (fetched,) = home.glob("ps1/feedback/*/ps1.html")
    assert fetched.read_bytes() == Path("feedback", student, "ps1/ps1.html").read_bytes()


def test_stock_autograde_can_come_between_collect_and_export(enrolled):
    enrolled("due", "ps1", "2027-02-01 17:00 UTC", "--late", "25%")
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-02-09-00-00", RIGHT)))
    nbgrader("generate_assignment", "ps1")
    nbgrader("autograde", "ps1")
    enrolled("export")
    scores = {student: row["score"] for student, row in exported().items()}
    assert scores == {"00417": "", "s2": "7.5", "s3": "", "s4": ""}
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-03-09-00-00", FOUR)))
    enrolled("export")
    assert exported()["s2"]["status"] == "not graded yet"


def test_both_exports_leave_the_same_work_without_a_score(enrolled):
    shutil.copy(kit.REPO / "nbgrader_config.py", ".")
    kit.source(why="Because.")
    sent = {"s2": kit.notebook(why="I think so."), "s3": "{", "s4": kit.notebook(why=" ")}
    files = [blackboard(student, "2027-02-01-09-00-00", work) for student, work in sent.items()]
    enrolled("collect", "ps1", download(files[0] | files[1] | files[2]))
    enrolled("grade", "ps1", status=1)
    enrolled("export")
    nbgrader("export")
    for rows in (exported(), exported("grades.csv")):
        scores = {student: row["score"] and float(row["score"]) for student, row in rows.items()}
        assert scores == {"00417": "", "s2": "", "s3": "", "s4": 10}
        assert float(rows["s2"]["raw_score"]) == 10
