"""Setting due dates, extensions and the late policy from what the instructor types."""

import re
from typing import cast

from msgspec.structs import replace

from firstfit import times
from firstfit.errors import CourseError
from firstfit.gradebook import Gradebook
from firstfit.gradebook.deadlines import PERIODS, read_deadline, save_due, save_extension, zone_of
from firstfit.gradebook.records import LATE_RULES, ZONES, Extension, LateRule, Period

NONE = "none"


def set_zone(gradebook: Gradebook, zone: str) -> None:
    """Set the zone for dates that give none."""
    times.read_zone(zone)
    ZONES.write(gradebook, "", {"": zone})


def set_due(gradebook: Gradebook, unit: str, text: str) -> None:
    """The first place named as a zone becomes the course's zone. An offset holds for one date only."""
    usual = zone_of(gradebook, "")
    due, zone = (None, None) if text.lower() == NONE else times.read_instant(text, usual)
    if zone and "/" in zone and not usual:
        set_zone(gradebook, zone)
    save_due(gradebook, unit, due, zone)


def set_extension(gradebook: Gradebook, unit: str, student: str, text: str) -> None:
    """``text`` is a date, ``+`` and a length of time, or ``none``."""
    current, given = read_deadline(gradebook, unit), None
    if current.due is None:
        raise CourseError(f"{unit} has no due date to extend. Set that first.")
    if text.startswith("+"):
        given = Extension(seconds=times.read_length(text).total_seconds())
    elif text.lower() != NONE:
        until, _ = times.read_instant(text, current.zone)
        if until < current.due:
            raise CourseError(
                f"{text!r} is before the class's deadline, {current.show(current.due)}."
            )
        given = Extension(until=until)
    save_extension(gradebook, unit, student, given)


def set_policy(gradebook: Gradebook, unit: str, rule: str | None, grace: str | None) -> None:
    """Change the rule, the grace period or both, for one unit or (with none) for the course."""
    own = LATE_RULES.read(gradebook).get(unit, LateRule())
    if rule is not None:
        own = replace(_read_rule(rule), grace=own.grace)
    if grace is not None:
        own = replace(own, grace=times.read_length(grace).total_seconds())
    LATE_RULES.write(gradebook, "", {unit: own})


def _read_rule(text: str) -> LateRule:
    words = {NONE: "0%", "zero": "100%"}.get(text.lower(), text.lower())
    periods = "|".join(PERIODS)
    found = re.fullmatch(
        rf"(\d+(?:\.\d+)?) ?(%|marks?|points?)(?: ?(?:/|per|an?) ?({periods}))?", words
    )
    if not found or (found[2] == "%" and float(found[1]) > 100):
        raise CourseError(
            f"{text!r} is not a late policy. Write 10%/day, 1mark/hour, 25% (once), zero or none."
        )
    period = cast(Period, found[3] or "")
    return LateRule(float(found[1]), "percent" if found[2] == "%" else "marks", period)
