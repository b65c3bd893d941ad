"""Keeping ``feedback/`` in step with the results and the gradebook."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from nbgrader.api import Gradebook

from firstfit.errors import CourseError
from firstfit.feedback import page
from firstfit.feedback.sheet import read_sheets
from firstfit.files import write_whole
from firstfit.gradebook import lateness
from firstfit.grading import results, workers
from firstfit.grading.intake import handin
from firstfit.grading.layout import Layout
from firstfit.notebook import ipynb

_PAGES_FOR_A_WORKER = 12


def refresh_feedback(
    layout: Layout,
    gradebook: Gradebook,
    unit: str,
    students: Sequence[str] = (),
    jobs: int = 1,
    force: bool = False,
) -> int:
    """Bring penalties up to date, and rewrite each page that would differ. Returns how many."""
    lateness.apply_penalties(gradebook, unit, layout.config)
    sheets, lecture = read_sheets(gradebook, unit), _lecture(layout, unit)
    names = (
        [notebook.name for notebook in gradebook.find_assignment(unit).notebooks] if sheets else []
    )
    gradebook.db.commit()
    stale = {}
    for student in sheets.keys() & (students or sheets):
        if result := results.load(layout.autograded(student, unit)):
            facts = repr((result, sheets[student], lecture, page.version()))
            stamp = hashlib.sha256(facts.encode(errors="replace")).hexdigest()[:32]
            folder = layout.feedback(student, unit)
            if force or not all(_is_stamped(folder / f"{name}.html", stamp) for name in names):
                stale[student] = result, stamp

    def write(student: str) -> None:
        graded, folder = layout.autograded(student, unit), layout.feedback(student, unit)
        paths = (graded / f"{name}.ipynb" for name in names)
        notebooks = {path.stem: ipynb.read(path) for path in paths if path.is_file()}
        result, stamp = stale[student]
        text = page.page_html(result, notebooks, sheets[student], lecture, stamp)
        handin.copy_receipts(graded, folder)
        # nbgrader's exchange returns a page for each notebook, so each name gets the whole page.
        for name in names:
            write_whole(folder / f"{name}.html", text.encode(errors="replace"))

    def lost(student: str) -> None:
        raise CourseError(f"Writing the feedback for {student} was killed. Grade again.")

    jobs = min(jobs, len(stale) // _PAGES_FOR_A_WORKER)
    return len(list(workers.each(write, sorted(stale), jobs, lost)))


def _lecture(layout: Layout, unit: str) -> str:
    """On the course's site or, where there is none, in the course's own ``slides/``."""
    slides = Path(os.path.relpath(layout.root / "slides", layout.feedback("student", unit)))
    return f"{layout.site.rstrip('/') or quote(slides.as_posix())}/{quote(unit)}.html"


def _is_stamped(path: Path, stamp: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return stamp.encode() in file.read(200)
