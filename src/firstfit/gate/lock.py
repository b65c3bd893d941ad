"""``release.lock``: what ``firstfit release`` checked and wrote, and what it made that from.

Making a release takes nbgrader and a run of the solution. With this record, a release is known to
be sound from its digests alone.
"""

import ast
import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from fnmatch import fnmatch
from pathlib import Path

from firstfit import course
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.gate.secrets import Markers
from firstfit.notebook import ipynb

LOCK = "release.lock"
CONFIG = "nbgrader_config.py"
_RELEASE_SETTING = re.compile(
    r"\.(Clear|IncludeHeader|InstantiateTests|LockCells|CourseDirectory\.ign)"
)


@dataclass(frozen=True)
class Settings:
    """What the gate needs from nbgrader's configuration. Paths start at the course's root."""

    source: str = "source/{unit}"
    release: str = "release/{unit}"
    markers: Markers = Markers()
    ignore: tuple[str, ...] = ()
    """Patterns of the names in a source folder that are never released."""
    included: tuple[str, ...] = ()
    """The files that can go into every release: a header, a footer and templates of tests."""

    def source_folder(self, root: Path, unit: str) -> Path:
        return root / self.source.replace("{unit}", unit)

    def release_folder(self, root: Path, unit: str) -> Path:
        return root / self.release.replace("{unit}", unit)

    def files_in(self, folder: Path) -> dict[str, Path]:
        """Returns the files that are neither clutter nor ignored, by their path in ``folder``."""
        found = {path.relative_to(folder): path for path in sorted(folder.rglob("*"))}
        return {
            name.as_posix(): path
            for name, path in found.items()
            if path.is_file() and not course.is_clutter(name) and not self.ignores(name)
        }

    def ignores(self, path: Path) -> bool:
        return any(fnmatch(part, pattern) for part in path.parts for pattern in self.ignore)


@dataclass(frozen=True)
class Seal:
    """One unit's release."""

    source: str
    """One digest of all that the release was made from."""
    files: dict[str, str]
    """The digest of each file, by its path in the unit's release folder."""
    samples: str = ""
    """The digest of the sample answers, from which its hints were made."""


@dataclass(frozen=True)
class Lock:
    settings: Settings = Settings()
    units: dict[str, Seal] = field(default_factory=dict)


def read_lock(root: Path) -> Lock:
    """Returns the course's lock. One that is missing or damaged vouches for no unit."""
    try:
        stored = json.loads((root / LOCK).read_bytes())
        given = stored["settings"]
        markers = Markers(*map(tuple, given["markers"]))
        lists = tuple(given["ignore"]), tuple(given["included"])
        seals = {unit: Seal(**seal) for unit, seal in stored["units"].items()}
        return Lock(Settings(given["source"], given["release"], markers, *lists), seals)
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return Lock()


def write_lock(root: Path, lock: Lock) -> None:
    text = json.dumps({"format": 1, **asdict(lock)}, indent=1, sort_keys=True)
    write_whole(root / LOCK, text + "\n")


def source_digest(root: Path, settings: Settings, unit: str) -> str:
    """Returns a digest that changes when the unit's release would, or when its secrets do."""
    paths = settings.files_in(settings.source_folder(root, unit))
    paths |= {f"/{name}": root / name for name in settings.included if (root / name).is_file()}
    paths.pop(course.CHECK_VALUES, None)  # It is worked out from the rest.
    files = digests({name: path.read_bytes() for name, path in paths.items()})
    facts = [files, _release_settings(root / CONFIG)]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def samples_digest(root: Path, unit: str) -> str:
    """Returns a digest of the unit's sample answers, or nothing if it has none."""
    path = course.samples(root, unit)
    return digests({"": path.read_bytes()})[""] if path.is_file() else ""


def _release_settings(config: Path) -> list[str]:
    """Returns the statements that shape a release. Other settings may change freely."""
    try:
        text = config.read_text("utf-8-sig")
        statements = [ast.get_source_segment(text, node) or "" for node in ast.parse(text).body]
    except (OSError, SyntaxError, ValueError):
        return []
    return list(filter(_RELEASE_SETTING.search, statements))


def digests(files: Mapping[str, bytes]) -> dict[str, str]:
    """Returns a digest of each file. Running a notebook, or git's line endings, do not change it."""
    return {name: hashlib.sha256(_essence(name, data)).hexdigest() for name, data in files.items()}


def _essence(name: str, content: bytes) -> bytes:
    if name.endswith(".ipynb"):
        with suppress(CourseError):
            cells = [
                (
                    cell["cell_type"],
                    cell["source"],
                    ipynb.grading(cell),
                    cell.get("attachments") or {},
                )
                for cell in ipynb.parse(content, name)["cells"]
                if cell["source"] or ipynb.grading(cell) or cell.get("attachments")
            ]
            return json.dumps(cells, sort_keys=True).encode()
    return content.replace(b"\r\n", b"\n")
