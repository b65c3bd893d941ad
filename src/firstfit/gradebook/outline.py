"""Keeping the gradebook's list of notebooks and cells in step with ``source/``.

nbgrader refuses to add or remove a cell once marking has begun. Here the marks and comments given
by hand to a cell that goes are set aside, and they return if the cell does.
"""

import json
from typing import Any

from msgspec.structs import replace
from nbformat import from_dict
from nbgrader import api
from nbgrader.utils import is_locked

from firstfit.gradebook.records import SET_ASIDE, SetAside
from firstfit.gradebook.scores import cell_key, find_or_add_unit
from firstfit.grading.assignment import Assignment, Part, Template

BY_HAND = {api.Grade: ("manual_score", "extra_credit"), api.Comment: ("manual_comment",)}
_TABLES = {"grade": api.GradeCell, "solution": api.SolutionCell, "task": api.TaskCell}


def has_unit(gradebook: api.Gradebook, unit: str) -> bool:
    return bool(gradebook.db.query(api.Assignment).filter_by(name=unit).count())


def update_outline(gradebook: api.Gradebook, assignment: Assignment) -> api.Assignment:
    """Returns the unit's row, with its notebooks and cells up to date. Nothing is committed."""
    db, stored = gradebook.db, find_or_add_unit(gradebook, assignment.unit)
    notebooks = {notebook.name: notebook for notebook in stored.notebooks}
    for template in assignment.templates:
        notebook = notebooks.pop(template.name, None)
        if notebook is None:
            db.add(notebook := api.Notebook(name=template.name, assignment=stored))
        _update_cells(gradebook, notebook, template)
    for notebook in notebooks.values():
        _update_cells(gradebook, notebook, Template(notebook.name, {}, ()))
        db.query(api.SubmittedNotebook).filter_by(notebook_id=notebook.id).delete()
        db.delete(notebook)
    db.flush()
    db.expire_all()
    return stored


def _update_cells(gradebook: api.Gradebook, notebook: api.Notebook, template: Template) -> None:
    notebook.kernelspec = json.dumps(template.metadata.get("kernelspec", {}))
    cells = [*notebook.grade_cells, *notebook.solution_cells, *notebook.task_cells]
    stored = {(type(cell), cell.name): cell for cell in cells + notebook.source_cells}
    for part in template.parts:
        for table, columns in _rows(part).items():
            cell = stored.pop((table, part.name), None)
            if cell is None:
                gradebook.db.add(table(name=part.name, notebook=notebook, **columns))
            else:
                for column, value in columns.items():
                    setattr(cell, column, value)
    for cell in stored.values():
        _set_aside(gradebook, notebook, cell)
        gradebook.db.delete(cell)


def _rows(part: Part) -> dict[Any, dict[str, Any]]:
    if not any(map(part.has, ("grade", "solution", "locked", "task"))):
        return {}
    marked = {"max_score": part.points, "cell_type": part.kind}
    rows = {
        t: {} if flag == "solution" else marked for flag, t in _TABLES.items() if part.has(flag)
    }
    saved = from_dict(part.saved)
    source = {"source": saved.source, "checksum": saved.metadata.nbgrader.get("checksum")}
    return rows | {api.SourceCell: source | {"cell_type": part.kind, "locked": is_locked(saved)}}


def _set_aside(gradebook: api.Gradebook, notebook: api.Notebook, cell: Any) -> None:
    unit, key = notebook.assignment.name, cell_key(notebook.name, cell.name)
    notes = SET_ASIDE.read(gradebook, unit)
    for table, columns in BY_HAND.items():
        for row in gradebook.db.query(table).filter_by(cell_id=cell.id):
            given = {c: getattr(row, c) for c in columns if getattr(row, c) is not None}
            if given:
                kept = notes.setdefault(row.notebook.assignment.student_id, {})
                kept[key] = replace(kept.get(key, SetAside()), **given)
            gradebook.db.delete(row)
    SET_ASIDE.write(gradebook, unit, notes)
