"""A class, graded again and again. Nothing is lost."""

import errno
import os
import pickle
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

from grading import kit

from firstfit.gradebook.totals import Status, read_totals
from firstfit.grading import batch, results
from firstfit.grading.job import grade_files

COMMAND = [sys.executable, "-m", "firstfit", "grade", "ps1", "--jobs", "2"]


def mark_by_hand(course, student, score=1.5):
    with course.gradebook() as gradebook:
        grade = gradebook.find_grade("why", "ps1", "ps1", student)
        grade.manual_score, grade.needs_manual_grade = score, False
        gradebook.find_comment("why", "ps1", "ps1", student).manual_comment = "Nicely put."


def files_in(folder):
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in folder.rglob("*.*")}


def test_only_what_changed_is_graded_and_marks_by_hand_survive(fresh, grade):
    for student in ("ann", "00417"):
        fresh.hand_in(student, fresh.work().solve().write(why="Because."))
    handed_in = files_in(fresh.root / "submitted")
    assert "2 new or changed" in grade()
    mark_by_hand(fresh, "ann")
    page = fresh.page("00417").stat().st_mtime_ns
    assert "0 new or changed" in grade()
    assert fresh.scores() == {"ann": 10.5, "00417": 9}
    assert "Nicely put." in fresh.page("ann").read_text()
    assert fresh.page("00417").stat().st_mtime_ns == page
    assert files_in(fresh.root / "submitted") == handed_in

    fresh.hand_in("ann", fresh.work().write(why="Hmm.").remove("test_total", "test_scaled"))
    with fresh.gradebook() as gradebook:
        totals = read_totals(fresh.layout, gradebook, "ps1")
    assert [student for student in totals if totals[student].status is Status.WAITING] == ["ann"]
    printed = grade()
    assert (
        "1 new or changed" in printed
        and "ann: why was given 1.5 by hand, but the answer" in printed
    )
    assert fresh.scores() == {"ann": 1.5, "00417": 9}

    cells = kit.three_exercises("checks")
    fresh.set_source(
        [*cells[:-1], kit.graded_cell("test_more", "assert total([5]) == 5", points=1)]
    )
    assert "2 new or changed" in grade()
    assert fresh.scores() == {"ann": 0, "00417": 10}
    fresh.set_source(cells)
    assert "1 submission, 1 new" in grade("--student", "ann", "--force")
    assert fresh.scores()["ann"] == 1.5 and "Nicely put." in fresh.page("ann").read_text()


def test_unreadable_work_is_flagged_and_never_scored(fresh, grade):
    fresh.hand_in("cut", bytes(fresh.work().solve())[:300])
    (fresh.root / "submitted/link/ps1").mkdir(parents=True)
    (fresh.root / "submitted/link/ps1/ps1.ipynb").symlink_to(fresh.root / "source/ps1/ps1.ipynb")
    printed = grade(status=1)
    assert "cut: Not graded" in printed and "link: Not graded" in printed
    assert "not a mark of 0" in fresh.page("cut").read_text()
    with fresh.gradebook() as gradebook:
        notebook = gradebook.find_submission_notebook("ps1", "ps1", "cut")
        assert notebook.flagged and {each.auto_score for each in notebook.grades} == {None}
    fresh.hand_in("cut", fresh.work().solve())
    grade("--student", "cut")
    with fresh.gradebook() as gradebook:
        notebook = gradebook.find_submission_notebook("ps1", "ps1", "cut")
        assert not notebook.flagged and notebook.score == 9


def test_a_late_penalty_is_shown_apart_and_goes_with_an_extension(fresh, grade):
    with (fresh.root / "nbgrader_config.py").open("a") as config:
        config.write("c.LateSubmissionPlugin.penalty_method = 'zero'")
    fresh.hand_in("ann", fresh.work().solve())
    fresh.hand_in("ann", b"2027-02-01 13:00:00 -0500", "timestamp.txt")
    with fresh.gradebook() as gradebook:
        gradebook.add_assignment("ps1", duedate="2027-02-01 17:00:00 UTC")
    grade()
    assert "<th>Late penalty</th><td>−9</td>" in fresh.page("ann").read_text()
    assert fresh.page("ann").with_name("timestamp.txt").exists()
    fresh.hand_in("ann", b"2027-02-01 11:00:00 -0500", "timestamp.txt")
    assert "0 new or changed" in grade()
    assert "Late penalty" not in fresh.page("ann").read_text()


