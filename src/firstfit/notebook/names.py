"""What can be told about a cell's code without running it."""

import ast
import builtins
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache

BUILT_IN = frozenset(vars(builtins))
IMPORTS = (ast.Import, ast.ImportFrom)
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_SCOPES = (*FUNCTIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_STATEMENT_START = re.compile(r"(?!(else|elif|except|finally)\b)[^\s)\]}#]")
_LONGEST = 500_000


def as_python(source: str) -> str:
    """The cell with its magics turned into calls."""
    if _tree(source) or len(source) > _LONGEST:
        return source
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        return str(TransformerManager().transform_cell(source))
    except Exception:
        return source


@lru_cache(512)
def parse(source: str) -> ast.Module | None:
    """None if the cell has a syntax error. The tree is shared, so it must not be changed."""
    return _tree(source) or _tree(as_python(source))


def _tree(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source) if len(source) <= _LONGEST else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def without_syntax_errors(source: str) -> str:
    """The cell, with blank lines in place of each top-level statement that does not parse."""
    if parse(source) or len(source) > _LONGEST // 10:
        return source
    chunks = [""]
    for line in source.splitlines(keepends=True):
        if _STATEMENT_START.match(line):
            chunks.append("")
        chunks[-1] += line
    kept = []
    while chunks:
        # A decorator, or a string or list that runs on to the margin, spans several chunks.
        spans = range(1, min(len(chunks), 12) + 1)
        count = next((n for n in spans if _tree("".join(chunks[:n]))), 0)
        kept.append("".join(chunks[:count]) if count else "\n" * chunks[0].count("\n"))
        del chunks[: count or 1]
    return "".join(kept)


@lru_cache(512)
def statements(source: str) -> tuple[ast.stmt, ...]:
    """The cell's top-level statements, or those of them that parse."""
    tree = parse(without_syntax_errors(source))
    return tuple(tree.body) if tree else ()


def functions(source: str) -> set[str]:
    return {node.name for node in statements(source) if isinstance(node, FUNCTIONS)}


def bound(nodes: Iterable[ast.AST]) -> set[str]:
    """The global names that these statements set or delete."""
    return {name for node in _outside_functions(nodes) for name in _names_set_by(node)}


def bound_anywhere(nodes: Iterable[ast.AST]) -> set[str]:
    """As ``bound``, but in any scope, and not by an import."""
    parts = (part for node in nodes for part in ast.walk(node) if not isinstance(part, ast.alias))
    return {name for part in parts for name in _names_set_by(part)}


def read(nodes: Iterable[ast.AST]) -> set[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    return {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Load)}


def needed(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that these statements read, but for their functions' own variables."""
    return {name for node in nodes for name in read([node]) - bound_anywhere([node]) - _local(node)}


def _local(node: ast.AST) -> set[str]:
    return {n for p in ast.walk(node) if isinstance(p, ast.alias) for n in _names_set_by(p)}


def _outside_functions(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    waiting = list(nodes)
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, _SCOPES):
            waiting += ast.iter_child_nodes(node)


def _names_set_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if isinstance(node, ast.arg):
        return [node.arg]
    named = isinstance(node, (*FUNCTIONS, ast.ExceptHandler, ast.MatchAs))
    return [node.name] if named and node.name else []  # type: ignore[attr-defined]


def modules(nodes: Iterable[ast.AST]) -> list[str]:
    """What these statements import. In ``from a import b``, ``a.b`` may be a module too."""
    found = []
    for part in (part for node in nodes for part in ast.walk(node)):
        if isinstance(part, ast.Import):
            found += [alias.name for alias in part.names]
        elif isinstance(part, ast.ImportFrom) and part.module:
            found += [part.module, *(f"{part.module}.{alias.name}" for alias in part.names)]
    return found


def only(source: str, kept: Iterable[ast.stmt]) -> str:
    """The cell with blank lines in place of its other statements. Comments stay where they are."""
    lines = as_python(without_syntax_errors(source)).split("\n")
    kept = list(kept)
    spared = {line for node in kept for line in _lines(node)}
    for node in statements(source):
        for line in set(_lines(node)) - spared:
            lines[line] = ""
    return "\n".join(lines)


def _lines(node: ast.stmt) -> range:
    first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
    return range(first - 1, node.end_lineno or node.lineno)
