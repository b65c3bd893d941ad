"""What the guards protect in one notebook. Whatever the instructor's own code changes is left out."""

import re
from dataclasses import dataclass
from typing import Literal

COMPARISON = re.compile(r"close|equal|equiv|approx|^assert|^check_|^testing$|^ok_$|^eq_$")
"""Matches the names of the functions with which tests compare values."""

REPLACEABLE = frozenset({"input", "open", "print", "display", "get_ipython", "exit", "quit"})
"""Notebooks replace these built-ins for good reasons, and so does IPython."""

LIBRARIES = """
    builtins math cmath operator numpy numpy.linalg numpy.testing numpy.testing._private.utils
    numpy._core.numeric pandas pandas.testing unittest nose.tools pytest firstfit.checks
    firstfit.checks.calling firstfit.checks.compare firstfit.checks.judge firstfit.checks.notebook
"""


@dataclass(frozen=True)
class Protection:
    modules: tuple[str, ...]
    """The modules in which functions are watched."""
    attributes: frozenset[str]
    """The names of the functions that tests use. Comparisons are watched as well."""
    unwatched: frozenset[str]
    """The comparisons that the instructor's own code replaces."""
    names: frozenset[str]
    """The built-in, imported and provided names that tests read, and that no answer is to set."""
    imports: tuple[str, ...]
    """The instructor's statements that import those names."""
    hooks: Literal["nobodys", "instructors", "students"]
    """Whose changes to IPython's hooks and the streams stand. An exercise may be about them."""
    wildcards: frozenset[str] | None
    """The classes that may equal everything, or None when values need not be looked at."""
    files: frozenset[str]
    """The instructor's files beside the notebook."""
