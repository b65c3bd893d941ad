"""Writing the time of an attempt in its ``timestamp.txt``. A time, once written, stays."""

from datetime import timezone
from pathlib import Path

from msgspec.structs import replace

from firstfit import times
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.gradebook import Gradebook
from firstfit.gradebook.attempts import kept_folder, read_filed
from firstfit.gradebook.deadlines import zone_of
from firstfit.gradebook.records import FILED, KEPT, Attempt
from firstfit.grading.intake.handin import TIMESTAMP
from firstfit.grading.layout import Layout


def check_zone(attempt: Attempt, zone: str) -> None:
    """Refuse a zone that the instructor did not give for this LMS, if the LMS contradicts it."""
    if zone and attempt.clock and not times.place_clock(attempt.clock, zone, attempt.label):
        name = times.read_zone(zone).tzname(attempt.clock) or ""
        if name.isalpha():
            raise CourseError(
                f"{attempt.lms} gives its times in {attempt.label}, but {zone} is on {name}. Run "
                f"`firstfit collect` with --zone and the place where {attempt.lms} keeps its clock."
            )


def zone_used(attempt: Attempt) -> str:
    """Returns the zone in which the attempt's time was read. Version 1.0 kept only the outcome."""
    if attempt.zone or not (attempt.clock and attempt.stamped):
        return attempt.zone
    offset = attempt.clock - times.read_timestamp(attempt.stamped, "UTC")[0]
    return f"{attempt.clock.replace(tzinfo=timezone(offset)):%z}"


def stamp(folder: Path, attempt: Attempt) -> Attempt:
    """Write the attempt's time if it is news, so that one edited by hand is left alone.

    Returns the attempt with what was written.
    """
    if attempt.typed or not (attempt.clock and attempt.zone and folder.is_dir()):
        return attempt
    clock, zone = attempt.clock, attempt.zone
    instant = times.place_clock(clock, zone, attempt.label) or times.place_clock(clock, zone)
    if not instant or (text := times.as_timestamp(instant)) == attempt.stamped:
        return attempt
    write_whole(folder / TIMESTAMP, text)
    return replace(attempt, stamped=text)


def stamp_waiting(layout: Layout, gradebook: Gradebook, unit: str) -> None:
    """Write the times that were collected before the unit had a zone to read them in."""
    if not (zone := zone_of(gradebook, unit)):
        return
    filed, kept = read_filed(gradebook, unit), KEPT.read(gradebook, unit)
    places = [(filed, student, layout.submitted(student, unit)) for student in filed]
    for student, own in kept.items():
        places += [(own, name, kept_folder(layout, student, unit) / name) for name in own]
    waiting = [(d, key, folder) for d, key, folder in places if d[key].clock and not d[key].stamped]
    for attempts, key, _ in waiting:
        check_zone(attempts[key], zone)
    for attempts, key, folder in waiting:
        attempts[key] = stamp(folder, replace(attempts[key], zone=attempts[key].zone or zone))
    FILED.write(gradebook, unit, filed)
    KEPT.write(gradebook, unit, kept)


def set_handed_in(layout: Layout, gradebook: Gradebook, unit: str, student: str, text: str) -> None:
    """Give the student's attempt the time that the instructor typed."""
    if not (folder := layout.submitted(student, unit)).is_dir():
        raise CourseError(f"{student} has handed in nothing for {unit}. Collect it first.")
    time, _ = times.read_instant(text, zone_of(gradebook, unit))
    write_whole(folder / TIMESTAMP, stamped := times.as_timestamp(time))
    attempt = read_filed(gradebook, unit).get(student, Attempt())
    FILED.write(gradebook, unit, {student: replace(attempt, typed=True, stamped=stamped)})
