"""What the gradebook holds about each student's work."""

from collections import defaultdict
from dataclasses import dataclass, field

from nbgrader import api

from firstfit.gradebook import lateness
from firstfit.gradebook.record import rows_of

Key = tuple[str, str]
"""A notebook's name and a cell's."""


@dataclass(frozen=True)
class Score:
    """``points`` is None until there is a mark. ``overruled`` means that a marker replaced ours."""

    points: float | None
    overruled: bool
    extra: float


@dataclass
class Sheet:
    name: str = ""
    scores: dict[Key, Score] = field(default_factory=dict)
    comments: dict[Key, str] = field(default_factory=dict)
    penalty: float = 0.0
    late: bool = False


def read_sheets(gradebook: api.Gradebook, unit: str) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = defaultdict(Sheet)
    for handed, student, _ in rows_of(gradebook, unit, api.SubmittedNotebook):
        sheets[student].penalty += handed.late_submission_penalty or 0
    for grade, student, notebook, cell in rows_of(gradebook, unit, api.Grade):
        auto, manual = grade.auto_score, grade.manual_score
        points = None if auto is None and manual is None else grade.score
        overruled = None not in (auto, manual) and auto != manual
        sheets[student].scores[notebook, cell] = Score(points, overruled, grade.extra_credit or 0)
    for comment, student, notebook, cell in rows_of(gradebook, unit, api.Comment):
        if comment.manual_comment:
            sheets[student].comments[notebook, cell] = comment.manual_comment
    late = lateness.seconds_late(gradebook, unit)
    person = api.Student
    for student, *names in gradebook.db.query(person.id, person.first_name, person.last_name):
        if sheet := sheets.get(student):
            sheet.name, sheet.late = " ".join(filter(None, names)), student in late
            sheet.scores = dict(sorted(sheet.scores.items()))
            sheet.comments = dict(sorted(sheet.comments.items()))
    return dict(sheets)
