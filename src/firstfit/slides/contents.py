"""What the index says of each lecture."""

import re
from dataclasses import dataclass
from pathlib import Path

from firstfit.errors import CourseError
from firstfit.notebook import ipynb
from firstfit.slides.lecture import Lecture
from firstfit.slides.links import is_public


@dataclass(frozen=True)
class Entry:
    unit: str
    number: str
    title: str
    time: str
    topics: list[str]
    assignment: str


def entry(root: Path, unit: str) -> Entry:
    path, assignment = root / "notebooks" / f"{unit}.ipynb", f"release/{unit}/{unit}.ipynb"
    try:
        cells = ipynb.read(path)["cells"]
    except CourseError:  # Its last good pages are still listed.
        cells = []
    prose = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    number, time = re.match(r"\d+", unit), re.search(r"\d+ minutes", prose[:1000])
    topics = [topic.replace("`", "") for topic in re.findall(r"^## +([^$\n]+)$", prose, re.M)]
    return Entry(
        unit,
        number[0] if number else "",
        Lecture(path, cells).title,
        time[0] if time else "",
        [topic for topic in topics if topic not in ("Recap", "Further reading")],
        assignment if is_public(root, assignment) else "",
    )
