"""Keeping ``feedback/`` in step with the results and the gradebook."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from firstfit.errors import CourseError
from firstfit.feedback import page
from firstfit.feedback.content import read_content
from firstfit.feedback.sheet import read_sheets
from firstfit.files import write_whole
from firstfit.gradebook import Gradebook
from firstfit.gradebook.scores import notebook_names, read_submissions
from firstfit.gradebook.totals import Status, Total
from firstfit.grading import workers
from firstfit.grading.intake import handin
from firstfit.grading.layout import Layout

_PAGES_FOR_A_WORKER = 12


def refresh_feedback(
    layout: Layout,
    gradebook: Gradebook,
    unit: str,
    totals: dict[str, Total],
    jobs: int | None = None,
    force: Sequence[str] = (),
) -> int:
    """Rewrite each page that would differ, and those of the students in ``force``.

    Returns how many students' pages were written. Work that waits to be graded keeps its last
    page unchanged, so that no page mixes the old and the new.
    """
    sheets, names = read_sheets(layout, gradebook, unit, totals), notebook_names(gradebook, unit)
    for student in read_submissions(gradebook, unit).keys() & totals.keys():
        for name in names if totals[student].status is Status.MISSING else ():
            (layout.feedback(student, unit) / f"{name}.html").unlink(missing_ok=True)
    stale = {}
    for student, sheet in sheets.items():
        facts = repr((sheet, page.version())).encode(errors="replace")
        stamp, folder = hashlib.sha256(facts).hexdigest()[:32], layout.feedback(student, unit)
        if student in force or not all(_is_stamped(folder / f"{n}.html", stamp) for n in names):
            stale[student] = stamp

    def write(student: str) -> None:
        folder = layout.feedback(student, unit)
        text = page.as_page(read_content(layout, sheets[student], names), stale[student])
        handin.copy_receipts(layout.autograded(student, unit), folder)
        # nbgrader's exchange returns a page for each notebook, so each name gets the whole page.
        for name in names:
            write_whole(folder / f"{name}.html", text.encode(errors="replace"))

    def lost(student: str) -> None:
        raise CourseError(f"Writing the feedback for {student} was killed. Grade again.")

    jobs = min(jobs or workers.usual_jobs(), len(stale) // _PAGES_FOR_A_WORKER)
    return len(list(workers.each(write, sorted(stale), jobs, lost)))


def _is_stamped(path: Path, stamp: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return stamp.encode() in file.read(200)
