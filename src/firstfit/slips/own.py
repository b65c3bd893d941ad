"""Every single edit that needs nothing but the student's own code."""

import ast
from collections.abc import Collection

from firstfit.slips import expressions, statements
from firstfit.slips.edits import Code, Edit
from firstfit.slips.kinds import Kind
from firstfit.slips.scopes import scopes

_RANKS = {kind: rank for rank, kind in enumerate(Kind)}


def own_edits(code: Code, known: Collection[str], reached: Collection[int]) -> list[Edit]:
    """Returns the edits of the statements that a failing test ``reached``, the likeliest first.

    ``known`` are the names that exist once the cell has run.
    """
    renamings: list[Edit] = []
    others: list[Edit] = []
    for scope in scopes(code, known):
        if not is_reached(scope.root, reached):
            continue
        renamings += statements.renamings(code, scope, known)
        waiting: list[ast.AST] = [scope.root]
        while waiting:
            node = waiting.pop()
            if isinstance(node, ast.stmt) and not is_reached(node, reached):
                continue
            others += expressions.edits_of(code, scope, node)
            others += statements.edits_of(code, scope, node)
            if not isinstance(
                node, ast.JoinedStr
            ):  # Before 3.12, its parts have no true positions.
                waiting += reversed(list(ast.iter_child_nodes(node)))
    return renamings + sorted(others, key=_rank)


def _rank(edit: Edit) -> float:
    """Returns the edit's place. A name that exists is rarely the slip, and has many others to try."""
    return _RANKS[Kind.BOUND] + 0.5 if edit.kind is Kind.NAME else _RANKS[edit.kind]


def is_reached(node: ast.stmt, reached: Collection[int]) -> bool:
    """Returns whether any of the statement ran. Only a call counts for a function or a class."""
    first = node.body[0].lineno if isinstance(node, ast.FunctionDef | ast.ClassDef) else node.lineno
    return any(line in reached for line in range(first, (node.end_lineno or first) + 1))
