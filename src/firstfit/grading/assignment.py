"""An assignment as grading needs it, read from ``source/`` through nbgrader's own passes."""

import ast
import copy
import hashlib
import json
import logging
import sys
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import astuple, dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from nbformat import NotebookNode, from_dict
from nbgrader import preprocessors as stock
from nbgrader import utils
from traitlets.config import Config

from firstfit.errors import CourseError
from firstfit.grading import testcells
from firstfit.grading.layout import Layout
from firstfit.grading.sandbox.guards import REPLACEABLE
from firstfit.grading.sandbox.limits import Limits
from firstfit.notebook import ipynb
from firstfit.notebook import names as code

Role = Literal["answer", "test", "provided", "free"]
_BEFORE_SAVING = (
    stock.LockCells,
    stock.ClearSolutions,
    stock.ClearOutput,
    stock.CheckCellMetadata,
    stock.ComputeChecksums,
)
_AFTER_SAVING = (stock.ClearHiddenTests, stock.ClearMarkScheme, stock.ComputeChecksums)
# Libraries that start no thread on import, and so can be loaded before a fork.
_LIBRARIES = """firstfit ipywidgets matplotlib networkx nose numpy pandas PIL pytest scipy seaborn
    sklearn statsmodels sympy"""
_WARMABLE = {*_LIBRARIES.split(), *sys.stdlib_module_names} - {"antigravity", "idlelib", "test"}


@dataclass(frozen=True)
class Test:
    """``checks`` is source for the judge. ``plain`` runs beside the student's code, and ``visible``
    is that without its hidden tests. ``protected`` names keep the meaning that Python, ``imports``
    or a provided cell gave them.
    """

    checks: str
    plain: str
    visible: str
    imports: tuple[str, ...]
    protected: frozenset[str]


@dataclass(frozen=True, eq=False)
class Part:
    """A cell as it was ``released``, and as the gradebook keeps it: ``saved``, with hidden tests.

    A ``provided`` cell is locked, and a ``free`` one is not. ``functions`` and ``names`` are what
    the instructor's version of the cell defines, and all that it sets. ``takes_arguments`` are some
    of the functions.
    """

    role: Role
    released: ipynb.Cell
    saved: ipynb.Cell
    functions: frozenset[str]
    takes_arguments: frozenset[str]
    names: frozenset[str]
    test: Test | None

    @property
    def name(self) -> str:
        return str(ipynb.grading(self.released).get("grade_id") or "")

    @property
    def points(self) -> float:
        return float(ipynb.grading(self.released).get("points") or 0)

    @property
    def kind(self) -> str:
        return str(self.released["cell_type"])

    @property
    def text(self) -> str:
        return str(self.released["source"])

    def has(self, flag: str) -> bool:
        return bool(ipynb.grading(self.released).get(flag))


@dataclass(frozen=True)
class Template:
    """One notebook. It holds no solution."""

    name: str
    metadata: dict[str, Any]
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Assignment:
    """``files`` replace a student's own of the same name. ``modules`` are worth loading early."""

    unit: str
    folder: str
    templates: tuple[Template, ...]
    files: dict[str, Path]
    modules: tuple[str, ...]
    limits: Limits = field(default_factory=Limits)


def prepare(layout: Layout, unit: str) -> Assignment:
    folder = layout.source(unit)
    if not (paths := _notebooks(folder)):
        raise CourseError(f"There is no notebook in {folder}.")
    templates = tuple(_template(path, layout) for path in paths)
    files = _files(layout, unit)
    return Assignment(unit, str(folder), templates, files, _modules(templates), layout.limits())


def fingerprint(layout: Layout, unit: str) -> str:
    """Changes with anything on the instructor's side that can change a mark."""
    notebooks = {
        path.name: [
            (c["cell_type"], c["source"], ipynb.grading(c)) for c in ipynb.read(path)["cells"]
        ]
        for path in _notebooks(layout.source(unit))
    }
    files = {
        name: hashlib.sha256(path.read_bytes()).hexdigest()
        for name, path in _files(layout, unit).items()
    }
    limits = [limit for limit in astuple(layout.limits()) if not isinstance(limit, tuple)]
    facts = [notebooks, files, limits, layout.settings.readable, version("firstfit")]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:32]


