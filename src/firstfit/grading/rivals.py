"""Second tries at a failed test, for a function that the rest of the notebook may have spoilt."""

import ast
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from firstfit.grading.intake.matching import Piece
from firstfit.notebook import names as code

_STRICT = re.compile(r"""seterr\(.{0,99}raise|(simplefilter|filterwarnings)\(.{0,99}['"]error""")
_LENIENT = '__import__("numpy").seterr(all="ignore"); __import__("warnings").simplefilter("ignore")'
_TWICE = "the function is written more than once. The version that passes was marked."
_UNDONE = "the notebook's changes to built-in names, imports or warnings were undone."


class Rival(NamedTuple):
    """``source`` is run before the try, and ``repair`` ends the sentence that records a pass."""

    source: str
    repair: str


def rivals(pieces: Sequence[Piece], test: Piece, names: Collection[str]) -> list[Rival]:
    """A function with no arguments has none, since each would be a further guess at a fixed answer."""
    if not any(p.part and p.part.takes_arguments.intersection(names) for p in pieces):
        return []
    found = [Rival(source, _TWICE) for source in _versions(pieces, test, names)]
    undoing = _undoing(pieces)
    return found + [Rival(undoing, _UNDONE)] * bool(undoing)


def _undoing(pieces: Sequence[Piece]) -> str:
    """Code that takes back ``sum = 0``, ``np = n * p``, ``%reset`` and making warnings errors."""
    own = [p.text for p in pieces if p.role not in ("test", "provided") and not p.blank]
    nodes = [n for text in own for n in code.statements(text) if not isinstance(n, code.IMPORTS)]
    meant = {name for piece in pieces if piece.part for name in piece.part.names}
    lost, reset = code.bound(nodes) - meant, any("%reset" in text for text in own)
    given = (n for p in pieces if p.part and p.role != "test" for n in code.statements(p.part.text))
    imports = [n for n in given if isinstance(n, code.IMPORTS) and "*" not in code.bound([n])]
    return "\n".join(
        [f"from builtins import {name}" for name in sorted(lost & code.BUILT_IN) if name[0] != "_"]
        + [ast.unparse(node) for node in imports if reset or code.bound([node]) & lost]
        + [_LENIENT] * any(map(_STRICT.search, own))
    )


def _versions(pieces: Sequence[Piece], test: Piece, names: Collection[str]) -> list[str]:
    """Code for the answer cell's version and the notebook's last, where another reaches ``test``."""
    cells = [
        piece for piece in pieces if piece.role in ("answer", "extra", "free") or piece is test
    ]
    own: list[ast.stmt] = []
    last: list[ast.stmt] = []
    for answer in cells:
        for name in answer.part.takes_arguments.intersection(names) if answer.part else ():
            in_force = _last_setting(name, cells[: cells.index(test)])
            for found, among in ((own, [answer]), (last, cells[cells.index(test) + 1 :])):
                node = _last_setting(name, among)
                if isinstance(node, code.FUNCTIONS) and node is not in_force:
                    found.append(node)
    return ["\n".join(map(ast.unparse, found)) for found in (own, last) if found]


def _last_setting(name: str, pieces: Sequence[Piece]) -> ast.stmt | None:
    nodes = [
        node for piece in pieces if piece.role != "test" for node in code.statements(piece.text)
    ]
    return next((node for node in reversed(nodes) if name in code.bound([node])), None)
