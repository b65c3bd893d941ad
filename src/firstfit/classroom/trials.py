"""Grading the attempts in ``attempts/``, so that they can be compared with the one that is filed."""

from collections.abc import Mapping, Sequence

from firstfit.errors import CourseError
from firstfit.gradebook import Gradebook
from firstfit.gradebook.attempts import kept_folder
from firstfit.gradebook.database import commit
from firstfit.gradebook.hand_marks import read_bases
from firstfit.gradebook.records import TRIALS, Trial
from firstfit.gradebook.totals import split_digest
from firstfit.grading import workers
from firstfit.grading.assignment import Assignment
from firstfit.grading.fingerprints import digests
from firstfit.grading.intake import handin
from firstfit.grading.job import grade_files
from firstfit.grading.layout import Layout
from firstfit.grading.sandbox.host.sandbox import Sandbox


def try_attempts(
    layout: Layout,
    gradebook: Gradebook,
    assignment: Assignment,
    untried: Mapping[str, Sequence[str]],
    sandbox: Sandbox,
    jobs: int,
) -> None:
    """Grade these folders of each student's, and store only how they did."""
    unit, students = assignment.unit, list(untried)
    tests, _ = split_digest(digests(layout, unit, students[:1])[students[0]])

    def trial(student: str, name: str) -> Trial:
        try:
            folder = kept_folder(layout, student, unit) / name
            files = handin.read_files(folder, layout.directory.ignore)
        except CourseError:
            return Trial(tests, {})
        graded = grade_files(assignment, files, sandbox)
        return Trial(
            tests, {} if graded.causes else read_bases(assignment, graded.marks, graded.answers)
        )

    def try_all(student: str) -> tuple[str, dict[str, Trial]]:
        return student, {name: trial(student, name) for name in untried[student]}

    def lost(student: str) -> tuple[str, dict[str, Trial]]:
        return student, {}  # The work goes on waiting, and the next run tries again.

    stored = TRIALS.read(gradebook, unit)
    commit(gradebook)
    done = {s: stored.get(s, {}) | new for s, new in workers.each(try_all, students, jobs, lost)}
    TRIALS.write(gradebook, unit, done)
    commit(gradebook)
