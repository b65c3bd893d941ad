"""For tests which check that the numbers in a unit's prose are what its code gives."""

import ast
import io
from contextlib import chdir, redirect_stdout
from functools import cache

from firstfit import course
from firstfit.notebook import ipynb

ROOT = course.bundled()


def lecture(unit):
    return ipynb.read(ROOT / "notebooks" / f"{unit}.ipynb")


def sources(unit, kind):
    return [cell["source"] for cell in lecture(unit)["cells"] if cell["cell_type"] == kind]


@cache
def run(unit):
    """The lecture's variables once it has run, and the value of each code cell's last line."""
    namespace, values = {}, []
    with chdir(ROOT / "notebooks"), redirect_stdout(io.StringIO()):
        for source in sources(unit, "code"):
            tree = ast.parse(source)
            last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
            exec(compile(tree, unit, "exec"), namespace)
            if last:
                values.append(eval(compile(ast.Expression(last.value), unit, "eval"), namespace))
    return namespace, values


def says(unit, *phrases):
    """Assert that each phrase stands in the unit's lecture or assignment."""
    assignment = ipynb.read(ROOT / "source" / unit / f"{unit}.ipynb")
    text = "\n".join(cell["source"] for cell in lecture(unit)["cells"] + assignment["cells"])
    assert [phrase for phrase in phrases if phrase not in text] == []
