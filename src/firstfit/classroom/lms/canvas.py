"""Canvas: the gradebook's export, Download Submissions and Re-upload Submissions.

A file in a download is called ``lastfirst_[LATE_]USER_ATTACHMENT_NAME``, and has no time.
"""

import io
import re
import zipfile
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from firstfit.classroom.archives import Files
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
from firstfit.classroom.people import could_be, squash
from firstfit.classroom.tables import Row
from firstfit.gradebook.records import Attempt

_COLUMN = re.compile(r"(?P<title>.+?) ?[(（]\d+[)）]")
# Canvas puts -1, -2 and so on before the ending of any name that a student has used before.
_ADDED_NUMBER = re.compile(r"-\d+(?=(?:\.\w+)*$)")


class Canvas(Lms):
    name = "Canvas"
    pattern = (
        r"(?P<name>[^/]*?)(?P<late>_(?i:late))?_(?P<key>\d+)_"
        r"(?:(?P<upload>\d+)_|(?=(?:text|link)\.html))(?P<file>.+)"
    )
    says_who_is_late = True
    about_times = "Canvas's download holds none, only a LATE flag."
    about_penalties = "Late penalties are already taken off. Turn off Canvas's own late policy."

    def claim_sheet(self, sheet: Sheet) -> Sheet | None:
        titles, columns = set(map(squash, sheet.header.cells)), dict(sheet.columns)
        if "id" not in columns or not ("sisloginid" in titles or {"student", "section"} <= titles):
            return None
        columns["lms_id"] = columns.pop("id")
        nameless = [row for row in sheet.rows[:3] if not row[columns["lms_id"]]]
        points = next((row for row in nameless if "pointspossible" in map(squash, row.cells)), None)
        who = [columns.get(role) for role in ("name", "last", "login")]
        skipped = [row for row in nameless if row is points or not any(row[at] for at in who)]
        rows = [r for r in sheet.rows if r not in skipped and not _is_test_student(r, columns)]
        return replace(sheet, lms=self, columns=columns, rows=rows, points=points)

    def key(self, sheet: Sheet, row: Row) -> str:
        return sheet.get(row, "lms_id")

    def ids(self, sheet: Sheet, row: Row, email: str) -> list[str]:
        return [sheet.get(row, role) for role in (*ID_ROLES, "lms_id")]

    def grade_columns(self, sheet: Sheet) -> list[Column]:
        columns = []
        for index, title in enumerate(sheet.header.cells):
            points, found = sheet.points[index] if sheet.points else "", _COLUMN.fullmatch(title)
            if (found or points) and re.fullmatch(r"[\d., ]*", points):
                title = found["title"] if found else title
                columns.append(Column(index, title, *read_points(points, thousands=True)))
        return columns

    def read_senders(
        self,
        archive: zipfile.ZipFile,
        sent: dict[str, list[Entry]],
        strays: dict[str, zipfile.ZipInfo],
        expected: Collection[str],
    ) -> Download:
        senders = [
            Sender(key, own[0][0]["name"], own[0][0].string, _uploads(own, expected))
            for key, own in sent.items()
        ]
        return Download(self, senders, list(strays))

    def restore_names(self, files: Files, expected: Collection[str]) -> Files:
        """A number is taken off only where the code asks for the plain name and not for this one."""
        code = "".join(
            content.decode(errors="replace")
            for name, content in files.items()
            if name.endswith((".ipynb", ".py"))
        )
        restored = dict(files)
        for name in sorted(files, key=lambda name: (len(name), name), reverse=True):
            plain = _ADDED_NUMBER.sub("", name, count=1)
            if plain in restored or name in expected or name in code:
                continue
            word = re.escape(plain.removesuffix(".py"))
            if plain in expected or re.search(rf"(?<![\w-]){word}(?![\w-])", code):
                restored[plain] = restored.pop(name)
        return restored

    def identify(self, senders: Sequence[Sender], evidence: Evidence) -> list[Claim]:
        return [_claim(sender, evidence) for sender in senders]

    def feedback_files(
        self, student: str, attempt: Attempt, pages: Files, notebook: Callable[[], bytes] | None
    ) -> Files:
        """Canvas shows feedback under the name of the submitted file, so it must be of that type."""
        suffix = PurePosixPath(attempt.shown_as or "work.ipynb").suffix.lower()
        if attempt.prefix and suffix == ".zip":
            return {f"{attempt.prefix}feedback.zip": _zipped(pages)}
        if attempt.prefix and suffix in (".html", ".htm"):
            return {f"{attempt.prefix}feedback.html": next(iter(pages.values()))}
        if attempt.prefix and suffix == ".ipynb" and notebook:
            return {f"{attempt.prefix}feedback.ipynb": notebook()}
        return {f"{student}/feedback-{name}": page for name, page in pages.items()}


def _is_test_student(row: Row, columns: dict[str, int]) -> bool:
    name = squash("".join(row[columns.get(role)] for role in ("name", "last", "first")))
    return name in ("studenttest", "teststudent") and not row[columns.get("number")]


def _uploads(sent: list[Entry], expected: Collection[str]) -> list[Upload]:
    """Returns a sender's attempts. A notebook that comes twice starts an earlier attempt."""
    uploads: list[Upload] = []
    for found, entry in sorted(sent, key=lambda each: -int(each[0]["upload"] or 0)):
        name, plain = found["file"], _ADDED_NUMBER.sub("", found["file"], count=1)
        if name.endswith(".ipynb") and plain in expected and name not in expected:
            name = plain
        upload = next((each for each in uploads if name not in dict(each.files)), None)
        if upload is None:
            uploads.append(upload := Upload((int(found["upload"] or 0),), late=bool(found["late"])))
        upload.files.append((name, entry))
        if found["upload"] and _suits_feedback(name) > _suits_feedback(upload.shown_as):
            upload.prefix = f"{found['name']}_{found['key']}_{found['upload']}_"
            upload.shown_as = name
    return uploads[::-1]


def _suits_feedback(name: str) -> list[bool]:
    """Returns a rank that is higher for a file whose name makes a better name for feedback."""
    return [*(name.lower().endswith(end) for end in (".html", ".ipynb", ".zip")), bool(name)]


def _zipped(files: Files) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"feedback-{name}", content)
    return saved.getvalue()


def _claim(sender: Sender, evidence: Evidence) -> Claim:
    # A plain list may use Canvas's numbers as its IDs, or other numbers that look like them.
    numbered = evidence.register.having("id", sender.key)
    people = evidence.register.having("lms_id", sender.key) or [
        person for person in numbered if not person.lms_id and could_be(person, sender.name)
    ]
    if people:
        return Strength.KEY, people
    return Strength.NAME, [person for person in evidence.by_name(sender.name) if not person.lms_id]
