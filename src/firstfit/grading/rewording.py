"""Mending the lines of a student's own cells that cannot work here as they are written."""

import re
from collections.abc import Collection, Sequence

from firstfit.grading.assignment import Template
from firstfit.grading.intake.matching import Piece

# These make the whole cell one statement, and %%timeit also forgets what the cell defines.
_WRAPPER = re.compile(r"\A\s*(%%(?:time|capture)[ \t]*\n)")
_ANSWERS_WRAPPER = re.compile(r"\A\s*(%%(?:(?:time|capture)[ \t]*|timeit\b.*)\n)")
# A whole string that leads out of the folder. One that is added to another is not a whole path.
_FAR_PATH = re.compile(
    r"""(?P<before>(?:[(,]|[\w ]=)\s*r?)(?P<quote>['"])"""
    r"""(?P<path>(?:[/~]|\.\.[/\\]|[A-Za-z]:[/\\]|https?://)[^'"\n]{1,300})(?P=quote)"""
)
_MOST_PATHS = 20


def reword(
    pieces: Sequence[Piece], template: Template, files: Collection[str], readable: Sequence[str]
) -> list[str]:
    """Returns a sentence for each repair. ``files`` will be beside the notebook as it runs."""
    notes = []

    def nearby(found: re.Match[str]) -> str:
        path = re.sub(r"\\+", "/", found["path"])
        names = [name for name in files if path[1:].endswith(f"/{name}")]
        given = any(found["path"] in part.text for part in template.parts)
        if given or not names or path.startswith(tuple(readable)):
            return found[0]
        name = max(names, key=len)
        notes.append(f"A path from another computer was changed to {name}.")
        return found["before"] + repr(name)

    for piece in pieces:
        if piece.kind == "code" and piece.role not in ("test", "provided") and not piece.blank:
            wrapper = _ANSWERS_WRAPPER if piece.role == "answer" else _WRAPPER
            if found := wrapper.match(piece.text):
                notes.append(f"{found[1].split()[0]} was taken off a cell.")
            piece.text = _FAR_PATH.sub(nearby, wrapper.sub(r"# \1", piece.text), _MOST_PATHS)
    return notes
