"""Running a function in a process of its own, where it cannot hurt the notebook's kernel.

An edited answer can crash NumPy, fill the memory or stay in compiled code that nothing interrupts.
"""

import os
import pickle
import select
import signal
import subprocess
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

_MORE_BYTES = 256 << 20
_MOST_BYTES_OF_TEXT = 4096
_RUN_PICKLE = (
    "import pickle, sys; sys.stdout.buffer.write(pickle.load(sys.stdin.buffer)().encode())"
)


def text_from(function: Callable[[], str], seconds: float) -> str:
    """Returns what the function returns, or nothing if it fails or takes longer than this."""
    try:
        run = _in_a_fork if hasattr(os, "fork") else _in_a_new_python
        return run(function, seconds).decode(errors="replace")
    except (OSError, subprocess.SubprocessError, pickle.PickleError, TypeError, ValueError):
        return ""


def _in_a_fork(function: Callable[[], str], seconds: float) -> bytes:
    reading, writing = os.pipe()
    with open(reading, "rb", buffering=0) as pipe, open(writing, "wb", buffering=0) as end:
        # Python warns that a fork of a process with threads may hang. This one is killed if it does.
        with warnings.catch_warnings(action="ignore"):
            child = os.fork()
        if not child:
            _serve(function, writing, seconds)
        try:
            end.close()
            is_ready = select.select([pipe], [], [], seconds)[0]
            return pipe.read(_MOST_BYTES_OF_TEXT) if is_ready else b""
        finally:
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _serve(function: Callable[[], str], descriptor: int, seconds: float) -> NoReturn:
    try:
        import resource

        import psutil

        signal.signal(signal.SIGALRM, signal.SIG_DFL)  # It ends even if the kernel is killed first.
        signal.setitimer(signal.ITIMER_REAL, 2 * seconds)
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        room = psutil.Process().memory_info().vms + _MORE_BYTES
        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, room)):
            with suppress(ValueError, OSError):  # The system's own limit is lower already.
                resource.setrlimit(kind, (most, most))
        os.write(descriptor, function().encode()[:_MOST_BYTES_OF_TEXT])
    finally:
        os._exit(0)


def _in_a_new_python(function: Callable[[], str], seconds: float) -> bytes:
    """Windows cannot fork. Starting Python takes a good part of the time there."""
    import cloudpickle

    command, given = [sys.executable, "-P", "-c", _RUN_PICKLE], cloudpickle.dumps(function)
    ran = subprocess.run(command, input=given, capture_output=True, timeout=seconds, check=True)
    return bytes(ran.stdout)
