"""Collecting a download: all that can refuse it comes before the first file is written."""

import zipfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from nbgrader.api import Gradebook

from firstfit import times
from firstfit.classroom import archives, deadlines, handins
from firstfit.classroom.downloads import Attempt, Download, Sender, read_download
from firstfit.classroom.filing import Outcome, Shelf
from firstfit.classroom.handins import Note
from firstfit.classroom.matching import Evidence, match
from firstfit.classroom.people import Person, Register
from firstfit.classroom.sheets import Sheet
from firstfit.errors import CourseError
from firstfit.gradebook.notes import read_notes, write_notes
from firstfit.grading.intake.handin import TIMESTAMP
from firstfit.grading.layout import Layout


@dataclass(frozen=True)
class Options:
    """``assign`` maps a sender's key to a student. ``replace`` files even an older attempt."""

    zone: str = ""
    worksheet: Sheet | None = None
    assign: dict[str, str] = field(default_factory=dict)
    replace: bool = False


@dataclass
class Collected:
    """``undated`` counts the submissions whose time is unknown, and ``earlier`` the attempts kept."""

    lms: str
    strays: list[str]
    unmatched: list[tuple[Sender, str]]
    filed: dict[Outcome, list[Person]] = field(default_factory=lambda: defaultdict(list))
    refused: list[tuple[Person, str]] = field(default_factory=list)
    no_notebook: list[Person] = field(default_factory=list)
    flagged_late: list[Person] = field(default_factory=list)
    missing: list[Person] = field(default_factory=list)
    undated: int = 0
    earlier: int = 0


def collect(
    layout: Layout, gradebook: Gradebook, unit: str, path: Path, options: Options
) -> Collected:
    register = Register(gradebook)
    with archives.open_zip(path) as archive:
        download = read_download(archive, _notebooks(layout, unit))
        if not register.people:
            raise CourseError("There are no students yet. Run `firstfit roster FILE` first.")
        _check_unit(layout, unit, download)
        lms = download.lms
        assigned = {k.casefold(): register.named(who).id for k, who in options.assign.items()}
        placed = _read_worksheet(options.worksheet, download, register) if options.worksheet else {}
        evidence = Evidence(
            register,
            read_notes(gradebook, "assigned", lms) | assigned,
            read_notes(gradebook, "listed", lms) | placed,
            set(placed.values()),
        )
        matches = match(download, evidence)
        for key in assigned.keys() - {sender.key.casefold() for sender in download.senders}:
            raise CourseError(f"No one in the download is called {key!r}. Nothing was collected.")
        done = Collected(lms, download.strays, matches.unmatched)
        write_notes(gradebook, "assigned", lms, assigned)
        write_notes(gradebook, "listed", lms, placed)
        _Collector(layout, gradebook, unit, archive, options, done).file_all(matches.found)
    refused = {person for person, _ in done.refused}
    for person in register.people.values():
        folder = layout.submitted(person.id, unit)
        if folder.is_dir():
            done.undated += not (folder / TIMESTAMP).exists()
        elif person not in refused:
            done.missing.append(person)
    return done


def _notebooks(layout: Layout, unit: str) -> list[str]:
    return [path.name for path in layout.source(unit).glob("*.ipynb")]


def _check_unit(layout: Layout, unit: str, download: Download) -> None:
    """Refuse a download in which most students sent another unit's notebook."""
    attempts = [attempt for sender in download.senders for attempt in sender.attempts[-1:]]
    sent = Counter(PurePosixPath(name).name for each in attempts for name, _ in each.files)
    votes = {each: sum(sent[name] for name in _notebooks(layout, each)) for each in layout.units()}
    other = max(votes, key=lambda each: votes[each])
    if votes[other] > max(votes[unit], len(attempts) / 2, 1):
        raise CourseError(f"This download holds {other}, not {unit}. Nothing was collected.")


