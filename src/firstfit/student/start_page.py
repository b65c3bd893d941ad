"""The notebook that JupyterLab opens first, listing whichever units the folder holds."""

from pathlib import Path
from urllib.parse import quote

from firstfit import course
from firstfit.notebook import ipynb
from firstfit.notebook.summary import summarise

START_PAGE = "START.ipynb"

_WELCOME = """\
# firstfit: a first course in machine learning

You need some Python and school algebra. Take the units in order: first the lecture, then its
assignment. Unit 00 tells you whether there is anything to revise.

| Unit | Lecture | Time | Assignment |
|:--|:--|:--|:--|
"""

_HOW_TO = """\
## How to work

1. **Open a lecture** and choose *Run → Run All Cells*. Read, move the sliders, and answer each
   quiz by clicking an option.
2. **Open its assignment** and run the first code cell. In each exercise, replace
   `raise NotImplementedError()` with your code, and press **Shift+Enter** to run the cell.
3. **Run the check** folded underneath. If your answer is wrong, it shows the input, your value and
   the right one, and names the mistake if it knows it.
4. **Save**, and hand in the assignment's `.ipynb` file if you are taking a class. Marking adds
   hidden cases of the same kinds as the visible ones.

Whenever you come back to a notebook, choose *Run All Cells* again: until then Python has forgotten
your functions, and the sliders do nothing. Before you hand in, or to see your progress, save, open
*File → New → Terminal* and type `firstfit check`.

To look something up: [notation](reference/notation.md) · [glossary](reference/glossary.md) ·
[where the data comes from](data/README.md)
"""


def start_page(folder: Path) -> str:
    units = [unit for unit in course.lectures(folder) if course.NEWER not in unit]
    texts = [_WELCOME + "\n".join(_row(folder, unit) for unit in units), _HOW_TO]
    cells = [
        {
            "cell_type": "markdown",
            "id": f"start-{i}",
            "metadata": {"editable": False},
            "source": text,
        }
        for i, text in enumerate(texts)
    ]
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    return ipynb.dumps(
        {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    )


def _row(folder: Path, unit: str) -> str:
    lecture, assignment = f"notebooks/{unit}.ipynb", f"release/{unit}/{unit}.ipynb"
    summary = summarise(folder / lecture)
    title = summary.title.replace("|", "\\|")
    link = f"[Assignment]({quote(assignment)})" if (folder / assignment).is_file() else ""
    number = unit.split("-")[0]
    return f"| {number} | [{title}]({quote(lecture)}) | {summary.time} | {link} |"
