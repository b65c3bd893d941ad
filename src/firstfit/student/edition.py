"""Lay an edition of the course into a folder without losing anything that is there.

A record in the folder holds a digest of each file as it was handed out. A file that still matches
is ours to update. Any other is the student's: it stays, and a newer one goes beside it.
"""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from firstfit import course
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.gate.gate import FOLDERS, Edition, Gate, Rebuild, files_under
from firstfit.student.start_page import START_PAGE, start_page

RECORD = ".firstfit-edition.json"


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    beside: dict[str, str] = field(default_factory=dict)


def read_edition(root: Path, rebuild: Rebuild | None = None) -> Edition:
    """Returns the files that students get from a checkout or an edition, without the start page."""
    if not (root / "notebooks").is_dir():
        raise CourseError(f"{root} is not an edition of the course: it has no notebooks/ folder.")
    gate = Gate(root, rebuild)
    if gate.is_instructors and (gate.sources() or not is_unpacked(root)):
        return gate.edition()
    paths = (path for folder in FOLDERS for path in sorted((root / folder).rglob("*")))
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and not course.is_clutter(path.relative_to(root))
    }


def is_unpacked(folder: Path) -> bool:
    return (folder / RECORD).is_file() or (folder / START_PAGE).is_file()


def start(folder: Path, published: Path | None = None, rebuild: Rebuild | None = None) -> Changes:
    """Unpack a published edition, or else the package's own, which never replaces a published one."""
    if (folder / "source").is_dir() and (folder / "release").is_dir():
        raise CourseError(f"{folder} is an instructor's checkout. Name another folder to work in.")
    if published:
        return unpack(read_edition(published, rebuild), folder, instructor=True)
    # A published folder copied without its hidden record is known by its start page.
    copied = (folder / START_PAGE).exists() and not (folder / RECORD).exists()
    if copied or _read_record(folder)["instructor"]:
        return unpack({}, folder, instructor=True)
    return unpack(read_edition(course.bundled(), rebuild), folder)


def unpack(edition: Edition, folder: Path, instructor: bool = False) -> Changes:
    """Write what is missing or newer. Nothing is ever deleted."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file, so the course cannot go there. Name a folder.")
    handed_out = _read_record(folder)["files"]
    changes = Changes()
    for name, content in edition.items():
        if not (folder / name).exists():
            write_whole(folder / name, content)
            changes.added.append(name)
        elif handed_out.get(name) != _digest(content):
            _update(folder, name, content, handed_out.get(name), changes)
        handed_out[name] = _digest(content)
    page = start_page(folder).encode()
    if not (folder / START_PAGE).exists() or handed_out.get(START_PAGE) == _digest(
        (folder / START_PAGE).read_bytes()
    ):
        write_whole(folder / START_PAGE, page)
        handed_out[START_PAGE] = _digest(page)
    record = {"format": 1, "instructor": instructor, "files": handed_out}
    write_whole(folder / RECORD, json.dumps(record, indent=1))
    return changes


def changed_files(folder: Path) -> dict[str, Path]:
    """Returns each file in the folder that is not as it was handed out, or never was handed out."""
    handed_out = _read_record(folder)["files"]
    return {
        name: path
        for name, path in files_under(folder).items()
        if name != RECORD and handed_out.get(name) != _digest(path.read_bytes())
    }


def _update(folder: Path, name: str, content: bytes, before: str | None, changes: Changes) -> None:
    present = (folder / name).read_bytes()
    if present == content:
        return
    if _digest(present) == before:
        write_whole(folder / name, content)
        changes.updated.append(name)
        return
    path, number = PurePosixPath(name), 1
    beside = path.with_stem(f"{path.stem}{course.NEWER}")
    while (folder / beside).exists() and (folder / beside).read_bytes() != content:
        number += 1
        beside = path.with_stem(f"{path.stem}{course.NEWER}-{number}")
    write_whole(folder / beside, content)
    changes.beside[name] = str(beside)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(folder: Path) -> dict[str, Any]:
    """With no readable record every file counts as the student's, which loses nothing."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return {"instructor": record["instructor"], "files": dict(record["files"])}
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {"instructor": False, "files": {}}