def _read_worksheet(sheet: Sheet, download: Download, register: Register) -> dict[str, str]:
    """Date each attempt, and return the student behind each participant number."""
    if sheet.lms != "Moodle" or download.lms != "Moodle":
        raise CourseError("--sheet is for Moodle's grading worksheet, beside a Moodle download.")
    rows = {sheet.key(row): row for row in sheet.rows}
    if not rows.keys() & {sender.key for sender in download.senders}:
        raise CourseError(
            f"{sheet.path} is the worksheet of another assignment: no number matches."
        )
    for sender in download.senders:
        row = rows.get(sender.key)
        if row and (text := sheet.get(row, "submitted").strip("-")):
            try:
                sender.attempts[-1].clock = times.read_clock(text)
            except CourseError as error:
                raise CourseError(f"{sheet.path}, {sheet.where(row)}: {error}") from error
    found = register.recognise([sheet.person(row) for row in rows.values()])
    return {number: person.id for number, person in zip(rows, found) if person}


@dataclass
class _Collector:
    layout: Layout
    gradebook: Gradebook
    unit: str
    archive: zipfile.ZipFile
    options: Options
    done: Collected

    def __post_init__(self) -> None:
        self.deadline = deadlines.deadline(self.gradebook, self.unit)
        self.notes = read_notes(self.gradebook, "attempt", self.unit)
        self.flags = read_notes(self.gradebook, "late-flag", self.unit)

    def file_all(self, found: list[tuple[Sender, Person]]) -> None:
        found = [(sender, person) for sender, person in found if sender.attempts]
        for sender, _ in found:
            # This raises if a receipt contradicts the zone.
            handins.instant(self._note(sender, sender.attempts[-1]), self.deadline.zone)
        try:
            self._withdraw({sender.key: person.id for sender, person in found})
            for sender, person in found:
                self._file(sender, person)
        finally:
            write_notes(self.gradebook, "attempt", self.unit, self.notes)
            write_notes(self.gradebook, "late-flag", self.unit, self.flags)
            handins.stamp(self.layout, self.gradebook, self.unit)
            self.gradebook.db.commit()

    def _withdraw(self, owners: dict[str, str]) -> None:
        """Take back any work that was filed under one student and has proved to be another's."""
        for student, note in list(self.notes.items()):
            if note.get("lms") == self.done.lms and owners.get(note["key"], student) != student:
                shelf = Shelf(self.layout, student, self.unit)
                if shelf.folder.is_dir():
                    shelf.put_away(note)
                self.notes[student], self.flags[student] = {"withdrawn": True}, None

    def _note(self, sender: Sender, attempt: Attempt) -> Note:
        note: Note = {"lms": self.done.lms, "key": sender.key, "prefix": attempt.prefix}
        if attempt.clock:
            note |= {"clock": attempt.clock.isoformat(), "label": attempt.zone_label}
            note |= {"zone": self.options.zone} if self.options.zone else {}
        return note | {"order": attempt.order, "late": attempt.late}

    def _file(self, sender: Sender, person: Person) -> None:
        shelf, done, student = Shelf(self.layout, person.id, self.unit), self.done, person.id
        *earlier, latest = sender.attempts
        for attempt in earlier:
            try:
                shelf.keep(
                    archives.unpack(self.archive, attempt.files), self._note(sender, attempt)
                )
                done.earlier += 1
            except CourseError as error:
                done.refused.append((person, f"an earlier attempt was not kept: {error}"))
        try:
            files = archives.unpack(self.archive, latest.files)
        except CourseError as error:
            done.refused.append((person, str(error)))
            return
        new, old = self._note(sender, latest), self.notes.get(student, {})
        outcome, self.notes[student] = shelf.file(files, new, old, self.options.replace)
        done.filed[outcome].append(person)
        if outcome is Outcome.OLDER:
            return
        done.earlier += outcome is Outcome.REPLACED
        if not any(".ipynb" in name.lower() for name in files):
            done.no_notebook.append(person)
        if not self.notes[student]["late"]:
            self.flags[student] = None
            return
        done.flagged_late.append(person)
        if outcome is not Outcome.UNCHANGED or student not in self.flags:
            self.flags[student] = {"after": self.deadline.due and self.deadline.due.isoformat()}
