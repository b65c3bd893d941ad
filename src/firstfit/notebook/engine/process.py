"""One kernel's process as its client sees it: a channel and a clock."""

import json
import os
import select
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from firstfit.notebook.engine import wire
from firstfit.notebook.engine.launcher import Launcher
from firstfit.words import count

MOST_REPLY_BYTES = 64 << 20
TICK = 0.1


class Stopped(Exception):
    """A request did not finish. ``reason`` completes a sentence that starts "The cell"."""

    def __init__(self, kind: Literal["timeout", "crash"], reason: str = "stopped Python") -> None:
        super().__init__(reason)
        self.kind, self.reason = kind, reason


def garbled() -> Stopped:
    """Returns the error for a reply that our own code would never have sent."""
    return Stopped("crash", "sent back a reply that makes no sense")


class Process:
    def __init__(self, launcher: Launcher) -> None:
        self.channel = launcher.connect()
        self.channel.setblocking(False)
        self.pid = 0
        self._buffer = bytearray()
        self.allow(float("inf"))
        try:
            self.pid = self.receive()[1]
        except Stopped:
            self.channel.close()
            raise launcher.failure() from None

    @classmethod
    def in_folder(cls, launcher: Launcher, folder: Path) -> "Process":
        """Returns a process that is ready to run a notebook from ``folder``."""
        process = cls(launcher)
        process.enter(folder)
        return process

    def enter(self, folder: Path) -> None:
        self.send(
            ("firstfit.notebook.engine.child.kernel:enter", {"folder": str(folder.resolve())})
        )
        kind, reply = self.receive()
        if kind != "done":
            self.close()
            raise OSError(f"A kernel cannot work in {folder}: {reply}")

    def allow(self, seconds: float) -> None:
        """Start the clock for the requests that follow."""
        self.seconds, self.began = seconds, time.monotonic()

    def spent(self) -> float:
        """Returns the seconds on the clock."""
        return time.monotonic() - self.began

    def send(self, message: Any) -> None:
        unsent = memoryview(wire.to_kernel(message))
        while unsent:
            try:
                unsent = unsent[self.channel.send(unsent) :]
            except BlockingIOError:
                self.wait(to_write=True)
            except OSError:
                raise Stopped("crash") from None

    def receive(self) -> tuple[str, Any]:
        """Returns the next message's kind and value."""
        start = wire.HEADER.size
        self._fill(start)
        end = start + wire.HEADER.unpack_from(self._buffer)[0]
        if end > MOST_REPLY_BYTES:
            raise Stopped("crash", "sent back too much data")
        self._fill(end)
        payload = self._buffer[start:end]
        del self._buffer[:end]
        try:
            kind, value = json.loads(payload)
        except (ValueError, TypeError, RecursionError):
            raise garbled() from None
        return kind, value

    def _fill(self, length: int) -> None:
        while len(self._buffer) < length:
            self.wait(to_write=False)
            try:
                chunk = self.channel.recv(1 << 17)
            except OSError:
                chunk = b""
            if not chunk:
                raise Stopped("crash")
            self._buffer += chunk

    def wait(self, to_write: bool) -> None:
        """Wait until the channel is ready. Raises ``Stopped`` when a limit is passed."""
        watched = ([], [self.channel]) if to_write else ([self.channel], [])
        while not any(select.select(*watched, [], TICK)):
            self.check_time()

    def check_time(self) -> None:
        if self.spent() > self.seconds:
            raise Stopped("timeout", f"was still running after {count(self.seconds, 'second')}")

    def finish_cell(self) -> None:
        """Raises ``Stopped`` if the cell that has just ended passed a limit."""

    def interrupt(self) -> None:
        self._signal(signal.SIGINT)

    def close(self) -> None:
        self._signal(getattr(signal, "SIGKILL", signal.SIGTERM))
        self.channel.close()

    def _signal(self, number: int) -> None:
        with suppress(OSError):
            (os.killpg if hasattr(os, "fork") else os.kill)(self.pid, number)
