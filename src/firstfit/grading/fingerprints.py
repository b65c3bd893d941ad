"""Digests of all that a mark depends on."""

from collections.abc import Sequence

from firstfit.grading.assignment import fingerprint
from firstfit.grading.intake import handin
from firstfit.grading.layout import Layout


def digests(layout: Layout, unit: str, students: Sequence[str]) -> dict[str, str]:
    """For each student, what ``Result.digest`` would be if they were graded now."""
    tests, ignore = fingerprint(layout, unit), layout.directory.ignore
    return {s: f"{tests}-{handin.fingerprint(layout.submitted(s, unit), ignore)}" for s in students}
