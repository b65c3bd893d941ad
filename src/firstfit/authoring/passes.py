"""The passes that turn a source notebook into a release, for ``release`` and for nbgrader alike."""

import copy
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbgrader import preprocessors as stock

from firstfit.authoring import leaks
from firstfit.errors import CourseError
from firstfit.notebook import ipynb

Passed = tuple[NotebookNode, dict[str, Any]]
_CELL_METADATA = ("nbgrader", "deletable", "editable", "tags", "jupyter")
_STOCK_PASSES = (
    stock.LockCells,
    stock.ClearSolutions,
    stock.ClearOutput,
    stock.CheckCellMetadata,
    stock.ComputeChecksums,
    stock.SaveCells,
    stock.ClearHiddenTests,
    stock.ClearMarkScheme,
    stock.ComputeChecksums,
)


class Release(stock.NbGraderPreprocessor):
    """nbgrader's passes in its own order, between checks that name the cell at fault."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> Passed:
        refuse([*_metadata_faults(nb), *leaks.in_markers(nb)])
        source = copy.deepcopy(nb)
        for step in _STOCK_PASSES:
            # SaveCells writes to the gradebook, which only nbgrader's own command provides.
            if step is not stock.SaveCells or "nbgrader" in resources:
                instance = step(parent=self)
                if instance.enabled:
                    nb, resources = instance.preprocess(nb, resources)
        _tidy(nb)
        folder = Path(resources["metadata"]["path"])
        refuse([*leaks.in_release(source, nb), *leaks.in_folder(folder, source, nb)])
        return nb, resources


def _tidy(nb: NotebookNode) -> None:
    """Drop saved state, such as that of widgets, and fold the checks."""
    kernel = {key: value for key, value in nb.metadata.items() if key == "kernelspec"}
    nb.metadata = NotebookNode(kernel | {"language_info": {"name": "python"}})
    for cell in nb.cells:
        cell.metadata = NotebookNode(
            {k: v for k, v in cell.metadata.items() if k in _CELL_METADATA}
        )
        if ipynb.is_test(cell):
            # With this tag, Run All carries on past a check that fails.
            cell.metadata.tags = sorted({*cell.metadata.get("tags", ()), "raises-exception"})
            cell.metadata.jupyter = {"source_hidden": "check_answer(" in cell.source}


def refuse(faults: list[str]) -> None:
    if faults:
        more = f" ({len(faults) - 1} more after this)" if len(faults) > 1 else ""
        raise CourseError(f"{faults[0]}.{more}")


def _metadata_faults(nb: NotebookNode) -> list[str]:
    faults, seen = [], set()
    for index, cell in enumerate(nb.cells):
        metadata = ipynb.grading(cell)
        if not any(metadata.get(role) for role in ("grade", "solution", "locked", "task")):
            continue
        if not metadata.get("grade_id") or metadata["grade_id"] in seen:
            faults.append(f"{leaks.label(cell, index)} needs an ID that no other cell has")
        elif metadata.get("grade") and "points" not in metadata:
            faults.append(f"{leaks.label(cell, index)} has no points")
        seen.add(metadata.get("grade_id"))
    return faults
