"""Storing what follows from the totals, so that the formgrader and the history agree with them."""

from collections.abc import Mapping

from nbgrader import api

from firstfit.gradebook import history
from firstfit.gradebook.deadlines import read_deadline
from firstfit.gradebook.records import Change
from firstfit.gradebook.scores import find_unit, rows_of
from firstfit.gradebook.totals import Status, Total


def store_totals(
    gradebook: api.Gradebook, unit: str, totals: Mapping[str, Total], reason: str = ""
) -> dict[str, Change]:
    """Write the times, extensions and penalties to nbgrader's tables, and commit.

    Returns the marks that have moved, by student. ``reason`` goes into their history.
    """
    changes = history.note_changes(gradebook, unit, totals, reason)
    stored, extensions = find_unit(gradebook, unit), read_deadline(gradebook, unit).extensions
    current = {
        student: total
        for student, total in totals.items()
        if total.status not in (Status.WAITING, Status.MISSING)
    }
    for submission in stored.submissions if stored else ():
        submission.extension = extensions.get(submission.student_id)
        if total := current.get(submission.student_id):
            submission.timestamp = total.lateness.handed_in
    for student, notebook, row in rows_of(gradebook, unit, api.SubmittedNotebook):
        if total := current.get(student):
            row.late_submission_penalty = total.penalties.get(notebook) or None
    gradebook.db.commit()
    return changes
