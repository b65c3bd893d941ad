"""Keeping both sides of a failed ``assert a == b``, so that they can be shown as pytest shows them.

Each side is given a name on its way into the comparison. It is still evaluated once, and the test's
own comparison still decides.
"""

import ast
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from firstfit.notebook.engine.child.kernel import Kernel

MOST_LETTERS = 700
_MOST_ITEMS, _MOST_DEPTH, _MOST_BITS = 60, 4, 2_000
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
_NEARLY_EQUAL = ("isclose", "allclose", "array_equal")


class _Asserts(ast.NodeTransformer):
    def __init__(self) -> None:
        self._rewritten: list[tuple[range, str, str, str]] = []
        """For each ``assert``: its lines, the student's side as text, and the two sides' names."""

    def visit_Assert(self, node: ast.Assert) -> ast.AST | list[ast.stmt]:
        match node.test if __debug__ else None:  # With -O, Python skips every assert.
            case ast.Compare(left, [ast.Eq()], [right]) as test:
                sides = left, right
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [left, right, *_]) as test if (
                name in _NEARLY_EQUAL and ast.Starred not in (type(left), type(right))
            ):
                sides = left, right
            case _:
                return node
        # No code can spell these names, so none can clash with them.
        names = [f"@{len(self._rewritten)} {side}" for side in ("left", "right")]
        named: list[ast.expr] = [
            ast.copy_location(ast.NamedExpr(ast.Name(name, ast.Store()), side), side)
            for name, side in zip(names, sides)
        ]
        if isinstance(test, ast.Compare):
            test.left, test.comparators = named[0], named[1:]
        else:
            test.args[:2] = named
        own = 1 if _likeness_to_a_call(right) > _likeness_to_a_call(left) else 0
        lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        self._rewritten.append((lines, ast.unparse(sides[own]), names[own], names[1 - own]))
        forget = ast.Delete([ast.Name(name, ast.Del()) for name in names])
        return [node, ast.copy_location(forget, node)]

    def compared(self, error: BaseException | None) -> dict[str, str]:
        """Returns the ``case``, what it ``got`` and what is ``right``, if such an assert failed."""
        if type(error) is not AssertionError or not error.__traceback__:
            return {}
        *_, (frame, line) = traceback.walk_tb(error.__traceback__)
        for lines, case, got, right in self._rewritten:
            if line in lines and got in (values := frame.f_locals) and right in values:
                texts = {"case": case, "got": _shown(values[got]), "right": _shown(values[right])}
                return {key: _shortened(text) for key, text in texts.items()}
        return {}

    def forget(self, namespace: dict[str, Any]) -> None:
        """Remove the names that a failed ``assert`` has left behind."""
        for *_, got, right in self._rewritten:
            namespace.pop(got, None)
            namespace.pop(right, None)


async def execute_test(kernel: Kernel, source: str) -> dict[str, Any]:
    """Returns the fields of an ``Execution``, with the values of a failed ``assert`` as ``compared``."""
    with rewriting(kernel.shell, asserts := _Asserts()):
        reply = await kernel.execute(source)
    compared = asserts.compared(kernel.error)
    asserts.forget(kernel.shell.user_ns)
    return {**reply, "compared": compared}


@contextmanager
def rewriting(shell: Any, rewriter: ast.NodeTransformer) -> Iterator[None]:
    """Pass each cell that runs inside this block through the rewriter."""
    shell.ast_transformers.append(rewriter)
    try:
        yield
    finally:
        shell.ast_transformers[:] = [
            each for each in shell.ast_transformers if each is not rewriter
        ]


def _likeness_to_a_call(side: ast.expr) -> int:
    """Returns 2 for code with a call, 1 for code with a name and 0 for a fixed value."""
    kinds = {type(node) for node in ast.walk(side)}
    return 2 if ast.Call in kinds else 1 if ast.Name in kinds else 0


def _shortened(text: str) -> str:
    return text if len(text) <= MOST_LETTERS else f"{text[:MOST_LETTERS]} ..."


def _shown(value: Any, depth: int = 0) -> str:
    """Returns the value as text. It runs none of the student's code, which could change a later test."""
    kind = type(value)
    if kind is int and value.bit_length() > _MOST_BITS:
        return "an enormous integer"
    if kind in (str, bytes):
        return repr(value[:MOST_LETTERS])
    if kind in (bool, int, float, complex, range, type(None)):
        return repr(value)
    if kind in _BRACKETS:
        return _shown_items(value, depth) if value else repr(value)
    if str(kind.__module__) == "numpy" and getattr(value, "dtype", object) != object:  # noqa: E721
        return repr(value) if value.ndim else repr(value.item())
    return f"<an object of type {kind.__name__}>"


def _shown_items(value: Any, depth: int) -> str:
    items, letters = [], 0
    for item in islice(value.items() if type(value) is dict else value, _MOST_ITEMS):
        if depth >= _MOST_DEPTH or letters > MOST_LETTERS:
            break
        parts = item if type(value) is dict else [item]
        items.append(": ".join(_shown(part, depth + 1) for part in parts))
        letters += len(items[-1])
    if len(items) < len(value):
        items.append("...")
    opening, closing = _BRACKETS[type(value)][0], _BRACKETS[type(value)][1]
    comma = "," if type(value) is tuple and len(value) == 1 else ""
    return f"{opening}{', '.join(items)}{comma}{closing}"
