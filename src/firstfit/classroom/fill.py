"""Putting grades into the sheet that an LMS exported, and changing nothing else in it."""

from collections import Counter
from dataclasses import dataclass, field

from nbgrader.api import Gradebook

from firstfit.classroom.columns import Column, columns_for
from firstfit.classroom.marks import Standing, UnitMarks
from firstfit.classroom.people import Person, Register
from firstfit.classroom.sheets import Sheet
from firstfit.classroom.tables import Changes
from firstfit.errors import CourseError
from firstfit.gradebook.notes import read_notes

EXCUSED = ("ex", "n/a", "excused", "exempt")


@dataclass
class Filled:
    """One unit's column. ``left`` counts the cells left alone, by reason."""

    marks: UnitMarks
    column: Column
    written: int = 0
    overwritten: int = 0
    left: Counter[str] = field(default_factory=Counter)
    not_in_sheet: list[Person] = field(default_factory=list)

    @property
    def scale(self) -> float:
        theirs, ours = self.column.maximum, self.marks.available
        return theirs / ours if theirs and ours else 1


def fill(
    gradebook: Gradebook, sheet: Sheet, units: list[UnitMarks], column: str, provisional: bool
) -> tuple[bytes, list[Filled]]:
    """The sheet with our grades in it, scaled to each column's maximum."""
    sent = {marks.unit: _senders(gradebook, sheet.lms, marks.unit) for marks in units}
    if sheet.lms == "Moodle":
        units = _units_of_worksheet(sheet, units, sent)
    found = _people(
        Register(gradebook), sheet, {k: v for u in units for k, v in sent[u.unit].items()}
    )
    if not any(found):
        raise CourseError(f"No student in {sheet.path} is on the roster.")
    chosen = columns_for(sheet, [marks.unit for marks in units], column)
    done = [Filled(marks, chosen[marks.unit]) for marks in units if marks.unit in chosen]
    changes: Changes = {}
    for filled in done:
        standings: dict[str, Standing] = {s.person.id: s for s in filled.marks.standings}
        for row, person in zip(sheet.rows, found):
            standing, old = person and standings.pop(person.id, None), row[filled.column.index]
            if not standing:
                filled.left["not on the roster"] += 1
            elif old.lower() in EXCUSED:
                filled.left["excused or not assigned"] += 1
            elif (final := standing.final(provisional)) is None:
                filled.left[standing.status] += 1
            else:
                value = changes[row.number, filled.column.index] = round(final * filled.scale, 2)
                filled.written += 1
                filled.overwritten += _differs(old, value)
        filled.not_in_sheet = [s.person for s in standings.values() if s.raw is not None]
    return sheet.table.changed(changes, done[0].column.decimal), done


def _differs(old: str, new: float) -> bool:
    try:
        return float(old.replace(",", ".")) != new
    except ValueError:
        return False


def _senders(gradebook: Gradebook, lms: str, unit: str) -> dict[str, str]:
    """The student under whom each sender's work was filed, by the sender's key."""
    notes = read_notes(gradebook, "attempt", unit).items()
    return {note["key"].casefold(): student for student, note in notes if note.get("lms") == lms}


def _people(register: Register, sheet: Sheet, senders: dict[str, str]) -> list[Person | None]:
    """The student on each row. A grade goes back to whoever sent the work, and to no one else."""
    keys = [sheet.key(row).casefold() for row in sheet.rows]
    placed = {senders[key] for key in keys if key in senders}
    found = register.recognise([sheet.person(row) for row in sheet.rows])
    others = [person if person and person.id not in placed else None for person in found]
    return [register.people.get(senders.get(key, ""), other) for key, other in zip(keys, others)]


def _units_of_worksheet(
    sheet: Sheet, units: list[UnitMarks], sent: dict[str, dict[str, str]]
) -> list[UnitMarks]:
    """Moodle numbers participants afresh for each assignment, so the numbers say which unit this is."""
    numbers = {sheet.key(row) for row in sheet.rows}
    fitting = [marks for marks in units if sent[marks.unit].keys() & numbers]
    if not (fitting := fitting or [marks for marks in units if not sent[marks.unit]]):
        raise CourseError(
            f"{sheet.path} is the worksheet of another assignment: its participant numbers are "
            f"not those collected for {' or '.join(sent)}."
        )
    return fitting
