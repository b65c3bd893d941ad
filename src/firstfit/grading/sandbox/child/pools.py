"""Lets ``multiprocessing`` work in confinement, which refuses the files that its locks are kept in."""

import ctypes
import mmap
import multiprocessing
import os
from multiprocessing import synchronize
from types import SimpleNamespace
from typing import Any

_SEMAPHORE_BYTES = 64


def allow_pools(processes: int) -> None:
    """Keep each lock in memory that only forks share, and fit a default pool to ``processes``."""
    module: Any = synchronize
    real, libc, kept = module._multiprocessing.SemLock, ctypes.CDLL(None), []

    def lock(kind: int, value: int, most: int, *_: Any) -> Any:
        kept.append(ctypes.c_char.from_buffer(mmap.mmap(-1, _SEMAPHORE_BYTES)))
        libc.sem_init(ctypes.byref(kept[-1]), 1, value)
        return real._rebuild(ctypes.addressof(kept[-1]), kind, most, None)

    module._multiprocessing = SimpleNamespace(SemLock=lock)
    multiprocessing.context._default_context._default_context = multiprocessing.get_context("fork")  # type: ignore[attr-defined]
    cores = max(1, min(os.cpu_count() or 1, processes // 4))
    os.cpu_count = lambda: cores
    if hasattr(os, "process_cpu_count"):
        os.process_cpu_count = os.cpu_count
