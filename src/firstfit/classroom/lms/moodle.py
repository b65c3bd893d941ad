"""Moodle: an assignment's grading worksheet, Download all submissions, and feedback in a zip.

A file in a download is called ``NAME_NUMBER_assignsubmission_file/FILE``. The number is a
participant's, and holds for one assignment. In a group assignment it is a group's.
"""

import re
import zipfile
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from firstfit import times
from firstfit.classroom.lms.base import ID_ROLES, Lms
from firstfit.classroom.lms.model import (
    Claim,
    Column,
    Download,
    Entry,
    Evidence,
    Sender,
    Sheet,
    Strength,
    Upload,
    read_points,
)
from firstfit.classroom.people import Person, squash
from firstfit.classroom.tables import Row
from firstfit.errors import CourseError
from firstfit.gradebook.records import Attempt

_TITLES = {
    "identifier": "participant",
    "status": "status",
    "duedate": "due",
    "grade": "grade",
    "maximumgrade": "maximum",
    "lastmodifiedsubmission": "submitted",
}
_STATUS_TITLES = ("status", "statut", "estado", "estatus", "stato", "stav", "状态", "狀態")
_BRACKETED = re.compile(r"(.+?) ?[(（](.+)[)）]")
_NUMBER = re.compile(r"\d[\d., ]*")
_BLIND_NAME = "participant"
_clock = lru_cache(4096)(times.read_clock)


class Moodle(Lms):
    name = "Moodle"
    pattern = r"(?P<name>[^/]*?)_(?P<key>\d+)_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.+)"
    one_unit_a_sheet = True
    takes_extra_credit = False
    about_times = "Collect again with --sheet and Moodle's grading worksheet to count lateness."
    about_strangers = (
        "Moodle's grading worksheet, given with --sheet, tells namesakes apart. "
        "The work of a group is not filed under any of its members."
    )

    def find_columns(self, header: Row, below: Sequence[Row]) -> dict[str, int]:
        titles = [squash(title) for title in header.cells]
        english = {role: titles.index(title) for title, role in _TITLES.items() if title in titles}
        return english if {"participant", "grade"} <= english.keys() else _translated(header, below)

    def claim_sheet(self, sheet: Sheet) -> Sheet | None:
        if "participant" not in sheet.columns:
            return None
        columns = {role: index for role, index in sheet.columns.items() if role != "id"}
        return replace(sheet, lms=self, columns=columns)

    def key(self, sheet: Sheet, row: Row) -> str:
        return re.sub(r"\D", "", sheet.get(row, "participant"))

    def ids(self, sheet: Sheet, row: Row, email: str) -> list[str]:
        return [*(sheet.get(row, role) for role in ID_ROLES), email]

    def split_name(self, name: str) -> tuple[str, str]:
        first, _, last = name.rpartition(" ")
        return first, last

    def grade_columns(self, sheet: Sheet) -> list[Column]:
        """Moodle shows up to five decimal places, and never separates thousands."""
        index, given = sheet.columns["grade"], (sheet.get(row, "maximum") for row in sheet.rows)
        if not (points := next(filter(_NUMBER.fullmatch, given), "")):
            raise CourseError(
                f"{sheet.path} gives no maximum grade. Set Moodle to grade in points."
            )
        return [Column(index, sheet.header[index], *read_points(points, thousands=False))]

    def read_senders(
        self,
        archive: zipfile.ZipFile,
        sent: dict[str, list[Entry]],
        strays: dict[str, zipfile.ZipInfo],
        expected: Collection[str],
    ) -> Download:
        senders = []
        for key, own in sent.items():
            upload = Upload(
                max(entry.date_time for _, entry in own),
                [(found["file"], entry) for found, entry in own],
                prefix=f"{own[0][0]['name']}_{key}_assignsubmission_file_",
            )
            senders.append(Sender(key, own[0][0]["name"], own[0][0].string, [upload]))
        return Download(self, senders, list(strays))

    def add_worksheet(self, download: Download, sheet: Sheet) -> None:
        if sheet.lms is not self:
            super().add_worksheet(download, sheet)
        rows = {sheet.key(row): row for row in sheet.rows}
        if not rows.keys() & {sender.key for sender in download.senders}:
            raise CourseError(
                f"No number in the download is a participant in {sheet.path}. It is the worksheet "
                "of another assignment, or the work was handed in by groups."
            )
        deadlines = Counter(filter(None, (sheet.get(row, "due").strip("-") for row in sheet.rows)))
        most = max(deadlines.values(), default=0)
        for sender in download.senders:
            row = rows.get(sender.key)
            if not row or not _is_participant(sheet, row, sender.name):
                continue
            try:
                usual = min((_clock(t) for t, n in deadlines.items() if n == most), default=None)
                sender.uploads[-1] = _with_row(sender.uploads[-1], sheet, row, usual)
            except CourseError as error:
                raise CourseError(f"{sheet.path}, {sheet.where(row)}: {error}") from error

    def identify(self, senders: Sequence[Sender], evidence: Evidence) -> list[Claim]:
        # Blind marking gives everyone the same word, in the site's language, in place of a name.
        names = Counter(sender.name for sender in senders)
        is_blind = len(names) == 1 and (len(senders) > 1 or squash(senders[0].name) == _BLIND_NAME)
        claims: list[Claim] = []
        for sender in senders:
            listed = evidence.register.having("id", evidence.listed.get(sender.key, ""))
            has_no_name = is_blind and not evidence.register.having("name", squash(sender.name))
            if people := [p for p in listed if has_no_name or _is_called(p, sender.name)]:
                claims.append((Strength.KEY, people))
            else:
                claims.append((Strength.NAME, evidence.by_name(sender.name)))
        return claims

    def is_row_of(self, sheet: Sheet, row: Row, attempt: Attempt) -> bool:
        return not attempt.sender or _is_participant(sheet, row, attempt.sender)


