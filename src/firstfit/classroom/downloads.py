"""Which LMS made a download of submissions, and who sent each file in it."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Collection

from firstfit.classroom import archives
from firstfit.classroom.lms import SYSTEMS
from firstfit.classroom.lms.model import Download, Entry
from firstfit.errors import CourseError


def read_download(archive: zipfile.ZipFile, expected: Collection[str]) -> Download:
    """Returns who sent what. ``expected`` has the names of the unit's own files."""
    listed = archives.entries(archive)
    if not listed:
        raise CourseError(f"{archive.filename} is empty.")
    # A name may start in any folder, since people unpack a download and zip it again.
    matches = {
        lms: [re.fullmatch(f"(?:[^/]*/)*?{lms.pattern}", name, re.DOTALL) for name, _ in listed]
        for lms in SYSTEMS
    }
    lms = max(matches, key=lambda lms: sum(map(bool, matches[lms])))
    sent: dict[str, list[Entry]] = defaultdict(list)
    strays = {}
    for found, (name, entry) in zip(matches[lms], listed):
        if found:
            sent[found["key"]].append((found, entry))
        else:
            strays[name] = entry
    if not sent:
        raise CourseError(
            f"{archive.filename} is not a download from Canvas, Moodle or Blackboard, or its names "
            f"are anonymous: no file is named as they name them (the first is {listed[0][0]!r})."
        )
    return lms.read_senders(archive, sent, strays, expected)
