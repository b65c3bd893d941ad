"""One student's page."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from firstfit import course
from firstfit.checks.model import Verdict
from firstfit.feedback.sheet import Score, Sheet
from firstfit.grading.results import FAILED, Result
from firstfit.notebook import ipynb, render, sanitise

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class _Row:
    """A cell, with its ``score`` out of ``most`` if it carries marks."""

    cell: ipynb.Cell
    notebook: str
    anchor: str
    name: str
    role: str
    score: Score | None
    most: float
    verdicts: tuple[Verdict, ...]
    comment: str
    blank: bool

    @property
    def failure(self) -> Verdict | None:
        return next((verdict for verdict in self.verdicts if not verdict.passed), None)

    @property
    def standing(self) -> str:
        if not self.score or self.score.points is None:
            return "waiting"
        return "full" if self.score.points >= self.most else "some" if self.score.points else "none"

    @property
    def outputs(self) -> list[dict[str, object]]:
        """All but a test's verdicts, which the page sets out for itself."""
        found = self.cell.get("outputs", [])
        if self.role != "test":
            return list(found)
        own = (
            o for o in found if o.get("ename") != FAILED and o["output_type"] != "execute_result"
        )
        return [o for o in own if not "".join(o.get("text", "")).startswith("✓")]


def page_html(
    result: Result, notebooks: Mapping[str, ipynb.Notebook], sheet: Sheet, lecture: str, stamp: str
) -> str:
    """``lecture`` is the address of the unit's reading page."""
    rows = [
        _row(cell, name, f"cell-{number}-{index}", result, sheet)
        for number, (name, notebook) in enumerate(notebooks.items())
        for index, cell in enumerate(notebook["cells"])
    ]
    marked = [row for row in rows if row.score]
    points = [row.score.points for row in marked if row.score and row.score.points is not None]
    prose = {"cells": [row.cell for row in rows if row.role != "answer"]}
    titles = ipynb.headings(prose) if len(notebooks) == 1 else []
    return _template().render(
        stamp=stamp,
        title=titles[0] if titles else result.unit,
        result=result,
        sheet=sheet,
        notebooks=list(notebooks),
        rows=[row for row in rows if row.notebook in result.answers or row.comment],
        marked=marked,
        earned=sum(points) if points else None,
        most=sum(row.most for row in marked),
        unmarked=sum(row.most for row in marked if row.standing == "waiting"),
        link=lambda heading: f"{lecture}#{quote(course.anchor(heading))}",
    )


def _row(cell: ipynb.Cell, notebook: str, anchor: str, result: Result, sheet: Sheet) -> _Row:
    given = ipynb.grading(cell)
    key = notebook, given.get("grade_id", "")
    role = "answer" if ipynb.is_answer(cell) else "provided" if key[1] else "own"
    marks = (mark for mark in result.marks if (mark.notebook, mark.grade_id) == key)
    return _Row(
        cell,
        notebook,
        anchor,
        key[1],
        "test" if ipynb.is_test(cell) else role,
        sheet.scores.get(key),
        float(given.get("points") or 0),
        next((mark.verdicts for mark in marks), ()),
        sheet.comments.get(key, ""),
        result.answers.get(notebook, {}).get(key[1]) == "",
    )


@cache
def version() -> str:
    """Changes with the page's design."""
    design = b"".join((_HERE / name).read_bytes() for name in ("page.html", "page.css"))
    return hashlib.sha256(design).hexdigest()


@cache
def _template() -> Template:
    pages = Environment(
        loader=FileSystemLoader(_HERE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    drawn = (render.prose, render.text_cell, render.python, sanitise.sentence, render.output)
    pages.filters |= {function.__name__: function for function in drawn}
    pages.filters["number"] = lambda value: f"{round(value, 2):g}"
    return pages.get_template("page.html")
