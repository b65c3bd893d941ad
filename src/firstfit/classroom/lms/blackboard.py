"""Blackboard Original: the Grade Center's download, and Assignment File Download.

A file in a download is called ``TITLE_USERNAME_attempt_TIME_FILE``. Each attempt also has a receipt,
``TITLE_USERNAME_attempt_TIME.txt``, which starts with the student's name and ends with their files.
"""

import re
import zipfile
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath

from firstfit.classroom import archives
from firstfit.classroom.lms.base import Lms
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
from firstfit.classroom.people import Person, folder_id, squash
from firstfit.errors import CourseError

_COLUMN = re.compile(
    r"(?P<title>.+?) ?\[[^\[\]]*?: ?(?P<points>\d[\d.,]*)(?: (?P<shown>[^\[\]]*))?\] ?\|\d+"
)
_NOT_POINTS = ("Percentage", "Letter", "Text", "Complete/Incomplete")
_LONGEST_RECEIPT = 1_000_000


class Blackboard(Lms):
    name = "Blackboard"
    pattern = r"(?P<key>[^/]+?)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
    about_times = "Give --zone to count lateness."

    def claim_sheet(self, sheet: Sheet) -> Sheet | None:
        titles = sheet.header.cells
        has_column_id = any(re.search(r"\] ?\|\d+$", title) for title in titles)
        if "login" not in sheet.columns or not (
            has_column_id or "availability" in map(squash, titles)
        ):
            return None
        rows = [row for row in sheet.rows if not sheet.get(row, "login").endswith("_previewuser")]
        return replace(sheet, lms=self, rows=rows)

    def grade_columns(self, sheet: Sheet) -> list[Column]:
        """Blackboard shows no zero at the end of a fraction, so 1,000 is a thousand."""
        found = [
            (index, _COLUMN.fullmatch(title)) for index, title in enumerate(sheet.header.cells)
        ]
        return [
            Column(index, each["title"], *read_points(each["points"], each["points"].endswith("0")))
            for index, each in found
            if each and each["shown"] not in _NOT_POINTS
        ]

    def read_senders(
        self,
        archive: zipfile.ZipFile,
        sent: dict[str, list[Entry]],
        strays: dict[str, zipfile.ZipInfo],
        expected: Collection[str],
    ) -> Download:
        unclaimed = {PurePosixPath(name).name: entry for name, entry in strays.items()}
        senders = [_sender(archive, key, own, unclaimed) for key, own in sent.items()]
        return Download(self, senders, [n for n in strays if PurePosixPath(n).name in unclaimed])

    def identify(self, senders: Sequence[Sender], evidence: Evidence) -> list[Claim]:
        _drop_titles(senders, evidence)
        found = [_by_username(sender.key, evidence) for sender in senders]
        # Where the roster holds usernames, an unknown one is someone else, whatever their name.
        names_count = 2 * len(list(filter(None, found))) < len(senders)
        return [
            (Strength.NAME, evidence.by_name(sender.name))
            if names_count and not people
            else (Strength.KEY, people)
            for sender, people in zip(senders, found)
        ]


def _sender(
    archive: zipfile.ZipFile, key: str, sent: list[Entry], unclaimed: dict[str, zipfile.ZipInfo]
) -> Sender:
    """Returns one sender. The files that their receipts name are taken out of ``unclaimed``."""
    sender = Sender(key, "", sent[0][0].string, [])
    for time in sorted({found["time"] for found, _ in sent}):
        own = [(found, entry) for found, entry in sent if found["time"] == time]
        try:
            clock = datetime.strptime(time, "%Y-%m-%d-%H-%M-%S")
            receipt = next(
                (_lines(archive, entry) for found, entry in own if not found["file"]), []
            )
        except (ValueError, *archives.DAMAGE) as error:
            raise CourseError(f"{own[0][0].string!r} in {archive.filename} is damaged.") from error
        name, _, date, *_ = [*receipt, "", "", ""]
        who = re.search(r": *(.*) \((.+)\)\s*$", name)
        if who and key.endswith(ending := f"_{folder_id(who[2])}"):
            sender.name, sender.key, sender.title = who[1], who[2], key.removesuffix(ending)
        label = re.search(r"\d:\d\d.* (?![AP]M\b)([A-Z]{3,5})\s*$", date)
        files = _files([each for each in own if each[0]["file"]], _real_names(receipt), unclaimed)
        if files:  # An attempt with no files is only a comment, and must not push the work out.
            order = tuple(map(int, time.split("-")))
            sender.uploads.append(Upload(order, files, clock, label=label[1] if label else ""))
    return sender


def _lines(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> list[str]:
    with archive.open(entry) as file:
        return file.read(_LONGEST_RECEIPT).decode("utf-8-sig", "replace").splitlines()


def _real_names(receipt: list[str]) -> dict[str, str]:
    """Returns the student's own name for each file, by its name in the zip.

    The receipt ends with an indented pair of lines for each file, "Original filename: ..." and
    "Filename: ...". The labels are translated, and what comes before them is the student's text.
    """
    lines = [line for line in receipt if line.strip()]
    start = max((i + 1 for i, line in enumerate(lines) if not line[0].isspace()), default=0)
    values = [re.sub(r"^[^:：]*[:：]", "", line).strip() for line in lines[start:]]
    return dict(zip(values[1::2], values[::2]))


def _files(
    sent: list[Entry], real_names: dict[str, str], unclaimed: dict[str, zipfile.ZipInfo]
) -> list[tuple[str, zipfile.ZipInfo]]:
    """Returns an attempt's files under their real names, which the names in the zip may mangle."""
    names = dict(real_names)
    files = [(names.pop(name), unclaimed.pop(name)) for name in real_names if name in unclaimed]
    unnamed = []
    for found, entry in sent:
        if real := names.pop(PurePosixPath(found.string).name, ""):
            files.append((real, entry))
        else:
            unnamed.append((found["file"], entry))
    if len(unnamed) == len(names) == 1:
        unnamed = [(names.popitem()[1], unnamed[0][1])]
    return files + unnamed


def _by_username(username: str, evidence: Evidence) -> list[Person]:
    listed = evidence.listed.get(username.casefold(), folder_id(username))
    return evidence.register.having("id", listed)


def _drop_titles(senders: Sequence[Sender], evidence: Evidence) -> None:
    """Titles and usernames may both hold ``_``, so the title is what explains the most names."""
    votes: Counter[str] = Counter()
    for sender in senders:
        if sender.title:
            votes[sender.title] += len(senders)
        else:
            cuts = [index for index, letter in enumerate(sender.key) if letter == "_"]
            votes.update(
                sender.key[:i] for i in cuts if _by_username(sender.key[i + 1 :], evidence)
            )
    ranked = [*votes.most_common(2), ("", 0), ("", 0)]
    title = ranked[0][0] if ranked[0][1] > ranked[1][1] else ""
    for sender in senders:
        if title and not sender.title and sender.key.startswith(f"{title}_"):
            sender.key, sender.title = sender.key.removeprefix(f"{title}_"), title
