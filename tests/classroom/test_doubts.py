"""No mark is final while it is in doubt, and clean work is never held."""

import re
import shlex
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from classroom import kit
from classroom.kit import FOUR, RIGHT, blackboard, download, exported, mark_by_hand, outcome
from scratch import module

from firstfit.classroom import filing
from firstfit.grading import results
from firstfit.grading.doubts import Cause, Doubt

SIX = kit.notebook(double="return 0")
ON_TIME, FOUR_DAYS, FIVE_DAYS = "2027-02-01-09-00-00", "2027-02-05-09-00-00", "2027-02-06-09-00-00"


def hand_in(firstfit, **work):
    for student, notebook in work.items():
        kit.write(f"submitted/{student}/ps1/ps1.ipynb", notebook)
    return firstfit("grade", "ps1")


@pytest.fixture
def strict(firstfit):
    firstfit("roster", kit.write("canvas.csv", kit.CANVAS))
    firstfit("due", "ps1", "2027-02-01 17:00 UTC", "--late", "10%/day", "--grace", "15m")
    return firstfit


def test_held_work_is_listed_everywhere_and_has_a_score_nowhere(strict):
    shutil.copy(kit.REPO / "nbgrader_config.py", ".")
    files = {"king_LATE_102_1_ps1.ipynb": RIGHT, "gecko_104_2_ps1.ipynb": FOUR}
    strict("collect", "ps1", download(files))
    commands = ["grade ps1", "report ps1", "settle", "export --provisional", "export --feedback"]
    listings = [strict(*command.split()) for command in commands]
    listings.append(strict("export", "--provisional", "--into", "canvas.csv", "-o", "up.csv"))
    listings.append(module("nbgrader", "export", cwd=".").stderr)
    listings.append(Path("reports/ps1.html").read_text("utf-8"))
    command = "firstfit settle ps1 late-flag penalise --student s2"
    assert all(command in text and "Nobody needs" not in text for text in listings)
    for rows in (exported(), exported("grades.csv")):
        assert (rows["s2"]["raw_score"], rows["s2"]["score"]) == ("", "")
        assert float(rows["s4"]["score"]) == 4
    assert exported()["s2"]["status"] == "needs a look"
    assert Path("up.csv").read_text("utf-8") == kit.CANVAS.replace("N/A,,", "N/A,4,")
    assert [n.split("_")[1] for n in zipfile.ZipFile("reports/ps1-feedback.zip").namelist()] == [
        "104"
    ]
    assert "No mark yet" in kit.feedback("s2") and not re.search(r"\d+ / \d+", kit.feedback("s2"))
    assert "9 of 10" in strict(*shlex.split(command)[1:])
    assert "9 / 10" in kit.feedback("s2") and strict("settle") == "No work needs a look.\n"


def test_a_late_flag_is_held_only_while_the_time_could_matter(strict):
    files = {f"a_LATE_{number}_1_ps1.ipynb": RIGHT for number in (101, 102, 103)}
    strict("collect", "ps1", download(files | {"a_LATE_104_1_ps1.ipynb": kit.notebook("0", "0")}))
    strict("grade", "ps1")
    assert (outcome(strict, "s2"), outcome(strict, "s4")) == ("late-flag", "0")
    strict("due", "ps1", "--late", "25%", "--grace", "0")
    assert outcome(strict, "s2") == "7.5"
    strict("due", "ps1", "2027-02-02 17:00 UTC")
    assert outcome(strict, "s2") == "late-flag"
    strict("due", "ps1", "2027-02-05 09:00", "--student", "s2", "--handed-in")
    assert "Settled (2)" in strict("settle", "ps1", "late-flag", "waive")
    strict("due", "ps1", "2027-02-03 17:00 UTC")
    strict("collect", "ps1", "download.zip")
    strict("grade", "ps1", "--force")
    assert [outcome(strict, student) for student in ("s2", "s3", "00417")] == ["7.5", "10", "10"]
    strict("collect", "ps1", download({"a_LATE_103_2_ps1.ipynb": RIGHT + " "}))
    strict("grade", "ps1")
    strict("due", "ps1", "2027-02-04 17:00 UTC")
    assert "late-flag" in outcome(strict, "s3")


def test_an_unclear_or_missing_time_is_held_if_it_could_be_late(strict):
    strict("due", "ps1", "2027-01-15 17:00 UTC")
    for student, text in {"a": "01/02/2027 17:00", "b": "17:00", "c": "01/02/2026 17:00"}.items():
        kit.write(f"submitted/{student}/ps1/timestamp.txt", text)
    strict("collect", "ps1", download({"Zoë Ibis_51_assignsubmission_file/ps1.ipynb": RIGHT}))
    hand_in(strict, a=RIGHT, b=RIGHT, c=RIGHT, d=RIGHT)
    found = [outcome(strict, student) for student in ("a", "b", "c", "d", "00417")]
    assert found == ["time", "time", "10", "10", "time"]
    kit.write("submitted/a/ps1/timestamp.txt", "2027-01-16 12:00")
    assert outcome(strict, "a") == "9"
    strict("due", "ps1", "--late", "none")
    assert outcome(strict, "b") == "10"


