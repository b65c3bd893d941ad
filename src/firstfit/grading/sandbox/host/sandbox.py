"""Starting the warm parent, and asking it for students' processes."""

import os
import pickle
import shutil
import site
import socket
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from platformdirs import user_cache_dir

from firstfit.errors import CourseError
from firstfit.grading.sandbox.limits import Limits

GONE = "The process that starts students' code has stopped. Grade again."
_THREADS = ("OMP", "OPENBLAS", "MKL", "NUMEXPR")
ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in _THREADS}
_KEPT = ("LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "TZ")


def refusal(reason: str) -> CourseError:
    return CourseError(
        f"Students' code cannot be confined here: {reason}. Grade on Linux 5.13 or later or, "
        "if you trust every submission with your own account, use `firstfit grade --unconfined`."
    )


def require_support(confined: bool) -> None:
    if not hasattr(os, "fork"):
        raise CourseError(
            "Grading cannot run on Windows itself, even with --unconfined. Run it under WSL 2."
        )
    if confined and sys.platform != "linux":
        raise refusal("this system is not Linux")
    if confined:
        from firstfit.grading.sandbox.confine import obstacle

        if reason := obstacle():
            raise refusal(reason)


class Sandbox:
    """Starts loading at once. Forked copies of this object share the one parent.

    The parent ends its children and removes their scratch folders when the last copy closes,
    which also happens when the grader is killed.
    """

    def __init__(self, confined: bool = True) -> None:
        require_support(confined)
        self.confined = confined
        self.folder = tempfile.mkdtemp(prefix="firstfit-")
        self._control, theirs = socket.socketpair()
        module = "firstfit.grading.sandbox.parent"
        with theirs:
            self._parent = subprocess.Popen(
                [sys.executable, "-P", "-m", module, str(theirs.fileno()), self.folder],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                cwd=self.folder,
                env=({} if confined else dict(os.environ)) | self._environment(),
                start_new_session=True,
            )
        self._warmed = False

    def _environment(self) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in _KEPT if name in os.environ},
            **ONE_THREAD,
            "PATH": os.pathsep.join(
                [str(Path(sys.executable).parent), "/usr/local/bin", os.defpath]
            ),
            "HOME": self.folder,
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONHASHSEED": "0",
            "PYTHONBREAKPOINT": "0",
            "PYTHONUTF8": "1",
            "LANG": "C.UTF-8",
            "MPLBACKEND": "module://matplotlib_inline.backend_inline",
            "MPLCONFIGDIR": user_cache_dir("firstfit"),
            "JOBLIB_MULTIPROCESSING": "0",
            "NBGRADER_EXECUTION": "autograde",
        }

    def warm(self, limits: Limits, modules: Sequence[str], rehearse: bool = False) -> None:
        """Have the parent import ``modules`` and, with ``rehearse``, try out pandas and pyplot."""
        self._warmed = True
        limits = replace(limits, secret=(*limits.secret, self.folder))
        payload = pickle.dumps((limits, self.confined, modules, rehearse))
        self._control.sendall(struct.pack("!I", len(payload)) + payload)

    def fork(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                socket.send_fds(self._control, [b"."], [theirs.fileno()])
            except ConnectionError:
                raise CourseError(GONE) from None
        return ours

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._control.close()
        if not self._warmed:
            self._parent.kill()
        self._parent.wait()
        remove_folder(self.folder)


def remove_folder(folder: str) -> None:
    """Remove a scratch folder, however deep it is and whatever modes were left in it."""
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.path.exists(folder):
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], check=False, stderr=subprocess.DEVNULL)
