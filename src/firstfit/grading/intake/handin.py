"""Reading what a student handed in. Links are never followed, and nothing is ever written."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path

from firstfit import course
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.grading.sandbox.limits import MB

TIMESTAMP = "timestamp.txt"
RECEIPTS = (TIMESTAMP, "submission_secret.txt")
"""Written by nbgrader's exchange, which needs them beside the feedback in order to return it."""
MOST_BYTES = 256 * MB
MOST_FILES = 5_000


def read_files(folder: Path, ignore: Sequence[str]) -> dict[str, bytes]:
    return {name: _content(folder / name) for name in _names(folder, ignore)}


def fingerprint(folder: Path, ignore: Sequence[str]) -> str:
    digest = hashlib.sha256()
    try:
        for name in _names(folder, ignore):
            digest.update(os.fsencode(name) + hashlib.sha256(_content(folder / name)).digest())
    except CourseError as error:
        digest.update(ascii(error).encode())
    return digest.hexdigest()[:32]


def _receipt(folder: Path, name: str) -> bytes:
    path = folder / name
    if path.is_symlink() or not path.is_file() or not os.access(path, os.R_OK):
        return b""
    with path.open("rb") as file:
        return file.read(1000)


def copy_receipts(source: Path, target: Path) -> None:
    for name in RECEIPTS:
        if content := _receipt(source, name):
            write_whole(target / name, content)
        else:
            (target / name).unlink(missing_ok=True)


def timestamp(folder: Path) -> str:
    return _receipt(folder, TIMESTAMP).decode("utf-8-sig", "replace").strip()


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise CourseError(f"{path.name} cannot be opened: {error.strerror}.") from error


def _names(folder: Path, ignore: Sequence[str]) -> list[str]:
    names, size = [], 0
    try:
        for entry in _entries(folder, ignore):
            names.append(Path(entry.path).relative_to(folder).as_posix())
            size += entry.stat().st_size
            if size > MOST_BYTES or len(names) > MOST_FILES:
                raise CourseError(
                    f"The submission is over the limit of {MOST_BYTES // MB} MB or {MOST_FILES:,} files."
                )
    except OSError as error:
        raise CourseError(f"The submission cannot be opened: {error.strerror}.") from error
    return sorted(name for name in names if name not in RECEIPTS)


def _entries(folder: Path, ignore: Sequence[str]) -> Iterator[os.DirEntry[str]]:
    waiting = [str(folder)]
    while waiting:
        for entry in list(os.scandir(waiting.pop())):
            ignored = any(fnmatch(entry.name, pattern) for pattern in (*ignore, "__MACOSX"))
            if ignored or course.is_clutter(Path(entry.name)):
                continue
            if entry.is_dir(follow_symlinks=False):
                waiting.append(entry.path)
            elif entry.is_file(follow_symlinks=False):
                yield entry