def wait_until(condition, process):
    while not condition() and process.poll() is None:
        time.sleep(0.005)


def test_killed_runs_and_two_at_once_end_as_an_unbroken_one_does(fresh):
    wanted = {f"s{i}": 9.0 if i % 2 else 6.0 for i in range(7)}
    for student, score in wanted.items():
        fresh.hand_in(student, fresh.work().solve(scaled=None if score == 9 else "return 0"))
    for moment in ("autograded/*/ps1", "gradebook.db", "feedback/*"):
        with subprocess.Popen(COMMAND, stdout=subprocess.DEVNULL) as process:
            wait_until(lambda moment=moment: list(fresh.root.glob(moment)), process)
            process.kill()
    runs = [subprocess.Popen(COMMAND, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [run.wait() for run in runs] == [0, 0]
    assert fresh.scores() == wanted
    assert all("</html>" in fresh.page(student).read_text() for student in wanted)
    with closing(sqlite3.connect("gradebook.db")) as db:
        assert db.execute("SELECT count(*) FROM grade").fetchone() == (4 * len(wanted),)


def test_a_locked_gradebook_is_waited_for(fresh):
    fresh.hand_in("ann", fresh.work().solve())
    with fresh.gradebook():
        pass
    with closing(sqlite3.connect("gradebook.db")) as db:
        db.execute("BEGIN EXCLUSIVE")
        with subprocess.Popen(
            COMMAND, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as process:
            said = process.stderr.readline()
            db.rollback()
    assert b"Waiting" in said and process.returncode == 0
    assert fresh.scores() == {"ann": 9}


def test_a_full_disk_is_named_and_the_old_result_stays(fresh, grade, monkeypatch):
    fresh.hand_in("ann", fresh.work().solve())
    grade()

    def full(folder, files):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))

    monkeypatch.setattr(batch, "put_files", full)
    assert "is full" in grade("--force", status=2)
    assert results.load(fresh.layout.autograded("ann", "ps1")).points == 9


def test_a_job_that_kills_its_worker_costs_only_itself():
    script = (
        "import os; from firstfit.grading.workers import each\n"
        "task = lambda name: os._exit(1) if name == 'c' else name\n"
        "print(''.join(sorted(each(task, 'abcdefghij', 2, str.upper))))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "Cabdefghij\n"


def test_mistaken_commands_say_what_is_wrong(fresh, grade):
    assert "Nothing has been handed in" in grade(status=2)
    fresh.hand_in("ann", fresh.work())
    assert "submitted/bob/ps1" in grade("--student", "bob", status=2)
    assert "1 or more" in grade("--jobs", "0", status=2)
    kit.put(fresh.root / "nbgrader_config.py", "c.Grading.memory_mb = 'lots'")
    assert "memory_mb" in grade(status=2)


def test_the_job_needs_only_what_can_be_pickled(fresh):
    files = {"ps1.ipynb": bytes(fresh.work().solve())}
    graded = grade_files(*pickle.loads(pickle.dumps((fresh.assignment, files))))
    assert [mark.points for mark in pickle.loads(pickle.dumps(graded)).marks] == [3, 3, 3]


def test_grading_imports_nothing_that_is_linux_only_and_refuses_without_fork(fresh):
    script = (
        "import os, sys\n"
        "import firstfit.grading.batch\n"
        "assert not {'landlockpy', 'seccompy', 'firstfit.grading.sandbox.parent'} & {*sys.modules}\n"
        "from firstfit.cli import main\n"
        "del os.fork\n"
        "main(['grade', 'ps1'])"
    )
    assert (
        "WSL 2"
        in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    )


def test_a_space_after_an_id_makes_no_second_student(fresh, grade):
    fresh.hand_in("ada ", fresh.work().solve())
    grade()
    assert fresh.scores() == {"ada": 9}
    fresh.hand_in("ada", fresh.work().solve())
    assert "Keep only one" in grade()
