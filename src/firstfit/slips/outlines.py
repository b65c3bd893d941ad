"""Code as a tree of statements, each a row of tokens, for comparing one answer with another."""

import ast
import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from firstfit.slips.edits import TOKEN, Code, is_docstring
from firstfit.slips.scopes import variables

ANY_NAME = "_"
_BLOCKS = (ast.If, ast.For, ast.While, ast.FunctionDef, ast.ClassDef, ast.With)


@dataclass(eq=False)
class Line:
    """A simple statement, or the heading of a block with the statements inside it."""

    text: str
    """The statement or heading in a standard layout."""
    tokens: tuple[str, ...]
    """The words and signs of the text."""
    shape: tuple[str, ...]
    """The same, with ``ANY_NAME`` for each variable and a number for each parameter."""
    body: list["Line"] = field(default_factory=list)
    """The statements of its block."""
    otherwise: list["Line"] = field(default_factory=list)
    """The statements of its ``else``."""
    size: int = 1
    """How many lines it takes, with all that is inside it."""
    node: ast.stmt | None = None
    """Where it came from, which is kept for the student's own code only."""

    def walk(self) -> Iterator["Line"]:
        yield self
        for inner in (*self.body, *self.otherwise):
            yield from inner.walk()


@dataclass(eq=False)
class Outline:
    """One function or class of an answer, or all of its other statements."""

    name: str
    """The function's or class's name. It is empty for the other statements."""
    lines: list[Line]
    """The statements inside it."""
    parameters: list[str]
    """The function's parameters, in order."""
    variables: list[str]
    """The parameters and each other name that it sets for itself."""

    def walk(self) -> Iterator[Line]:
        return (each for line in self.lines for each in line.walk())

    @property
    def shape(self) -> tuple[str, ...]:
        """Returns tokens that are equal for two answers which differ only in names and layout."""
        return tuple(token for line in self.walk() for token in (*line.shape, f"/{line.size}"))


def outlines(code: Code, keep_nodes: bool = False) -> list[Outline]:
    """Returns the parts of the cell that hold any statement."""
    found, loose = [], []
    for node in code.tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            own = variables(node)
            parameters = (
                [a.arg for a in node.args.args] if isinstance(node, ast.FunctionDef) else []
            )
            shapes = dict.fromkeys(own, ANY_NAME) | {p: f"_{i}" for i, p in enumerate(parameters)}
            found.append(Outline(node.name, _lines(node.body, shapes, keep_nodes), parameters, own))
        else:
            loose.append(node)
    found.append(Outline("", _lines(loose, {}, keep_nodes), [], []))
    return [outline for outline in found if outline.lines]


def _lines(nodes: Sequence[ast.stmt], shapes: dict[str, str], keep_nodes: bool) -> list[Line]:
    found = []
    for node in (node for node in nodes if not is_docstring(node)):
        body, otherwise, shown = [], [], node
        if isinstance(node, _BLOCKS):
            body = _lines(node.body, shapes, keep_nodes)
            otherwise = _lines(getattr(node, "orelse", ()), shapes, keep_nodes)
            shown = copy.copy(node)
            vars(shown).update(body=[], orelse=[], decorator_list=[])
        text = ast.unparse(shown).strip()
        tokens = tuple(TOKEN.findall(text))
        size = 1 + text.count("\n") + sum(line.size for line in body + otherwise) + bool(otherwise)
        shape = tuple(shapes.get(token, token) for token in tokens)
        found.append(Line(text, tokens, shape, body, otherwise, size, node if keep_nodes else None))
    return found


@lru_cache(1 << 14)
def unlikeness(first: tuple[str, ...], second: tuple[str, ...]) -> float:
    """Returns 0 for equal shapes, and else from a half to 1 as they share fewer tokens."""
    if first == second:
        return 0.0
    return 1 - len({*first} & {*second}) / len({*first, *second}) / 2
