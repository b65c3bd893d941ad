"""The latest attempt goes in ``submitted/``, and every other one in ``attempts/``."""

import hashlib
import shutil
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from firstfit.classroom.archives import Files
from firstfit.classroom.handins import Note
from firstfit.classroom.privacy import private_folder
from firstfit.grading.intake.handin import TIMESTAMP
from firstfit.grading.layout import Layout

ATTEMPTS = "attempts"


class Outcome(Enum):
    NEW = auto()
    REPLACED = auto()
    UNCHANGED = auto()
    OLDER = auto()


@dataclass(frozen=True)
class Shelf:
    """One student's attempts at one unit. None is ever lost."""

    layout: Layout
    student: str
    unit: str

    @property
    def folder(self) -> Path:
        return self.layout.submitted(self.student, self.unit)

    def file(self, files: Files, new: Note, old: Note, even_older: bool) -> tuple[Outcome, Note]:
        """File the latest attempt of a download. Returns the note on what ``submitted/`` now holds."""
        new, is_filed = new | {"digest": _digest(files)}, self.folder.is_dir()
        is_comparable = is_filed and old.get("lms") == new["lms"]
        if is_comparable and old["digest"] == new["digest"]:
            return Outcome.UNCHANGED, _sent_again(new, old)
        if is_comparable and _is_older(new, old) and not even_older:
            self.keep(files, new)
            return Outcome.OLDER, old
        draft = _draft(self.folder, files)
        if is_filed:
            self.put_away(old)
        draft.rename(self.folder)
        return Outcome.REPLACED if is_filed else Outcome.NEW, new

    def keep(self, files: Files, note: Note) -> None:
        """Store an earlier attempt, unless it is there already."""
        place = self._place(note, files)
        if not place.exists():
            _draft(place, files).rename(place)

    def put_away(self, note: Note) -> None:
        """Move what is in ``submitted/`` to the earlier attempts."""
        files = {
            path.relative_to(self.folder).as_posix(): path.read_bytes()
            for path in self.folder.rglob("*")
            if path.is_file() and path != self.folder / TIMESTAMP
        }
        place = self._place(note, files)
        if place.exists():
            shutil.rmtree(self.folder)
        else:
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(self.folder, place)

    def _place(self, note: Note, files: Files) -> Path:
        when = "-".join(f"{part:02}" for part in note.get("order", [0]))
        if note.get("clock"):
            when = f"{datetime.fromisoformat(note['clock']):%Y-%m-%d-%H-%M-%S}"
        store = private_folder(self.layout.root, ATTEMPTS)
        return store / self.student / self.unit / f"{when}_{_digest(files)}"


def _sent_again(new: Note, old: Note) -> Note:
    """The same work keeps its first time, and is late only if it was late that first time."""
    is_first = old.get("typed") or (old.get("clock") or "~") < new.get("clock", "")
    merged = new | old if is_first else old | new
    is_late = new["late"] and (old["late"] or old["order"] == new["order"])
    latest = max(old, new, key=lambda note: note["order"])
    return merged | {"late": is_late, "order": latest["order"], "prefix": latest["prefix"]}


def _is_older(new: Note, old: Note) -> bool:
    by = "clock" if new.get("clock") and old.get("clock") and not old.get("typed") else "order"
    return bool(new[by] < old[by])


def _draft(place: Path, files: Files) -> Path:
    draft = place.with_name(f".{place.name}.part")
    shutil.rmtree(draft, ignore_errors=True)
    for name, content in files.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(content)
    return draft


def _digest(files: Files) -> str:
    listing = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in files.items())
    return hashlib.sha256(ascii(listing).encode()).hexdigest()[:16]
