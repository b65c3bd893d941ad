"""``nbgrader export``, with its usual columns, but quoted and with no 0 for ungraded work."""

import csv
from collections import Counter
from typing import Any

from nbgrader import api
from nbgrader.coursedir import CourseDirectory
from nbgrader.plugins import ExportPlugin

from firstfit.gradebook.totals import read_totals
from firstfit.grading.layout import Layout

COLUMNS = """assignment duedate timestamp student_id last_name first_name email raw_score
    late_submission_penalty score max_score"""


class Export(ExportPlugin):
    def export(self, gradebook: api.Gradebook) -> None:
        layout = Layout(CourseDirectory(config=self.config), self.config)
        units, students = (set(map(str, asked)) for asked in (self.assignment, self.student))
        rows = [
            row
            for assignment in gradebook.assignments
            if not units or assignment.name in units
            for student, row in self._rows(layout, gradebook, assignment).items()
            if not students or student in students
        ]
        with open(self.to or "grades.csv", "w", newline="", encoding="utf-8") as file:
            csv.writer(file, lineterminator="\n").writerows([COLUMNS.split(), *rows])

    def _rows(
        self, layout: Layout, gradebook: api.Gradebook, assignment: api.Assignment
    ) -> dict[str, list[Any]]:
        unit, available, rows = assignment.name, assignment.max_score, {}
        totals = read_totals(layout, gradebook, unit)
        for student in gradebook.students:
            total = totals[student.id]
            marks = [total.raw, None if total.raw is None else float(total.penalty), total.final()]
            who = map(as_text, (student.id, student.last_name, student.first_name, student.email))
            rows[student.id] = [unit, assignment.duedate, total.handed_in, *who, *marks, available]
        blank = Counter(total.status for total in totals.values() if total.final() is None)
        for status, number in blank.items():
            self.log.warning("%s: %d left blank: %s.", unit, number, status)
        return rows


def as_text(text: str | None) -> str:
    """So that no spreadsheet takes it for a formula."""
    return f"'{text}" if text and text.lstrip().startswith(tuple("=+-@")) else text or ""
