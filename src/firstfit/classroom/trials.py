"""Grading the attempts in ``attempts/``, so that they can be compared with the one that is filed."""

from collections.abc import Mapping, Sequence

from firstfit.errors import CourseError
from firstfit.gradebook import Gradebook
from firstfit.gradebook.attempts import kept_folder
from firstfit.gradebook.database import commit
from firstfit.gradebook.hand_marks import read_bases
from firstfit.gradebook.records import TRIALS, Trial
from firstfit.gradebook.totals import graded_with
from firstfit.grading import workers
from firstfit.grading.batch import Batch
from firstfit.grading.intake import handin
from firstfit.grading.job import grade_files
from firstfit.grading.layout import Layout
from firstfit.grading.sandbox.host.sandbox import Sandbox
from firstfit.grading.scoring.model_solution import require_full_marks


def try_attempts(
    layout: Layout,
    gradebook: Gradebook,
    batch: Batch,
    untried: Mapping[str, Sequence[str]],
    sandbox: Sandbox,
    jobs: int,
) -> None:
    """Grade these folders of each student's, and store only how they did."""
    assignment, unit, students = batch.assignment, batch.assignment.unit, list(untried)
    tests = graded_with(batch.results[0])
    # An attempt on which the grader itself fails could have any mark, so a person must decide.
    unknown = Trial(tests, read_bases(assignment, (), {}))

    def trial(student: str, name: str) -> Trial:
        try:
            folder = kept_folder(layout, student, unit) / name
            files = handin.read_files(folder, layout.directory.ignore)
        except CourseError:
            return Trial(tests, {})
        try:
            graded = grade_files(assignment, files, sandbox)
        except (CourseError, OSError):
            raise
        except Exception:
            return unknown
        return Trial(
            tests, {} if graded.causes else read_bases(assignment, graded.marks, graded.answers)
        )

    def try_all(student: str) -> tuple[str, dict[str, Trial]]:
        return student, {name: trial(student, name) for name in untried[student]}

    def lost(student: str) -> tuple[str, dict[str, Trial]]:
        return student, dict.fromkeys(untried[student], unknown)

    stored = TRIALS.read(gradebook, unit)
    commit(gradebook)
    require_full_marks(layout, assignment, sandbox)  # This warms it before the workers share it.
    done = {s: stored.get(s, {}) | new for s, new in workers.each(try_all, students, jobs, lost)}
    TRIALS.write(gradebook, unit, done)
    commit(gradebook)