def _notebooks(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.ipynb"))


def _files(layout: Layout, unit: str) -> dict[str, Path]:
    folder = layout.source(unit)
    found = map(Path, utils.find_all_files(str(folder), [*layout.directory.ignore, "*.ipynb"]))
    theirs = layout.config.Autograde.get("exclude_overwriting", {}).get(unit, ())
    files = {path.relative_to(folder).as_posix(): path for path in found}
    return {name: path for name, path in files.items() if name not in theirs}


def _template(path: Path, layout: Layout) -> Template:
    notebook = from_dict({"metadata": {}} | ipynb.read(path))
    kernel = notebook.metadata.get("kernelspec", {})
    language = kernel.get("language") or notebook.metadata.get("language_info", {}).get("name")
    if (language or "python").lower() != "python":
        raise CourseError(
            f"{path.name} is written in {language}, and firstfit grades only Python. "
            "Stock `nbgrader autograde` can run it, but without confinement."
        )
    try:
        with chdir(layout.root):
            source = _passed(notebook, path, layout.config, _first_passes(notebook))
            saved = _passed(source, path, layout.config, _BEFORE_SAVING)
            released = _passed(saved, path, layout.config, _AFTER_SAVING)
    except Exception as error:
        raise CourseError(f"nbgrader cannot use {path}: {error}") from error
    parts = []
    for index, cell in enumerate(released.cells):
        test = (
            _test(source.cells, released.cells, index, layout.config)
            if ipynb.is_test(cell)
            else None
        )
        try:
            if test and test.checks:
                testcells.checks_in(test.checks, str(path.parent))
        except Exception as error:
            name = ipynb.grading(cell)["grade_id"]
            raise CourseError(f"The test cell {name} in {path} has a fault: {error!r}") from error
        parts.append(_part(source.cells[index], saved.cells[index], cell, test))
    metadata = {"kernelspec": dict(kernel)} if kernel else {}
    return Template(path.stem, metadata | {"language_info": {"name": "python"}}, tuple(parts))


def _part(source: Any, saved: Any, released: Any, test: Test | None) -> Part:
    nodes = [node for node in _nodes([source]) if not isinstance(node, code.IMPORTS)]
    functions = [node for node in nodes if isinstance(node, code.FUNCTIONS)]
    general = (f for f in functions if isinstance(f, ast.ClassDef) or ast.unparse(f.args))
    defined, taking, everything = (frozenset(code.bound(n)) for n in (functions, general, nodes))
    return Part(
        _role(released), _as_dict(released), _as_dict(saved), defined, taking, everything, test
    )


def _first_passes(notebook: NotebookNode) -> list[Any]:
    generated = any("AUTOTEST" in cell.source for cell in notebook.cells)
    return [stock.IncludeHeaderFooter, *[stock.InstantiateTests] * generated]


def _passed(notebook: NotebookNode, path: Path, config: Config, steps: Sequence[Any]) -> Any:
    notebook, resources = copy.deepcopy(notebook), {"metadata": {"path": str(path.parent)}}
    for step in steps:
        if (instance := step(config=config, log=logging.getLogger(__name__))).enabled:
            notebook, resources = instance.preprocess(notebook, resources)
    return notebook


def _as_dict(cell: NotebookNode) -> ipynb.Cell:
    copied: ipynb.Cell = json.loads(json.dumps(cell))
    return copied


def _role(cell: NotebookNode) -> Role:
    if utils.is_solution(cell):
        return "answer"
    if ipynb.is_test(cell):
        return "test"
    return "provided" if utils.is_locked(cell) or utils.is_task(cell) else "free"


def _nodes(cells: Sequence[ipynb.Cell]) -> list[ast.stmt]:
    return [n for c in cells if c["cell_type"] == "code" for n in code.statements(c["source"])]


def _test(source: list[Any], released: list[Any], index: int, config: Config) -> Test:
    above = [node for node in _nodes(released[:index]) if isinstance(node, code.IMPORTS)]
    checks, plain = testcells.divide(source[index].source, above)
    cell = from_dict({**released[index], "source": plain})
    visible = stock.ClearHiddenTests(config=config).preprocess_cell(cell, {}, index)[0].source
    nodes = code.statements(plain)
    given = _nodes([cell for cell in source if _role(cell) == "provided"])
    given = [node for node in given if isinstance(node, code.FUNCTIONS)]
    others = (n for n in _nodes(source) if n not in given and not isinstance(n, code.IMPORTS))
    fixed = code.BUILT_IN - REPLACEABLE | code.bound([*above, *given])
    own = code.bound(others) | code.bound_anywhere(nodes) | code.bound(nodes)
    protected = code.read(nodes) & fixed - own
    imports = [ast.unparse(node) for node in above if code.bound([node]) & {"*", *protected}]
    return Test(checks, plain, visible, tuple(imports), frozenset(protected))


def _modules(templates: Sequence[Template]) -> tuple[str, ...]:
    parts = [part for template in templates for part in template.parts]
    plain = [part.test.plain for part in parts if part.test and part.test.plain]
    nodes = _nodes([part.released for part in parts]) + [
        n for t in plain for n in code.statements(t)
    ]
    found = code.modules(nodes) + ["numpy.testing"] * bool(plain)
    if "firstfit.datasets" in found or any("pandas" in p.test.checks for p in parts if p.test):
        found.append("pandas")
    return tuple(dict.fromkeys(name for name in found if name.partition(".")[0] in _WARMABLE))
