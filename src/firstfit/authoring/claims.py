"""Choosing the values by which a check recognises a wrong answer's mistake.

Students who make one mistake write it in many ways, and those ways often differ on some case. So
a mistake claims only as many cases as it takes to rule out chance and every other wrong answer.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from firstfit.authoring.samples import Sample
from firstfit.checks.judge import MISTAKE_TOLERANCE, Runs, fails, is_nearly_right, matches
from firstfit.checks.messages import known_kind
from firstfit.checks.model import Check, Edge, Mistake, Outcome, Raises
from firstfit.checks.plain import Labelled, Opaque

# How many different values a mistake's wrong results must hold before a match is not chance.
_ENOUGH = 3
# A larger result is claimed only when no smaller one shows the mistake.
_MOST_VALUES = 60
# When more of the wrong results than this are shared by two mistakes, one result proves little.
_CROWDED = 0.3


@dataclass(frozen=True)
class Trial:
    """What one wrong answer did on the cases of one check."""

    sample: Sample
    runs: Runs
    given: dict[int, Any]
    """By the index of its case, each result that can be stored, in the order of trying."""
    wrong: list[int]
    """The cases on which that result is clearly wrong."""

    def gave(self, value: Any, check: Check, index: int) -> bool:
        """Returns whether a check would take this answer's result on that case for ``value``."""
        return matches(check, self.runs[index][0], value, MISTAKE_TOLERANCE)


def trial_of(sample: Sample, check: Check, runs: Runs) -> Trial:
    """Returns the trial for what the sample gave on the check's cases."""
    given = {i: value for i in check.order if (value := _value(runs[i][0])) is not ...}
    failed = (i for i in given if fails(check, check.cases[i], runs[i]))
    wrong = [i for i in failed if not is_nearly_right(check, check.cases[i], given[i])]
    return Trial(sample, runs, given, wrong)


def mistakes(check: Check, trials: Sequence[Trial]) -> list[tuple[Sample, Mistake]]:
    """Returns a mistake for each trial that has a hint, and a result that could identify it."""
    # What a function with no arguments returns is nearly its whole answer, so it stays secret.
    if not check.hidden and not check.cases[0].args:
        return []
    is_crowded = _is_crowded(check, trials)
    return [
        (trial.sample, _mistake(trial, check, _rivals(trial, trials), is_crowded))
        for trial in trials
        if trial.sample.hint and trial.wrong
    ]


def _rivals(trial: Trial, trials: Sequence[Trial]) -> list[Trial]:
    """Returns the wrong answers that must not get this one's hint."""
    return [other for other in trials if other.sample.hint != trial.sample.hint]


def _is_crowded(check: Check, trials: Sequence[Trial]) -> bool:
    """Returns whether different mistakes often give one result, as when it is a label or an index."""
    shared = [
        any(other.gave(trial.given[i], check, i) for other in _rivals(trial, trials))
        for trial in trials
        for i in trial.wrong
        if not isinstance(check.cases[i], Edge) and not isinstance(trial.given[i], Raises)
    ]
    return sum(shared) > _CROWDED * len(shared)


def _mistake(trial: Trial, check: Check, rivals: Sequence[Trial], is_crowded: bool) -> Mistake:
    given = trial.given
    small = [i for i in given if len(list(_leaves(given[i]))) <= _MOST_VALUES]
    ordinary = [i for i in small if not isinstance(check.cases[i], Edge)]
    wrong = [i for i in trial.wrong if i in small] or trial.wrong[:1]
    claimed = {
        wrong[0],
        *(i for i in ordinary if check.order.index(i) < check.order.index(wrong[0])),
    }
    # Which exception an answer raises, or what it does on an edge, varies with how it is written.
    for index in (i for i in wrong if i in ordinary and not isinstance(given[i], Raises)):
        if _evidence(trial, claimed) < _ENOUGH:
            claimed.add(index)
    if is_crowded or _evidence(trial, claimed) < _ENOUGH - 1:
        others = small if is_crowded and wrong[0] not in ordinary else ordinary
        claimed.update(i for i in others if not isinstance(given[i], Raises))
    if all(isinstance(given[i], Raises) for i in claimed):
        claimed.update([i for i in small if i not in trial.wrong][:1])
    if all(isinstance(given[i], Raises) for i in claimed):
        # Many slips raise the same exception, so here its message has to match too.
        given = given | {i: _with_words(trial.runs[i][0]) for i in claimed}
    for rival in rivals:
        differ = [i for i in given if not rival.gave(given[i], check, i)]
        if claimed.isdisjoint(differ):
            claimed.update([i for i in differ if i in small][:1])
    gives = [given[i] if i in claimed else ... for i in range(len(check.cases))]
    return Mistake(trial.sample.hint, *gives, see=trial.sample.see)


def _evidence(trial: Trial, claimed: set[int]) -> int:
    """Returns how many different values the claimed wrong results hold."""
    leaves = (leaf for i in claimed.intersection(trial.wrong) for leaf in _leaves(trial.given[i]))
    return len(set(filter(_is_telling, leaves)))


def _is_telling(leaf: Any) -> bool:
    if isinstance(leaf, int | float):
        return leaf not in (0, 1, -1) and leaf == leaf
    return isinstance(leaf, str)


def _value(outcome: Outcome) -> Any:
    """Returns what the call gave in a form that can be stored, or else ``...``."""
    if outcome.fault:
        return ...
    if outcome.error:
        return Raises(type(known_kind(outcome.error), (Exception,), {}))
    return storable(outcome.value) if has_only_values(outcome.value) else ...


def has_only_values(value: Any) -> bool:
    """Returns whether plain data holds nothing that cannot be compared, such as a function."""
    return not any(isinstance(leaf, Opaque) for leaf in _leaves(value))


def _with_words(outcome: Outcome) -> Raises:
    """Returns the exception with the longest part of its message that has no size or name in it."""
    assert outcome.error
    varying = r"'\w+'" if "NameError" in outcome.error.kinds else r"\d+"
    parts = re.split(varying, outcome.error.message)
    return Raises(_value(outcome).kind, max(parts, key=len).strip())


def storable(value: Any) -> Any:
    """Returns plain data with each pandas object as an array or, if its labels are text, a dict."""
    if isinstance(value, Labelled):
        if all(isinstance(label, int) for label in value.labels):
            return value.values
        return dict(zip(value.labels, value.values))
    if isinstance(value, dict):
        return {key: storable(item) for key, item in value.items()}
    return [storable(item) for item in value] if isinstance(value, list) else value


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Labelled):
        value = value.values
    if isinstance(value, np.ndarray):
        yield from value.ravel().tolist()
    elif isinstance(value, list | tuple | set | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    else:
        yield value
