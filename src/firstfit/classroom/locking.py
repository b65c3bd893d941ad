"""Letting one command at a time change ``submitted/`` and ``autograded/``."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from firstfit.grading.layout import Layout


@contextmanager
def alone(layout: Layout) -> Iterator[None]:
    """Waits until no other command is collecting, grading or settling in this course."""
    folder = layout.autograded(".", ".")
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".firstfit.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print("Waiting for another run of firstfit to finish.", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
