"""One run of ``explain``: search what has changed, and bring the feedback up to the findings."""

import json
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from firstfit.classroom.locking import alone
from firstfit.errors import CourseError
from firstfit.explain.batch import Batch, explain_students
from firstfit.feedback.pages import refresh_feedback
from firstfit.files import write_whole
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.totals import Status, read_totals
from firstfit.grading import workers
from firstfit.grading.layout import Layout
from firstfit.grading.sandbox.host.sandbox import Sandbox


@dataclass(frozen=True)
class Explained:
    batch: Batch
    """What was found."""
    waiting: list[str]
    """The students who were left out, because their present work has not been graded."""


def explain_unit(
    layout: Layout,
    unit: str,
    students: Sequence[str] = (),
    jobs: int | None = None,
    sandbox: Sandbox | None = None,
    progress: bool = False,
) -> Explained:
    """Returns what the run found. With no ``students`` it takes everyone who has been graded."""
    jobs, present = jobs or workers.usual_jobs(), layout.students(unit)
    for student in (student for student in students if student not in present):
        raise CourseError(f"There is no folder {layout.submitted(student, unit)}.")
    not_graded = CourseError(f"No marks are up to date. Run `firstfit grade {unit}` first.")
    if layout.database_file and not layout.database_file.exists():
        raise not_graded
    starting = nullcontext(sandbox) if sandbox else Sandbox(layout.settings.confined)
    with starting as sandbox, alone(layout):
        with open_gradebook(layout) as gradebook:
            totals = read_totals(layout, gradebook, unit)
        asked = {s: total for s, total in totals.items() if s in (students or present)}
        waiting = [s for s, total in asked.items() if total.status is Status.WAITING]
        if len(waiting) == len(asked):
            raise not_graded
        results = [t.result for t in totals.values() if t.result and t.status is not Status.WAITING]
        batch = explain_students(layout, unit, results, list(asked), sandbox, jobs, progress)
        with open_gradebook(layout) as gradebook:
            refresh_feedback(layout, gradebook, unit, read_totals(layout, gradebook, unit), jobs)
    return Explained(batch, waiting)


def write_json(path: Path, batch: Batch) -> None:
    """Write the findings for the instructor. They hold students' code and parts of right answers."""
    rows = [
        {
            "student": student,
            "exercise": finding.exercise,
            "lines": [spot.line for spot in finding.spots],
            "mended": finding.mended,
        }
        for student, findings in batch.findings.items()
        for finding in findings.found
    ]
    write_whole(path, json.dumps(rows, indent=1) + "\n")
