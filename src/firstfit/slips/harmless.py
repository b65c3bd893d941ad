"""A copy of a notebook's function that can run many times and leave no trace.

It protects a student from accidents, and is no sandbox. Whatever it does not know to be harmless,
it refuses.
"""

import ast
import builtins
import linecache
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import FunctionType, ModuleType
from typing import Any

from firstfit.slips.edits import last_line, parse
from firstfit.slips.scopes import variables

_LIBRARIES = """bisect collections copy decimal fractions functools heapq itertools math numpy
    operator pandas re scipy sklearn statistics string typing"""
_BUILT_IN = """abs all any bin bool callable chr complex dict divmod enumerate filter float format
    frozenset hasattr hash int isinstance iter len list map max min next object ord pow print range
    repr reversed round set slice sorted str sum tuple type zip __import__"""
_ALLOWED = {
    name: value
    for name, value in vars(builtins).items()
    if name in _BUILT_IN.split() or name.endswith(("Error", "Exception", "StopIteration"))
}
# The parts of those libraries that use files, the network, figures or settings.
_OUTWARD = re.compile(
    r"_|save|load|dump|read|write|fetch|open|set_|seterr|reset_option|plot|to_(?!numpy|list|dict"
    r"|frame|datetime|numeric|timedelta)|(tofile|fromfile|genfromtxt|memmap|ctypes\w*|io|os|sys|lib"
    r"|hist|boxplot|datasets|options|eval|query|ExcelWriter|HDFStore|getcontext)$"
)
_SCALARS = (bool, int, float, complex, str, bytes, range, type(None))
_MOST_ITEMS = 100_000


class _Refused(Exception):
    """The function may do something that must not be repeated."""


@dataclass
class Harmless:
    lines: list[str] = field(default_factory=list)
    """The source of the function, and of each function of the notebook that it uses."""
    places: list[tuple[str, int]] = field(default_factory=list)
    """For each of those lines, the file name of its cell and its number there."""
    namespace: dict[str, Any] = field(default_factory=lambda: {"__builtins__": dict(_ALLOWED)})
    """The other names that they use."""
    data: list[str] = field(default_factory=list)
    """The names in it that are the student's variables, and must be copied before each run."""
    functions: set[str] = field(default_factory=set)
    """The names of the functions."""


def harmless_copy(name: str, notebook: Mapping[str, Any]) -> Harmless | None:
    """Returns what is needed to run the notebook's function apart from it, or None."""
    found = Harmless()
    try:
        _add_function(found, name, notebook)
    except Exception:  # Even looking at a strange value can raise anything.
        return None
    return found


def _add_function(found: Harmless, name: str, notebook: Mapping[str, Any]) -> None:
    function = notebook.get(name)
    if type(function) is not FunctionType or function.__globals__ is not notebook:
        raise _Refused
    file, first = function.__code__.co_filename, function.__code__.co_firstlineno
    code = parse("".join(linecache.getlines(file)))
    tops = code.tree.body if code else []
    node = next((n for n in tops if isinstance(n, ast.FunctionDef) and n.lineno == first), None)
    if not code or not node or node.name != name or node.decorator_list:
        raise _Refused
    found.functions.add(name)
    found.lines += code.lines[first - 1 : last_line(node)]
    found.places += [(file, line) for line in range(first, last_line(node) + 1)]
    own = set(variables(node))
    for part in ast.walk(node):
        _require_harmless(part, own)
    own -= {each for part in ast.walk(node) if isinstance(part, ast.Global) for each in part.names}
    used = (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
    for each in dict.fromkeys(each for each in used if each not in own):
        _add_name(found, each, notebook)


def _require_harmless(node: ast.AST, own: set[str]) -> None:
    match node:
        case ast.Attribute(owner, name, use):
            sets_anothers = not isinstance(use, ast.Load) and getattr(owner, "id", "") not in own
            is_harmless = not _OUTWARD.match(name) and not sets_anothers
        case ast.Import(aliases):
            is_harmless = all(_is_library(alias.name) for alias in aliases)
        case ast.ImportFrom(module, aliases):
            is_harmless = all(_is_library(f"{module}.{alias.name}") for alias in aliases)
        case ast.Try(finalbody=[_, *_]):  # It could go on after it was told to stop.
            is_harmless = False
        case _:
            is_harmless = True
    if not is_harmless:
        raise _Refused


def _add_name(found: Harmless, name: str, notebook: Mapping[str, Any]) -> None:
    if name in found.functions or name in found.namespace:
        return
    if name not in notebook:
        if hasattr(builtins, name) and name not in _ALLOWED:
            raise _Refused
    elif getattr(value := notebook[name], "__globals__", None) is notebook:
        _add_function(found, name, notebook)
    elif _is_library_code(value):
        found.namespace[name] = value
    elif _size(value) <= _MOST_ITEMS:
        found.namespace[name] = value
        found.data.append(name)
    else:
        raise _Refused


def _is_library(path: str) -> bool:
    top, *rest = path.split(".")
    return top.lstrip("_") in _LIBRARIES.split() and not any(map(_OUTWARD.match, rest))


def _is_library_code(value: Any) -> bool:
    """Returns whether this is a library's module, class or function, but no object's method."""
    if isinstance(value, ModuleType):
        return _is_library(value.__name__)
    owner = getattr(value, "__self__", None)
    module = getattr(value, "__module__", None) or type(value).__module__
    path = f"{module.partition('.')[0]}.{getattr(value, '__name__', '_')}"
    return callable(value) and isinstance(owner, ModuleType | None) and _is_library(path)


def _size(value: Any) -> int:
    """Returns roughly how many items a copy of the value holds. It refuses all but plain data."""
    kind = type(value)
    if kind in _SCALARS:
        return 1
    if kind in (list, tuple, set, frozenset, dict):
        items = value.items() if kind is dict else value
        return len(value) if len(value) > _MOST_ITEMS else 1 + sum(map(_size, items))
    is_numpy = kind.__module__.startswith("numpy") and kind.__name__ != "memmap"
    if is_numpy and hasattr(value, "dtype") and value.dtype != object:
        return int(value.size)
    if kind.__module__.startswith("pandas") and kind.__name__ in ("DataFrame", "Series"):
        return int(value.size)
    if is_numpy and kind.__name__ == "Generator":
        return 1
    raise _Refused
