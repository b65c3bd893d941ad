"""Grades on their way out: a table of our own, or a zip of feedback."""

import csv
import io
import zipfile
from datetime import datetime, timedelta
from pathlib import Path

from nbgrader.api import Gradebook

from firstfit.classroom import deadlines, handins
from firstfit.classroom.marks import UnitMarks
from firstfit.classroom.sheets import read_sheet
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.gradebook.notes import read_notes
from firstfit.gradebook.totals import Status
from firstfit.grading.export import as_text
from firstfit.grading.layout import Layout

HEADER = [
    "assignment",
    "student_id",
    "last_name",
    "first_name",
    "email",
    "status",
    "raw_score",
    "late_submission_penalty",
    "score",
    "max_score",
    "late",
    "timestamp",
    "duedate",
]

Cell = str | float | None


def grade_rows(gradebook: Gradebook, units: list[UnitMarks], provisional: bool) -> list[list[Cell]]:
    rows: list[list[Cell]] = [[*HEADER]]
    for marks in units:
        deadline = deadlines.deadline(gradebook, marks.unit)
        for each in marks.standings:
            who = each.person
            due = deadline.due and deadline.due + deadline.extensions.get(who.id, timedelta(0))
            penalty = None if each.raw is None else round(each.penalty, 6)
            rows.append(
                [marks.unit, who.id, who.last_name, who.first_name, who.email, str(each.status)]
                + [each.raw, penalty, each.final(provisional), marks.available]
                + ["yes" if each.seconds_late else "", _utc(each.handed_in), _utc(due)]
            )
    return rows


def write_table(path: Path, rows: list[list[Cell]]) -> None:
    _check_replaceable(path)
    write_whole(path, _as_xlsx(rows) if path.suffix.lower() == ".xlsx" else _as_csv(rows))


def _check_replaceable(path: Path) -> None:
    """Refuse to write our own table over a class list or an LMS's sheet."""
    try:
        sheet = read_sheet(path)
    except CourseError:
        return
    if "raw_score" not in sheet.header.cells:
        raise CourseError(f"{path} is a list of students. To fill it in, give it after --into.")


def _utc(time: datetime | None) -> str:
    return f"{time:%Y-%m-%dT%H:%M:%SZ}" if time else ""


def _as_csv(rows: list[list[Cell]]) -> bytes:
    """With a byte-order mark, which Excel needs before it will show accents."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> str:
    if isinstance(cell, str):
        return as_text(cell)
    return "" if cell is None else f"{cell:g}"


def _as_xlsx(rows: list[list[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    workbook, saved = Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet("Grades")
    sheet.freeze_panes = "A2"

    def text(value: str) -> object:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type = "s"
        return cell if value else None

    for row in rows:
        sheet.append([text(cell) if isinstance(cell, str) else cell for cell in row])
    workbook.save(saved)
    return saved.getvalue()


def pack_feedback(layout: Layout, gradebook: Gradebook, marks: UnitMarks) -> tuple[bytes, int]:
    """A zip of feedback pages, named so that Canvas or Moodle hands each to its student."""
    handins.update_feedback(layout, gradebook, marks.unit)
    notes, saved, packed = read_notes(gradebook, "attempt", marks.unit), io.BytesIO(), 0
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for each in marks.standings:
            if each.status in (Status.MISSING, Status.WAITING):
                continue
            student = each.person.id
            prefix = notes.get(student, {}).get("prefix") or f"{student}/"
            pages = sorted(layout.feedback(student, marks.unit).glob("*.html"))
            for page in pages:
                archive.writestr(f"{prefix}feedback-{page.name}", page.read_bytes())
            packed += bool(pages)
    return saved.getvalue(), packed
