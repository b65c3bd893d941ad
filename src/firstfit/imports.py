"""Importing nbgrader and nbformat without a second's work that no command of ours needs."""

import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

# jsonschema imports this, which builds a parser for a format that notebooks never use.
_SLOW = "rfc3987_syntax"


def lean() -> None:
    """Call before importing nbgrader, nbconvert or nbformat. What is put off still loads on use."""
    if _SLOW in sys.modules or not find_spec(_SLOW):
        return
    stand_in = sys.modules[_SLOW] = ModuleType(_SLOW)

    def real(attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(_SLOW) is stand_in:
            del sys.modules[_SLOW]
        return getattr(import_module(_SLOW), attribute)

    def is_valid_syntax(*args: Any, **keywords: Any) -> Any:
        return real("is_valid_syntax")(*args, **keywords)

    vars(stand_in).update(is_valid_syntax=is_valid_syntax, __getattr__=real)
