"""What every LMS must answer. The answers here are those for a plain list of students."""

import zipfile
from collections.abc import Callable, Collection, Sequence

from firstfit.classroom.archives import Files
from firstfit.classroom.lms.model import Claim, Column, Download, Entry, Evidence, Sender, Sheet
from firstfit.classroom.people import squash
from firstfit.classroom.tables import Row
from firstfit.errors import CourseError
from firstfit.gradebook.records import Attempt

ID_ROLES = ("id", "login", "number")
# Many sites leave the column with one of these titles blank, so the email address stands in.
_OPTIONAL_IDS = ("idnumber", "idnummer")


class Lms:
    name = ""
    """Its name, which is also stored with each attempt."""
    pattern = ""
    """The name of a file in its downloads. The group ``key`` is what it calls the sender."""
    says_who_is_late = False
    """Whether work that it gives no time for, and does not call late, was on time."""
    one_unit_a_sheet = False
    """Whether a sheet is for one assignment, and has keys that hold for that assignment alone."""
    takes_extra_credit = True
    """Whether it accepts a grade above the maximum."""
    about_times = ""
    """What to tell the instructor when times of handing in are missing."""
    about_strangers = ""
    """What else to tell the instructor when a sender matches nobody."""
    about_penalties = ""
    """What to tell the instructor who uploads grades with penalties taken off."""

    def find_columns(self, header: Row, below: Sequence[Row]) -> dict[str, int]:
        """Returns the columns by role, if this is a header that only this LMS can read."""
        return {}

    def claim_sheet(self, sheet: Sheet) -> Sheet | None:
        """Returns the plain sheet as this LMS means it, or None if this LMS did not export it."""
        return None

    def key(self, sheet: Sheet, row: Row) -> str:
        """Returns what the LMS calls this row's student in a download."""
        return sheet.get(row, "login")

    def ids(self, sheet: Sheet, row: Row, email: str) -> list[str]:
        """Returns all that the row calls the student, best first. Some may be empty."""
        ids = [sheet.get(row, role) for role in ID_ROLES if role in sheet.columns]
        if "id" in sheet.columns:
            return ids if ids[0] else []
        is_optional = squash(sheet.header[sheet.columns.get("number")]) in _OPTIONAL_IDS
        return [*ids, email] if is_optional or not ids else ids

    def split_name(self, name: str) -> tuple[str, str]:
        """Returns the first and the last name in a full name."""
        if "," in name:
            last, _, first = name.partition(",")
        else:
            first, _, last = name.rpartition(" ")
        return first, last

    def grade_columns(self, sheet: Sheet) -> list[Column]:
        """Returns the columns that take points, which leaves out names, letters and totals."""
        titles = enumerate(sheet.header.cells)
        return [
            Column(i, title) for i, title in titles if title and i not in sheet.columns.values()
        ]

    def read_senders(
        self,
        archive: zipfile.ZipFile,
        sent: dict[str, list[Entry]],
        strays: dict[str, zipfile.ZipInfo],
        expected: Collection[str],
    ) -> Download:
        """Returns who sent what, from the files by key. The unit has the ``expected`` files."""
        raise NotImplementedError

    def restore_names(self, files: Files, expected: Collection[str]) -> Files:
        """Returns an attempt's files under the names that the student gave them."""
        return files

    def add_worksheet(self, download: Download, sheet: Sheet) -> None:
        """Add what the LMS's sheet says about each attempt to the download."""
        raise CourseError("--sheet is for Moodle's grading worksheet, beside a Moodle download.")

    def identify(self, senders: Sequence[Sender], evidence: Evidence) -> list[Claim]:
        """Returns, for each sender, the students whom they could be."""
        raise NotImplementedError

    def is_row_of(self, sheet: Sheet, row: Row, attempt: Attempt) -> bool:
        """Returns whether a row with the attempt's key is really that of its sender."""
        return True

    def feedback_files(
        self, student: str, attempt: Attempt, pages: Files, notebook: Callable[[], bytes] | None
    ) -> Files:
        """Returns a student's feedback as the files that the LMS will hand to them."""
        prefix = attempt.prefix or f"{student}/"
        return {f"{prefix}feedback-{name}": page for name, page in pages.items()}