def test_a_time_stays_once_it_is_read(enrolled):
    enrolled("due", "ps1", "2027-02-01 17:00 America/New_York", "--late", "zero")
    files = {f"W_s2_attempt_{ON_TIME}_ps1.ipynb": RIGHT}
    enrolled("collect", "ps1", download(files))
    enrolled("due", "ps1", "2027-02-01 22:00 UTC")
    enrolled("due", "--zone", "Asia/Tokyo")
    enrolled("collect", "ps1", download(files | {f"W_s3_attempt_{ON_TIME}_ps1.ipynb": RIGHT}))
    assert {kit.filed(s)["timestamp.txt"][:16] for s in ("s2", "s3")} == {"2027-02-01 14:00"}
    enrolled("collect", "ps1", "download.zip", "--zone", "America/Chicago")
    assert kit.filed("s2")["timestamp.txt"].startswith("2027-02-01 15:00")


def test_an_override_is_held_when_its_own_answer_changes(enrolled):
    hand_in(enrolled, blank=SIX, right=SIX, other=SIX, agrees=SIX, extra=SIX)
    for student, score in {"blank": 3, "right": 3, "other": 3, "agrees": 4}.items():
        mark_by_hand(student, "test_double", score)
    mark_by_hand("extra", "test_double", None, extra=1)
    other = kit.notebook("return 0", "return 0")
    hand_in(
        enrolled, blank=kit.notebook("pass"), right=RIGHT, other=other, agrees=RIGHT, extra=RIGHT
    )
    found = [
        outcome(enrolled, student) for student in ("blank", "right", "extra", "other", "agrees")
    ]
    assert found == ["hand-mark", "hand-mark", "hand-mark", "3", "10"]
    enrolled("grade", "ps1", "--force")
    mark_by_hand("extra", "test_double", None, extra=1)
    enrolled("settle", "ps1", "hand-mark", "keep", "--student", "blank")
    enrolled("settle", "ps1", "hand-mark", "drop", "--cell", "test_double")
    assert [outcome(enrolled, student) for student in ("blank", "right", "extra")] == [
        "9",
        "10",
        "11",
    ]
    hand_in(enrolled, blank=RIGHT)
    assert outcome(enrolled, "blank") == "hand-mark"
    hand_in(enrolled, blank=kit.notebook("pass"))
    assert outcome(enrolled, "blank") == "9"


def test_a_renamed_cell_and_changed_points_hold_only_marks_by_hand(enrolled):
    kit.source(why="Because.")
    work = kit.notebook(half="return x", why="I think so.")
    hand_in(enrolled, s2=work, s3=work, s4=work)
    for student, score in {"s2": 2, "s3": 2, "s4": 0}.items():
        mark_by_hand(student, "why", score)
    mark_by_hand("s2", "test_half", 5)
    mark_by_hand("s3", "test_half", 5)
    kit.edit_source("test_half", "test_halving")
    enrolled("grade", "ps1")
    assert [outcome(enrolled, student) for student in ("s2", "s3", "s4")] == [
        "renamed",
        "renamed",
        "4",
    ]
    enrolled("settle", "ps1", "renamed", "keep", "--student", "s2")
    enrolled("settle", "ps1", "renamed", "drop")
    enrolled("grade", "ps1")
    assert [outcome(enrolled, student) for student in ("s2", "s3")] == ["11", "6"]
    kit.edit_source('"points": 2', '"points": 1')
    assert "gone from 2 to 1" in enrolled("grade", "ps1")
    assert [outcome(enrolled, student) for student in ("s2", "s4")] == ["hand-mark", "4"]
    mark_by_hand("s2", "why", 1)
    enrolled("settle", "ps1", "hand-mark", "drop")
    assert [outcome(enrolled, s) for s in ("s2", "s3")] == ["10", "written answer not yet marked"]
    mark_by_hand("s3", "why", 15)
    assert outcome(enrolled, "s3") == "hand-mark"
    assert "19 of 11" in enrolled("settle", "ps1", "hand-mark", "keep")


