"""The feedback says what the export says, and why."""

import zipfile
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup
from classroom import kit
from classroom.kit import FOUR, RIGHT, blackboard, download, feedback, mark_by_hand

COMMENT = "Use 2*alpha*w, not <alpha> or `a` &amp; $5_1_$.\n\n    # indented\n```"


def page(student):
    return BeautifulSoup(Path("feedback", student, "ps1/ps1.html").read_bytes(), "html.parser")


def test_a_penalty_comes_with_the_deadline_the_time_and_the_rule(enrolled):
    enrolled("due", "ps1", "2027-02-01 17:00 Europe/London", "--late", "10%/day")
    enrolled("due", "ps1", "+1d", "--student", "s2")
    enrolled("collect", "ps1", download(blackboard("s2", "2027-02-03-18-30-00", RIGHT)))
    enrolled("grade", "ps1")
    assert (
        "Late penalty −2 Your extended deadline was Tue 2 Feb 2027, 17:00 GMT. You handed in on "
        "Wed 3 Feb 2027, 18:30 GMT, which is 1 day 1 hour late. The rule is that late work loses "
        "10% of the marks available for each day begun."
    ) in feedback("s2")


def test_a_page_never_mixes_old_marks_with_a_new_total(enrolled):
    files = blackboard("s2", "2027-02-02-09-00-00", RIGHT) | blackboard(
        "s3", "2027-02-02-09-00-00", FOUR
    )
    enrolled("collect", "ps1", download(files))
    enrolled("grade", "ps1")
    before = feedback("s2")
    kit.edit_source('"points": 6', '"points": 3')
    enrolled("grade", "ps1", "--student", "s3")
    enrolled("due", "ps1", "2027-02-01 17:00 UTC", "--late", "1 mark")
    assert feedback("s2") == before and "3 / 7" in feedback("s3")


def test_the_page_says_only_what_is_true_and_the_comment_is_as_typed(firstfit):
    firstfit("roster", kit.write("canvas.csv", kit.CANVAS))
    kit.source(why="Because.")
    kit.edit_source('"points": 6', '"points": 0')
    work = kit.notebook(half="return x", why=" ")
    firstfit("collect", "ps1", download({"a_102_1_ps1.ipynb": work, "a_103_2_ps1.ipynb": "{"}))
    firstfit("grade", "ps1", status=1)
    mark_by_hand("s2", "why", 0, comment=COMMENT)
    firstfit("export", "--feedback")
    assert "half ✗ 0 / 0" in feedback("s2") and "No answer was found" not in feedback("s2")
    assert page("s2").find(class_="typed").get_text() == COMMENT
    for shown in (page("s2"), page("s3")):
        assert all(shown.find(id=link["href"][1:]) for link in shown.find_all("a", href=True))
    packed = zipfile.ZipFile("reports/ps1-feedback.zip").read("a_102_1_feedback.ipynb")
    assert f"``````\n{COMMENT}\n``````" in nbformat.reads(packed.decode(), 4).cells[-1].source
