"""Sending ``generate_assignment``, ``release_assignment`` and their buttons through the gate.

nbgrader deletes a release before it makes the next one, and again when a pass fails. So its whole
job is replaced here, and not only its passes.
"""

import re
from collections.abc import Callable
from typing import Any

from nbgrader.apps.api import NbGraderAPI
from nbgrader.converters import GenerateAssignment
from nbgrader.exchange.default import ExchangeReleaseAssignment

from firstfit.authoring.release import release
from firstfit.authoring.settings import read_settings
from firstfit.errors import CourseError
from firstfit.gate.gate import Gate
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.outline import has_unit, update_outline
from firstfit.gradebook.scores import read_submissions
from firstfit.grading.assignment import prepare
from firstfit.grading.layout import Layout
from firstfit.nbgrader_plugins.wrapping import errors_logged, layout_of, units_asked, wrap


def install() -> None:
    wrap(GenerateAssignment, "start", _generate)
    wrap(ExchangeReleaseAssignment, "init_src", _check_before_handing_out)
    wrap(NbGraderAPI, "generate_assignment", _without_traceback)
    wrap(NbGraderAPI, "release_assignment", _without_traceback)


def _generate(stock: Callable[..., Any], converter: GenerateAssignment) -> None:
    if converter.preprocessors != ["firstfit.authoring.passes.Release"]:
        stock(converter)  # The course has chosen passes of its own.
        return
    layout = layout_of(converter)
    with errors_logged(converter):
        for unit in units_asked(layout):
            _generate_unit(converter, layout, unit)


def _generate_unit(converter: GenerateAssignment, layout: Layout, unit: str) -> None:
    folder = read_settings(layout).release_folder(layout.root, unit)
    if folder.exists() and not converter.force:
        converter.log.info("%s exists, so it is skipped. Add --force to write it again.", folder)
        return
    if not (converter.no_database or converter.create_assignment):
        with open_gradebook(layout) as gradebook:
            if not has_unit(gradebook, unit):
                raise CourseError(f"The gradebook has no assignment called {unit}.")
    converter.notebooks = [str(layout.source(unit) / f"{unit}.ipynb")]
    converter.run_pre_convert_hook()
    [notebook] = release(layout, [unit])
    converter.set_permissions(unit, ".")
    converter.log.info("Released %s", notebook)
    if not converter.no_database:
        with open_gradebook(layout) as gradebook:
            if read_submissions(gradebook, unit):  # Grading moves the cells and the marks together.
                converter.log.info("Grade %s again to bring its marks up to date.", unit)
            else:
                update_outline(gradebook, prepare(layout, unit))
    converter.run_post_convert_hook()


def _check_before_handing_out(stock: Callable[..., Any], exchange: Any) -> None:
    """The exchange copies the release folder as it is, so every file there must be the gate's."""
    stock(exchange)
    layout, unit = layout_of(exchange), exchange.coursedir.assignment_id
    gate = Gate(layout.root, settings=read_settings(layout))
    try:
        gate.check_as_it_is(unit)
    except CourseError as error:
        exchange.fail(str(error))


def _without_traceback(stock: Callable[..., Any], api: Any, *args: Any, **keywords: Any) -> Any:
    """Returns the button's result. When the log gives the reason, a traceback only hides it."""
    result = stock(api, *args, **keywords)
    if re.search(r"^[\w.]+\.(NbGraderException|ExchangeError): ", result.get("error", ""), re.M):
        result["error"] = ""
    return result
