"""Calling an answer for one of our checks, which is judged in the grader's process."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from threading import get_ident
from typing import Any, ClassVar

from firstfit.checks.calling import call
from firstfit.grading.sandbox import values
from firstfit.notebook.engine import wire
from firstfit.notebook.engine.child.kernel import Kernel


@dataclass(frozen=True)
class _Function(values.Handle):
    """One of the instructor's functions, which runs in the grader's process."""

    kernel: ClassVar[Kernel]

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        self.kernel.send("question", values.encode([self.number, args, keywords]))
        error, value = wire.from_client(self.kernel.channel)
        if error:
            raise error
        return _usable(value)


def _usable(value: Any) -> Any:
    """Returns the value with something to call in place of each handle of a function."""
    if isinstance(value, values.Handle) and value.is_function:
        return _Function(value.number, True)
    if type(value) in (list, tuple):
        return type(value)(map(_usable, value))
    return {k: _usable(v) for k, v in value.items()} if type(value) is dict else value


def call_answer(
    kernel: Kernel, name: str, args: dict[str, Any], repeat: int, forbid: Sequence[str]
) -> list[dict[str, Any]]:
    """Returns the fields of each call's ``Outcome``."""
    _Function.kernel = kernel
    switches = _profiler_switches() if forbid else []
    switches.clear()
    with kernel.shell.builtin_trap:
        outcomes = call(kernel.shell.user_ns, name, _usable(args), repeat, forbid)
    replies = [
        vars(o) | {"error": o.error and vars(o.error), "value": values.encode(o.value)}
        for o in outcomes
    ]
    # Each call itself switches the profiler on and off once.
    if forbid and not outcomes[-1].fault and switches.count(get_ident()) != 2 * len(outcomes):
        replies[-1]["used"] = forbid[0]
    return replies


@cache
def _profiler_switches() -> list[int]:
    """Returns a list that gains the thread whenever the profiler, which enforces a ban, is set."""
    switches: list[int] = []

    def note(event: str, _: Any) -> None:
        if event == "sys.setprofile":
            switches.append(get_ident())

    sys.addaudithook(note)
    return switches