def _is_called(person: Person, name: str) -> bool:
    """Returns whether this can be the student's name. A group's name, such as Team 1, cannot."""
    words = {squash(word) for word in re.split(r"[\s,-]+", name)}
    own = {squash(word) for word in re.split(r"[\s,-]+", person.name)} - {""}
    if not own or any(spelling in squash(name) for spelling in person.spellings):
        return True
    return bool(own & words) and not re.search(r"\d", name)


def _is_participant(sheet: Sheet, row: Row, name: str) -> bool:
    """Returns whether a sender with this name is the row's student, and not a group."""
    blind_name = re.sub(r"\d", "", sheet.get(row, "participant"))
    return squash(name) in (squash(blind_name), _BLIND_NAME) or _is_called(sheet.person(row), name)


def _with_row(upload: Upload, sheet: Sheet, row: Row, usual_due: datetime | None) -> Upload:
    """Returns the attempt with its time, its status and any later deadline of the student's own.

    The status is a list of phrases. In each language the first has brackets only for a draft, as in
    "Draft (not submitted)", and the only phrase with a date in it is that for an extension.
    """
    state, *remarks = sheet.get(row, "status").split(" - ")
    submitted, due = (sheet.get(row, role).strip("-") for role in ("submitted", "due"))
    own_due = _clock(due) if due and usual_due and _clock(due) > usual_due else None
    for remark in remarks:
        if re.search(r"20\d\d", remark):
            with suppress(CourseError):
                own_due = _clock(re.sub(r"^\D*?[:：] ?", "", remark))
    clock, is_draft = _clock(submitted) if submitted else None, bool(_BRACKETED.fullmatch(state))
    return replace(upload, clock=clock, due_clock=own_due, draft=is_draft)


def _translated(header: Row, below: Sequence[Row]) -> dict[str, int]:
    """Returns the columns of a worksheet in any language, which are known by their order.

    The order is: identifier, name, details such as the email address, status, three dates if anyone
    has an override, grade, maximum, perhaps a workflow state, "can be changed", and then two
    columns called "Last modified (...)".
    """
    split = {index: _BRACKETED.fullmatch(title) for index, title in enumerate(header.cells)}
    stems = [(index, found[1]) for index, found in split.items() if found]
    dated = [index for index, stem in stems if [each for _, each in stems].count(stem) == 2]
    first = next(index for index, title in enumerate(header.cells) if title)
    if len(dated) != 2 or dated[0] - first < 5:
        return {}
    if not below or not re.fullmatch(r"\D+\d+", below[0][first]):
        return {}
    # The maximum is the last number before the column "can be changed", or before the workflow state.
    places = (dated[0] - 2, dated[0] - 3)
    grade = next((i for i in places if _NUMBER.fullmatch(below[0][i])), places[0]) - 1
    columns = {"participant": first, "grade": grade, "maximum": grade + 1, "submitted": dated[0]}
    details = range(first + 1, grade)
    dates = [i for i in details if any(re.search(r"20\d\d.*\d[:.]\d\d", row[i]) for row in below)]
    titled = [index for index in details if squash(header[index]) in _STATUS_TITLES]
    columns["status"] = titled[0] if titled else grade - (4 if dates else 1)
    if columns["status"] + 2 in dates:
        columns["due"] = columns["status"] + 2
    if first + 1 < columns["status"]:
        columns["name"] = first + 1
    emails = [index for index in details if any("@" in row[index] for row in below)]
    return columns | ({"email": emails[-1]} if emails else {})
