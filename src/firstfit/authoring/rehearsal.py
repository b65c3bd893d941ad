"""Running an assignment before it is released: once solved, and once with nothing filled in."""

import tempfile
from pathlib import Path

from firstfit.files import write_whole
from firstfit.gate.gate import Edition
from firstfit.gate.secrets import label
from firstfit.grading.layout import Layout
from firstfit.grading.passes import Stages
from firstfit.grading.scoring.judging import judge_outputs
from firstfit.notebook import ipynb
from firstfit.notebook.engine.launcher import Launcher
from firstfit.student.running import CellResult, run_cells

_ONLY_ITS_FOLDER = ". The grader has only the files beside the notebook, so put it there"


def faults(layout: Layout, stages: Stages, files: Edition) -> list[str]:
    """Returns what is wrong with an assignment whose release is ``files``."""
    with Launcher(layout.interpreter(stages.source)) as launcher:
        launcher.preload(["firstfit.checks"])

        def rehearse(sources: list[str]) -> list[CellResult]:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                for name, content in files.items():
                    write_whole(Path(scratch, name), content)
                folder = Path(scratch, *next(iter(files)).split("/")[:2])
                return run_cells(sources, folder, launcher)

        cells = _code_cells(stages.source)
        solved = zip(cells, rehearse([cell["source"] for _, cell in cells]))
        if found := [
            solution_fault(cell, index, failure)
            for (index, cell), result in solved
            if (failure := _failure(cell, result, layout))
        ]:
            return found
        cells = _code_cells(stages.released)
        while cells and not ipynb.is_test(cells[-1][1]):
            cells.pop()
        # A plain test may be hidden altogether, so it is tried whole.
        whole = [stages.source.cells[i] if _is_plain(cell) else cell for i, cell in cells]
        return [
            f"{label(cell, index)} passes with nothing filled in, so either the solution would "
            "go out or a blank answer would earn its marks"
            for (index, cell), result in zip(cells, rehearse([each["source"] for each in whole]))
            if ipynb.is_test(cell)
            and not _failure(cell, result, layout)
            and (not _is_plain(cell) or ipynb.grading(cell)["points"])
        ]


def solution_fault(cell: ipynb.Cell, index: int, cause: str) -> str:
    """Returns the words for a cell of the source notebook that fails."""
    return f"the model solution fails at {label(cell, index)}: {cause}"


def why_it_failed(result: CellResult) -> str:
    """Returns a failed cell's error in one line."""
    advice = _ONLY_ITS_FOLDER if "FileNotFoundError" in result.ran.raised else ""
    return " ".join(result.text.split())[:300].rstrip(".") + advice


def _code_cells(notebook: ipynb.Notebook) -> list[tuple[int, ipynb.Cell]]:
    return [(i, cell) for i, cell in enumerate(notebook["cells"]) if cell["cell_type"] == "code"]


def _failure(cell: ipynb.Cell, result: CellResult, layout: Layout) -> str:
    """Returns, in one line, why the cell failed or why a test lost marks. It is empty for a pass."""
    if result.kind != "passed":
        return why_it_failed(result)
    if not _is_plain(cell):
        return ""
    points = float(ipynb.grading(cell)["points"])
    verdict = judge_outputs("", points, result.ran, layout.ignored_stderr).verdict
    return "" if verdict.passed else verdict.message.rstrip(".")


def _is_plain(cell: ipynb.Cell) -> bool:
    return ipynb.is_test(cell) and "check_answer(" not in cell["source"]
