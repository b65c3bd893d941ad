"""Running a cell of a submission, knowing whether the student or the instructor wrote it."""

import os
import sys
from contextlib import nullcontext
from types import FrameType
from typing import Any, Literal

from ipykernel.compiler import get_file_name

from firstfit.grading.sandbox.child import figures
from firstfit.grading.sandbox.child.guards import Guards
from firstfit.grading.sandbox.child.hardening import hardened
from firstfit.grading.sandbox.protection import Protection
from firstfit.notebook.engine.child.asserts import execute_test
from firstfit.notebook.engine.child.kernel import Kernel

Role = Literal["student", "provided", "test"]
_TIMED_CELL = "<timed exec>"


class _Authors:
    """Tells whose code is publishing an output."""

    def __init__(self, instructors_files: frozenset[str]) -> None:
        self._folder = os.path.join(os.getcwd(), "")
        self._instructors = {self._folder + name for name in instructors_files}
        self._students: set[str] = set()

    def note(self, source: str, role: Role) -> None:
        (self._students if role == "student" else self._instructors).add(get_file_name(source))
        if role == "student" and "%time" in source:
            self._students.add(_TIMED_CELL)

    def origin(self) -> str:
        """Returns ``student`` if the nearest code that is not a library's is the student's."""
        frame: FrameType | None = sys._getframe(1)
        while frame and (file := frame.f_code.co_filename) not in self._instructors:
            is_function = frame.f_code.co_name != "<module>"
            if file.startswith(self._folder) or (is_function and file in self._students):
                return "student"
            frame = frame.f_back
        return ""


_watch: tuple[Guards, _Authors] | None = None


def protect(kernel: Kernel, protection: Protection) -> None:
    """Guard the plain tests among the cells that follow."""
    global _watch
    _watch = Guards(kernel.shell, protection), _Authors(protection.files)


async def execute(kernel: Kernel, source: str, role: Role, is_shown: bool) -> dict[str, Any]:
    """Returns the fields of an ``Execution``, whose ``extra`` is true if a test was tampered with."""
    figures.settle()
    figures.is_wanted = is_shown or role == "test"
    kernel.outputs.take()  # Anything that an answer displayed during a check.
    if not _watch:
        return await kernel.execute(source)
    guards, authors = _watch
    authors.note(source, role)
    kernel.outputs.origin = authors.origin if role == "test" else str
    if role == "student":
        return await kernel.execute(source)
    guards.undo_students_changes()
    with hardened(kernel.shell, guards) if role == "test" else nullcontext():
        shows_values = role == "test" and is_shown
        reply = await (execute_test(kernel, source) if shows_values else kernel.execute(source))
    return {**reply, "extra": guards.accept_instructors_changes()}
