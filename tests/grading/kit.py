"""A three-exercise assignment worth 9 marks, with our checks or plain asserts, and ways to answer it."""

import copy
import json
from textwrap import dedent, indent

from firstfit.notebook import ipynb

HIDDEN = "271828"
"""In every hidden test, and nowhere else."""
RUBRIC = "Award a mark for zebras."

BODIES = {
    "total": "return float(np.sum(x))",
    "scaled": "return np.asarray(x) * 2",
    "accuracy": "return float(np.mean(np.asarray(x) > 0))",
}
CASES = {
    "total": (("[1, 2]", "3"), (f"[{HIDDEN}, 1]", "271829")),
    "scaled": (("[1, 2]", "[2, 4]"), (f"[{HIDDEN}, 1]", "[543656, 2]")),
    "accuracy": (("[1, -2]", "0.5"), (f"[{HIDDEN}, 1, 1, -1]", "0.75")),
}
PLAIN = {
    "total": "assert total(np.array({})) == {}",
    "scaled": "np.testing.assert_allclose(scaled(np.array({})), {})",
    "accuracy": "assert np.allclose(accuracy(np.array({})), {})",
}


def cell(source, name="", kind="code", **grading):
    flags = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
    metadata = {"nbgrader": flags | {"grade_id": name} | grading} if name else {}
    run = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "metadata": metadata, "source": dedent(source).strip("\n"), **run}


def answer_cell(name, source):
    return cell(source, name, solution=True)


def graded_cell(name, visible, hidden="", points=3):
    hidden = f"\n### BEGIN HIDDEN TESTS\n{dedent(hidden)}\n### END HIDDEN TESTS" if hidden else ""
    return cell(dedent(visible) + hidden, name, grade=True, locked=True, points=points)


def written_cell():
    return cell(RUBRIC, "why", "markdown", solution=True, grade=True, points=2)


def function(name, body=None):
    return f"def {name}(x):\n{indent(dedent(body or BODIES[name]).strip(), '    ')}"


def three_exercises(style):
    cells = [
        cell("# Sums\n\nThree exercises on $x$.", "title", "markdown", locked=True),
        cell("import numpy as np", "imports", locked=True),
    ]
    for name, (visible, hidden) in CASES.items():
        solution = f"### BEGIN SOLUTION\n{BODIES[name]}\n### END SOLUTION"
        tests = PLAIN[name].format(*visible), PLAIN[name].format(*hidden)
        if style == "checks":
            case = "Case(x={}, right={})".format
            tests = (
                "from firstfit.checks import Case, Mistake, check_answer, check_hidden\n"
                f"check_answer({name!r}, {case(*visible)}, Mistake('Sevens.', 7), see='Adding up')",
                f"check_hidden({name!r}, lambda rng: [{case(*hidden)}])",
            )
        cells += [answer_cell(name, function(name, solution)), graded_cell(f"test_{name}", *tests)]
    return [*cells, cell("Why is that so?", "question", "markdown", locked=True), written_cell()]


def as_bytes(cells, language="python"):
    cells = [{"id": f"made-{index}", **each} for index, each in enumerate(cells)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": language}
    notebook = {
        "cells": cells,
        "metadata": {"kernelspec": kernel},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook).encode()


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


class Work:
    """A student's copy of a released notebook. Each change returns the copy itself."""

    def __init__(self, template):
        self.cells = [copy.deepcopy(part.released) for part in template.parts]

    def at(self, name):
        return next(i for i, c in enumerate(self.cells) if ipynb.grading(c).get("grade_id") == name)

    def __getitem__(self, name):
        return self.cells[self.at(name)]

    def write(self, **sources):
        for name, source in sources.items():
            self[name]["source"] = dedent(source).strip("\n")
        return self

    def solve(self, **bodies):
        return self.write(**{name: function(name, bodies.get(name)) for name in BODIES})

    def add(self, after, *added):
        at = self.at(after) + 1
        self.cells[at:at] = [cell(each) if isinstance(each, str) else each for each in added]
        return self

    def remove(self, *names):
        for name in names:
            del self.cells[self.at(name)]
        return self

    def change(self, name, **fields):
        self[name].update(fields)
        return self

    def each(self, change):
        for each in self.cells:
            change(each)
        return self

    def __bytes__(self):
        return as_bytes([{k: v for k, v in each.items() if v != "gone"} for each in self.cells])


def text_of(graded):
    """All that a student could come to see."""
    files = [content.decode() for content in graded.files.values() if isinstance(content, bytes)]
    return "\n".join([*files, repr(graded.marks), *graded.repairs])
