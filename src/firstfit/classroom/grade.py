"""One run of the grader: grade what has changed, record the marks and write the feedback."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from filelock import FileLock, Timeout

from firstfit import times
from firstfit.errors import CourseError
from firstfit.feedback.pages import refresh_feedback
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.record import record
from firstfit.grading import workers
from firstfit.grading.batch import DISK_FULL, grade_students
from firstfit.grading.layout import Layout
from firstfit.grading.results import Result
from firstfit.grading.sandbox.host.sandbox import Sandbox


@dataclass(frozen=True)
class Summary:
    """``graded`` of the ``results`` were reached in this run, and the rest were unchanged.

    ``unmarked`` counts the answers that wait for a marker.
    """

    results: list[Result]
    graded: int
    unmarked: int
    attention: dict[str, list[str]]


def grade_unit(
    layout: Layout,
    unit: str,
    students: Sequence[str] = (),
    jobs: int | None = None,
    force: bool = False,
    sandbox: Sandbox | None = None,
    progress: bool = False,
) -> Summary:
    """Returns what the run found. With no ``students`` it takes everyone who has handed in."""
    chosen, jobs = _choose(layout, unit, students), jobs or workers.usual_jobs()
    starting = nullcontext(sandbox) if sandbox else Sandbox(layout.settings.confined)
    with starting as sandbox, _clear_error_if_full(), _alone(layout):
        batch = grade_students(layout, unit, chosen, sandbox, jobs, force, progress)
        with open_gradebook(layout) as gradebook:
            by_hand = record(layout, gradebook, batch.assignment, batch.results)
            refresh_feedback(layout, gradebook, unit, chosen, jobs, force)
    matters = {
        r.student: _matters(r, by_hand.changed.get(r.student, []), layout) for r in batch.results
    }
    attention = {student: each for student, each in matters.items() if each}
    return Summary(batch.results, batch.graded, by_hand.unmarked, attention)


def _choose(layout: Layout, unit: str, students: Sequence[str]) -> list[str]:
    present, excluded = layout.students(unit), layout.directory.student_id_exclude.split(",")
    for student in students:
        if student not in present:
            raise CourseError(f"There is no folder {layout.submitted(student, unit)}.")
    if not present:
        raise CourseError(
            f"Nothing has been handed in for {unit}. Run `firstfit collect`, or put each student's "
            f"work in {layout.submitted('STUDENT', unit)}."
        )
    return [s for s in present if (s in students if students else s not in excluded)]


@contextmanager
def _alone(layout: Layout) -> Iterator[None]:
    folder = layout.autograded(".", ".")
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".firstfit.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print("Waiting for another run of the grader to finish.", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _clear_error_if_full() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in DISK_FULL:
            raise
        place = f" that holds {error.filename}" if error.filename else ""
        raise CourseError(
            f"The disk{place} is full. Free some space and grade again: finished work is kept."
        ) from error


def _matters(result: Result, to_review: list[str], layout: Layout) -> list[str]:
    matters = [f"Not graded: {result.cause}"] * bool(result.cause) + list(result.notices)
    for mark in result.marks:
        if mark.failure and mark.failure.kind in ("timeout", "crash"):
            what = "ran out of time" if mark.failure.kind == "timeout" else "stopped Python"
            matters.append(f"{mark.grade_id} {what}, and scores 0.")
    if result.student.endswith(" "):
        matters.append("Two folders have this name, but for a space at the end. Keep only one.")
    if to_review:
        matters.append(f"Changed since you marked it by hand: {', '.join(to_review)}.")
    if result.timestamp and len({*times.read_timestamp(result.timestamp, layout.zone)}) > 1:
        matters.append(
            f"The time in timestamp.txt is unclear, so it is not counted as late: "
            f"{result.timestamp[:60]!r}. Write it as 2027-02-01 17:00:00 -0500."
        )
    return matters