def test_the_graders_doubt_is_settled_until_the_work_changes(enrolled):
    def doubt(student):
        folder, found = (
            Path("autograded", student, "ps1"),
            Doubt(Cause.COPIES, "Two copies differ."),
        )
        results.save(folder, replace(results.load(folder), doubts=(found,)))

    hand_in(enrolled, s2=FOUR)
    doubt("s2")
    assert "choose accept" in enrolled("settle", "ps1", "copies", "waive", status=2)
    assert "s3 has no such" in enrolled(
        "settle", "ps1", "copies", "accept", "--student", "s3", status=2
    )
    enrolled("settle", "ps1", "copies", "accept")
    kit.edit_source("half(3) == 1.5", "half(4) == 2")
    hand_in(enrolled)
    doubt("s2")
    assert outcome(enrolled, "s2") == "4"
    hand_in(enrolled, s2=SIX)
    doubt("s2")
    assert outcome(enrolled, "s2") == "copies"


def two_attempts(student, first, second, late=FIVE_DAYS):
    return blackboard(student, ON_TIME, first) | blackboard(student, late, second)


def test_a_late_attempt_that_costs_marks_is_held(strict):
    files = two_attempts("s2", SIX, RIGHT) | two_attempts("s3", SIX, RIGHT)
    files |= two_attempts("s4", FOUR, RIGHT) | two_attempts(
        "00417", RIGHT, FOUR, "2027-02-01-10-00-00"
    )
    strict("collect", "ps1", download(files))
    assert "has 5 after a penalty of 5. The attempt of Mon 1 Feb" in strict("grade", "ps1")
    everyone = ("s2", "s3", "s4", "00417")
    assert [outcome(strict, student) for student in everyone] == ["attempts", "attempts", "5", "4"]
    assert "6 of 10" in strict("settle", "ps1", "attempts", "switch", "--student", "s2")
    strict("settle", "ps1", "attempts", "accept")
    assert "4 unchanged" in strict("collect", "ps1", "download.zip")
    strict("grade", "ps1")
    assert [outcome(strict, student) for student in everyone] == ["6", "5", "5", "4"]
    assert "not your latest" in kit.feedback("s2")
    strict("due", "ps1", "+7d", "--student", "s2")
    assert outcome(strict, "s2") == "attempts"


def test_the_course_can_choose_the_best_or_the_latest_attempt(strict):
    strict("collect", "ps1", download({"a_102_1_ps1.ipynb": SIX}))
    strict("collect", "ps1", download({"a_LATE_102_2_ps1-1.ipynb": RIGHT}))
    strict("due", "ps1", "2027-02-06 09:00", "--student", "s2", "--handed-in")
    for rule, score in (("best", "6"), ("latest", "5"), ("best", "6")):
        kit.write("nbgrader_config.py", f"c.Grading.attempts = {rule!r}")
        strict("grade", "ps1")
        assert outcome(strict, "s2") == score
    strict("export", "--feedback")
    assert zipfile.ZipFile("reports/ps1-feedback.zip").namelist() == ["a_102_2_feedback.ipynb"]
    assert "firstfit grade" in strict("due", "ps1", "+7d", "--student", "s2")
    strict("grade", "ps1")
    assert outcome(strict, "s2") == "10"


def test_the_best_attempt_is_not_guessed_across_an_unmarked_answer(strict):
    kit.source(why="Because.")
    kit.write("nbgrader_config.py", "c.Grading.attempts = 'best'")
    one, other = kit.notebook(why="One."), kit.notebook(why="Other.")
    strict("collect", "ps1", download(two_attempts("s2", one, other, "2027-02-01-10-00-00")))
    assert "between 10 and 12" in strict("grade", "ps1")
    mark_by_hand("s2", "why", 2)
    assert outcome(strict, "s2") == "12"


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    ("owner", "name", "calls"),
    [
        (filing, "_write_draft", 1),
        (filing, "commit", 0),
        (filing.Cabinet, "_move", 0),
        (filing.Cabinet, "_move", 1),
        (Path, "rename", 1),
        (filing, "commit", 1),
    ],
)
def test_work_is_filed_whole_or_not_at_all(strict, monkeypatch, owner, name, calls):
    strict("collect", "ps1", download(blackboard("s2", ON_TIME, FOUR)))
    download(blackboard("s2", FOUR_DAYS, RIGHT) | blackboard("s3", FOUR_DAYS, RIGHT))
    real, left = getattr(owner, name), iter(range(calls))

    def until_killed(*args):
        if next(left, None) is None:
            raise Killed
        return real(*args)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(owner, name, until_killed)
        strict("collect", "ps1", "download.zip")
    strict("grade", "ps1")
    assert (outcome(strict, "s2"), outcome(strict, "s3")) in [("4", "not handed in"), ("6", "6")]
    strict("collect", "ps1", "download.zip")
    assert kit.filed("s2")["ps1.ipynb"] == kit.filed("s3")["ps1.ipynb"] == RIGHT
    assert [path.read_text() for path in Path("attempts").rglob("*.ipynb")] == [FOUR]
