"""The attempt that counts goes in ``submitted/``, and every other one in ``attempts/``.

A submission is filed whole, with its time, or not at all. Its files are first written to a hidden
draft. One commit then records the attempt and the moves that remain. If those moves are cut short,
the work has no score, and the next command that collects or grades finishes them.
"""

import hashlib
import shutil
from enum import Enum, auto
from pathlib import Path

from msgspec.structs import replace

from firstfit.classroom.archives import Files
from firstfit.classroom.privacy import private_folder
from firstfit.classroom.stamps import stamp, zone_used
from firstfit.gradebook import Gradebook
from firstfit.gradebook.attempts import ATTEMPTS, folder_name, kept_folder, read_filed
from firstfit.gradebook.database import commit
from firstfit.gradebook.records import FILED, FILINGS, KEPT, LATE_FLAGS, Attempt, Filing
from firstfit.grading.intake.handin import TIMESTAMP
from firstfit.grading.layout import Layout


class Outcome(Enum):
    NEW = auto()
    REPLACED = auto()
    UNCHANGED = auto()
    OLDER = auto()


class Cabinet:
    """All the attempts at one unit. None is ever lost. Changes take effect in ``finish``."""

    def __init__(self, layout: Layout, gradebook: Gradebook, unit: str, zone: str = "") -> None:
        """A filing that was cut short is finished first. ``zone`` corrects times already read."""
        self.layout, self.gradebook, self.unit, self._zone = layout, gradebook, unit, zone
        self.filed = read_filed(gradebook, unit)
        self._kept = KEPT.read(gradebook, unit)
        self._filings = FILINGS.read(gradebook, unit)
        if self._filings:
            self.finish()

    def file(self, student: str, files: Files, new: Attempt, even_older: bool) -> Outcome:
        """File the latest attempt of a download. Returns what became of it."""
        folder, old = self._folder(student), self.filed.get(student, Attempt())
        latest = self._kept.get(student, {}).get(old.chosen_over, old)
        is_filed = folder.is_dir() and student not in self._filings
        if is_filed and old.lms == new.lms:
            if old.digest == new.digest and not (even_older and old.chosen_over):
                self.filed[student] = stamp(folder, self.sent_again(new, old))
                return Outcome.UNCHANGED
            if latest.digest == new.digest and not even_older:
                place = self._kept_folder(student, old.chosen_over)
                self._kept[student][old.chosen_over] = stamp(place, self.sent_again(new, latest))
                return Outcome.UNCHANGED
            if _is_older(new, latest) and not even_older:
                self.keep(student, files, new)
                return Outcome.OLDER
        self._filings[student] = self._filings.get(student) or self._put_away(student, old)
        self._filings[student] = replace(self._filings[student], replaced=True)
        self.filed[student] = stamp(_write_draft(folder, files), new)
        return Outcome.REPLACED if is_filed else Outcome.NEW

    def keep(self, student: str, files: Files, attempt: Attempt) -> None:
        """Store an earlier attempt, unless it is there already."""
        name = folder_name(attempt)
        place, known = self._kept_folder(student, name), self._kept.setdefault(student, {})
        if name in known and not known[name].withdrawn:
            attempt = self.sent_again(attempt, known[name])
        if not place.exists():
            attempt = stamp(draft := _write_draft(place, files), replace(attempt, stamped=""))
            draft.rename(place)
        known[name] = stamp(place, attempt)

    def sent_again(self, new: Attempt, old: Attempt) -> Attempt:
        """Returns the record of work that has come twice.

        It keeps its first time, unless it was only a draft then. It is late only if it was late then.
        """
        latest = max(new, old, key=lambda attempt: attempt.order)
        is_late = new.late and (old.late or old.order == new.order)
        merged = replace(old, order=latest.order, prefix=latest.prefix, shown_as=latest.shown_as)
        late_after = (old.late_after or new.late_after) if is_late else None
        merged = replace(
            merged, sender=new.sender, title=new.title, late=is_late, late_after=late_after
        )
        if not new.clock:
            return merged
        zone = self._zone or ("" if old.typed else zone_used(old)) or new.zone
        merged = replace(merged, draft=new.draft, due_clock=new.due_clock, zone=zone)
        if old.clock and old.clock < new.clock and not old.draft:
            return merged
        return replace(merged, clock=new.clock, label=new.label)

    def withdraw(self, student: str) -> None:
        """Take back the attempts that were filed under this student but are another's."""
        old = self.filed[student]
        filing = self._put_away(student, old)
        for name, attempt in self._kept.get(student, {}).items():
            if (attempt.lms, attempt.key) == (old.lms, old.key):
                self._kept[student][name] = replace(attempt, withdrawn=True)
        self._filings[student] = replace(filing, replaced=False)
        self.filed[student] = Attempt(withdrawn=True)

    def bring_back(self, student: str, name: str) -> None:
        """Let the attempt in this folder of ``attempts/`` count in place of the one that is filed."""
        old, source = self.filed.get(student, Attempt()), self._kept_folder(student, name)
        chosen = self._kept.get(student, {}).pop(name, None)
        chosen = chosen or Attempt(old.lms, old.key, old.sender, old.title, undated=True)
        _write_draft(self._folder(student), _read(source))
        filing = self._filings[student] = replace(self._put_away(student, old), taken_from=name)
        latest = old.chosen_over or filing.put_away
        # An LMS takes feedback only under the name of the attempt that it holds now.
        chosen = replace(chosen, prefix=old.prefix, shown_as=old.shown_as, due_clock=old.due_clock)
        self.filed[student] = replace(chosen, chosen_over="" if name == latest else latest)

    def finish(self) -> None:
        """Record all that was decided, and then move the folders."""
        gradebook, unit = self.gradebook, self.unit
        FILED.write(gradebook, unit, self.filed)
        LATE_FLAGS.write(gradebook, unit, dict.fromkeys(LATE_FLAGS.read(gradebook, unit)))
        KEPT.write(gradebook, unit, self._kept)
        FILINGS.write(gradebook, unit, self._filings)
        commit(gradebook)
        for student, filing in self._filings.items():
            self._move(student, filing)
        FILINGS.write(gradebook, unit, dict.fromkeys(self._filings))
        commit(gradebook)
        self._filings = {}

    def _move(self, student: str, filing: Filing) -> None:
        """Each step is skipped if it has been done, so this can be repeated after a kill."""
        folder = self._folder(student)
        draft = _draft_of(folder)
        if folder.exists() and (draft.exists() or not filing.replaced):
            place = self._kept_folder(student, filing.put_away)
            if not place.exists():
                shutil.rmtree(copy := _draft_of(place), ignore_errors=True)
                shutil.copytree(folder, copy, symlinks=True).rename(place)
            shutil.rmtree(folder)
        if filing.replaced and draft.exists():
            draft.rename(folder)
        if filing.taken_from not in ("", filing.put_away):
            shutil.rmtree(self._kept_folder(student, filing.taken_from), ignore_errors=True)

    def _put_away(self, student: str, old: Attempt) -> Filing:
        """Returns the plan for moving what is in ``submitted/`` to the other attempts."""
        if not (folder := self._folder(student)).is_dir():
            return Filing()
        name = folder_name(replace(old, digest=digest_of(_read(folder))))
        self._kept.setdefault(student, {})[name] = replace(old, chosen_over="")
        return Filing(name)

    def _folder(self, student: str) -> Path:
        return self.layout.submitted(student, self.unit)

    def _kept_folder(self, student: str, name: str) -> Path:
        private_folder(self.layout.root, ATTEMPTS)
        return kept_folder(self.layout, student, self.unit) / name


def digest_of(files: Files) -> str:
    """Returns a digest of an attempt's files, apart from its time."""
    own = {name: content for name, content in files.items() if name != TIMESTAMP}
    listing = sorted((name, hashlib.sha256(content).hexdigest()) for name, content in own.items())
    return hashlib.sha256(ascii(listing).encode()).hexdigest()[:16]


def _is_older(new: Attempt, old: Attempt) -> bool:
    if new.clock and old.clock and not old.typed:
        return new.clock < old.clock
    return new.order < old.order


def _read(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _draft_of(place: Path) -> Path:
    return place.with_name(f".{place.name}.part")


def _write_draft(place: Path, files: Files) -> Path:
    draft = _draft_of(place)
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    for name, content in files.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(content)
    return draft
