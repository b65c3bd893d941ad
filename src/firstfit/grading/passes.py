"""nbgrader's passes from a source notebook to its release, for releasing and grading alike."""

import copy
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbgrader import preprocessors as stock
from traitlets.config import Config


@dataclass(frozen=True)
class Stages:
    """One notebook at three stages. All three have the same cells in the same order."""

    source: NotebookNode
    """With its header, footer and generated tests, and still with its solutions."""
    saved: NotebookNode
    """As the gradebook keeps it: with hidden tests, but no solutions."""
    released: NotebookNode
    """As students get it."""


def generate(notebook: NotebookNode, folder: Path, config: Config) -> Stages:
    """Returns the stages of a source notebook from ``folder``, without touching the gradebook.

    nbgrader looks for a header, a footer and ``autotests.yml`` from the current folder.
    """
    has_autotests = any("AUTOTEST" in cell.source for cell in notebook.cells)
    complete = [stock.IncludeHeaderFooter, *([stock.InstantiateTests] if has_autotests else [])]
    clear_solutions = [
        stock.LockCells,
        stock.ClearSolutions,
        stock.ClearOutput,
        stock.CheckCellMetadata,
        stock.ComputeChecksums,
    ]
    clear_hidden = [stock.ClearHiddenTests, stock.ClearMarkScheme, stock.ComputeChecksums]
    source = _apply(complete, notebook, folder, config)
    saved = _apply(clear_solutions, source, folder, config)
    return Stages(source, saved, _apply(clear_hidden, saved, folder, config))


def _apply(passes: Sequence[Any], notebook: NotebookNode, folder: Path, config: Config) -> Any:
    """Returns a copy of the notebook after each pass that the configuration leaves enabled."""
    notebook, resources = copy.deepcopy(notebook), {"metadata": {"path": str(folder)}}
    for kind in passes:
        if (each := kind(config=config, log=logging.getLogger(__name__))).enabled:
            notebook, resources = each.preprocess(notebook, resources)
    return notebook
