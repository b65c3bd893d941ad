"""Settling one cause of doubt, for some students or for everyone who has it."""

from collections.abc import Sequence
from dataclasses import dataclass

from firstfit.classroom.filing import Cabinet
from firstfit.classroom.held import choices_for
from firstfit.classroom.locking import alone
from firstfit.classroom.marks import UnitMarks, publish_marks, read_marks
from firstfit.errors import CourseError
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.decisions import decide
from firstfit.gradebook.scores import cell_name
from firstfit.gradebook.store import store_totals
from firstfit.gradebook.totals import Total
from firstfit.grading.doubts import Cause, Choice, Doubt
from firstfit.grading.layout import Layout


@dataclass(frozen=True)
class Request:
    cause: Cause
    """The cause to settle."""
    choice: Choice
    """The decision."""
    students: Sequence[str] = ()
    """The students to settle it for. If there are none, it is settled for everyone."""
    cell: str = ""
    """The name of the one cell to settle it for."""


def settle(layout: Layout, unit: str, request: Request) -> tuple[list[str], UnitMarks]:
    """Returns the students for whom the doubt was settled, and the unit's marks afterwards."""
    cause, choice = request.cause, request.choice
    if choice not in choices_for(cause):
        raise CourseError(f"To settle {cause}, choose {' or '.join(choices_for(cause))}.")
    with alone(layout), open_gradebook(layout) as gradebook:
        marks = read_marks(layout, gradebook, unit)
        chosen = _in_doubt(marks, request)
        for student in set(request.students) - {student for student, _, _ in chosen}:
            now = marks.totals[student].status
            raise CourseError(f"{student} has no such doubt in {unit}. Their status is '{now}'.")
        if not chosen:
            raise CourseError(f"No one has such a doubt. `firstfit settle {unit}` lists them all.")
        students = list(dict.fromkeys(student for student, _, _ in chosen))
        store_totals(gradebook, unit, marks.totals)  # Earlier changes do not get this reason.
        if choice is Choice.SWITCH:
            cabinet = Cabinet(layout, gradebook, unit)
            for student in students:
                cabinet.bring_back(student, marks.totals[student].other_attempt)
            cabinet.finish()
        else:
            decide(gradebook, unit, chosen, choice)
    reason = f"You settled {cause} with {choice}."
    if choice is Choice.SWITCH:
        from firstfit.classroom.grade import grade_unit  # It is slow to import.

        after = grade_unit(layout, unit, students, reason=reason).marks
        with open_gradebook(layout) as gradebook:  # The attempt that was put away has lost.
            decide(
                gradebook, unit, _in_doubt(after, Request(cause, choice, students)), Choice.ACCEPT
            )
    with open_gradebook(layout) as gradebook:
        marks = read_marks(layout, gradebook, unit)
        publish_marks(layout, gradebook, marks, reason)
    return students, marks


def _in_doubt(marks: UnitMarks, request: Request) -> list[tuple[str, Total, Doubt]]:
    return [
        (student, total, doubt)
        for student, total in marks.totals.items()
        if student in request.students or not request.students
        for doubt in total.doubts
        if doubt.cause is request.cause and request.cell in ("", doubt.cell, cell_name(doubt.cell))
    ]
