"""What a sheet and a download hold, in the same terms for every LMS."""

import re
import zipfile
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING

from firstfit.classroom.people import Person, Register, folder_id, squash
from firstfit.classroom.tables import Row, Table

if TYPE_CHECKING:
    from firstfit.classroom.lms.base import Lms

_NO_EMAIL = ("-", "na", "n/a", "none", "null")

Entry = tuple[re.Match[str], zipfile.ZipInfo]
"""A file of a download, with its name matched against the LMS's pattern."""


@dataclass(frozen=True)
class Sheet:
    """A table of students."""

    path: Path
    """The file that it was read from."""
    table: Table
    """The whole table."""
    lms: "Lms"
    """The LMS that exported it."""
    header: Row
    """The row of titles."""
    columns: dict[str, int]
    """The index of each column that has a known role, such as ``email``."""
    rows: list[Row]
    """The students' rows."""
    points: Row | None = None
    """The row that gives each column's maximum, where there is one."""

    def get(self, row: Row, role: str) -> str:
        """Returns the row's cell in the column with this role, or nothing if there is none."""
        text = row[self.columns.get(role)]
        return re.sub(r"[.,]0+$", "", text) if role == "lms_id" else text

    def where(self, row: Row) -> str:
        """Returns the row's place, as the instructor's editor counts it."""
        return f"{'row' if self.table.suffix == '.xlsx' else 'line'} {row.number}"

    def key(self, row: Row) -> str:
        """Returns what the LMS calls this student in a download."""
        return self.lms.key(self, row)

    def person(self, row: Row) -> Person:
        """Returns the student whom the row describes."""
        first, last = self.get(row, "first"), self.get(row, "last")
        if not (first and last) and (name := self.get(row, "name")):
            if last and "first" not in self.columns:
                first = name
            elif first and "last" not in self.columns:
                last = name
            else:
                first, last = self.lms.split_name(name)
        email = self.get(row, "email")
        email = "" if email.lower() in _NO_EMAIL else email
        ids = tuple(folder_id(each) for each in self.lms.ids(self, row, email.lower()) if each)
        return Person(ids or ("",), first.strip(), last.strip(), email, self.get(row, "lms_id"))


@dataclass(frozen=True)
class Column:
    """A column of a sheet that takes grades."""

    index: int
    """Its place in the row."""
    title: str
    """Its title, without what the LMS adds to it."""
    maximum: float = 0
    """What it is out of, or 0 where the sheet does not say."""
    decimal: str = ""
    """The sheet's decimal sign, where the maximum shows it."""


def read_points(text: str, thousands: bool) -> tuple[float, str]:
    """Returns a number that is written with either decimal sign, and that sign if it has one.

    With ``thousands``, a sign in front of exactly three digits only separates thousands.
    """
    found = re.search(r"([.,])(\d+)$", text)
    if not found or (thousands and len(found[2]) == 3):
        return float("0" + re.sub(r"\D", "", text)), ""
    whole = re.sub(r"\D", "", text[: found.start()])
    return float(f"0{whole}.{found[2]}"), found[1]


@dataclass
class Upload:
    """One attempt, still inside the download. All but ``files`` are fields of an ``Attempt``."""

    order: tuple[int, ...]
    files: list[tuple[str, zipfile.ZipInfo]] = field(default_factory=list)
    """Each file's own name, and its entry in the zip."""
    clock: datetime | None = None
    due_clock: datetime | None = None
    label: str = ""
    late: bool = False
    draft: bool = False
    prefix: str = ""
    shown_as: str = ""


@dataclass
class Sender:
    """Someone whose work is in a download."""

    key: str
    """What the LMS calls them. Until ``title`` is known, that may be in front of it."""
    name: str
    """Their name, if the download gives it."""
    example: str
    """The name of one of their files in the zip."""
    uploads: list[Upload]
    """Their attempts, oldest first."""
    title: str = ""
    """The assignment's title, where the LMS puts it in front of the key."""


@dataclass(frozen=True)
class Download:
    lms: "Lms"
    """The LMS that made it."""
    senders: list[Sender]
    """Who sent what."""
    strays: list[str]
    """The files that are not named as the LMS names them."""


@dataclass(frozen=True)
class Evidence:
    """All that can say which student a sender is. Keys are in lower case."""

    register: Register
    """The roster."""
    assigned: dict[str, str]
    """The student's ID for each key that the instructor has assigned."""
    listed: dict[str, str]
    """The student's ID for each key in the LMS's sheets."""
    placed: Collection[str]
    """The students who have a known key in this download, so that no other sender can be them."""

    def by_name(self, name: str) -> list[Person]:
        """Returns the students who have this name and no known key."""
        return [p for p in self.register.having("name", squash(name)) if p.id not in self.placed]


class Strength(IntEnum):
    """How a sender was recognised. The stronger of two claims to one student wins."""

    NAME = 1
    KEY = 2
    INSTRUCTOR = 3


Claim = tuple[Strength, list[Person]]
"""The students whom a sender could be, and on what evidence."""
