"""Reading a zip that strangers helped to make."""

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from pathvalidate import sanitize_filename

from firstfit.errors import CourseError

MAX_FILES = 100_000
MAX_BYTES = 8 * 10**9
MAX_ATTEMPT_BYTES = 200 * 10**6
MAX_DEPTH = 12

Files = dict[str, bytes]
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)


def open_zip(path: Path) -> zipfile.ZipFile:
    if not path.is_file():
        hint = " Give the zip itself, as it was downloaded." if path.is_dir() else ""
        raise CourseError(f"There is no file {path}.{hint}")
    try:
        # Many tools write names in UTF-8 without saying so.
        with suppress(UnicodeDecodeError):
            return zipfile.ZipFile(path, metadata_encoding="utf-8")
        return zipfile.ZipFile(path)
    except DAMAGE as error:
        raise CourseError(f"{path} is not a whole zip file. Download it again.") from error


def entries(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Returns the files with their names, once the zip's table of contents is found to be safe."""
    listed, name = archive.infolist(), archive.filename
    if len(listed) > MAX_FILES or sum(entry.file_size for entry in listed) > MAX_BYTES:
        limit = f"{MAX_FILES:,} files or {MAX_BYTES // 10**9} GB"
        raise CourseError(f"{name} unpacks to more than {limit}. Nothing was collected.")
    files = []
    for entry in listed:
        path = entry.filename.replace("\\", "/")
        parts, kind = path.split("/"), stat.S_IFMT(entry.external_attr >> 16)
        fault = ""
        if ".." in parts or re.match("/|[A-Za-z]:/", path):
            fault = "a path that leads out of its folder"
        elif kind not in (0, stat.S_IFREG, stat.S_IFDIR):
            fault = "a link or a device"
        elif entry.flag_bits & 1:
            fault = "a file locked by a password"
        if fault:
            raise CourseError(f"{name} holds {fault}, {path!r}. Nothing was collected.")
        if parts[-1] and not ({"__MACOSX", ".DS_Store", "Thumbs.db"} & {*parts}):
            files.append((path, entry))
    return files


def unpack(archive: zipfile.ZipFile, named: Iterable[tuple[str, zipfile.ZipInfo]]) -> Files:
    """Returns one attempt's files under safe names. A zip among them is opened, if it is sound."""
    named = list(named)
    room = MAX_ATTEMPT_BYTES - sum(entry.file_size for _, entry in named)
    if room < 0:
        raise CourseError(f"it unpacks to more than {MAX_ATTEMPT_BYTES // 10**6} MB")
    files: Files = {}
    taken = {"timestamp.txt": False}
    for name, entry in named:
        try:
            content = _read(archive, entry)
        except DAMAGE as error:
            raise CourseError(f"{name!r} is damaged in the zip. Download it again") from error
        inner = _inner(content, room) if name.lower().endswith(".zip") else []
        room -= sum(len(content) for _, content in inner)
        for path, each in inner or [(name, content)]:
            files[_free_name(path, taken)] = each
    return files


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Asking for a size keeps memory bounded when the table of contents understates it.
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _inner(content: bytes, room: int) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = entries(archive)
            if len(listed) > MAX_FILES // 100 or sum(e.file_size for _, e in listed) > room:
                return []
            return [(name, _read(archive, entry)) for name, entry in listed]
    except (*DAMAGE, CourseError, ValueError, OSError):
        return []


def _free_name(name: str, taken: dict[str, bool]) -> str:
    """Returns a path that is valid on every system and clashes with none in ``taken``, in any case.

    ``taken`` says of each path whether it is a folder. It starts with ``timestamp.txt``, so that
    students cannot date their own work.
    """
    parts = [part for part in name.split("/") if part not in ("", ".")][-MAX_DEPTH:] or ["file"]
    path = PurePosixPath()
    for depth, part in enumerate(parts, 1):
        is_folder, given = depth < len(parts), PurePosixPath(part)
        stem = sanitize_filename(given.stem, "_", max_len=120).rstrip(". ") or "_"
        suffix = sanitize_filename(given.suffix[:20], "_").rstrip(". ")
        free, copy = path / (stem + suffix), 1
        while (key := str(free).casefold()) in taken and not (is_folder and taken[key]):
            copy += 1
            free = path / f"{stem} ({copy}){suffix}"
        path, taken[key] = free, is_folder
    return str(path)
