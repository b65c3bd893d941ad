"""The search, as it runs in the student's confined kernel. The grader trusts nothing that it sends."""

import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any, Literal

from firstfit.notebook.engine.child.kernel import Kernel
from firstfit.slips.outlines import Outline
from firstfit.slips.search import search
from firstfit.slips.trials import Probe, Trials, silence

SECONDS = 5.0
"""The processor time for one search. Only slow tests reach it before the count of steps ends."""
MOST_VERSIONS = 3

Statement = tuple[Literal["assert", "score", "other"], str]
"""A statement of a plain test, with its role. The last value of a cell may be its score."""


@dataclass(frozen=True)
class Test:
    setting: str
    """The code, from the cells between the answer and the test, that must run before any part."""
    plain: Sequence[Sequence[Statement]]
    """The test's statements, in groups that can each run alone."""
    points: float
    """What the test is worth."""
    checks: str
    """The source of our checks in it."""
    values: tuple[bytes, ...]
    """The instructor's files of stored values for those checks."""


def find(
    kernel: Kernel,
    answer: str,
    solution: str,
    tests: Sequence[Test],
    read: Collection[str],
    right: Sequence[Outline],
) -> list[dict[str, Any]]:
    """Returns the text and the slips of a few passing versions. ``read`` are the names in use."""
    namespace = kernel.shell.user_ns
    with kernel.shell.builtin_trap, silence():
        probes = [probe for test in tests for probe in _probes(test, namespace)]
        data = [name for name in read if _can_change(namespace.get(name))]
        trials = Trials(namespace, data, probes, SECONDS)
        versions = search(answer, trials, right, solution)[:MOST_VERSIONS]
    return [
        {"text": each.text, "slips": [(line, kind.value) for line, kind in each.slips]}
        for each in versions
    ]


def _can_change(value: Any) -> bool:
    pandas = sys.modules.get("pandas")
    is_table = pandas is not None and isinstance(value, pandas.Series | pandas.DataFrame)
    is_array = type(value).__name__ in ("ndarray", "Generator", "RandomState")
    return is_table or is_array or isinstance(value, list | dict | set)


def _probes(test: Test, namespace: dict[str, Any]) -> list[Probe]:
    probes = [_plain_probe(group, test.points, namespace) for group in test.plain]
    if test.checks:
        from firstfit.checks import stored
        from firstfit.checks.notebook import collect
        from firstfit.checks.probing import probes_of

        checks = collect(test.checks, values=stored.parse(*test.values))
        probes += [probe for check in checks for probe in probes_of(check, namespace)]
    setting = compile(test.setting, "<setting>", "exec")

    def after_setting(probe: Probe) -> float:
        exec(setting, namespace)
        return probe()

    return [partial(after_setting, probe) for probe in probes] if test.setting else probes


def _plain_probe(group: Sequence[Statement], points: float, namespace: dict[str, Any]) -> Probe:
    codes = [(r, compile(text, "<test>", "eval" if r == "score" else "exec")) for r, text in group]
    judged = max(1, sum(role != "other" for role, _ in group))

    def probe() -> float:
        lost = 0.0
        for role, code in codes:
            try:
                value = eval(code, namespace)
            except AssertionError:
                lost += 1
                continue
            is_number = isinstance(value, Real) and not isinstance(value, bool)
            if role == "score" and is_number and points and value < points:
                lost += 1 - max(0.0, value / points)
        return max(0.0, 1 - lost / judged)

    return probe
