"""Refusing what the formgrader's dialogs would misread or overwrite."""

import json
from collections.abc import Callable
from datetime import datetime
from typing import Any

from nbgrader.apps.api import NbGraderAPI
from nbgrader.server_extensions.formgrader import apihandlers
from nbgrader.utils import as_timezone
from tornado import web

from firstfit import times
from firstfit.classroom import deadlines
from firstfit.errors import CourseError
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.deadlines import read_deadline, zone_of
from firstfit.gradebook.outline import has_unit
from firstfit.gradebook.students import read_students
from firstfit.nbgrader_plugins.wrapping import layout_of, wrap


def install() -> None:
    wrap(apihandlers.StudentHandler, "put", _refusing(_check_student))
    wrap(apihandlers.AssignmentHandler, "put", _refusing(_set_due_date))
    wrap(NbGraderAPI, "get_assignment", _with_offset_of_due_date)


def _refusing(step: Callable[[Any, str], None]) -> Callable[..., None]:
    """Returns a ``put`` that takes this step first. ``refusals.js`` shows its error."""

    def put(stock: Callable[..., Any], handler: Any, name: str) -> None:
        if not handler.current_user:
            raise web.HTTPError(403)
        try:
            step(handler, name.strip())
        except CourseError as error:
            handler.set_status(400)
            handler.finish({"refusal": str(error)})
        else:
            stock(handler, name)

    return put


def _check_student(handler: Any, student: str) -> None:
    # Both dialogs send the same request, but the one that edits sends the student's score too.
    given = handler.get_json_body()
    is_new = "id" in given and "score" not in given
    if is_new and student in read_students(handler.gradebook):
        raise CourseError(
            f"The ID {student} is in use. To change that student, click the pencil in their row."
        )


def _set_due_date(handler: Any, unit: str) -> None:
    """Set the date as ``firstfit due`` does, and leave it in the request in UTC for nbgrader."""
    given = handler.get_json_body()
    clock, zone = given.get("duedate_notimezone"), given.get("duedate_timezone") or ""
    text = f"{clock.replace('T', ' ', 1)} {zone}".strip() if clock else deadlines.NONE
    with open_gradebook(layout_of(handler)) as gradebook:
        if has_unit(gradebook, unit) and "name" in given and "status" not in given:
            raise CourseError(
                f"The assignment {unit} exists. To change it, click the pencil in its row."
            )
        if zone.strip():
            times.read_zone(zone.strip())
        due = times.read_instant(text, zone_of(gradebook, ""))[0] if clock else None
        if due != read_deadline(gradebook, unit).due:
            deadlines.set_due(gradebook, unit, text)
    in_utc = {"duedate_notimezone": due.isoformat() if due else None}
    handler.request.body = json.dumps(in_utc).encode()


def _with_offset_of_due_date(stock: Callable[..., Any], api: Any, *args: Any, **more: Any) -> Any:
    """Returns the assignment. nbgrader gives today's offset, which differs across a clock change."""
    assignment = stock(api, *args, **more)
    if assignment and assignment["duedate"]:
        due = as_timezone(datetime.fromisoformat(assignment["duedate"]), api.timezone)
        assignment["duedate_timezone"] = f"{due:%z}"
    return assignment
