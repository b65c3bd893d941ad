"""Whether each student has a mark in a unit, and what it is. Work that is not graded has none."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from nbgrader.api import (
    Assignment,
    Grade,
    Gradebook,
    Student,
    SubmittedAssignment,
    SubmittedNotebook,
)

from firstfit.gradebook import lateness
from firstfit.gradebook.notes import read_notes
from firstfit.gradebook.record import out_of_date
from firstfit.grading import results
from firstfit.grading.layout import Layout
from firstfit.grading.results import Result


class Status(StrEnum):
    GRADED = "graded"
    UNMARKED = "written answer not yet marked"
    WAITING = "not graded yet"
    FAILED = "could not be graded"
    MISSING = "not handed in"


@dataclass(frozen=True)
class Question:
    """A cell that carries marks. ``by_hand`` is true of written answers and tasks."""

    id: str
    notebook: str
    name: str
    points: float
    by_hand: bool


@dataclass(frozen=True)
class Total:
    """``scores`` are by question ID. They are empty unless the current attempt has been graded.

    ``late_flag`` is set when Canvas called the work late and no time is known. ``to_review`` is
    set when an answer or a test has changed since it was marked by hand.
    """

    status: Status
    scores: dict[str, float]
    result: Result | None
    penalty: float
    handed_in: datetime | None
    seconds_late: float
    late_flag: bool
    to_review: bool

    @property
    def raw(self) -> float | None:
        """The marks given so far, before any penalty."""
        is_scored = self.status in (Status.GRADED, Status.UNMARKED)
        return round(sum(self.scores.values()), 6) if is_scored else None

    def final(self, provisional: bool = False) -> float | None:
        if self.raw is None or (self.status is Status.UNMARKED and not provisional):
            return None
        return round(max(0, self.raw - self.penalty), 6)


def read_totals(layout: Layout, gradebook: Gradebook, unit: str) -> dict[str, Total]:
    """For everyone who is on the roster or has handed in, in order of ID."""
    # A mark or a date changed in the formgrader can change a penalty.
    lateness.apply_penalties(gradebook, unit, layout.config)
    questions = read_questions(gradebook, unit)
    scores, penalties, by_hand = _recorded(gradebook, unit)
    handed_in = {each.student_id: each.timestamp for each in lateness.submissions(gradebook, unit)}
    late, flags = lateness.seconds_late(gradebook, unit), read_notes(gradebook, "late-flag", unit)
    notes = read_notes(gradebook, "attempt", unit)
    students = {*layout.students(unit), *(name for (name,) in gradebook.db.query(Student.id))}
    changed, totals = out_of_date(layout, gradebook, unit), {}
    for student in sorted(students):
        result = results.load(layout.autograded(student, unit))
        unscored = [question for question in questions if question.id not in scores[student]]
        is_filed = layout.submitted(student, unit).is_dir()
        is_withdrawn = notes.get(student, {}).get("withdrawn")
        if not is_filed and (is_withdrawn or not (result or scores[student])):
            status, result = Status.MISSING, None
        elif is_filed and (student in changed if result else _is_newer(layout, student, unit)):
            status, result = Status.WAITING, None
        elif result and result.status == "flagged" and (unscored or student not in by_hand):
            status = Status.FAILED
        elif student not in handed_in or any(not question.by_hand for question in unscored):
            status = Status.WAITING
        else:
            status = Status.UNMARKED if unscored else Status.GRADED
        is_scored = status in (Status.GRADED, Status.UNMARKED)
        totals[student] = Total(
            status,
            scores[student] if is_scored else {},
            result,
            penalties.get(student, 0) if is_scored else 0,
            handed_in.get(student),
            late.get(student, 0) if status is not Status.MISSING else 0,
            student in flags and not handed_in.get(student),
            is_scored and by_hand.get(student, False),
        )
    return totals


def _is_newer(layout: Layout, student: str, unit: str) -> bool:
    """Whether work has come since ``nbgrader autograde``, which leaves no result of ours, last ran."""
    sent, graded = (
        max((path.stat().st_mtime for path in stage(student, unit).rglob("*.ipynb*")), default=0)
        for stage in (layout.submitted, layout.autograded)
    )
    return sent > graded


def read_questions(gradebook: Gradebook, unit: str) -> list[Question]:
    assignment = gradebook.db.query(Assignment).filter_by(name=unit).one_or_none()
    questions = []
    for notebook in assignment.notebooks if assignment else ():
        answers = {cell.name for cell in notebook.solution_cells + notebook.task_cells}
        questions += [
            Question(cell.id, notebook.name, cell.name, cell.max_score, cell.name in answers)
            for cell in notebook.grade_cells + notebook.task_cells
        ]
    return questions


def _recorded(
    gradebook: Gradebook, unit: str
) -> tuple[dict[str, dict[str, float]], dict[str, float], dict[str, bool]]:
    """Each student's scores and penalty, and for those marked by hand, whether to look again."""
    notebooks = (
        gradebook.db.query(SubmittedAssignment.student_id)
        .join(Assignment)
        .join(SubmittedNotebook, SubmittedNotebook.assignment_id == SubmittedAssignment.id)
        .filter(Assignment.name == unit)
    )
    penalties: dict[str, float] = defaultdict(float)
    for student, penalty in notebooks.add_columns(SubmittedNotebook.late_submission_penalty):
        penalties[student] += penalty or 0
    grades = notebooks.join(Grade, Grade.notebook_id == SubmittedNotebook.id).add_columns(
        Grade.cell_id, Grade.auto_score, Grade.manual_score, Grade.score, Grade.needs_manual_grade
    )
    scores: dict[str, dict[str, float]] = defaultdict(dict)
    by_hand: dict[str, bool] = {}
    for student, question, auto, manual, score, to_review in grades:
        if auto is not None or manual is not None:
            scores[student][question] = score
        if manual is not None:
            by_hand[student] = by_hand.get(student) or to_review
    return scores, penalties, by_hand
