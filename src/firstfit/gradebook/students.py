"""The class list, in nbgrader's table of students."""

from collections.abc import Iterable
from typing import NamedTuple

from nbgrader import api


class Student(NamedTuple):
    """A row of that table. What is unknown is empty."""

    id: str
    first_name: str
    last_name: str
    email: str
    lms_user_id: str


def read_students(gradebook: api.Gradebook) -> dict[str, Student]:
    """Returns the students by ID, in order."""
    columns = (getattr(api.Student, name) for name in Student._fields)
    rows = gradebook.db.query(*columns).order_by(api.Student.id)
    return {row.id: Student(*(value or "" for value in row)) for row in rows}


def save_students(gradebook: api.Gradebook, students: Iterable[Student]) -> None:
    """Add these students, or replace the details of those who are already there."""
    stored = {row.id: row for row in gradebook.db.query(api.Student)}
    for student in students:
        row = stored.get(student.id) or api.Student()
        for name, value in student._asdict().items():
            setattr(row, name, value or None)
        gradebook.db.add(row)
