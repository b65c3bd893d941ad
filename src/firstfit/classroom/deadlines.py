"""Setting due dates, extensions and the late policy. ``grading.lateness`` applies them."""

import re
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from nbgrader.api import Assignment, Gradebook

from firstfit import times
from firstfit.errors import CourseError
from firstfit.gradebook import lateness
from firstfit.gradebook.lateness import Policy
from firstfit.gradebook.notes import read_notes, write_notes
from firstfit.words import count

NONE = "none"


@dataclass(frozen=True)
class Deadline:
    due: datetime | None
    zone: str
    policy: Policy | None
    extensions: dict[str, timedelta]

    def shown(self, extra: timedelta = timedelta(0)) -> str:
        return times.show_instant(self.due + extra, self.zone) if self.due else ""


def deadline(gradebook: Gradebook, unit: str) -> Deadline:
    due = gradebook.db.query(Assignment.duedate).filter_by(name=unit).scalar()
    extra = lateness.extensions(gradebook, unit, due) if due else {}
    return Deadline(due, zone_of(gradebook, unit), lateness.policy_for(gradebook, unit), extra)


def zone_of(gradebook: Gradebook, unit: str) -> str:
    """The zone of the unit's due date, or else the course's."""
    zones = read_notes(gradebook, "zone")
    return str(zones.get(unit, zones.get("", "")))


def set_zone(gradebook: Gradebook, zone: str) -> None:
    times.read_zone(zone)
    write_notes(gradebook, "zone", "", {"": zone})


def set_due(gradebook: Gradebook, unit: str, text: str) -> None:
    """The first place named as a zone becomes the course's zone. An offset holds for one date only."""
    usual = zone_of(gradebook, "")
    due, zone = (None, None) if text.lower() == NONE else times.read_instant(text, usual)
    if zone and "/" in zone and not usual:
        set_zone(gradebook, zone)
    write_notes(gradebook, "zone", "", {unit: zone})
    assignment = gradebook.db.query(Assignment).filter_by(name=unit).one_or_none()
    if assignment is None:
        assignment = Assignment(unit, course_id=gradebook.course_id)
        gradebook.db.add(assignment)
    if first := assignment.duedate or due:
        flags = read_notes(gradebook, "late-flag", unit)
        undated = [student for student, flag in flags.items() if not flag["after"]]
        write_notes(
            gradebook, "late-flag", unit, {s: {"after": first.isoformat()} for s in undated}
        )
    assignment.duedate = due


def set_extension(gradebook: Gradebook, unit: str, student: str, text: str) -> None:
    """``text`` is a date, ``+`` and a length of time, or ``none``."""
    current = deadline(gradebook, unit)
    if current.due is None:
        raise CourseError(f"{unit} has no due date to extend. Set that first.")
    given: dict[str, float | str] | None = None
    if text.startswith("+"):
        given = {"seconds": times.read_length(text).total_seconds()}
    elif text.lower() != NONE:
        until, _ = times.read_instant(text, current.zone)
        if until < current.due:
            raise CourseError(f"{text!r} is before the class's deadline, {current.shown()}.")
        given = {"until": until.isoformat()}
    write_notes(gradebook, "extension", unit, {student: given})
    for submission in lateness.submissions(gradebook, unit):
        if submission.student_id == student:
            submission.extension = None


def set_policy(gradebook: Gradebook, unit: str, rule: str | None, grace: str | None) -> None:
    """Change the rule, the grace period or both, for one unit or (with none) for the course."""
    own = read_notes(gradebook, "late-policy").get(unit, {})
    if rule is not None:
        own |= {part: value for part, value in asdict(_read_rule(rule)).items() if part != "grace"}
    if grace is not None:
        own["grace"] = times.read_length(grace).total_seconds()
    write_notes(gradebook, "late-policy", "", {unit: own})


def _read_rule(text: str) -> Policy:
    words = {NONE: "0%", "zero": "100%"}.get(text.lower(), text.lower())
    periods = "|".join(lateness.PERIODS)
    found = re.fullmatch(
        rf"(\d+(?:\.\d+)?) ?(%|marks?|points?)(?: ?(?:/|per|an?) ?({periods}))?", words
    )
    if not found or (found[2] == "%" and float(found[1]) > 100):
        raise CourseError(
            f"{text!r} is not a late policy. Write 10%/day, 1mark/hour, 25% (once), zero or none."
        )
    return Policy(float(found[1]), "percent" if found[2] == "%" else "marks", found[3] or "")


def show_policy(policy: Policy | None) -> str:
    if policy is None or not policy.amount:
        return "no late penalty"
    lost = count(policy.amount, "mark")
    if policy.measure == "percent":
        lost = f"{policy.amount:g}% of the marks available"
    each = f" for each {policy.per} begun" if policy.per else ""
    grace = f", unless within {times.show_length(policy.grace)}" if policy.grace else ""
    return f"late work loses {lost}{each}{grace}"
