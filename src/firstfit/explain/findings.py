"""What the search found in one submission, stored beside its folder in ``autograded/``.

The file holds code from right answers. It lies outside the folder, because nbgrader copies all that
is in there to ``feedback/``.
"""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import msgspec

from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.grading.layout import Layout
from firstfit.grading.results import Result
from firstfit.slips.kinds import Kind

VERSION = 1
MOST_SHOWN = 5
"""A student sees no more lines than this, which also limits what hostile code can signal."""


@dataclass(frozen=True)
class Spot:
    """One line at fault."""

    line: int
    """A line of the student's answer cell, counted from 1."""
    kind: Kind
    """The kind of slip there."""


@dataclass(frozen=True)
class Pointer:
    """A finding as its student may see it. It holds no code."""

    notebook: str
    """The name of the notebook."""
    exercise: str
    """The ``grade_id`` of the answer cell."""
    tests: tuple[str, ...]
    """The ``grade_id`` of each test that the answer failed."""
    spots: tuple[Spot, ...]
    """The first few of the lines that had to change."""
    has_more: bool
    """Whether other lines had to change too."""

    @property
    def lines(self) -> list[int]:
        return [spot.line for spot in self.spots]

    @property
    def lines_by_kind(self) -> dict[Kind, list[int]]:
        kinds = (spot.kind for spot in self.spots)
        return {kind: [spot.line for spot in self.spots if spot.kind is kind] for kind in kinds}


@dataclass(frozen=True)
class Finding:
    notebook: str
    """The name of the notebook."""
    exercise: str
    """The ``grade_id`` of the answer cell."""
    tests: tuple[str, ...]
    """The ``grade_id`` of each test that the answer failed."""
    spots: tuple[Spot, ...]
    """The lines that had to change, in order."""
    answer: str
    """The answer cell as it was handed in."""
    mended: str
    """The cell after the edit, which passed every test of the exercise. It is for the instructor."""


@dataclass(frozen=True)
class Findings:
    graded: str
    """Stands for the work, the tests and the marks that were explained."""
    searcher: str
    """Stands for the code that searched."""
    searched: int = 0
    """How many wrong answers were searched."""
    found: tuple[Finding, ...] = ()
    """Those of them that were mended."""
    version: int = VERSION
    """The version of this file's format."""


def stamp(result: Result) -> str:
    """Returns a digest that changes with the work, the tests and their marks."""
    facts = [result.digest, result.configuration, [mark.points for mark in result.marks]]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:32]


def save(layout: Layout, result: Result, findings: Findings) -> None:
    write_whole(_path(layout, result), json.dumps(msgspec.to_builtins(findings)))


def load(layout: Layout, result: Result) -> Findings | None:
    """Returns the findings on this result, or None if they are missing, damaged or out of date."""
    path = _path(layout, result)
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise CourseError(f"{path} was written by a newer firstfit. Upgrade firstfit.")
        findings = msgspec.convert(stored, Findings)
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        return None
    return findings if findings.graded == stamp(result) else None


def found_in(layout: Layout, result: Result) -> tuple[Finding, ...]:
    """Returns the answers of this result that were mended, which may be none."""
    findings = load(layout, result)
    return findings.found if findings else ()


def pointers(layout: Layout, result: Result) -> tuple[Pointer, ...]:
    """Returns all that the student's feedback may say about the findings."""
    return tuple(
        Pointer(f.notebook, f.exercise, f.tests, f.spots[:MOST_SHOWN], len(f.spots) > MOST_SHOWN)
        for f in found_in(layout, result)
    )


def _path(layout: Layout, result: Result) -> Path:
    folder = layout.autograded(result.student, result.unit)
    return folder.with_name(f".{folder.name}.firstfit-slips.json")
