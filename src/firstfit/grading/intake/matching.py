"""Which of the assignment's cells each cell of a student's notebook stands for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rapidfuzz.fuzz import ratio

from firstfit.grading.assignment import Part, Template
from firstfit.notebook import ipynb
from firstfit.notebook import names as code

_ALIKE = 85


@dataclass(eq=False)
class Piece:
    """A cell on its way to the autograded notebook. With no ``part``, the student added it.

    ``labelled`` is whether it still had its nbgrader ID.
    """

    kind: str
    text: str
    part: Part | None = None
    labelled: bool = False
    attachments: Any = None
    outputs: list[dict[str, Any]] = field(default_factory=list)

    @property
    def role(self) -> str:
        return self.part.role if self.part else "extra"

    @property
    def blank(self) -> bool:
        """Whether it holds nothing, or only what was handed out."""
        words = self.text.split()
        return not words or (self.part is not None and words == self.part.text.split())


def match(cells: Sequence[ipynb.Cell], template: Template) -> list[Piece]:
    """By nbgrader's ID, else Jupyter's, else what the cell says, else where it stands."""
    by_name = {part.name: part for part in template.parts if part.name}
    by_id = {part.released["id"]: part for part in template.parts if "id" in part.released}
    pieces = []
    for cell in cells:
        name = str(ipynb.grading(cell).get("grade_id"))
        text = cell["source"].encode(errors="replace").decode().replace("\r\n", "\n")
        kind = cell["cell_type"] if cell["cell_type"] in ("code", "markdown") else "raw"
        piece = Piece(kind, text, by_name.get(name), name in by_name, cell.get("attachments"))
        # Some editors number cells afresh, so Jupyter's ID needs the support of the text.
        same = by_id.get(str(cell.get("id")))
        if (
            not piece.part
            and same
            and (len(same.released["id"]) >= 8 or _likeness(piece, same) > 50)
        ):
            piece.part = same
        pieces.append(piece)
    _by_text(pieces, template)
    _by_definition(pieces, template)
    _by_place(pieces, template)
    return pieces


def _missing(pieces: Sequence[Piece], template: Template) -> list[Part]:
    found = {piece.part for piece in pieces}
    return [part for part in template.parts if part not in found]


def _likeness(piece: Piece, part: Part) -> float:
    return ratio(piece.text.strip()[:5000], part.text.strip()[:5000])


def _by_text(pieces: list[Piece], template: Template) -> None:
    missing = [part for part in _missing(pieces, template) if part.role != "answer"]
    loose = [piece for piece in pieces if not piece.part and piece.text.strip()]
    pairs = [(_likeness(piece, part), piece, part) for part in missing for piece in loose]
    for likeness, piece, part in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= _ALIKE and not piece.part and part in missing:
            piece.part = part
            missing.remove(part)


def _by_definition(pieces: list[Piece], template: Template) -> None:
    for part in _missing(pieces, template):
        if part.role == "answer" and part.functions:
            for piece in pieces:
                if not piece.part and piece.kind == "code":
                    piece.part = part if code.functions(piece.text) & part.functions else None


def _by_place(pieces: list[Piece], template: Template) -> None:
    """An answer or a free cell is found between its neighbours."""
    for part in _missing(pieces, template):
        if part.role not in ("answer", "free"):
            continue
        index = template.parts.index(part)
        places = {piece.part: at for at, piece in enumerate(pieces)}
        before = next((places[p] for p in reversed(template.parts[:index]) if p in places), -1)
        after = next((places[p] for p in template.parts[index:] if p in places), len(pieces))
        between = [p for p in pieces[before + 1 : after] if not p.part and p.kind == part.kind]
        if part.role == "free":
            between = [piece for piece in between if _likeness(piece, part) > 50]
        elif after - before > len(pieces):  # Nothing at all has been recognised.
            between = [p for p in between if code.bound(code.statements(p.text)) & part.names]
        setting = [p for p in between if p.kind == "code" and sets_names_of(p, part)]
        if found := setting or between:
            found[0].part = part


def sets_names_of(piece: Piece, part: Part) -> bool:
    return bool(code.bound(code.statements(piece.text)) & (part.functions or part.names))
