"""Collecting a download: all that can refuse it comes before the first file is written."""

import zipfile
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from firstfit.classroom import archives, stamps
from firstfit.classroom.downloads import read_download
from firstfit.classroom.filing import Cabinet, Outcome, digest_of
from firstfit.classroom.lms import Lms
from firstfit.classroom.lms.model import Download, Evidence, Sender, Sheet, Upload
from firstfit.classroom.locking import alone
from firstfit.classroom.matching import match
from firstfit.classroom.people import Person, Register
from firstfit.errors import CourseError
from firstfit.gradebook import Gradebook
from firstfit.gradebook.deadlines import read_deadline
from firstfit.gradebook.records import ASSIGNED, LISTED, Attempt
from firstfit.grading.intake.handin import TIMESTAMP
from firstfit.grading.layout import Layout


@dataclass(frozen=True)
class Options:
    zone: str = ""
    """The zone in which the LMS shows times."""
    worksheet: Sheet | None = None
    """The LMS's sheet for this assignment."""
    assign: dict[str, str] = field(default_factory=dict)
    """The student's ID for some senders' keys."""
    replace: bool = False
    """Whether to file an attempt even over a later one."""


@dataclass
class Collected:
    lms: Lms
    """The LMS that made the download."""
    strays: list[str]
    """The files that are not named as the LMS names them."""
    unmatched: list[tuple[Sender, str]]
    """The senders who are no one student, each with the reason."""
    filed: dict[Outcome, list[Person]] = field(default_factory=lambda: defaultdict(list))
    """The students, by what became of their latest attempt."""
    refused: list[tuple[Person, str]] = field(default_factory=list)
    """The students with an attempt that could not be unpacked, each with the reason."""
    no_notebook: list[Person] = field(default_factory=list)
    """The students whose attempt holds no notebook."""
    attempts: dict[Person, Attempt] = field(default_factory=dict)
    """What is known of the attempt that is now filed for each sender."""
    missing: list[Person] = field(default_factory=list)
    """The students who have handed in nothing."""
    zone: str = ""
    """The zone in which the download's times were read, if it has any."""
    undated: int = 0
    """How many submissions have no time."""
    earlier: int = 0
    """How many earlier attempts were kept."""


def collect(
    layout: Layout, gradebook: Gradebook, unit: str, path: Path, options: Options
) -> Collected:
    """File the download at ``path``. Returns what was filed and what was not."""
    register, source = Register(gradebook), layout.source(unit)
    expected = {file.relative_to(source).as_posix() for file in source.rglob("*")}
    with archives.open_zip(path) as archive:
        download = read_download(archive, expected)
        if not register.people:
            raise CourseError("There are no students yet. Run `firstfit roster FILE` first.")
        _check_unit(layout, unit, download)
        lms = download.lms
        assigned = {k.casefold(): register.named(who).id for k, who in options.assign.items()}
        placed = _read_worksheet(options.worksheet, download, register) if options.worksheet else {}
        evidence = Evidence(
            register,
            ASSIGNED.read(gradebook, lms.name) | assigned,
            LISTED.read(gradebook, lms.name) | placed,
            set(placed.values()),
        )
        matches = match(download, evidence)
        for key in assigned.keys() - {sender.key.casefold() for sender in download.senders}:
            raise CourseError(f"No one in the download is called {key!r}. Nothing was collected.")
        done = Collected(lms, download.strays, matches.unmatched)
        with alone(layout):
            cabinet = Cabinet(layout, gradebook, unit, options.zone)
            _Collector(cabinet, archive, expected, options, done).file_all(matches.found)
            ASSIGNED.write(gradebook, lms.name, assigned)
            LISTED.write(gradebook, lms.name, placed)
            cabinet.finish()
    refused = {person for person, _ in done.refused}
    absent = (p for p in register.people.values() if not layout.submitted(p.id, unit).is_dir())
    done.missing = [person for person in absent if person not in refused]
    done.undated = sum(
        not (layout.submitted(p.id, unit) / TIMESTAMP).exists() for p in done.attempts
    )
    return done


