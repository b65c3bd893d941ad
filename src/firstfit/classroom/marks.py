"""A unit's marks with the people whose marks they are, and keeping all that shows them in step."""

from collections.abc import Sequence
from dataclasses import dataclass

from firstfit.classroom.people import Person, Register
from firstfit.gradebook import Gradebook
from firstfit.gradebook.history import describe
from firstfit.gradebook.records import Change
from firstfit.gradebook.scores import Question, graded_units, read_questions
from firstfit.gradebook.store import store_totals
from firstfit.gradebook.totals import Total, read_totals
from firstfit.grading.layout import Layout
from firstfit.words import listing


@dataclass(frozen=True)
class UnitMarks:
    unit: str
    """The unit's full name."""
    questions: list[Question]
    """The cells that carry marks."""
    totals: dict[str, Total]
    """The total of everyone who is on the roster or has handed in, by ID."""
    people: dict[str, Person]
    """Who each of them is."""

    @property
    def available(self) -> float:
        return sum(question.points for question in self.questions)

    @property
    def standings(self) -> list[tuple[Person, Total]]:
        return [(self.people[student], total) for student, total in self.totals.items()]

    def with_scores(self, provisional: bool = False) -> list[str]:
        """Returns the students who have a score to export."""
        return [s for s, total in self.totals.items() if total.final(provisional) is not None]


def units_in_use(layout: Layout, gradebook: Gradebook) -> list[str]:
    """Returns the units for which anything has been handed in."""
    return sorted(graded_units(gradebook) | set(filter(layout.students, layout.units())))


def read_marks(layout: Layout, gradebook: Gradebook, unit: str) -> UnitMarks:
    """Returns the unit's marks as they stand. It writes nothing."""
    known, totals = Register(gradebook).people, read_totals(layout, gradebook, unit)
    people = {student: known.get(student, Person((student,))) for student in totals}
    return UnitMarks(unit, read_questions(gradebook, unit), totals, people)


def publish_marks(
    layout: Layout,
    gradebook: Gradebook,
    marks: UnitMarks,
    reason: str = "",
    jobs: int | None = None,
    force: Sequence[str] = (),
) -> dict[str, Change]:
    """Bring the formgrader's penalties, the history and the feedback up to these marks.

    Returns the marks that have moved, by student. The pages in ``force`` are always rewritten.
    """
    changes = store_totals(gradebook, marks.unit, marks.totals, reason)
    if marks.unit in graded_units(gradebook):
        from firstfit.feedback.pages import refresh_feedback  # It is slow to import.

        refresh_feedback(layout, gradebook, marks.unit, marks.totals, jobs, force)
    return changes


def show_changes(marks: UnitMarks, changes: dict[str, Change]) -> str:
    """Returns a list of the marks that have moved, or nothing if none has."""
    lines = [
        f"{marks.people[student].label}: {describe(change)}" for student, change in changes.items()
    ]
    return listing(f"Marks that moved in {marks.unit}", lines, len(lines)) if lines else ""
