"""The names that an edit inside one function may use."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from firstfit.slips.edits import Code


@dataclass(frozen=True)
class Scope:
    """A function with all that is inside it, or one of the cell's other statements."""

    root: ast.stmt
    """The function or the statement."""
    nodes: list[ast.AST]
    """Every node in it."""
    parameters: list[str]
    """The function's parameters, in order."""
    variables: list[str]
    """The parameters and each other name that is set here, in order."""
    unknown: list[str]
    """The names that are read here and set nowhere."""


def scopes(code: Code, known: Collection[str]) -> Iterator[Scope]:
    """Yields the cell's scopes. ``known`` are the names that exist once the cell has run."""
    plain = [
        node for node in code.tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)
    ]
    shared = [name for node in plain for name in variables(node)]
    for top in code.tree.body:
        for root in top.body if isinstance(top, ast.ClassDef) else [top]:
            nodes, parameters, own = list(ast.walk(root)), [], shared
            if isinstance(root, ast.FunctionDef):
                parameters, own = [each.arg for each in root.args.args], variables(root)
            read = (node.id for node in nodes if isinstance(node, ast.Name))
            inner = {n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
            inner |= {n.asname or n.name for n in nodes if isinstance(n, ast.alias)}
            unknown = [n for n in read if n not in own and n not in known and n not in inner]
            yield Scope(root, nodes, parameters, own, list(dict.fromkeys(unknown)))


def variables(root: ast.AST) -> list[str]:
    """Returns the parameters and the assigned names anywhere in ``root``, in the order of the text."""
    found = []
    for node in ast.walk(root):
        if isinstance(node, ast.arg):
            found.append((node.lineno, node.col_offset, node.arg))
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.append((node.lineno, node.col_offset, node.id))
    return list(dict.fromkeys(name for *_, name in sorted(found)))
