"""What a list of lectures says about each one."""

import re
from dataclasses import dataclass
from pathlib import Path

from firstfit.errors import CourseError
from firstfit.notebook import ipynb


@dataclass(frozen=True)
class Summary:
    title: str
    """The first heading, or else the file's name."""
    time: str
    """The first "N minutes" in the opening cells, or else nothing."""
    sections: list[str]
    """The second-level headings that hold no formula."""


def summarise(path: Path, cells: list[ipynb.Cell] | None = None) -> Summary:
    """Returns the summary of these cells, or else of the notebook at ``path``."""
    try:
        cells = ipynb.read(path)["cells"] if cells is None else cells
    except CourseError:  # A damaged lecture must not keep the others off the list.
        cells = []
    prose = [cell["source"] for cell in cells if cell["cell_type"] == "markdown"]
    title = next(iter(ipynb.headings({"cells": cells})), path.stem)
    time = re.search(r"\d+ minutes", "\n".join(prose[:4]))
    sections = re.findall(r"^## +([^$\n]+)$", "\n".join(prose).replace("`", ""), re.MULTILINE)
    return Summary(title.replace("`", ""), time[0] if time else "", sections)
