"""Sending nbgrader's own commands and the formgrader's buttons through this grader.

nbgrader has no setting for the class that autogrades, and it gives up on a broken or misnamed file
before any pass that can be set. So ``install`` wraps three of its methods.
"""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from nbgrader.converters import Autograde, GenerateFeedback
from nbgrader.validator import Validator

from firstfit.checks.messages import as_text
from firstfit.classroom.grade import grade_unit
from firstfit.classroom.held import show_held
from firstfit.classroom.marks import publish_marks, read_marks, show_changes
from firstfit.errors import CourseError
from firstfit.gradebook.database import open_gradebook
from firstfit.grading.assignment import prepare
from firstfit.grading.intake import handin
from firstfit.grading.intake.choosing import is_notebook
from firstfit.grading.job import grade_files
from firstfit.grading.layout import Layout
from firstfit.grading.sandbox.host.sandbox import Sandbox
from firstfit.nbgrader_plugins.wrapping import errors_logged, layout_of, matching, units_asked, wrap


def install() -> None:
    wrap(Autograde, "start", partial(_instead, _autograde))
    wrap(GenerateFeedback, "start", partial(_instead, _generate_feedback))
    wrap(Validator, "validate", _validate)


def _instead(ours: Callable[[Any], None], _: Callable[..., Any], converter: Any) -> None:
    with errors_logged(converter):
        ours(converter)


def _asked(converter: Any) -> tuple[Layout, dict[str, list[str]]]:
    """Returns the course, and the students asked for in each unit. None named means all."""
    layout = layout_of(converter)
    units, student = units_asked(layout), layout.directory.student_id
    if student == "*":
        return layout, {unit: [] for unit in units}
    return layout, {unit: matching(layout.students(unit), student) or [student] for unit in units}


def _autograde(converter: Autograde) -> None:
    layout, asked = _asked(converter)
    failed = []
    for unit, students in asked.items():
        summary = grade_unit(layout, unit, students, force=converter.force)
        converter.log.info(
            "%s: %d new or changed, of %d", unit, summary.graded, len(summary.results)
        )
        attention = summary.attention
        for result in summary.results:
            for repair in result.repairs:
                converter.log.info("%s: %s", result.student, repair)
            for matter in attention.get(result.student, ()):
                converter.log.warning("%s: %s", result.student, matter)
        for text in filter(
            None, [show_changes(summary.marks, summary.moved), show_held(summary.marks)]
        ):
            converter.log.warning("%s", text)
        failed += [result.student for result in summary.results if result.status == "flagged"]
    if failed:
        raise CourseError(f"The work of {', '.join(failed)} could not be graded.")


def _generate_feedback(converter: GenerateFeedback) -> None:
    layout, asked = _asked(converter)
    with open_gradebook(layout) as gradebook:
        for unit, students in asked.items():
            marks, forced = read_marks(layout, gradebook, unit), students or layout.students(unit)
            moved = publish_marks(layout, gradebook, marks, force=forced if converter.force else ())
            converter.log.info("%s: the feedback is up to date", unit)
            for text in filter(None, [show_changes(marks, moved), show_held(marks)]):
                converter.log.warning("%s", text)
            for student in students or layout.students(unit):
                if not layout.feedback(student, unit).is_dir():
                    converter.log.warning(
                        "%s has no feedback. Autograde their work first.", student
                    )


def _validate(stock: Callable[..., Any], validator: Validator, filename: str) -> Any:
    """Returns nbgrader's report. A submission is graded confined, and any other notebook is not."""
    layout, path = layout_of(validator), Path(filename).resolve()
    stages = [layout.submitted(".", "."), layout.autograded(".", "."), layout.root / "attempts"]
    if not any(path.is_relative_to(stage.resolve()) for stage in stages):
        return stock(validator, filename)
    with errors_logged(validator):
        return _validate_submission(layout, path)


def _validate_submission(layout: Layout, path: Path) -> dict[str, Any]:
    unit = next((unit for unit in layout.units() if unit in path.parts), None)
    if unit is None:
        raise CourseError(f"{path} is a student's work, but of no assignment in source/.")
    beside = handin.read_files(path.parent, layout.directory.ignore)
    files = {
        name: data for name, data in beside.items() if name == path.name or not is_notebook(name)
    }
    assignment = prepare(layout, unit)
    with Sandbox(layout.settings.confined) as sandbox:
        graded = grade_files(assignment, files, sandbox)
    faults = [(path.name, cause) for cause in graded.causes]
    faults += [(mark.grade_id, as_text(mark.failure)) for mark in graded.marks if mark.failure]
    failed = [
        {"source": escape(name), "error": escape(text), "raw_error": text} for name, text in faults
    ]
    return {"failed": failed} if failed else {}
