"""The part of a notebook that must run before one of its answers can be tried alone."""

import ast
from collections.abc import Sequence

from firstfit.errors import CourseError
from firstfit.notebook import ipynb


def setup_for(
    answer: ipynb.Cell, opening: Sequence[ipynb.Cell], between: Sequence[ipynb.Cell]
) -> str:
    """All of the ``opening`` cells and, from those ``between``, what defines the names it reads."""
    needed = {name for statement in _statements([answer]) for name in _free(statement)}
    kept: list[ast.stmt] = []
    for statement in reversed(_statements([cell for cell in between if not ipynb.is_test(cell)])):
        if needed & _defined(statement):
            kept.insert(0, statement)
            needed |= _free(statement)
    return "\n".join(map(ast.unparse, [*_statements(opening), *kept]))


def _statements(cells: Sequence[ipynb.Cell]) -> list[ast.stmt]:
    """Without magics and shell commands, which need a kernel."""
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        trees = [ast.parse(TransformerManager().transform_cell(cell["source"])) for cell in cells]
    except SyntaxError as error:
        raise CourseError(f"A cell has a syntax error: {(error.text or '').strip()}") from error
    return [each for tree in trees for each in tree.body if "get_ipython" not in _free(each)]


def _free(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {node.arg for node in nodes if isinstance(node, ast.arg)}
    if isinstance(statement, ast.FunctionDef):
        local |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return {name.id for name in names if isinstance(name.ctx, ast.Load)} - local


def _defined(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef() | ast.ClassDef():
            return {statement.name}
        case ast.Import() | ast.ImportFrom():
            return {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}
        case ast.Assign() | ast.AnnAssign() | ast.AugAssign():
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            return {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return set()
