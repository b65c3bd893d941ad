"""Telling a mended answer from a new one that was written over it, or that goes around it."""

import ast
from collections import Counter
from collections.abc import Callable
from itertools import dropwhile

from firstfit.slips.edits import Code, apply, changed_lines, distance, parse
from firstfit.slips.kinds import Kind
from firstfit.slips.outlines import Line, outlines

FEW_LINES = 3
_LEAST_KEPT = 0.4
_FILLERS = ("pass", "return", "raise NotImplementedError()", "raise NotImplementedError")


def is_rewrite(before: str, after: str, passes: Callable[[str], bool]) -> bool:
    """Returns whether most of the student's code has changed, or too little of it is still at work.

    A statement is at work if the tests fail without it.
    """
    old, new = parse(before), parse(after)
    if not old or not new:
        return False
    if distance(before, after) > FEW_LINES + len(_written(old)):
        return True
    touched = set(changed_lines(before, after))
    lost = [line for line in _written(old) if line.node and line.node.lineno in touched]
    if len(lost) > max(FEW_LINES, len(_written(old)) / 2):
        return True
    written = Counter(word for line in _written(old) for word in _words(line))
    kept: Counter[str] = Counter()
    for line in _written(new):
        assert line.node
        if not passes(apply(after, [new.put(Kind.EXTRA, line.node, "pass")])):
            kept.update(_words(line))
        if written and (kept & written).total() >= _LEAST_KEPT * written.total():
            return False
    return True


def cuts_off_code(before: str, after: str) -> bool:
    """Returns whether the edit leaves more statements below a ``return``, where they never run."""
    old, new = parse(before), parse(after)
    return bool(old and new and _cut_off(new) > _cut_off(old))


def _cut_off(code: Code) -> int:
    blocks = (
        getattr(node, name, None) for node in ast.walk(code.tree) for name in ("body", "orelse")
    )
    count = 0
    for block in (block for block in blocks if isinstance(block, list)):
        rest = dropwhile(lambda node: not isinstance(node, ast.Return), block)
        count += sum(not isinstance(node, ast.Pass) for node in list(rest)[1:])
    return count


def _written(code: Code) -> list[Line]:
    parts = outlines(code, keep_nodes=True)
    lines = (line for part in parts for line in part.walk() if line.text not in _FILLERS)
    return [line for line in lines if line.tokens[0] not in ("print", "import", "from")]


def _words(line: Line) -> list[str]:
    return [token for token in line.tokens if token not in ("(", ")", ",", ":", "]", "return")]
