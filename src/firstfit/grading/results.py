"""What grading found for one submission, stored beside its autograded notebooks.

Manual marks, comments and penalties are not here: they live in the gradebook.
"""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from firstfit.checks.model import Verdict
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.grading.doubts import Doubt

FILE = ".firstfit-result.json"
VERSION = 1
FAILED = "CheckFailed"
"""The name of the error output that holds a failed verdict in an autograded notebook."""
_FEW = 5


@dataclass(frozen=True)
class Mark:
    """One test cell. ``verdicts`` run up to the first failure, and hold no hidden values.

    A cell of plain ``assert`` tests has one verdict, of kind ``passed``, ``assert``, ``partial``,
    ``timeout`` or ``crash``, named after the cell.
    """

    notebook: str
    grade_id: str
    points: float
    max_points: float
    verdicts: tuple[Verdict, ...] = ()

    @property
    def failure(self) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if not verdict.passed), None)


@dataclass(frozen=True)
class Result:
    """``flagged`` work, or one of its notebooks, could not be graded, and ``cause`` says why.

    ``repairs`` are the accidents that were mended, and ``notices`` are what the instructor should
    look into, as sentences. ``digest`` stands for all that the result depends on. ``timestamp`` is
    the text of ``timestamp.txt``. ``answers`` has each notebook that was graded, and in it a digest
    of each answer cell, which is empty for one left blank. ``try_again`` is set when the fault
    was the grader's.
    """

    student: str
    unit: str
    status: Literal["graded", "flagged"] = "graded"
    cause: str = ""
    repairs: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    timestamp: str = ""
    digest: str = ""
    notices: tuple[str, ...] = ()
    answers: dict[str, dict[str, str]] = field(default_factory=dict)
    try_again: bool = False
    doubts: tuple[Doubt, ...] = ()

    @property
    def points(self) -> float:
        return sum(mark.points for mark in self.marks)

    @property
    def max_points(self) -> float:
        return sum(mark.max_points for mark in self.marks)


def own_repairs(results: Sequence[Result]) -> dict[str, list[str]]:
    """Each student's repairs, but for those that most needed, which come from a changed assignment."""
    needed = Counter(repair for result in results for repair in set(result.repairs))
    usual = max(_FEW, len(results) / 2)
    own = {each.student: [r for r in each.repairs if needed[r] <= usual] for each in results}
    return {student: repairs for student, repairs in own.items() if repairs}


def save(folder: Path, result: Result) -> None:
    """Store the result in ``folder``, which is ``autograded/STUDENT/UNIT``."""
    write_whole(folder / FILE, json.dumps({"version": VERSION, **asdict(result)}))


def load(folder: Path) -> Result | None:
    """The result stored in ``folder``, or None where there is none or it is damaged."""
    try:
        stored = json.loads((folder / FILE).read_bytes())
        if stored["version"] > VERSION:
            raise CourseError(f"{folder / FILE} was written by a newer firstfit. Upgrade firstfit.")
        return msgspec.convert(stored, Result)
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        return None
