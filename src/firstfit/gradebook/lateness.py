"""Who was late, and what it costs them. Times are in UTC with no zone, as nbgrader keeps them."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from nbgrader.api import Assignment, Grade, Gradebook, SubmittedAssignment, SubmittedNotebook
from nbgrader.preprocessors import AssignLatePenalties
from sqlalchemy import func
from traitlets.config import Config

from firstfit.gradebook.notes import read_notes

PERIODS = {"hour": 3600, "day": 86400, "week": 604800}


@dataclass(frozen=True)
class Policy:
    """``amount`` is lost once or for each period begun, unless the work is within ``grace`` seconds.

    A ``percent`` is of the marks available, not of the marks earned.
    """

    amount: float = 0
    measure: Literal["percent", "marks"] = "percent"
    per: str = ""
    grace: float = 0

    def penalty(self, seconds_late: float, available: float) -> float:
        if seconds_late <= self.grace:
            return 0
        periods = math.ceil(seconds_late / PERIODS[self.per]) if self.per else 1
        each = self.amount * available / 100 if self.measure == "percent" else self.amount
        return round(periods * each, 6)


def policy_for(gradebook: Gradebook, unit: str) -> Policy | None:
    """The course's late policy, with any rule or grace period that the unit has of its own."""
    stored = read_notes(gradebook, "late-policy")
    found = stored.get("", {}) | stored.get(unit, {})
    return Policy(**found) if found else None


def extensions(gradebook: Gradebook, unit: str, due: datetime) -> dict[str, timedelta]:
    """Each student's extra time. One given as a date never comes before the class's deadline."""
    return {
        student: timedelta(seconds=given["seconds"])
        if "seconds" in given
        else max(timedelta(0), datetime.fromisoformat(given["until"]) - due)
        for student, given in read_notes(gradebook, "extension", unit).items()
    }


def seconds_late(gradebook: Gradebook, unit: str) -> dict[str, float]:
    """The late submissions, by student, with the least lateness that is certain.

    Canvas gives a LATE flag and no time. That counts as one second after the due date that the
    unit had when the work was collected, so it stops counting if the deadline moves back.
    """
    flags = read_notes(gradebook, "late-flag", unit)
    late = {}
    for submission in submissions(gradebook, unit):
        due, time = submission.assignment.duedate, submission.timestamp
        if due and not time and (flag := flags.get(submission.student_id)):
            after = datetime.fromisoformat(flag["after"]) if flag["after"] else due
            time = after + timedelta(seconds=1)
        if due and time and time > submission.duedate:
            late[submission.student_id] = (time - submission.duedate).total_seconds()
    return late


def submissions(gradebook: Gradebook, unit: str) -> list[SubmittedAssignment]:
    query = gradebook.db.query(SubmittedAssignment).join(Assignment).filter(Assignment.name == unit)
    return list(query)


def apply_penalties(gradebook: Gradebook, unit: str, config: Config | None = None) -> None:
    """Bring the unit's extensions and penalties up to date, and commit.

    With no late policy of ours, the late-submission plugin in nbgrader's ``config`` decides.
    """
    assignment = gradebook.db.query(Assignment).filter_by(name=unit).one_or_none()
    if assignment is None:
        return
    extra = extensions(gradebook, unit, assignment.duedate) if assignment.duedate else {}
    for submission in submissions(gradebook, unit):
        if submission.student_id in extra or not assignment.duedate:
            submission.extension = extra.get(submission.student_id)
    late, policy = seconds_late(gradebook, unit), policy_for(gradebook, unit)
    available = assignment.max_score
    owed = {student: policy.penalty(late[student], available) for student in late if policy}
    stock = AssignLatePenalties(config=config or Config())
    stock.init_plugin()
    for notebook, student, score in _scores(gradebook, assignment):
        penalty = 0.0
        if student in owed:
            penalty = min(owed[student], score)
            owed[student] -= penalty
        elif student in late:
            asked = stock.plugin_inst.late_submission_penalty(student, score, late[student])
            penalty = min(asked or 0, score)
        notebook.late_submission_penalty = penalty if penalty > 0 else None
    gradebook.db.commit()


def _scores(
    gradebook: Gradebook, assignment: Assignment
) -> list[tuple[SubmittedNotebook, str, float]]:
    ours = SubmittedAssignment.assignment_id == assignment.id
    totals = dict(
        gradebook.db.query(Grade.notebook_id, func.sum(Grade.score))
        .group_by(Grade.notebook_id)
        .all()
    )
    rows = (
        gradebook.db.query(SubmittedNotebook, SubmittedAssignment.student_id)
        .join(SubmittedAssignment)
        .filter(ours)
        .order_by(SubmittedNotebook.notebook_id)
    )
    return [(notebook, student, totals.get(notebook.id, 0)) for notebook, student in rows]
