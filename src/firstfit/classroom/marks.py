"""A unit's marks, with the people whose marks they are."""

from dataclasses import dataclass

from nbgrader.api import Assignment, Gradebook, SubmittedAssignment

from firstfit.classroom.people import Person, Register
from firstfit.gradebook.totals import Question, Total, read_questions, read_totals
from firstfit.grading.layout import Layout


@dataclass(frozen=True)
class Standing(Total):
    person: Person


@dataclass(frozen=True)
class UnitMarks:
    unit: str
    questions: list[Question]
    standings: list[Standing]

    @property
    def available(self) -> float:
        return sum(question.points for question in self.questions)


def units_in_use(layout: Layout, gradebook: Gradebook) -> list[str]:
    """The units for which anything has been handed in."""
    query = gradebook.db.query(Assignment.name).join(SubmittedAssignment).distinct()
    return sorted({name for (name,) in query} | set(filter(layout.students, layout.units())))


def read_marks(layout: Layout, gradebook: Gradebook, unit: str) -> UnitMarks:
    people = Register(gradebook).people
    standings = [
        Standing(**vars(total), person=people.get(student, Person((student,))))
        for student, total in read_totals(layout, gradebook, unit).items()
    ]
    return UnitMarks(unit, read_questions(gradebook, unit), standings)
