"""A cell's text with its syntax tree, and edits that leave the rest of the text as it was."""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate
from typing import Any

from firstfit.slips.kinds import Kind

Splice = tuple[int, int, str]
"""Where a piece of the text starts and ends, and the text that replaces it."""
TOKEN = re.compile(r"""\.?[^\W\d]\w*|\d[\w.]*|'[^'\n]*'|"[^"\n]*"|[-+*/<>=!%@&|]+|\S""")
_MAGIC = re.compile(r"^(%%?|!)(?=[a-z])", re.MULTILINE)
_TIGHT = (ast.BinOp, ast.UnaryOp, ast.Attribute, ast.Await)
_LOOSE = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Lambda)


@dataclass(frozen=True)
class Edit:
    kind: Kind
    """The kind of slip that it mends."""
    line: int
    """The line to look at, counted from 1. New lines go just below it."""
    splices: tuple[Splice, ...]
    """The changes, which do not overlap."""


def apply(text: str, edits: Iterable[Edit]) -> str:
    """Returns the text after the edits. Insertions at one place keep their order."""
    pieces, at = [], 0
    for start, end, new in sorted((s for e in edits for s in e.splices), key=lambda s: s[:2]):
        pieces += [text[at:start], new]
        at = max(at, end)
    return "".join([*pieces, text[at:]])


def overlap(one: Edit, other: Edit) -> bool:
    """Returns whether the edits change some of the same text."""
    return any(a[0] < b[1] and b[0] < a[1] for a in one.splices for b in other.splices)


def without_magics(text: str) -> str:
    """Returns text of the same length, in which each of IPython's commands is a comment."""
    return (
        _MAGIC.sub(lambda found: "#" * len(found[0]), text) if "%" in text or "!" in text else text
    )


def parse(text: str) -> "Code | None":
    """Returns the code, or None if Python cannot read it."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return Code(text, ast.parse(without_magics(text)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class Code:
    def __init__(self, text: str, tree: ast.Module) -> None:
        self.text, self.tree, self.lines = text, tree, text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    def span(self, node: Any) -> tuple[int, int]:
        """Returns where the node starts and ends in the text, without any brackets around it."""
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def _offset(self, line: int, column: int) -> int:
        # The tree counts columns in bytes.
        return self._starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def line_start(self, line: int) -> int:
        return self._starts[line - 1]

    def line_end(self, line: int) -> int:
        return self._starts[line] - 1

    def of(self, node: ast.AST) -> str:
        """Returns the node's text."""
        return self.text[slice(*self.span(node))]

    def atom(self, node: ast.AST) -> str:
        """Returns the node's text, in brackets if an operator beside it could split it."""
        return f"({self.of(node)})" if isinstance(node, _LOOSE) else self.of(node)

    def indent(self, line: int) -> str:
        text = self.lines[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def starts_line(self, node: ast.stmt) -> bool:
        return node.col_offset == len(self.indent(node.lineno))

    def put(self, kind: Kind, node: Any, text: str) -> Edit:
        """Returns the edit that writes ``text`` in place of the node."""
        return Edit(kind, node.lineno, ((*self.span(node), text),))

    def put_loose(self, kind: Kind, node: Any, text: str) -> Edit:
        """Returns the same for a text that has an operator, with brackets where it needs them."""
        parent = self.parents[node]
        is_tight = isinstance(parent, _TIGHT) or getattr(parent, "func", None) is node
        is_tight |= isinstance(parent, ast.Subscript) and parent.value is node
        return self.put(kind, node, f"({text})" if is_tight else text)

    def swap(self, kind: Kind, first: Any, second: Any) -> Edit:
        """Returns the edit that exchanges two nodes."""
        splices = (*self.span(first), self.of(second)), (*self.span(second), self.of(first))
        return Edit(kind, first.lineno, splices)

    def add_below(self, kind: Kind, line: int, indent: str, new: Iterable[str]) -> Edit:
        """Returns the edit that adds lines below ``line``, which may be 0."""
        if not line:
            return Edit(kind, 1, ((0, 0, "".join(f"{indent}{each}\n" for each in new)),))
        at = self.line_end(line)
        return Edit(kind, line, ((at, at, "".join(f"\n{indent}{each}" for each in new)),))

    def add_above(self, kind: Kind, node: ast.stmt, new: Iterable[str]) -> Edit:
        return self.add_below(kind, node.lineno - 1, self.indent(node.lineno), new)

    def add_after(self, kind: Kind, node: ast.stmt, new: Iterable[str]) -> Edit:
        return self.add_below(kind, last_line(node), self.indent(node.lineno), new)


def last_line(node: ast.stmt) -> int:
    return node.end_lineno or node.lineno


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def hunks(before: str, after: str) -> Iterator[tuple[range, range]]:
    """Yields each run of lines that differs, in both texts, counted from 0."""
    matcher = SequenceMatcher(None, before.split("\n"), after.split("\n"), autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal":
            yield range(start, end), range(new_start, new_end)


def changed_tokens(before: str, after: str) -> tuple[frozenset[str], frozenset[str]]:
    """Returns the words and signs that have become fewer, and those that have become more."""
    old, new = (Counter(TOKEN.findall(text)) for text in (before, after))
    return frozenset(old - new), frozenset(new - old)


def distance(before: str, after: str) -> int:
    """Returns how many lines were changed, added or removed."""
    return sum(max(len(old), len(new)) for old, new in hunks(before, after))


def changed_lines(before: str, after: str) -> list[int]:
    """Returns the lines of ``before`` that differ, from 1. For new lines it is the code above them."""
    lines, found = before.split("\n"), set()
    written = [at for at, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    for old, _ in hunks(before, after):
        above = [at for at in written if at < old.start][-1:] or written[:1]
        found.update([at for at in written if at in old] or above)
    return sorted(at + 1 for at in found)


def line_before(before: str, after: str, line: int) -> int:
    """Returns the line of ``before`` that became this line of ``after``."""
    shift = 0
    for old, new in hunks(before, after):
        if line - 1 in new:
            return max(1, min(old.start + line - new.start, old.stop))
        if line > new.stop:
            shift = old.stop - new.stop
    return line + shift
