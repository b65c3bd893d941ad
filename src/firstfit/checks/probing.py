"""A check as tests for the search for a slip, which runs them on many versions of an answer."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from firstfit.checks.calling import call
from firstfit.checks.judge import is_faultless, judge
from firstfit.checks.model import Caller, Case, Check
from firstfit.slips.trials import Probe


def probes_of(check: Check, namespace: Mapping[str, Any]) -> list[Probe]:
    """Returns a probe for each case, and one for the use of ``rng`` if a case has one."""
    caller = partial(call, namespace, check.name, forbid=check.forbid)
    probes: list[Probe] = [partial(_on_case, check, check.cases[i], caller) for i in check.order]
    if any(case.is_random for case in check.cases):
        probes.append(lambda: float(judge(check, caller).passed))
    return probes


def _on_case(check: Check, case: Case, caller: Caller) -> float:
    run = caller(case.args, case.repeat)
    if is_faultless(check, case, run):
        return 1.0
    if run[-1].error or run[-1].fault:
        raise RuntimeError("The answer gave no result.")
    return 0.0
