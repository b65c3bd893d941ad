"""Finding an answer that was written outside its own cell, so that its marker sees it."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from firstfit.grading.assignment import Part
from firstfit.grading.intake.cells import Cell
from firstfit.grading.intake.matching import sets_names_of
from firstfit.notebook import names

_SENTENCE = re.compile(r"(?:[^\W\d_]{2,}[,;:'’]* +){4}[^\W\d_]|[\u3040-\u9fff\uac00-\ud7af]{8}")
_ELSEWHERE = "*This cell was left blank, but the notebook has other text of the student's:*"


@dataclass(frozen=True)
class Answers:
    cells: list[Cell]
    """The notebook, with each stray written answer in the cell where it is marked."""
    digests: dict[str, str]
    """A digest of each answer by its cell's name. It is empty for one that is certainly blank."""
    moved: list[str]
    """The names of the written answers that were found elsewhere."""


def find_answers(cells: Sequence[Cell]) -> Answers:
    """Returns the answers in a restored notebook."""
    notebook, digests, moved = list(cells), {}, []
    for cell in cells:
        if not cell.part or cell.role != "answer":
            continue
        text = "" if cell.is_blank else cell.text
        if not text and cell.part.kind == "code":
            text = "\n".join(each.text for each in _stray_code(cells, cell, cell.part))
        elif not text and (found := _stray_prose(cells, cell)):
            text, taken = found
            pictures = {k: v for each in taken for k, v in _attachments(each).items()}
            filled = replace(cell, text=text, is_untouched=False, attachments=pictures)
            notebook = [filled if each is cell else each for each in notebook if each not in taken]
            moved.append(cell.part.name)
        digests[cell.part.name] = text and hashlib.sha256(text.encode()).hexdigest()[:16]
    return Answers(notebook, digests, moved)


def _attachments(cell: Cell) -> dict[str, object]:
    return cell.attachments if isinstance(cell.attachments, dict) else {}


def _near(cells: Sequence[Cell], answer: Cell) -> Sequence[Cell]:
    """Returns the cells between the answer or test above this answer and the one below it."""
    at = cells.index(answer)
    edges = [i for i, cell in enumerate(cells) if cell.role in ("answer", "test")]
    start = max((i + 1 for i in edges if i < at), default=0)
    return cells[start : min((i for i in edges if i > at), default=len(cells))]


def _own(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.role in ("added", "free") and not cell.is_blank]


def _stray_code(cells: Sequence[Cell], answer: Cell, part: Part) -> list[Cell]:
    defining = [cell for cell in _own(cells) if cell.is_code and sets_names_of(cell, part)]
    if not part.has("grade"):
        return defining[-1:]
    written = [c for c in cells if c.role == "answer" and not c.is_blank and c.is_code]
    shared = [cell for cell in written if names.functions(cell.text) & part.functions]
    return defining[-1:] or _own(_near(cells, answer)) or shared


def _stray_prose(cells: Sequence[Cell], answer: Cell) -> tuple[str, list[Cell]] | None:
    """Returns the text to show to the marker, and the added cells that it replaces."""
    near = [(cell, text) for cell in _own(_near(cells, answer)) if (text := _prose(cell))]
    if near:
        taken = [cell for cell, _ in near if cell.role == "added" and not cell.is_code]
        return "\n\n".join(dict.fromkeys(text for _, text in near)), taken
    above = [cell for cell in cells[: cells.index(answer)] if cell.role in ("answer", "test")][-1:]
    others = [*_own(cells), *(cell for cell in above if cell.is_code and not cell.is_blank)]
    if far := [text for text in map(_prose, others) if _SENTENCE.search(text)]:
        return "\n\n".join([_ELSEWHERE, *far]), []
    return None


def _prose(cell: Cell) -> str:
    """Returns the student's words in a cell. In code, those are comments, strings and plain text."""
    given = set(cell.part.text.split("\n")) if cell.part else set()
    lines = cell.text.split("\n")
    if not cell.is_code:
        return "\n".join(line for line in lines if not line.strip() or line not in given).strip()
    code = {at for node in names.statements(cell.text) for at in names.lines_of(node)}
    words = [
        line.strip().lstrip("#").strip()
        for at, line in enumerate(lines)
        if line not in given and (at not in code or _SENTENCE.search(line))
    ]
    return "\n".join(words).strip()
