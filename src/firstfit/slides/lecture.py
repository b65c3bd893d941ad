"""A lecture's notebook, and what is wrong with it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from firstfit.errors import CourseError
from firstfit.gate.gate import Gate
from firstfit.notebook import ipynb
from firstfit.notebook.summary import summarise


class CellError(Exception):
    """A fault in one cell, counted from 0."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


@dataclass(frozen=True)
class Lecture:
    path: Path
    cells: list[ipynb.Cell]

    @property
    def unit(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        return summarise(self.path, self.cells).title

    @property
    def code(self) -> list[tuple[str, bool]]:
        """Each code cell's source, and whether it is meant to raise."""
        cells = (cell for cell in self.cells if cell["cell_type"] == "code")
        return [(cell["source"], "raises-exception" in tags(cell)) for cell in cells]

    @property
    def code_indices(self) -> list[int]:
        return [i for i, cell in enumerate(self.cells) if cell["cell_type"] == "code"]

    def check_cells(self, gate: Gate) -> None:
        """Refuse a lecture that gives an answer away."""
        for index, cell in enumerate(self.cells):
            if found := gate.secrets.in_cell(cell):
                raise self.explain(CellError(index, f"it {found}, which students must not see."))
        gate.check_not_private(self.path)

    def check_outputs(self, outputs: list[list[dict[str, Any]]], gate: Gate) -> None:
        """Refuse a lecture whose code prints an answer. ``outputs`` are those of each code cell."""
        for index, shown in zip(self.code_indices, outputs):
            texts = [each.get("text", "") for each in shown]
            for kind in ("text/plain", "text/markdown"):
                texts += [each.get("data", {}).get(kind, "") for each in shown]
            text = "\n".join(map("".join, texts)).encode(errors="replace")
            if found := gate.secrets.in_file(text):
                raise self.explain(CellError(index, f"its output {found}."))

    def explain(self, error: CellError) -> CourseError:
        opening = self.cells[error.index]["source"].strip().partition("\n")[0][:50]
        above = ipynb.headings({"cells": self.cells[: error.index]})
        under = f', under "{above[-1]}"' if above else ""
        return CourseError(f"{self.unit}, cell {error.index + 1} (`{opening}`{under}): {error}")


def tags(cell: ipynb.Cell) -> list[str]:
    return list(cell["metadata"].get("tags") or ())


def read_lecture(path: Path) -> Lecture:
    notebook = ipynb.read(path)
    lecture = Lecture(path, notebook["cells"])
    language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
    if lecture.code and language.lower() != "python":
        raise CourseError(f"{lecture.unit} is written in {language}. Only Python can be run.")
    if lecture.unit.lower() == "index":
        raise CourseError(f"{path.name} would take the place of the site's index. Rename it.")
    return lecture
