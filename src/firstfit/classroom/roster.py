"""Importing the class list: all of it, or none."""

import re
from dataclasses import dataclass, field, replace

from pathvalidate import is_valid_filename

from firstfit.classroom.lms.base import ID_ROLES
from firstfit.classroom.lms.model import Sheet
from firstfit.classroom.people import Person, Register, folder_id
from firstfit.classroom.tables import Row
from firstfit.errors import CourseError
from firstfit.gradebook import Gradebook
from firstfit.gradebook.records import LISTED
from firstfit.gradebook.students import Student, save_students
from firstfit.words import listing


@dataclass
class Imported:
    added: list[Person] = field(default_factory=list)
    updated: list[Person] = field(default_factory=list)
    unchanged: list[Person] = field(default_factory=list)
    absent: list[Person] = field(default_factory=list)
    """The students on the roster whom the sheet does not list."""
    aliases: list[tuple[str, str]] = field(default_factory=list)
    """The sheet's ID, and the one under which the student was already known."""
    rewritten: list[tuple[str, str]] = field(default_factory=list)
    """An ID that cannot name a folder, and the one that stands for it."""


def import_roster(gradebook: Gradebook, sheet: Sheet) -> Imported:
    """Returns who was added and updated. No one is removed, and a blank cell erases nothing."""
    listed = _people(sheet)
    register, done = Register(gradebook), Imported()
    found = register.recognise([person for _, person in listed])
    for (row, person), known in zip(listed, found):
        if not known and (other := register.having("id", person.id)):
            raise CourseError(
                f"{sheet.path}, {sheet.where(row)}: the ID {person.id!r} already belongs to "
                f"{other[0].label}, whom another row describes. Nothing was imported."
            )
    keys = {}
    for (row, person), known in zip(listed, found):
        merged = _merged(known, person) if known else person
        outcome = done.added if not known else done.unchanged if merged == known else done.updated
        outcome.append(merged)
        if merged.id != person.id:
            done.aliases.append((person.id, merged.id))
        if sheet.lms.name and sheet.key(row):
            keys[sheet.key(row).casefold()] = merged.id
        written = (sheet.get(row, role) for role in ID_ROLES)
        done.rewritten += [(t, merged.id) for t in written if t != folder_id(t) == merged.id]
    changed = done.added + done.updated
    save_students(
        gradebook, (Student(p.id, p.first_name, p.last_name, p.email, p.lms_id) for p in changed)
    )
    LISTED.write(gradebook, sheet.lms.name, keys)
    present = {person.id for person in found if person}
    done.absent = [person for person in register.people.values() if person.id not in present]
    return done


def _merged(known: Person, listed: Person) -> Person:
    """Returns the stored student with what the sheet adds. A name split elsewhere is no news."""
    if listed.name and listed.name != known.name:
        first, last = listed.first_name or known.first_name, listed.last_name or known.last_name
        known = replace(known, first_name=first, last_name=last)
    return replace(known, email=listed.email or known.email, lms_id=listed.lms_id or known.lms_id)


def _people(sheet: Sheet) -> list[tuple[Row, Person]]:
    seen: dict[str, tuple[Row, Person]] = {}
    numbered: dict[str, Row] = {}
    faults = []
    for row in sheet.rows:
        person = sheet.person(row)
        earlier, twin = seen.setdefault(person.id.casefold(), (row, person))
        fault = _fault(sheet, row, person)
        if not fault and twin != person:
            fault = f"the ID {person.id!r} is also on {sheet.where(earlier)}, with other details"
        if not fault and person.lms_id and numbered.setdefault(person.lms_id, earlier) != earlier:
            fault = (
                f"the user number {person.lms_id} is also on {sheet.where(numbered[person.lms_id])}"
            )
        if fault:
            faults.append(f"{sheet.where(row)}: {fault}")
    if faults:
        raise CourseError(listing(f"Nothing was imported. Rows to mend in {sheet.path}", faults))
    if not seen:
        raise CourseError(f"{sheet.path} has a header but no students.")
    return list(seen.values())


def _fault(sheet: Sheet, row: Row, person: Person) -> str:
    width = max(index for index, title in enumerate(sheet.header.cells) if title) + 1
    if any(row.cells[len(sheet.header.cells) :]) or (any(row.cells[width:]) and not person.email):
        return "it has more cells than the header. Put a name that holds a comma in quotes"
    if not person.id:
        return f"{person.name or 'the row'} has no ID"
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+|\d+[.,]0+|\d{1,3}([, ]\d{3})+", person.id, re.IGNORECASE):
        return f"a spreadsheet has turned the ID into the number {person.id}. Format it as text"
    if not is_safe_id(person.id):
        return (
            f"the ID {person.id[:60]!r} cannot name a folder. Start with a letter or digit, and "
            "use up to 100 letters, digits and . _ - @ + '"
        )
    if person.email and not re.fullmatch(r".+@[^@]+", person.email):
        return f"{person.email!r} is not an email address. Have the columns slipped?"
    return ""


def is_safe_id(student: str) -> bool:
    """Returns whether this names one folder on every system, and holds no wildcard for nbgrader."""
    return bool(re.fullmatch(r"\w[\w.@+'-]{0,99}", student)) and is_valid_filename(student)
