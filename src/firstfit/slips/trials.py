"""Running one version of a cell against the tests, in this process."""

import builtins
import copy
import io
import time
import warnings
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from typing import Any

from firstfit.slips.meter import Meter, OverLimit, Use, compiled

Probe = Callable[[], float]
"""Runs one test on the namespace. Returns the share of it that passes, or raises what it raised."""
PASSED = 1.0
_WRONG, _CRASHED = 0.3, 0.1
"""A wrong value is nearer to right than an exception, and a late exception than an early one."""
_LEAST = Use(steps=2_000, calls=20_000, size=5_000)
_MARGIN = 8
"""A test may use this many times what it used with the student's answer or the solution."""
_MOST = Use(steps=200_000, calls=5_000_000, size=5_000_000)
"""The limits while those two are measured."""
# The cost of a trial is counted in steps. Compiling one letter takes about as long as one step.
_STEPS_FOR_A_CALL = 6


class Spent(Exception):
    """The search has used all the work or time that it was allowed."""


class Trials:
    """Each version starts from the namespace as it is now, with fresh copies of the ``changeable``."""

    def __init__(
        self,
        namespace: dict[str, Any],
        changeable: Collection[str],
        probes: Sequence[Probe],
        seconds: float,
    ) -> None:
        self._namespace, self._start, self._probes = namespace, dict(namespace), probes
        self._changeable = {name: namespace[name] for name in changeable}
        self._deadline = time.process_time() + seconds
        self._limits = [_LEAST] * (len(probes) + 1)
        self._meter, self._is_measuring = Meter(), False
        self.tests = len(probes)
        """How many tests there are."""
        self.work = 0
        """The cost of all the trials so far, in steps."""

    def allow_for(self, text: str) -> None:
        """Raise the limits to several times what this version needs, where it finishes at all."""
        self._is_measuring = True
        try:
            self.scores(text)
        finally:
            self._is_measuring, self.work = False, 0

    def scores(self, text: str, wanted: Sequence[tuple[int, float]] = ()) -> list[float] | None:
        """Returns a score from 0 to ``PASSED`` for each test, or None if the cell cannot run.

        ``wanted`` has tests to run first, each with a score. It returns None at one that gets less.
        """
        if not self._load(text):
            return None
        found = {}
        for test, least in wanted:
            found[test] = self._score(test)
            if found[test] < least:
                return None
        return [found[t] if t in found else self._score(t) for t in range(len(self._probes))]

    def reached(self, text: str, test: int) -> tuple[set[int], set[str]]:
        """Returns the lines that run for this test, and the names that exist afterwards."""
        self._meter.lines.clear()
        if self._load(text):
            self._score(test)
        return set(self._meter.lines), {*self._namespace, *vars(builtins)}

    def _load(self, text: str) -> bool:
        """Run the cell. Returns whether it ended. An exception leaves what was defined above it."""
        if time.process_time() > self._deadline:
            raise Spent
        self._namespace.clear()
        self._namespace.update(self._start)
        if self._changeable:
            self._namespace.update(copy.deepcopy(self._changeable))
        self.work += len(text)
        try:
            code = compiled(text, self._namespace)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
        try:
            with suppress(Exception, SystemExit):
                self._metered(partial(exec, code, self._namespace), -1)
        except OverLimit:
            return False
        return True

    def _score(self, test: int) -> float:
        try:
            share = self._metered(self._probes[test], test)
        except OverLimit:
            return 0.0
        except (Exception, SystemExit):
            return _CRASHED * min(self._meter.used.steps, 100) / 100
        return PASSED if share >= 1 else _WRONG + (PASSED - _WRONG) * float(share)

    def _metered(self, function: Callable[[], Any], index: int) -> Any:
        limit = self._limits[index]
        try:
            return self._meter.call(function, _MOST if self._is_measuring else limit)
        except (OverLimit, RecursionError):
            self._is_measuring = False  # One endless run is enough to pay for.
            raise
        finally:
            used = self._meter.used
            self.work += used.steps + _STEPS_FOR_A_CALL * used.calls
            if self._is_measuring:
                self._limits[index] = Use(*(max(a, _MARGIN * b) for a, b in zip(limit, used)))


class _Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def silence() -> Iterator[None]:
    """Drop all that is printed and every warning inside this block."""
    with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield
