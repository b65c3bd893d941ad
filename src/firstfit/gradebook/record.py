"""Writing results to the gradebook, all in one transaction. What was given by hand is kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from nbgrader import api
from sqlalchemy import insert

from firstfit import times
from firstfit.gradebook.notes import read_notes, write_notes
from firstfit.gradebook.outline import BY_HAND, SET_ASIDE, update_outline
from firstfit.grading.assignment import Assignment
from firstfit.grading.fingerprints import digests
from firstfit.grading.layout import Layout
from firstfit.grading.results import Result

_RECORDED = "recorded"
_NO_RESPONSE = "No response."


@dataclass
class ByHand:
    """``changed`` has each student's cells that have changed since they were marked by hand."""

    unmarked: int = 0
    changed: dict[str, list[str]] = field(default_factory=dict)


def out_of_date(layout: Layout, gradebook: api.Gradebook, unit: str) -> set[str]:
    """The students whose marks in the gradebook are not for their present work and tests."""
    recorded = read_notes(gradebook, _RECORDED, unit)
    now = digests(layout, unit, layout.students(unit))
    return {student for student in now if recorded.get(student, {}).get("digest") != now[student]}


def record(
    layout: Layout, gradebook: api.Gradebook, assignment: Assignment, results: Sequence[Result]
) -> ByHand:
    """Returns what is left for the marker."""
    db, unit = gradebook.db, assignment.unit
    stored = update_outline(gradebook, assignment)
    before = read_notes(gradebook, _RECORDED, unit)
    _add_submissions(layout, gradebook, stored, results, before)
    _add_rows(gradebook, stored)
    found = {result.student: result for result in results}
    for row, student, notebook in rows_of(gradebook, unit, api.SubmittedNotebook):
        if result := found.get(student):
            was_flagged = student in before and notebook not in before[student]["answers"]
            if was_flagged != (notebook not in result.answers):
                row.flagged = not was_flagged
    for comment, student, notebook, cell in rows_of(gradebook, unit, api.Comment):
        if result := found.get(student):
            blank = result.answers.get(notebook, {}).get(cell) == ""
            comment.auto_comment = _NO_RESPONSE if blank else None
    left = ByHand()
    for grade, student, notebook, cell in rows_of(gradebook, unit, api.Grade):
        if result := found.get(student):
            _update_grade(grade, result, before.get(student), notebook, cell)
            if grade.needs_manual_grade and grade.manual_score is not None:
                left.changed.setdefault(student, []).append(cell)
            elif grade.needs_manual_grade and notebook in result.answers:
                left.unmarked += 1
    notes = {r.student: {"digest": r.digest, "answers": r.answers} for r in results}
    write_notes(gradebook, _RECORDED, unit, notes)
    db.commit()
    return left


def _update_grade(grade: api.Grade, result: Result, before: Any, notebook: str, cell: str) -> None:
    answer = result.answers.get(notebook, {}).get(cell)
    marks = (m.points for m in result.marks if (m.notebook, m.grade_id) == (notebook, cell))
    score = next(marks, 0.0 if answer == "" else None)
    rewritten = before and before["answers"].get(notebook, {}).get(cell) != answer
    if grade.manual_score is None:
        grade.needs_manual_grade = score is None
    elif rewritten or score != grade.auto_score:
        grade.needs_manual_grade = True
    grade.auto_score = score


def _add_submissions(
    layout: Layout,
    gradebook: api.Gradebook,
    stored: api.Assignment,
    results: Sequence[Result],
    before: dict[str, Any],
) -> None:
    known = {student for (student,) in gradebook.db.query(api.Student.id)}
    gradebook.db.add_all(api.Student(id=r.student) for r in results if r.student not in known)
    submissions = {submission.student_id: submission for submission in stored.submissions}
    for result in results:
        if not (submission := submissions.get(result.student)):
            submission = api.SubmittedAssignment(assignment_id=stored.id, student_id=result.student)
            gradebook.db.add(submission)
        work = before.get(result.student, {}).get("digest", result.digest).partition("-")[2]
        if result.timestamp or not result.digest.endswith(work):
            earliest, latest = times.read_timestamp(result.timestamp, layout.zone)
            submission.timestamp = earliest if earliest == latest else None


def _add_rows(gradebook: api.Gradebook, stored: api.Assignment) -> None:
    """Give every submission a row for each notebook, mark and comment, as nbgrader expects."""
    db, aside = gradebook.db, read_notes(gradebook, SET_ASIDE, stored.name)
    submission, handed = api.SubmittedAssignment, api.SubmittedNotebook
    students = dict(
        db.query(submission.id, submission.student_id).filter_by(assignment_id=stored.id).all()
    )
    for notebook in stored.notebooks:
        query = db.query(handed.assignment_id, handed.id).filter_by(notebook_id=notebook.id)
        missing = students.keys() - dict(query.all()).keys()
        _insert(
            db, handed, [{"assignment_id": each, "notebook_id": notebook.id} for each in missing]
        )
        copies = query.all()
        for table, cells in (
            (api.Grade, notebook.grade_cells),
            (api.Comment, notebook.solution_cells),
        ):
            rows = []
            for cell in cells + notebook.task_cells:
                there = {each for (each,) in db.query(table.notebook_id).filter_by(cell_id=cell.id)}
                for owner, copy in (each for each in copies if each.id not in there):
                    kept = aside.get(students[owner], {}).get(f"{notebook.name}/{cell.name}", {})
                    given = {column: kept.pop(column, None) for column in BY_HAND[table]}
                    rows.append({"cell_id": cell.id, "notebook_id": copy, **given})
            _insert(db, table, rows)
    write_notes(gradebook, SET_ASIDE, stored.name, aside)


def _insert(db: Any, table: Any, rows: list[dict[str, Any]]) -> None:
    if rows:
        db.execute(insert(table), rows)


def rows_of(gradebook: api.Gradebook, unit: str, table: Any) -> Any:
    """A unit's rows, each with its student, its notebook's name and, if it has one, its cell's."""
    handed = api.SubmittedNotebook
    query = gradebook.db.query(table, api.SubmittedAssignment.student_id, api.Notebook.name)
    query = query.select_from(table)
    if table is not handed:
        query = query.add_columns(api.BaseCell.name).join(table.cell).join(table.notebook)
    query = query.join(handed.assignment).join(handed.notebook).join(api.Notebook.assignment)
    return query.filter(api.Assignment.name == unit).all()
