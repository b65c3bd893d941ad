"""The part of a ``Bench`` that runs in the kernel."""

from functools import lru_cache
from typing import Any

from firstfit.checks.model import Check, Verdict
from firstfit.checks.notebook import collect, judge_here
from firstfit.notebook.engine.child.kernel import Kernel


async def try_answer(
    kernel: Kernel,
    answer: str,
    tests: tuple[str, ...],
    seed: int,
    visible: bool,
    hidden: bool,
    seconds: float,
) -> dict[str, Any]:
    """Returns the fields of the answer's ``Verdict``, and leaves the notebook's names as they were."""
    names = kernel.shell.user_ns
    before, verdict = dict(names), Verdict("", "passed", "")
    await kernel.execute(answer)
    if kernel.error is not None:
        verdict = Verdict("", "error", f"Its cell stops with {kernel.error!r}.")
    for check in _checks(tests, seed):
        if verdict.passed and (hidden if check.hidden else visible):
            verdict = judge_here(check, names, seconds)
    names.clear()
    names.update(before)
    return vars(verdict)


@lru_cache(4)
def _checks(tests: tuple[str, ...], seed: int) -> list[Check]:
    return [check for test in tests for check in collect(test, seed)]
