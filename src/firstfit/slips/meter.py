"""Stopping code that loops or grows, by counting its steps, so that a busy machine changes nothing."""

import ast
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NamedTuple, TypeVar

from firstfit.slips.edits import without_magics

T = TypeVar("T")
FILE = "<edited answer>"
_POWER = "_firstfit_power"
_STEPS_BETWEEN_SIZES = 8
_MOST_BITS = 100_000


class OverLimit(BaseException):
    """Raised inside code that has taken too many steps, or has made too large a value."""


class Use(NamedTuple):
    """What one run used, or may use."""

    steps: int
    """Lines of the answer that ran."""
    calls: int
    """Calls of functions, those of libraries included."""
    size: int
    """The size of the answer's largest variable."""


class Meter:
    """Watches the code that ``compiled`` made."""

    def __init__(self) -> None:
        self.used = Use(0, 0, 0)
        """What the last call used."""
        self.lines: set[int] = set()
        """The lines that have run since this was last cleared."""

    def call(self, function: Callable[[], T], most: Use) -> T:
        """Returns what the function returns. Raises ``OverLimit`` inside it at any of the limits."""
        steps = calls = size = 0
        note = self.lines.add

        def step(frame: FrameType, *_: Any) -> Any:
            nonlocal steps, size
            steps += 1
            note(frame.f_lineno)
            if not steps % _STEPS_BETWEEN_SIZES:
                size = max(size, _largest(frame))
                if steps > most.steps or size > most.size:
                    raise OverLimit
            return step

        def enter(frame: FrameType, *_: Any) -> Any:
            nonlocal calls
            if (calls := calls + 1) > most.calls:
                raise OverLimit
            return step if frame.f_code.co_filename == FILE else None

        before = sys.gettrace()
        sys.settrace(enter)
        try:
            return function()
        finally:
            sys.settrace(before)
            self.used = Use(steps, calls, size)


def _largest(frame: FrameType) -> int:
    """Returns the size of the frame's largest variable, in items or the equal of that in work."""
    largest = 0
    for value in frame.f_locals.values():
        kind = type(value)
        if kind is list or kind is tuple or kind is str:
            size = len(value)
        elif kind is int:
            size = 8 * value.bit_length()
        elif kind.__name__ == "ndarray":
            size = value.size // 16
        else:
            continue
        if size > largest:
            largest = size
    return largest


def compiled(text: str, namespace: dict[str, Any]) -> CodeType:
    """Returns the cell as code that a meter can always stop, to run in ``namespace``."""
    text = without_magics(text)
    if "**" not in text and "except" not in text:
        return compile(text, FILE, "exec", dont_inherit=True)
    namespace[_POWER] = _power
    tree = ast.fix_missing_locations(_Stoppable().visit(ast.parse(text)))
    return compile(tree, FILE, "exec", dont_inherit=True)


def _power(base: Any, exponent: Any) -> Any:
    """Returns the power, unless it is so large that this one step would take for ever."""
    if type(base) is int is type(exponent) and (base.bit_length() - 1) * exponent > _MOST_BITS:
        raise OverLimit
    return base**exponent


class _Stoppable(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Pow):
            return node
        power = ast.Call(ast.Name(_POWER, ast.Load()), [node.left, node.right], [])
        return ast.copy_location(power, node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Pow) and not isinstance(node.value, ast.Constant):
            read = ast.parse(ast.unparse(node.target), mode="eval").body
            for part in ast.walk(read):
                ast.copy_location(part, node)
            power = ast.Call(ast.Name(_POWER, ast.Load()), [read, node.value], [])
            return ast.copy_location(ast.Assign([node.target], power), node)
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        if node.type is None or getattr(node.type, "id", "") == "BaseException":
            node.type = ast.Name("Exception", ast.Load())
        return self.generic_visit(node)
