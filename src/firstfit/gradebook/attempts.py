"""Each student's attempts: the one in ``submitted/``, and the others in ``attempts/``."""

from pathlib import Path

from msgspec.structs import replace
from nbgrader.api import Gradebook

from firstfit.gradebook.records import FILED, KEPT, LATE_FLAGS, Attempt
from firstfit.grading.layout import Layout

ATTEMPTS = "attempts"


def kept_folder(layout: Layout, student: str, unit: str) -> Path:
    """Returns the folder that has one folder for each of the student's other attempts."""
    return layout.root / ATTEMPTS / student / unit


def folder_name(attempt: Attempt) -> str:
    """Returns the name of this attempt's folder in ``attempts/``."""
    when = "-".join(f"{part:02}" for part in attempt.order)
    if attempt.clock:
        when = f"{attempt.clock:%Y-%m-%d-%H-%M-%S}"
    return f"{when}_{attempt.digest}"


def read_filed(gradebook: Gradebook, unit: str) -> dict[str, Attempt]:
    """Returns what is known of each attempt in ``submitted/``, by student."""
    filed = FILED.read(gradebook, unit)
    for student, flag in LATE_FLAGS.read(gradebook, unit).items():
        if (attempt := filed.get(student)) and attempt.late and not attempt.late_after:
            filed[student] = replace(attempt, late_after=flag.after)
    return filed


def read_kept(layout: Layout, gradebook: Gradebook, unit: str) -> dict[str, dict[str, Attempt]]:
    """Returns each student's own attempts in ``attempts/``, by the name of the folder."""
    known, kept = KEPT.read(gradebook, unit), {}
    for student in (path.name for path in (layout.root / ATTEMPTS).glob("[!.]*")):
        folders = sorted(filter(Path.is_dir, kept_folder(layout, student, unit).glob("[!.]*")))
        found = {f.name: known.get(student, {}).get(f.name, Attempt(undated=True)) for f in folders}
        if own := {name: attempt for name, attempt in found.items() if not attempt.withdrawn}:
            kept[student] = own
    return kept
