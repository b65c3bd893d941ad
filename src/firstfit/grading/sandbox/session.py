"""A notebook's run. When its process dies, a new one repeats the steps that had finished."""

import base64
import builtins
import pickle
import re
import signal
import sys
import threading
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import numpy as np

from firstfit.checks.calling import MAX_PRINTED
from firstfit.checks.model import Error, Outcome
from firstfit.grading.sandbox import wire
from firstfit.grading.sandbox.host.sandbox import Sandbox
from firstfit.grading.sandbox.limits import FILES, Limits
from firstfit.grading.sandbox.process import Files, Process, Stopped

_FAULTS = ("", "missing", "not-a-function", "signature")
_VALUES = (bool, int, float, complex, str, bytes, range, slice, set, frozenset, type(None))


class Session:
    """``statement`` is the last top-level statement that a cell began."""

    def __init__(
        self, nursery: Sandbox, limits: Limits, files: Files, answers: Collection[str], draw: bool
    ) -> None:
        self._start = lambda: Process(nursery, limits, files)
        self._limits = limits
        self._process: Process | None = None
        self._steps: list[tuple[str, dict[str, Any]]] = [
            ("begin", {"answers": answers, "draw": draw})
        ]
        self._handles: list[Any] = []
        self.statement = -1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._end()

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def step(self, request: str, seconds: float | None = None, **arguments: Any) -> dict[str, Any]:
        """Make a request that changes the notebook's state. Raises ``Stopped``."""
        self.allow(seconds or self._limits.cell_seconds)
        self.statement = -1
        reply = self._ask(request, arguments)
        self._steps.append((request, arguments))
        return reply if isinstance(reply, dict) else {}

    def allow(self, seconds: float) -> None:
        """Have a live process, and give it this long for what follows."""
        while not self._process:
            self._process = self._start()
            for index, (request, arguments) in enumerate(self._steps):
                try:
                    self._process.allow(2 * self._limits.cell_seconds)
                    self._ask(request, arguments)
                except Stopped:
                    if not index:
                        raise
                    del self._steps[index]  # It worked only once.
                    break
        self._process.allow(seconds)

    def new_files(self) -> dict[str, bytes]:
        """What the notebook has written. The process reads them, so that no link can lead out."""
        try:
            self.allow(self._limits.cell_seconds)
            found = self._ask("new_files", {})
            names = filter(_is_inside, found)
            return {name: base64.b64decode(found[name]) for name in list(names)[:FILES]}
        except (Stopped, ValueError, TypeError, LookupError):
            return {}

    def call(
        self, name: str, args: dict[str, Any], repeat: int, forbid: Sequence[str]
    ) -> list[Outcome]:
        """Call a student's function, on the clock that ``allow`` started. Raises ``Stopped``."""
        self._handles = []
        sent = {key: v if _is_library_object(v) else self._sendable(v) for key, v in args.items()}
        replies = self._ask(
            "call", {"name": name, "args": sent, "repeat": repeat, "forbid": forbid}
        )
        try:
            outcomes = [_outcome(reply, args) for reply in replies[:repeat]]
            if len(outcomes) < repeat and not (outcomes[-1].error or outcomes[-1].fault):
                raise wire.Malformed
            return outcomes
        except (ValueError, TypeError, LookupError, OverflowError):
            raise self._garbled() from None

    def _ask(self, request: str, arguments: dict[str, Any]) -> Any:
        assert self._process
        try:
            self._process.send((request, arguments))
            while True:
                match self._process.receive():
                    case "done", reply:
                        self._process.check_disk()
                        return reply
                    case "full", _:
                        raise self._process.out_of_memory()
                    case "at", int(statement):
                        self._process.check_disk()
                        self.statement = statement
                    case "call", tree:
                        self._process.send(self._call_back(tree, request))
                    case _:
                        raise wire.Malformed
        except wire.Malformed:
            raise self._garbled() from None
        except Stopped:
            self._end()
            raise

    def _garbled(self) -> Stopped:
        self._end()
        return Stopped("crash", "sent the grader a reply that makes no sense")

    def _call_back(self, tree: Any, request: str) -> tuple[Exception | None, Any]:
        try:
            number, args, keywords = wire.decode(tree, self._handles if request == "call" else [])
            with warnings.catch_warnings(action="ignore"), _at_most(self._limits.check_seconds):
                return None, self._sendable(self._handles[number](*args, **keywords))
        except Exception as error:
            shared = (k for k in type(error).__mro__ if _is_shared_exception(k))
            return next(shared)(str(error)), None

    def _sendable(self, value: Any) -> Any:
        """Data goes by value. Anything else, above all a function, stays here."""
        kind = type(value)
        if kind in _VALUES or isinstance(value, np.ndarray | np.generic | np.random.Generator):
            return value
        if isinstance(value, list | tuple):
            return (list if isinstance(value, list) else tuple)(map(self._sendable, value))
        if isinstance(value, dict):
            return {key: self._sendable(item) for key, item in value.items()}
        pandas = sys.modules.get("pandas")
        if pandas and isinstance(value, pandas.Series | pandas.DataFrame | pandas.Index):
            return value
        self._handles.append(value)
        return wire.Handle(len(self._handles) - 1, callable(value))


@contextmanager
def _at_most(seconds: float) -> Iterator[None]:
    """An answer can hand the instructor's function arguments on which it never finishes."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def expire(*_: Any) -> None:
        raise TimeoutError

    before = signal.signal(signal.SIGVTALRM, expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def _is_inside(name: str) -> bool:
    return bool(re.fullmatch(r"([^./\0][^/\0]{0,59}(/(?!$)|$)){1,8}", name)) and name.isprintable()


def _is_library_object(value: Any) -> bool:
    """Such as a date or a fitted scaler, whose attributes the answer may need."""
    if callable(value) or type(value).__module__ in ("builtins", "test_cell"):
        return False
    try:
        return bool(pickle.dumps(value))
    except (pickle.PicklingError, TypeError, AttributeError):
        return False


def _is_shared_exception(kind: type) -> bool:
    built_in = getattr(builtins, kind.__name__, None) is kind
    return kind is np.linalg.LinAlgError or (built_in and not kind.__name__.startswith("Unicode"))


def _outcome(reply: Any, args: dict[str, Any]) -> Outcome:
    match reply:
        case {"fault": fault, "printed": str(printed), "used": str(used), "changed": list(changed)}:
            if fault not in _FAULTS:
                raise wire.Malformed
        case _:
            raise wire.Malformed
    return Outcome(
        value=wire.decode(reply["value"]),
        error=_error(reply["error"]),
        fault=fault,
        changed=tuple(name for name in args if name in changed),
        printed=printed[:MAX_PRINTED],
        used=used[:200],
        drew=reply["drew"] is True,
    )


def _error(reply: Any) -> Error | None:
    match reply:
        case None:
            return None
        case {"kinds": [_, *_] as kinds, "message": str(message), "line": str(line)}:
            return Error(tuple(str(kind)[:100] for kind in kinds[:20]), message[:400], line[:200])
    raise wire.Malformed
