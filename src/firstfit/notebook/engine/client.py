"""Running one notebook. When its kernel dies, a new one repeats the cells that had finished."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from firstfit.notebook.engine.process import Process, Stopped, garbled

EXECUTE = "firstfit.notebook.engine.child.kernel:execute"
_SECONDS_TO_OBEY_AN_INTERRUPT = 1.0
_MOST_COMPARED = 1_000


@dataclass(frozen=True)
class Compared:
    """A failed ``assert``, as text."""

    case: str
    """The side that uses the student's code."""
    got: str
    """Its value."""
    right: str
    """The value of the other side."""


@dataclass(frozen=True)
class Execution:
    """What running one cell gave."""

    outputs: list[dict[str, Any]] = field(default_factory=list)
    """As a notebook stores them. Nothing in them has been checked or sanitised."""
    raised: tuple[str, ...] = ()
    """The names of the class and base classes of the exception that ended the cell, if one did."""
    line: int = 0
    """The line of the cell at which that happened, where it is known."""
    stopped: Stopped | None = None
    """Set when the cell ran out of time or stopped Python."""
    seconds: float = 0
    """Roughly how long it took, by its process's clock."""
    extra: Any = None
    """Whatever else the function that ran the cell sent back."""
    compared: Compared | None = None
    """The two sides of the ``assert`` that ended the cell, if the function that ran it kept them."""

    @property
    def errors(self) -> list[dict[str, Any]]:
        return [output for output in self.outputs if output.get("output_type") == "error"]

    @property
    def failed(self) -> bool:
        return bool(self.raised or self.stopped or self.errors)


class Broken(Stopped):
    """The function that was asked for raised ``cause``, which a student's code may have written."""

    def __init__(self, cause: str) -> None:
        super().__init__("crash", "broke the kernel")
        self.cause = cause


class Client:
    """A request names a ``module:function``, which is called in the kernel with the arguments."""

    def __init__(self, start: Callable[[], Process], seconds: float) -> None:
        self._start, self._seconds = start, seconds
        self._process: Process | None = None
        self._history: list[tuple[str, dict[str, Any]]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end_kernel()

    def end_kernel(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def allow(self, seconds: float) -> Process:
        """Start the clock for the requests that follow. Returns the live process."""
        while not self._process:
            self._process = self._start()
            for index, (function, arguments) in enumerate(self._history):
                try:
                    self._process.allow(2 * self._seconds)
                    self.request(function, arguments)
                except Stopped:
                    del self._history[index]  # It worked only once.
                    break
        self._process.allow(seconds)
        return self._process

    def set_up(self, function: str, **arguments: Any) -> None:
        """Make a request of our own, in this kernel and in any that replaces it."""
        self.allow(float("inf"))
        self.request(function, arguments)
        self._history.append((function, arguments))

    def execute(
        self, source: str, function: str = EXECUTE, seconds: float = 0, **arguments: Any
    ) -> Execution:
        """Run a cell. One that is out of time is interrupted, as nbgrader does, before it is killed."""
        seconds = seconds or self._seconds
        process, arguments = self.allow(seconds), {"source": source, **arguments}
        reply, stopped = {}, None
        try:
            try:
                process.send((function, arguments))
                reply = _reply(process)
            except Stopped as stop:
                if (stopped := stop).kind != "timeout":
                    raise
                process.interrupt()
                process.allow(_SECONDS_TO_OBEY_AN_INTERRUPT)
                reply = _reply(process)
            process.finish_cell()
            execution = _execution(reply, stopped, seconds if stopped else process.spent())
            # Whatever filled the memory may still be there, to the cost of later cells.
            if "MemoryError" in execution.raised:
                raise Stopped("crash", "ran out of memory")
        except Stopped as stop:
            self.end_kernel()
            stopped = stopped or stop
            return Execution(
                stopped=stopped, seconds=seconds if stopped.kind == "timeout" else process.spent()
            )
        if not stopped:
            self._history.append((function, arguments))
        return execution

    def request(
        self,
        function: str,
        arguments: dict[str, Any],
        on_question: Callable[[Any], Any] | None = None,
    ) -> Any:
        """Returns the function's result, on the clock that ``allow`` started. Raises ``Stopped``."""
        assert self._process
        try:
            self._process.send((function, arguments))
            return _reply(self._process, on_question)
        except Stopped:
            self.end_kernel()
            raise


def _reply(process: Process, on_question: Callable[[Any], Any] | None = None) -> Any:
    while True:
        match process.receive():
            case "done", reply:
                return reply
            case "question", question if on_question:
                process.send(on_question(question))
            case "failed", cause:
                raise Broken(str(cause))
            case _:
                raise garbled()


def _execution(reply: Any, stopped: Stopped | None, seconds: float) -> Execution:
    match {"raised": [], "line": 0, **reply} if isinstance(reply, dict) else None:
        case {"outputs": list(outputs), "raised": list(raised), "line": int(line)}:
            outputs = [output for output in outputs if isinstance(output, dict)]
            kinds, compared = tuple(map(str, raised)), _compared(reply.get("compared"))
            return Execution(outputs, kinds, line, stopped, seconds, reply.get("extra"), compared)
    raise garbled()


def _compared(reply: Any) -> Compared | None:
    match reply:
        case {"case": str(case), "got": str(got), "right": str(right)}:
            return Compared(*(text[:_MOST_COMPARED] for text in (case, got, right)))
    return None
