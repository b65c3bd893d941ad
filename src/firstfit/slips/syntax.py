"""Edits for a cell that Python cannot read: a colon, a bracket, ``=`` or the indentation."""

import ast
import re
from collections.abc import Iterator

from firstfit.slips.edits import Code, Edit, without_magics
from firstfit.slips.kinds import Kind

_REPLACEMENTS = {r"(?<![=<>!])=(?!=)": "==", "=<": "<=", "=>": ">=", r"else +if": "elif"}


def edits_of(text: str) -> Iterator[Edit]:
    """Yields edits of the line at which Python gives up, and of the line above it."""
    try:
        ast.parse(without_magics(text))
        return
    except SyntaxError as error:
        failed = error.lineno or 1
    except (ValueError, RecursionError, MemoryError):
        return
    code = Code(text, ast.Module([], []))
    written = [at for at, line in enumerate(code.lines[:failed], 1) if line.strip()]
    indents = {code.indent(at) + more for at in written for more in ("", "    ")}
    for at in reversed(written[-2:]):
        start, line = code.line_start(at), code.lines[at - 1].partition("#")[0].rstrip()
        end = start + len(line)
        yield Edit(Kind.SYNTAX, at, ((end, end, ":"),))
        for pattern, new in _REPLACEMENTS.items():
            for found in re.finditer(pattern, line):
                yield Edit(Kind.SYNTAX, at, ((start + found.start(), start + found.end(), new),))
        for indent in sorted(indents):
            yield Edit(Kind.INDENTATION, at, ((start, start + len(code.indent(at)), indent),))
        for found in reversed(list(re.finditer(r"\w+|[][()]", line))):
            after = start + found.end()
            yield from (Edit(Kind.BRACKETS, at, ((after, after, closing),)) for closing in ")]")
            if found[0] in "[]()":
                yield Edit(Kind.BRACKETS, at, ((after - 1, after, ""),))
