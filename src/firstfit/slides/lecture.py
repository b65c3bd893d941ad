"""A lecture's notebook, and what is wrong with it."""

import re
from dataclasses import dataclass
from pathlib import Path

from firstfit.errors import CourseError
from firstfit.notebook import ipynb

SECRET = re.compile(r"#+ *BEGIN (SOLUTION|HIDDEN TESTS)")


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
    def headings(self) -> list[str]:
        return [text.replace("`", "") for text in ipynb.headings({"cells": self.cells})]

    @property
    def title(self) -> str:
        return next(iter(self.headings), self.unit)

    @property
    def code(self) -> list[tuple[str, bool]]:
        """Each code cell's source, and whether it is meant to raise."""
        cells = (cell for cell in self.cells if cell["cell_type"] == "code")
        return [(cell["source"], "raises-exception" in tags(cell)) for cell in cells]

    @property
    def code_indices(self) -> list[int]:
        return [i for i, cell in enumerate(self.cells) if cell["cell_type"] == "code"]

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
    for index in lecture.code_indices:
        if SECRET.search(lecture.cells[index]["source"]):
            cause = "it holds a solution or a hidden test, which the site would publish."
            raise lecture.explain(CellError(index, cause))
    return lecture
