"""Which of a student's files is each of the assignment's notebooks."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

import nbformat
from rapidfuzz.fuzz import ratio

from firstfit.errors import CourseError
from firstfit.grading.assignment import Template
from firstfit.grading.intake.matching import Piece, match, sets_names_of
from firstfit.notebook import ipynb

MOST_CELLS = 3_000
_MOST_NOTEBOOKS = 40


@dataclass(frozen=True)
class Choice:
    """The file called ``name``, or the ``fault`` that leaves none. With neither, none was sent."""

    name: str = ""
    pieces: Sequence[Piece] = ()
    fault: str = ""

    @property
    def written(self) -> int:
        return len({p.part for p in self.pieces if p.role == "answer" and not p.blank})

    def resembles(self, template: Template) -> bool:
        """Whether half its cells are here. One that merely stands where an answer should is not."""
        known = {
            piece.part
            for piece in self.pieces
            if piece.part
            and (piece.labelled or piece.role != "answer" or sets_names_of(piece, piece.part))
        }
        return 2 * len(known) >= len(template.parts)

    def sameness(self) -> int:
        """How much of what was handed out is here word for word. IDs alone recur across notebooks."""
        return sum(len(p.text) for p in self.pieces if p.part and p.role != "answer" and p.blank)


def choose(files: Mapping[str, bytes], templates: Sequence[Template]) -> list[Choice]:
    """For each notebook, the copy with the most answers written. The proper name breaks a tie."""
    found: dict[str, list[Choice]] = {template.name: [] for template in templates}
    names = sorted(filter(_may_be_notebook, files), key=lambda name: (name.count("/"), len(name)))
    for name in names[:_MOST_NOTEBOOKS]:
        named = [t for t in templates if PurePosixPath(name).name == f"{t.name}.ipynb"]
        likely = named or sorted(templates, key=lambda t: -ratio(t.name, PurePosixPath(name).stem))
        try:
            cells = _cells(files[name], name)
        except CourseError as error:
            if is_notebook(name):
                found[likely[0].name].append(Choice(name, fault=str(error)))
            continue
        options = [(Choice(name, match(cells, template)), template) for template in likely]
        choice, template = max(options, key=lambda option: option[0].sameness())
        if not _belongs(choice, template):
            if not named:
                continue
            choice = Choice(name, fault=f"{name} holds none of this assignment's answer cells.")
        found[template.name].append(choice)
    return [_best(found[template.name], template) for template in templates]


def is_notebook(name: str) -> bool:
    return ".ipynb" in PurePosixPath(name).name.lower()


def _may_be_notebook(name: str) -> bool:
    return is_notebook(name) or PurePosixPath(name).suffix.lower() in ("", ".json", ".txt")


def _cells(content: bytes, name: str) -> list[ipynb.Cell]:
    if b'"worksheets"' in content:  # The format before 2015, which Jupyter still opens.
        with suppress(Exception):
            content = json.dumps(nbformat.convert(nbformat.reader.reads(content), 4)).encode()
    cells: list[ipynb.Cell] = list(ipynb.parse(content, name)["cells"])
    if len(cells) > MOST_CELLS:
        raise CourseError(f"{name} has more than {MOST_CELLS:,} cells.")
    return cells


def _belongs(choice: Choice, template: Template) -> bool:
    return choice.resembles(template) or any(
        sets_names_of(piece, piece.part) or (piece.labelled and not piece.part.functions)
        for piece in choice.pieces
        if piece.part and piece.role == "answer" and piece.kind == "code"
    )


def _best(choices: list[Choice], template: Template) -> Choice:
    """A blank copy beside a broken one is not the student's work."""

    def merit(choice: Choice) -> tuple[int, bool, bool, str]:
        return (
            choice.written,
            bool(choice.fault),
            choice.name == f"{template.name}.ipynb",
            choice.name,
        )

    return max(choices, key=merit, default=Choice())
