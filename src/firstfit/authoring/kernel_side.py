"""The parts of proving and of working out values that run in the kernel."""

import copy
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import lru_cache, partial
from typing import Any

from firstfit.authoring import claims
from firstfit.authoring.samples import Sample, place
from firstfit.checks import stored
from firstfit.checks.calling import OutOfTime, call
from firstfit.checks.judge import Runs, run_cases
from firstfit.checks.model import Case, Check, Outcome, Verdict
from firstfit.checks.notebook import collect, collecting, judge_here, time_limit
from firstfit.checks.plain import to_plain
from firstfit.errors import CourseError
from firstfit.notebook.engine.child.kernel import Kernel

_values: dict[str, Any] = {}


def use_values(kernel: Kernel, values: stored.Values) -> None:
    """Give these stored values to the checks that ``try_answer`` runs."""
    _values.update(values)


async def try_answer(
    kernel: Kernel,
    answer: str,
    tests: tuple[str, ...],
    seed: int,
    visible: bool,
    hidden: bool,
    seconds: float,
) -> dict[str, Any]:
    """Returns the fields of the answer's ``Verdict``: its first failure, or else a pass."""
    verdict = Verdict("", "passed", "")
    async with _answered(kernel, answer) as names:
        if kernel.error is not None:
            verdict = Verdict("", "error", f"Its cell stops with {kernel.error!r}.")
        for check in _checks(tests, seed):
            if verdict.passed and (hidden if check.hidden else visible):
                verdict = judge_here(check, names, seconds)
    return vars(verdict)


@lru_cache(4)
def _checks(tests: tuple[str, ...], seed: int) -> list[Check]:
    return [check for test in tests for check in collect(test, seed, _values)]


@asynccontextmanager
async def _answered(kernel: Kernel, answer: str) -> AsyncIterator[dict[str, Any]]:
    """Yields the notebook's names after the answer's cell, and then puts them back as they were."""
    names = kernel.shell.user_ns
    before = dict(names)
    await kernel.execute(answer)
    try:
        yield names
    finally:
        names.clear()
        names.update(before)


async def work_out(
    kernel: Kernel, unit: str, test: str, wrong: Sequence[Sample], seconds: float
) -> dict[str, Any]:
    """Returns the entries for a test cell's checks, and the index of each answer that they name."""
    with collecting() as checks:
        await kernel.execute(test)
    if kernel.error is not None:
        raise kernel.error
    reply: dict[str, Any] = {"visible": {}, "hidden": {}, "named": []}
    for written in checks:
        rights = [_right(written, case, kernel.shell.user_ns) for case in written.cases]
        check = stored.complete(written, {stored.key(written): stored.entry(rights, [])})
        trials = [
            claims.trial_of(sample, check, await _runs(kernel, unit, sample, check, seconds))
            for sample in wrong
            if sample.name == check.name
        ]
        found = claims.mistakes(check, trials)
        reply["named"] += [wrong.index(sample) for sample, _ in found]
        if found or written.lacks_right_values:
            entry = stored.entry(rights, [mistake for _, mistake in found])
            reply["hidden" if check.hidden else "visible"][stored.key(check)] = entry
    return reply


def _right(check: Check, case: Case, names: dict[str, Any]) -> Any:
    """Returns the model solution's result for a case that needs it, and otherwise ``...``."""
    if not check.lacks_right_values or case.right is not ...:
        return ...
    if case.is_random or not case.args:
        raise CourseError("a case with an rng or with no arguments needs a rule or a right value")
    result = _as_right(names[check.name](*copy.deepcopy(list(case.args.values()))))
    if not claims.has_only_values(result):
        raise CourseError(f"{check.name} returns something that no check can compare")
    return result


def _as_right(result: Any) -> Any:
    """Returns the result as plain data, except that its tuples and sets stay what they are."""
    if isinstance(result, set | frozenset):
        return set(map(_as_right, result))
    if isinstance(result, dict):
        return dict(zip(to_plain(result), map(_as_right, result.values())))
    if isinstance(result, list | tuple):
        return (list if isinstance(result, list) else tuple)(map(_as_right, result))
    return claims.storable(to_plain(result))


async def _runs(kernel: Kernel, unit: str, sample: Sample, check: Check, seconds: float) -> Runs:
    async with _answered(kernel, sample.source) as names:
        if kernel.error is not None and sample.hint:
            raise CourseError(f"{place(unit, sample)} stops with {kernel.error!r}")
        with suppress(OutOfTime), time_limit(seconds):
            return run_cases(check, partial(call, names, check.name))
    return [[Outcome(fault="timeout")] for _ in check.cases]