def _check_unit(layout: Layout, unit: str, download: Download) -> None:
    """Refuse a download in which most students sent another unit's notebook."""
    uploads = [upload for sender in download.senders for upload in sender.uploads[-1:]]
    sent = Counter(PurePosixPath(name).name for each in uploads for name, _ in each.files)
    votes = {
        each: sum(sent[path.name] for path in layout.source(each).glob("*.ipynb"))
        for each in layout.units()
    }
    other = max(votes, key=lambda each: votes[each])
    if votes[other] > max(votes[unit], len(uploads) / 2, 1):
        raise CourseError(f"This download holds {other}, not {unit}. Nothing was collected.")


def _read_worksheet(sheet: Sheet, download: Download, register: Register) -> dict[str, str]:
    """Add the sheet's facts to the download. Returns the student behind each key in the sheet."""
    download.lms.add_worksheet(download, sheet)
    found = register.recognise([sheet.person(row) for row in sheet.rows])
    return {sheet.key(row): person.id for row, person in zip(sheet.rows, found) if person}


@dataclass
class _Collector:
    cabinet: Cabinet
    archive: zipfile.ZipFile
    expected: Collection[str]
    options: Options
    done: Collected

    def __post_init__(self) -> None:
        self.lms, self.deadline = (
            self.done.lms,
            read_deadline(self.cabinet.gradebook, self.cabinet.unit),
        )
        # The zone in which this unit's times were read before outweighs that of the deadline.
        own = (each for each in self.cabinet.filed.values() if each.lms == self.lms.name)
        used = Counter(stamps.zone_used(each) for each in own if each.stamped and not each.typed)
        self.zone = self.options.zone or max(used, key=used.__getitem__, default=self.deadline.zone)

    def file_all(self, found: list[tuple[Sender, Person]]) -> None:
        found = [(sender, person) for sender, person in found if sender.uploads]
        for sender, _ in found:
            if sender.uploads[-1].clock:
                self.done.zone = self.zone
            if not self.options.zone:
                stamps.check_zone(self._record(sender, sender.uploads[-1]), self.zone)
        owners = {sender.key: person.id for sender, person in found}
        for student, attempt in list(self.cabinet.filed.items()):
            if attempt.lms == self.lms.name and owners.get(attempt.key, student) != student:
                self.cabinet.withdraw(student)
        for sender, person in found:
            self._file(sender, person)

    def _record(self, sender: Sender, upload: Upload) -> Attempt:
        facts = {name: value for name, value in vars(upload).items() if name != "files"}
        return Attempt(
            self.lms.name,
            sender.key,
            sender.name,
            sender.title,
            zone=self.zone if upload.clock else "",
            late_after=self.deadline.due if upload.late else None,
            undated=not self.lms.says_who_is_late,
            **facts,
        )

    def _unpack(self, sender: Sender, upload: Upload) -> tuple[archives.Files, Attempt]:
        files = self.lms.restore_names(archives.unpack(self.archive, upload.files), self.expected)
        return files, replace(self._record(sender, upload), digest=digest_of(files))

    def _file(self, sender: Sender, person: Person) -> None:
        cabinet, done, student = self.cabinet, self.done, person.id
        try:
            files, latest = self._unpack(sender, sender.uploads[-1])
        except CourseError as error:
            done.refused.append((person, str(error)))
            return
        for upload in sender.uploads[:-1]:
            try:
                earlier_files, earlier = self._unpack(sender, upload)
            except CourseError as error:
                done.refused.append((person, f"an earlier attempt was not kept: {error}"))
                continue
            if earlier.digest == latest.digest:
                latest = cabinet.sent_again(latest, earlier)
            else:
                cabinet.keep(student, earlier_files, earlier)
                done.earlier += 1
        outcome = cabinet.file(student, files, latest, self.options.replace)
        done.filed[outcome].append(person)
        if outcome is Outcome.OLDER:
            return
        done.attempts[person] = cabinet.filed[student]
        done.earlier += outcome is Outcome.REPLACED
        if not any(".ipynb" in name.lower() for name in files):
            done.no_notebook.append(person)
