"""Due dates, extensions and the late policy. Times are in UTC with no zone."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from msgspec.structs import replace
from nbgrader import api

from firstfit import times
from firstfit.gradebook.attempts import read_filed
from firstfit.gradebook.records import (
    EXTENSIONS,
    FILED,
    LATE_RULES,
    ZONES,
    Attempt,
    Extension,
    LateRule,
)
from firstfit.gradebook.scores import find_or_add_unit, find_unit, read_submissions
from firstfit.words import count

PERIODS = {"hour": 3600, "day": 86400, "week": 604800}


@dataclass(frozen=True)
class Policy:
    """The late policy that is in force for a unit. Its fields are those of a ``LateRule``."""

    amount: float = 0
    measure: Literal["percent", "marks"] = "percent"
    per: str = ""
    grace: float = 0

    def penalty(self, seconds_late: float, available: float) -> float:
        """Returns the marks that work this late loses, however few it has earned."""
        if seconds_late <= self.grace:
            return 0
        periods = math.ceil(seconds_late / PERIODS[self.per]) if self.per else 1
        each = self.amount * available / 100 if self.measure == "percent" else self.amount
        return round(periods * each, 6)

    def __str__(self) -> str:
        if not self.amount:
            return "no late penalty"
        lost = count(self.amount, "mark")
        if self.measure == "percent":
            lost = f"{self.amount:g}% of the marks available"
        each = f" for each {self.per} begun" if self.per else ""
        grace = f", unless within {times.show_length(self.grace)}" if self.grace else ""
        return f"late work loses {lost}{each}{grace}"


@dataclass(frozen=True)
class Deadline:
    due: datetime | None
    """The class's deadline, if it has one."""
    zone: str
    """The zone in which the deadline was given, or else the course's."""
    policy: Policy | None
    """The late policy. Without one, nbgrader's late-submission plugin decides."""
    extensions: dict[str, timedelta]
    """The extra time of each student who has any."""

    def due_for(self, student: str) -> datetime | None:
        """Returns the student's own deadline."""
        return self.due and self.due + self.extensions.get(student, timedelta(0))

    def show(self, instant: datetime | None) -> str:
        """Returns an instant as the clocks in the deadline's zone show it."""
        return times.show_instant(instant, self.zone) if instant else ""


def read_deadline(gradebook: api.Gradebook, unit: str) -> Deadline:
    """Returns the unit's deadline, with all that goes with it."""
    stored = find_unit(gradebook, unit)
    due = stored.duedate if stored else None
    extensions = _extensions(gradebook, unit, due) if due else {}
    return Deadline(due, zone_of(gradebook, unit), _policy(gradebook, unit), extensions)


def zone_of(gradebook: api.Gradebook, unit: str) -> str:
    """Returns the zone of the unit's due date, or else the course's, which may be empty."""
    zones = ZONES.read(gradebook)
    return zones.get(unit, zones.get("", ""))


def _policy(gradebook: api.Gradebook, unit: str) -> Policy | None:
    rules = LATE_RULES.read(gradebook)
    own, usual = rules.get(unit, LateRule()), rules.get("", LateRule())
    if own == usual == LateRule():
        return None
    rule = usual if own.amount is None else own
    grace = usual.grace if own.grace is None else own.grace
    return Policy(rule.amount or 0, rule.measure, rule.per, grace or 0)


def _extensions(gradebook: api.Gradebook, unit: str, due: datetime) -> dict[str, timedelta]:
    """Returns the extra time that the instructor, or else the LMS, or else nbgrader has given."""
    extra = {s: each.extension for s, each in read_submissions(gradebook, unit).items()}
    for student, attempt in read_filed(gradebook, unit).items():
        if attempt.due_clock and attempt.zone:
            extra[student] = (times.place_clock(attempt.due_clock, attempt.zone) or due) - due
    for student, given in EXTENSIONS.read(gradebook, unit).items():
        extra[student] = given.until - due if given.until else timedelta(seconds=given.seconds)
    return {student: time for student, time in extra.items() if time and time > timedelta(0)}


def save_due(gradebook: api.Gradebook, unit: str, due: datetime | None, zone: str | None) -> None:
    """Set the class's deadline, or with None remove it."""
    stored = find_or_add_unit(gradebook, unit)
    first = stored.duedate or due
    flagged = {
        student: replace(attempt, late_after=first)
        for student, attempt in read_filed(gradebook, unit).items()
        if attempt.late and not attempt.late_after
    }
    FILED.write(gradebook, unit, flagged)
    ZONES.write(gradebook, "", {unit: zone})
    stored.duedate = due


def save_extension(
    gradebook: api.Gradebook, unit: str, student: str, given: Extension | None
) -> None:
    """Set a student's extension, or with None remove it."""
    if read_filed(gradebook, unit).get(student, Attempt()).due_clock:
        given = given or Extension()  # Otherwise the extension from the LMS would remain.
    EXTENSIONS.write(gradebook, unit, {student: given})
    stored = find_or_add_unit(gradebook, unit)
    rows = gradebook.db.query(api.SubmittedAssignment)
    rows.filter_by(assignment_id=stored.id, student_id=student).update({"extension": None})
