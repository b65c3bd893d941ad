"""The folder in which a student's kernel works."""

import errno
import glob
import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from firstfit.grading.sandbox.limits import FILES, MB
from firstfit.notebook.engine.launcher import remove_folder

Files = Mapping[str, bytes | Path]
"""By name: the content of a student's file, or the path of an instructor's."""


def put_files(folder: Path, files: Files) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # The instructor's go first, in case a student has a file where they have a folder.
    for name, content in sorted(files.items(), key=lambda item: isinstance(item[1], bytes)):
        with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, bytes):
                (folder / name).write_bytes(content)
            else:
                shutil.copyfile(content, folder / name)
                (folder / name).chmod(content.stat().st_mode & 0o111 | 0o644)


class Scratch:
    """``root`` is the kernel's home and temporary folder. The notebook's files are in ``work``."""

    def __init__(self, parent: str, files: Files) -> None:
        self.root = tempfile.mkdtemp(dir=parent)
        self.work = Path(self.root, "work")
        put_files(self.work, files)
        found = {name: (self.work / name).stat() for name in files if (self.work / name).is_file()}
        self.times = {name: status.st_mtime_ns for name, status in found.items()}
        self._given_bytes = sum(status.st_size for status in found.values())
        self._most_files = FILES + 2 * len(files)

    def is_over(self, most_bytes: int, pids: Sequence[int]) -> bool:
        """Returns whether too much has been written, counting deleted files that are still open."""
        sizes: dict[int, int] = {}
        folders = [self.root]
        while folders and len(sizes) <= self._most_files:
            try:
                for entry in os.scandir(folders.pop()):
                    sizes[entry.inode()] = entry.stat(follow_symlinks=False).st_size
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:  # A folder made too deep or too private to measure.
                return True
        for link in (link for pid in pids for link in glob.glob(f"/proc/{pid}/fd/*")):
            with suppress(OSError):
                if not (status := os.stat(link)).st_nlink:
                    sizes[status.st_ino] = status.st_size
        written = sum(sizes.values()) - self._given_bytes
        return written > most_bytes or len(sizes) > self._most_files

    def remove(self) -> None:
        """Raises if the disk was full through no fault of the submission, which may have failed."""
        was_full = shutil.disk_usage(self.root).free < MB
        remove_folder(self.root)
        if was_full and shutil.disk_usage(os.path.dirname(self.root)).free < 16 * MB:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), self.root)
