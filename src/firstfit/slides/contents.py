"""What the index says of each lecture."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from firstfit.notebook.summary import summarise


@dataclass(frozen=True)
class Entry:
    unit: str
    number: str
    title: str
    time: str
    topics: list[str]
    assignment: str


def entry(root: Path, unit: str, offers: Callable[[str], bool]) -> Entry:
    """Returns the lecture's entry. ``offers`` says whether the site may hold a file."""
    summary, number = summarise(root / "notebooks" / f"{unit}.ipynb"), re.match(r"\d+", unit)
    assignment = f"release/{unit}/{unit}.ipynb"
    return Entry(
        unit,
        number[0] if number else "",
        summary.title,
        summary.time,
        [topic for topic in summary.sections if topic not in ("Recap", "Further reading")],
        assignment if offers(assignment) else "",
    )
