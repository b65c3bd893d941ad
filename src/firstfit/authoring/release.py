"""Build a unit's release from its source, once it is known to be sound."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import nbformat

from firstfit.authoring import leaks
from firstfit.authoring.passes import Release, refuse
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.notebook import ipynb
from firstfit.student.edition import Edition
from firstfit.student.running import CellResult, run_cells

_ONLY_ITS_FOLDER = ". The grader has only the files beside the notebook, so put it there"


def build(root: Path, unit: str) -> Edition:
    """The files of ``release/UNIT/``, after running the solution and the blank release."""
    folder = root / "source" / unit
    source = ipynb.read(folder / f"{unit}.ipynb")
    try:
        released = _strip(source, folder)
        refuse(_solution_faults(source, folder) or _giveaways(source, released, folder))
    except CourseError as error:
        raise CourseError(f"{unit} is not released: {error}") from None
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in leaks.companions(folder)
    }
    files[f"{unit}.ipynb"] = ipynb.dumps(released).encode()
    return {f"release/{unit}/{name}": content for name, content in files.items()}


def build_all(root: Path, units: Sequence[str]) -> list[Edition]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(partial(build, root), units))


def release(root: Path, units: Sequence[str]) -> None:
    """Write ``release/UNIT/`` for each unit or, if any is refused, for none."""
    files = {name: content for built in build_all(root, units) for name, content in built.items()}
    for unit in units:
        for path in leaks.companions(root / "release" / unit):
            if (name := path.relative_to(root).as_posix()) not in files:
                raise CourseError(
                    f"{name} is a stray file, not built from source/. Move it elsewhere."
                )
    for name, content in files.items():
        write_whole(root / name, content)


def _strip(source: ipynb.Notebook, folder: Path) -> ipynb.Notebook:
    resources = {"metadata": {"path": str(folder)}}
    try:
        return dict(Release().preprocess(nbformat.from_dict(source), resources)[0])
    except (RuntimeError, ValueError, AttributeError, nbformat.ValidationError) as error:
        raise CourseError(f"nbgrader rejects it: {str(error).splitlines()[0]}") from None


def _code_cells(notebook: ipynb.Notebook) -> list[tuple[int, ipynb.Cell]]:
    return [(i, cell) for i, cell in enumerate(notebook["cells"]) if cell["cell_type"] == "code"]


def _rehearse(sources: list[str], folder: Path) -> list[CellResult]:
    """Run cells in a copy of their folder alone, as the grader does. What they save is dropped."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return run_cells(sources, shutil.copytree(folder, Path(scratch, "release", folder.name)))


def _solution_faults(source: ipynb.Notebook, folder: Path) -> list[str]:
    cells = _code_cells(source)
    results = _rehearse([cell["source"] for _, cell in cells], folder)
    return [
        f"the model solution fails at {leaks.label(cell, index)}: {_one_line(result.text)}"
        + _ONLY_ITS_FOLDER * result.text.startswith("FileNotFoundError")
        for (index, cell), result in zip(cells, results)
        if result.kind != "passed"
    ]


def _giveaways(source: ipynb.Notebook, released: ipynb.Notebook, folder: Path) -> list[str]:
    """Tests that pass with nothing filled in, which means that the answer was left in."""
    cells = _code_cells(released)
    while cells and not ipynb.is_test(cells[-1][1]):
        cells.pop()
    # A plain test may be hidden altogether, so it is tried whole.
    sources = [(source["cells"][i] if _is_plain(cell) else cell)["source"] for i, cell in cells]
    return [
        f"{leaks.label(cell, index)} passes with nothing filled in, so either the solution would "
        "go out or a blank answer would earn its marks"
        for (index, cell), result in zip(cells, _rehearse(sources, folder))
        if ipynb.is_test(cell)
        and result.kind == "passed"
        and (not _is_plain(cell) or ipynb.grading(cell)["points"])
    ]


def _is_plain(cell: ipynb.Cell) -> bool:
    return ipynb.is_test(cell) and "check_answer(" not in cell["source"]


def _one_line(text: str) -> str:
    return " ".join(text.split())[:300].rstrip(".")
