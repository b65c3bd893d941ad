"""Dividing a test cell into our checks, which stay with the judge, and plain tests, which cannot."""

import ast
from collections.abc import Sequence
from contextlib import chdir, redirect_stdout
from functools import lru_cache
from io import StringIO

from firstfit.checks import stored
from firstfit.checks.half_marks import CHECKS
from firstfit.checks.model import Check
from firstfit.checks.notebook import collect
from firstfit.notebook import names

_SELF_CONTAINED = names.BUILT_IN - {"globals", "locals", "vars", "dir", "eval", "exec"}


def divide(source: str, imports: Sequence[ast.stmt]) -> tuple[str, str]:
    """Returns the cell's checks and its plain tests. ``imports`` are those in the cells above.

    A check that needs something from the student's notebook has to run there, as a plain test.
    """
    nodes = names.statements(source)
    if not any(map(_calls_a_check, nodes)):
        return "", source
    borrowed = [i for i in imports if names.bound([i]) & names.needed(nodes) - names.bound(nodes)]
    outside = names.needed(nodes) - names.bound([*nodes, *borrowed]) - _SELF_CONTAINED
    plain: list[ast.stmt] = [node for node in nodes if isinstance(node, ast.Assert)]
    while more := [n for n in nodes if n not in plain and names.needed([n]) & outside]:
        plain += more
        outside |= names.bound(more)
    if any(map(_calls_a_check, plain)):
        return "", source
    ours = [node for node in nodes if node not in plain]
    checks = "\n".join([*map(ast.unparse, borrowed), names.only(source, ours)])
    if not plain:
        return checks, ""
    plain += [n for n in ours if not _calls_a_check(n) and not isinstance(n, names.FUNCTIONS)]
    while more := [n for n in ours if n not in plain and names.bound([n]) & names.read(plain)]:
        plain += more
    return checks, names.only(source, plain)


def _calls_a_check(node: ast.stmt) -> bool:
    called = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    return any(getattr(f, "id", getattr(f, "attr", "")) in CHECKS for f in called)


@lru_cache(256)
def checks_in(source: str, folder: str, values: tuple[bytes, ...] = ()) -> list[Check]:
    """Returns the checks as data, with the stored ``values`` of the instructor's own files.

    The cell runs in ``folder``, once in each process.
    """
    with chdir(folder), redirect_stdout(StringIO()):
        return collect(source, values=_parsed(values))


@lru_cache(4)
def _parsed(values: tuple[bytes, ...]) -> stored.Values:
    return stored.parse(*values)
