"""Rewriting a plain test for a notebook that has taken over its names, or that may fake equality.

No other notebook's tests are touched.
"""

import ast
import builtins
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from firstfit.grading.sandbox.child.guards import Guards
from firstfit.notebook.engine.child.asserts import rewriting

_INTENDED, _COMPARABLE = "_firstfit_intended", "_firstfit_comparable"
_MOST_ITEMS, _MOST_DEPTH = 20, 3
_NOTHING = object()


@contextmanager
def hardened(shell: Any, guards: Guards) -> Iterator[None]:
    """Rewrite the cells that run inside this block, where there is a need."""
    intended, wildcards = guards.intended_names(), guards.protection.wildcards
    if not intended and wildcards is None:
        yield
        return
    # A function that the test defines may be called later, so these stay.
    vars(builtins).setdefault(_INTENDED, {}).update(intended)
    vars(builtins)[_COMPARABLE] = partial(_comparable, wildcards or ())
    with rewriting(shell, _Rewriter(intended, wildcards is not None)):
        yield


class _Rewriter(ast.NodeTransformer):
    def __init__(self, intended: Collection[str], checks_values: bool) -> None:
        self._intended, self._checks_values = intended, checks_values

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if not isinstance(node.ctx, ast.Load) or node.id == "super":
            return node
        if node.id not in self._intended:
            return self._checked(node)
        lookup = ast.Subscript(ast.Name(_INTENDED, ast.Load()), ast.Constant(node.id), ast.Load())
        return ast.copy_location(lookup, node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return self._checked(node)

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        node.body = [self.visit(statement) for statement in node.body]
        return node

    def _checked(self, node: ast.expr) -> ast.AST:
        if not self._checks_values:
            return node
        return ast.copy_location(ast.Call(ast.Name(_COMPARABLE, ast.Load()), [node], []), node)


def _comparable(wildcards: Collection[str], value: Any, depth: int = 0) -> Any:
    """Returns the value, unless it claims to equal, or to be above and below, anything at all."""
    kind = type(value)
    items: Any = ()
    if kind in (list, tuple, dict):
        items = value.values() if kind is dict else value
    elif kind is getattr(sys.modules.get("numpy"), "ndarray", None):
        items = value.flat if value.dtype == object else ()
    elif kind.__name__ not in wildcards and _agrees_with_anything(value):
        raise AssertionError("This value claims to equal everything.")
    for item in islice(items, _MOST_ITEMS if depth < _MOST_DEPTH else 0):
        _comparable(wildcards, item, depth + 1)
    return value


def _agrees_with_anything(value: Any) -> bool:
    kind = type(value)
    if str(kind.__module__).startswith("pandas") or not any(
        hasattr(method, "__code__") for method in (kind.__eq__, kind.__lt__)
    ):
        return False
    for claim in (
        lambda: value == _NOTHING,
        lambda: (value == 1e300) is True and value == -1e300,
        lambda: (value < -1e300) is True and value > 1e300,
    ):
        try:
            if claim() is True:
                return True
        except Exception:
            continue
    return False
