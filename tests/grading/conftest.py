import sys

import pytest
from grading import kit

from firstfit.cli import main
from firstfit.gradebook.database import open_gradebook
from firstfit.grading.assignment import prepare
from firstfit.grading.job import grade_files
from firstfit.grading.layout import load_layout
from firstfit.grading.sandbox.host.sandbox import Sandbox

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]

LIMITS = """
c.Grading.cell_seconds = 2
c.Grading.check_seconds = 1
c.Grading.memory_mb = 700
c.Grading.disk_mb = 8
c.Grading.processes = 4
"""


class Course:
    """A course with the assignment ps1."""

    def __init__(self, root, cells, sandbox=None, **more_notebooks):
        self.root, self.sandbox = root, sandbox
        kit.put(root / "nbgrader_config.py", LIMITS)
        self.set_source(cells, **more_notebooks)

    def set_source(self, cells, **more_notebooks):
        for name, each in {"ps1": cells, **more_notebooks}.items():
            kit.put(self.root / f"source/ps1/{name}.ipynb", kit.as_bytes(each))
        self.layout = load_layout(self.root)
        self.assignment = prepare(self.layout, "ps1")

    def work(self, index=0):
        return kit.Work(self.assignment.templates[index])

    def grade(self, work):
        files = work if isinstance(work, dict) else {"ps1.ipynb": work}
        files = {name: bytes(content) for name, content in files.items()}
        return grade_files(self.assignment, files, self.sandbox)

    def points(self, work):
        return [mark.points for mark in self.grade(work).marks]

    def hand_in(self, student, work, name="ps1.ipynb"):
        return kit.put(self.root / "submitted" / student / "ps1" / name, bytes(work))

    def gradebook(self):
        return open_gradebook(self.layout)

    def scores(self):
        with self.gradebook() as gradebook:
            return {each.student_id: each.score for each in gradebook.assignment_submissions("ps1")}

    def page(self, student):
        return self.root / "feedback" / student / "ps1/ps1.html"


@pytest.fixture(scope="package")
def first(tmp_path_factory):
    """The course whose limits the shared sandbox has."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("INSTRUCTORS_TOKEN", "swordfish")
        patch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
        course = Course(tmp_path_factory.mktemp("plain"), kit.three_exercises("plain"))
        course.sandbox = Sandbox()
    with course.sandbox:
        yield course


@pytest.fixture(scope="package")
def make(first, tmp_path_factory):
    return lambda cells, **more: Course(
        tmp_path_factory.mktemp("course"), cells, first.sandbox, **more
    )


@pytest.fixture(scope="package", params=["checks", "plain"])
def course(request, first, make):
    return first if request.param == "plain" else make(kit.three_exercises("checks"))


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """A course of its own, which is the current folder."""
    monkeypatch.chdir(tmp_path)
    return Course(tmp_path, kit.three_exercises("checks"))


@pytest.fixture
def grade(capsys):
    def run(*words, status=0):
        capsys.readouterr()
        code = main(["grade", "ps1", *words])
        printed = " ".join("".join(capsys.readouterr()).split())
        assert status in (code, None), printed
        return printed

    return run
