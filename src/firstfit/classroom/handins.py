"""When the attempt in ``submitted/`` was handed in: its note, and nbgrader's ``timestamp.txt``."""

from datetime import datetime
from typing import Any

from nbgrader.api import Gradebook

from firstfit import times
from firstfit.classroom import deadlines
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.gradebook import lateness
from firstfit.gradebook.notes import read_notes, write_notes
from firstfit.grading.intake.handin import TIMESTAMP
from firstfit.grading.layout import Layout

Note = dict[str, Any]
"""Has ``lms``, the sender's ``key``, the attempt's ``order``, ``late`` and ``prefix``, and a ``digest``.

``clock`` is the time that the LMS showed, ``label`` its abbreviation for the zone, and ``zone`` the
one that the instructor gave for it. ``typed`` is set when the instructor gave the time too. ``stamped``
is what was last written to ``timestamp.txt``. A note on work that proved to be someone else's has
only ``withdrawn``.
"""


def instant(note: Note, usual_zone: str) -> datetime | None:
    """The time of handing in, in UTC, once both the clock and its zone are known."""
    zone = note.get("zone") or usual_zone
    if not note.get("clock") or not zone:
        return None
    clock, label = datetime.fromisoformat(note["clock"]), note.get("label")
    if placed := times.place_clock(clock, zone, label or ""):
        return placed
    names = [times.read_zone(zone).tzname(clock) or ""]
    if label and names[0].isalpha() and not note.get("zone"):
        raise CourseError(
            f"Blackboard's receipts give times in {label}, but {zone} is on {names[0]}. "
            "Run `firstfit collect` with --zone and the place where Blackboard keeps its clock."
        )
    return times.place_clock(clock, zone)


def stamp(layout: Layout, gradebook: Gradebook, unit: str) -> None:
    """Write each time that is news where nbgrader looks for it. One edited by hand is left alone."""
    zone, notes = deadlines.zone_of(gradebook, unit), read_notes(gradebook, "attempt", unit)
    known = {student: time for student, note in notes.items() if (time := instant(note, zone))}
    graded = {each.student_id: each for each in lateness.submissions(gradebook, unit)}
    for student, time in known.items():
        folder, text = layout.submitted(student, unit), f"{time:%Y-%m-%d %H:%M:%S.%f} UTC"
        if folder.is_dir() and notes[student].get("stamped") != text:
            write_whole(folder / TIMESTAMP, text)
            notes[student]["stamped"] = text
            if student in graded:
                graded[student].timestamp = time
    write_notes(gradebook, "attempt", unit, notes)


def set_handed_in(layout: Layout, gradebook: Gradebook, unit: str, student: str, text: str) -> None:
    if not layout.submitted(student, unit).is_dir():
        raise CourseError(f"{student} has handed in nothing for {unit}. Collect it first.")
    time, _ = times.read_instant(text, deadlines.zone_of(gradebook, unit))
    note = read_notes(gradebook, "attempt", unit).get(student, {})
    given = {"clock": time.isoformat(), "zone": "UTC", "label": "", "typed": True, "stamped": ""}
    write_notes(gradebook, "attempt", unit, {student: note | given})


def bring_up_to_date(layout: Layout, gradebook: Gradebook, units: list[str]) -> None:
    """After a deadline, zone or policy has changed: the times, the penalties and the feedback."""
    for unit in units:  # These can be refused, so they all come before the first commit.
        stamp(layout, gradebook, unit)
    for unit in units:
        update_feedback(layout, gradebook, unit)


def update_feedback(layout: Layout, gradebook: Gradebook, unit: str) -> None:
    """Apply the penalties, and rewrite the pages whose marks, comments or penalty have changed."""
    if lateness.submissions(gradebook, unit):
        from firstfit.feedback.pages import refresh_feedback
        from firstfit.grading.workers import usual_jobs

        refresh_feedback(layout, gradebook, unit, jobs=usual_jobs())
