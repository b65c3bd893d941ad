"""One student's process as the judge sees it: a channel, a scratch folder, and limits to enforce."""

import errno
import glob
import os
import pickle
import select
import shutil
import signal
import socket
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import psutil

from firstfit.errors import CourseError
from firstfit.grading.sandbox import wire
from firstfit.grading.sandbox.host.sandbox import GONE, Sandbox, refusal, remove_folder
from firstfit.grading.sandbox.limits import FILES, MB, REPLY_BYTES, THREADS, Limits

Files = Mapping[str, bytes | Path]
_TICK = 0.1
# However busy the machine is, a step ends after this many times its limit.
_PATIENCE = 20


class Stopped(Exception):
    """The process is gone. ``kind`` is ``timeout`` or ``crash``, and ``reason`` ends a sentence."""

    def __init__(self, kind: Literal["timeout", "crash"], reason: str) -> None:
        super().__init__(reason)
        self.kind, self.reason = kind, reason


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


class Process:
    """Time is processor time plus time asleep, so that waiting for a busy machine is free."""

    def __init__(self, nursery: Sandbox, limits: Limits, files: Files) -> None:
        self._limits = limits
        self._scratch = tempfile.mkdtemp(dir=nursery.folder)
        put_files(Path(self._scratch, "work"), files)
        self._given = sum(
            len(c) if isinstance(c, bytes) else c.stat().st_size for c in files.values()
        )
        self._most_files = FILES + 2 * len(files)
        self._channel = nursery.fork()
        self._channel.sendall(wire.frame(pickle.dumps(self._scratch)))
        greeting, descriptors, *_ = socket.recv_fds(self._channel, 4096, 1)
        if not greeting:
            raise CourseError(GONE)
        kind, self._pid = wire.unpack(greeting[wire.HEADER.size :])
        if kind != "started":
            raise refusal(self._pid)
        self._channel.setblocking(False)
        self._poll = select.poll()
        self._listener = None
        if descriptors:
            from seccompy.notify import Listener

            self._listener = Listener(descriptors[0])
            self._poll.register(descriptors[0], select.POLLIN)
        self._leader = psutil.Process(self._pid)
        self._alone = nursery.confined
        self._buffer = bytearray()
        self._inspected = self._next_count = time.monotonic()
        self.allow(limits.cell_seconds)

    def allow(self, seconds: float) -> None:
        """Start the clock for the steps that follow."""
        self._seconds, self._asleep = seconds, 0.0
        self._began = time.monotonic()
        self._baseline: float | None = None

    def send(self, message: Any) -> None:
        unsent = memoryview(wire.frame(pickle.dumps(message)))
        while unsent:
            try:
                unsent = unsent[self._channel.send(unsent) :]
            except BlockingIOError:
                self._wait(select.POLLOUT)
            except OSError:
                raise Stopped("crash", "stopped Python") from None

    def receive(self) -> tuple[str, Any]:
        buffer, start = self._buffer, wire.HEADER.size
        while len(buffer) < start or len(buffer) < (
            end := start + wire.HEADER.unpack_from(buffer)[0]
        ):
            if len(buffer) >= start and end > REPLY_BYTES:
                raise Stopped("crash", "sent back too much data")
            self._wait(select.POLLIN)
            try:
                chunk = self._channel.recv(1 << 17)
            except OSError:
                chunk = b""
            if not chunk:
                raise Stopped("crash", "stopped Python")
            buffer += chunk
        payload = bytes(buffer[start:end])
        del buffer[:end]
        return wire.unpack(payload)

    def out_of_memory(self) -> Stopped:
        return Stopped("crash", f"needed more than {self._limits.memory_mb} MB of memory")

    def check_disk(self, group: Sequence[psutil.Process] = ()) -> None:
        """Also called between statements, so that the one which wrote too much gets the blame."""
        if (began := time.monotonic()) < self._next_count:
            return
        if self._over_disk(group):
            raise Stopped("crash", f"wrote more than {self._limits.disk_mb} MB or {FILES:,} files")
        if (took := time.monotonic() - began) > _TICK / 2:  # There are very many files.
            self._next_count = began + 4 * took

    def close(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, signal.SIGKILL)
        self._channel.close()
        if self._listener:
            self._listener.close()
        full = shutil.disk_usage(self._scratch).free < MB
        remove_folder(self._scratch)
        # Unless the submission filled the disk itself, its code may have failed through no fault.
        if full and shutil.disk_usage(os.path.dirname(self._scratch)).free < 16 * MB:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), self._scratch)

    def _wait(self, event: int) -> None:
        self._poll.register(self._channel, event)
        while True:
            ready = dict(self._poll.poll(_TICK * 1000))
            if time.monotonic() - self._inspected >= _TICK:
                self._inspect(quiet=not ready)
            if self._listener and (asked := ready.get(self._listener.fileno())):
                if asked & select.POLLIN:
                    self._rule_on_new_task()
                elif self._channel.fileno() not in ready:
                    raise Stopped("crash", "stopped Python")
            if self._channel.fileno() in ready:
                return

    def _group(self) -> list[psutil.Process]:
        group = [self._leader]
        for pid in () if self._alone else psutil.pids():
            with suppress(OSError, psutil.Error):
                if pid != self._pid and os.getpgid(pid) == self._pid:
                    group.append(psutil.Process(pid))
        return group

    def _rule_on_new_task(self) -> None:
        from seccompy.notify import RespFlag

        assert self._listener
        self._alone = False
        with suppress(OSError):  # The asker has died since.
            request = self._listener.recv()
            group, threads = self._group(), 0
            for member in group:
                with suppress(psutil.Error):
                    threads += member.num_threads()
            if len(group) < self._limits.processes and threads < THREADS:
                self._listener.respond(request.id, flags=RespFlag.CONTINUE)
            else:
                self._listener.respond(request.id, error=errno.EAGAIN)

    def _inspect(self, quiet: bool) -> None:
        used, memory = time.thread_time(), 0
        group, states = self._group(), {}
        for member in group:
            with suppress(psutil.Error), member.oneshot():
                used += sum(member.cpu_times()[:4])
                # Forked processes share pages, which are counted once.
                sizes = member.memory_info() if len(group) == 1 else member.memory_full_info()
                memory += getattr(sizes, "pss", sizes.rss)
                states[member.pid] = member.status()
        if states.get(self._pid, psutil.STATUS_ZOMBIE) == psutil.STATUS_ZOMBIE:
            raise Stopped("crash", "stopped Python")
        if quiet and not {psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP} & {*states.values()}:
            self._asleep += _TICK
        if self._baseline is None:
            self._baseline = used
        spent = max(
            used - self._baseline, self._asleep, (time.monotonic() - self._began) / _PATIENCE
        )
        if spent > self._seconds:
            raise Stopped("timeout", f"was still running after {self._seconds:g} seconds")
        if memory > self._limits.memory_mb * MB:
            raise self.out_of_memory()
        self.check_disk(group)
        self._inspected = time.monotonic()

    def _over_disk(self, group: Sequence[psutil.Process]) -> bool:
        sizes: dict[int, int] = {}
        folders = [self._scratch]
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
        for member in group:
            for link in glob.glob(f"/proc/{member.pid}/fd/*"):
                with suppress(OSError):
                    if not (status := os.stat(link)).st_nlink:  # Deleted, but still open.
                        sizes[status.st_ino] = status.st_size
        too_large = sum(sizes.values()) - self._given > self._limits.disk_mb * MB
        return too_large or len(sizes) > self._most_files
