"""Working out what the guards may protect without changing the mark of an honest notebook."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from firstfit.grading.sandbox.protection import COMPARISON, LIBRARIES, REPLACEABLE, Protection
from firstfit.notebook import names

_USES_HOOKS = re.compile(
    r"get_ipython|IPython(?!\.display)|%(load_ext|config|precision)|sys\.(std|settrace)"
)
_MAY_FAKE_EQUALITY = re.compile(r"__(eq|ne|lt|le|gt|ge)__|\bANY\b")


def protection_for(
    tests: Sequence[str], cells: Sequence[tuple[str, str]], files: Mapping[str, Path]
) -> Protection:
    """Returns the protection for these plain tests.

    ``cells`` has the role and the source, solutions included, of each of the notebook's code cells.
    """
    scripts = [
        path.read_text("utf-8", "replace") for path in files.values() if path.suffix == ".py"
    ]
    everything = names.statements_in([source for _, source in cells])
    tested = names.statements_in(tests)
    provided = names.statements_in([source for role, source in cells if role == "provided"])
    instructors = everything + names.statements_in(scripts)
    changed = _changed_attributes(instructors)

    imports = [node for node in everything if isinstance(node, names.IMPORTS)]
    given = [node for node in provided + tested if isinstance(node, names.FUNCTIONS)]
    variables = names.bound(node for node in everything if node not in given + imports)
    fixed = (names.BUILT_IN - REPLACEABLE) | names.bound(imports + given)
    protected = (names.read(tested) & fixed) - variables - names.bound_anywhere(tested) - changed

    used = names.read(tested) | {
        n.attr for n in _walk(tested + given) if isinstance(n, ast.Attribute)
    }
    classes = (node for node in _walk(instructors) if isinstance(node, ast.ClassDef))
    wildcards = {node.name for node in classes if _MAY_FAKE_EQUALITY.search(ast.unparse(node))}
    return Protection(
        modules=tuple(dict.fromkeys([*LIBRARIES.split(), *names.modules(everything)])),
        attributes=frozenset((used | names.BUILT_IN) - changed - REPLACEABLE),
        unwatched=frozenset(filter(COMPARISON.search, changed)),
        names=frozenset(protected),
        imports=tuple(ast.unparse(node) for node in imports if names.bound([node]) & protected),
        hooks=_whose_hooks(cells, scripts),
        wildcards=frozenset(wildcards | {"_ANY"} if "ANY" in "".join(tests) else wildcards),
        files=frozenset(files),
    )


def for_submission(protection: Protection, sources: Sequence[str]) -> Protection:
    """Returns the protection for a student's code. Values are examined only where there is a need."""
    if any(map(_MAY_FAKE_EQUALITY.search, sources)):
        return protection
    return replace(protection, wildcards=None)


def for_display(protection: Protection) -> Protection:
    """Returns a protection that holds no word of a hidden test, for a run that gives no marks."""
    nothing = frozenset[str]()
    return Protection((), nothing, nothing, nothing, (), "students", None, protection.files)


def _whose_hooks(
    cells: Sequence[tuple[str, str]], scripts: Sequence[str]
) -> Literal["nobodys", "instructors", "students"]:
    users = {role for role, source in cells if _USES_HOOKS.search(source)}
    if "answer" in users:
        return "students"
    return "instructors" if users or any(map(_USES_HOOKS.search, scripts)) else "nobodys"


def _changed_attributes(nodes: Sequence[ast.stmt]) -> set[str]:
    """Returns each name that this code may replace in a module: by assignment, or by a string."""
    found: set[str] = set()
    for node in _walk(nodes):
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            found.add(node.attr)
        elif isinstance(node, ast.Global):
            found.update(node.names)
        elif isinstance(node, ast.Constant) and re.fullmatch(r"[\w.]+", str(node.value)):
            found.add(str(node.value).rpartition(".")[2])
    return found


def _walk(nodes: Sequence[ast.stmt]) -> list[ast.AST]:
    return [part for node in nodes for part in ast.walk(node)]
