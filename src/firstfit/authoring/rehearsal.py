"""Running an assignment before it is released: once solved, and once with nothing filled in."""

import tempfile
from pathlib import Path

from firstfit.files import write_whole
from firstfit.gate.gate import Edition
from firstfit.gate.secrets import label
from firstfit.grading.passes import Stages
from firstfit.notebook import ipynb
from firstfit.student.running import CellResult, run_cells

_ONLY_ITS_FOLDER = ". The grader has only the files beside the notebook, so put it there"


def faults(stages: Stages, files: Edition) -> list[str]:
    """Returns what is wrong with an assignment whose release is ``files``."""
    return _solution_faults(stages.source, files) or _giveaways(
        stages.source, stages.released, files
    )


def _code_cells(notebook: ipynb.Notebook) -> list[tuple[int, ipynb.Cell]]:
    return [(i, cell) for i, cell in enumerate(notebook["cells"]) if cell["cell_type"] == "code"]


def _rehearse(sources: list[str], files: Edition) -> list[CellResult]:
    """Returns each cell's result, run with these files alone. What the cells save is dropped."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for name, content in files.items():
            write_whole(Path(scratch, name), content)
        return run_cells(sources, Path(scratch, *next(iter(files)).split("/")[:2]))


def _solution_faults(source: ipynb.Notebook, files: Edition) -> list[str]:
    cells = _code_cells(source)
    results = _rehearse([cell["source"] for _, cell in cells], files)
    return [
        f"the model solution fails at {label(cell, index)}: {_one_line(result.text)}"
        + (_ONLY_ITS_FOLDER if result.text.startswith("FileNotFoundError") else "")
        for (index, cell), result in zip(cells, results)
        if result.kind != "passed"
    ]


def _giveaways(source: ipynb.Notebook, released: ipynb.Notebook, files: Edition) -> list[str]:
    """Returns the tests that pass with nothing filled in, which means that the answer was left in."""
    cells = _code_cells(released)
    while cells and not ipynb.is_test(cells[-1][1]):
        cells.pop()
    # A plain test may be hidden altogether, so it is tried whole.
    sources = [(source["cells"][i] if _is_plain(cell) else cell)["source"] for i, cell in cells]
    return [
        f"{label(cell, index)} passes with nothing filled in, so either the solution would "
        "go out or a blank answer would earn its marks"
        for (index, cell), result in zip(cells, _rehearse(sources, files))
        if ipynb.is_test(cell)
        and result.kind == "passed"
        and (not _is_plain(cell) or ipynb.grading(cell)["points"])
    ]


def _is_plain(cell: ipynb.Cell) -> bool:
    return ipynb.is_test(cell) and "check_answer(" not in cell["source"]


def _one_line(text: str) -> str:
    return " ".join(text.split())[:300].rstrip(".")
