"""What the cells that a notebook has run show about the function that a check is about to call.

When an edited cell fails, Python keeps the older function. A check must not tick that one.
"""

import ast
import inspect
import linecache
import os
import re
import sys
import warnings
from collections.abc import Mapping
from typing import Any

from firstfit.checks import messages
from firstfit.checks.model import Verdict
from firstfit.notebook import names


def shell_of(namespace: Mapping[str, Any]) -> Any:
    """Returns the IPython shell whose notebook has this namespace, or None."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if shell and shell.user_ns is namespace else None


def did_not_run(name: str, namespace: Mapping[str, Any]) -> Verdict | None:
    """Returns a verdict if the latest cell that tried to define ``name`` failed to do so.

    In marking there is no older edit, and a broken copy in a spare cell must cost nothing.
    """
    if not (shell := shell_of(namespace)) or "NBGRADER_EXECUTION" in os.environ:
        return None
    history = shell.history_manager
    cells = zip(history.input_hist_raw, history.input_hist_parsed)
    for text, python in reversed([cell for cell in cells if name in cell[0]]):
        if error := _syntax_error(python):
            if _seems_to_define(text, name):
                line = (error.text or "").strip()
                message = messages.not_run(name, error)
                return Verdict(name, "not-run", message, detail=error.msg, line=line)
        elif name in names.bound(names.statements(text)):
            if name not in names.functions(text) or not names.is_whole(text):
                return None
            others = set(map(_squeezed, history.input_hist_parsed)) - {_squeezed(python)}
            is_older = _source_of(namespace.get(name), name) in others
            return Verdict(name, "not-run", messages.not_run(name, None)) if is_older else None
    return None


def _syntax_error(python: str) -> SyntaxError | None:
    """Compiling finds more than parsing does, such as a ``return`` outside its function."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(python, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        return error
    return None


def _seems_to_define(text: str, name: str) -> bool:
    """The error may be in the ``def`` line itself."""
    name = re.escape(name)
    starts = [
        rf"[ \t]*(def|class)\s*{name}\b",
        rf"(?!(if|while|for|with)\b)\w*\s*{name}\s*\(.*\)\s*:\s*$",
        rf"{name}\s*=[^=]",
    ]
    return any(re.search(f"^{start}", text, re.MULTILINE) for start in starts)


def _source_of(function: Any, name: str) -> str | None:
    """Returns the cell in which ``def name`` made this function, or None if that is not known."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None or code.co_name != name:
        return None
    return _squeezed("".join(linecache.getlines(code.co_filename))) or None


def _squeezed(python: str) -> str:
    return "".join(python.split())
