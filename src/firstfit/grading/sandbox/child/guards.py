"""Taking back what a student's cells did to the functions and hooks that plain tests rely on.

What the instructor's cells do to them stands.
"""

import builtins
import importlib
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

from firstfit.grading.sandbox.child.hooks import Hooks
from firstfit.grading.sandbox.protection import COMPARISON, LIBRARIES, Protection
from firstfit.notebook.engine.child import preload

_CLASSES = {"unittest": ["TestCase"], "pandas": ["DataFrame", "Series"]}
_ABSENT = object()


def prepare(_: Any) -> None:
    """Find the usual comparisons once, in the warm process."""
    for name in LIBRARIES.split():
        for owner in _owners(name):
            _comparisons_in(owner)


def _owners(name: str) -> Iterator[Any]:
    """Yields the module, if it is loaded, and those of its classes whose methods are watched."""
    if isinstance(module := preload.hidden.get(name) or sys.modules.get(name), ModuleType):
        yield module
        yield from (getattr(module, each) for each in _CLASSES.get(name, ()))


@cache
def _comparisons_in(owner: Any) -> list[str]:
    return [name for name in vars(owner) if COMPARISON.search(name)]


class Guards:
    def __init__(self, shell: Any, protection: Protection) -> None:
        self._shell, self.protection = shell, protection
        self._modules: dict[str, ModuleType] = {}
        self._functions: dict[tuple[Any, str], Any] = {}
        self._names: dict[str, Any] = {}
        self._students_names: dict[str, Any] = {}
        self._hooks = Hooks(shell)
        self.accept_instructors_changes()

    def undo_students_changes(self) -> None:
        """Call before each of the instructor's cells."""
        self._watch_new_modules(imported_by_student=True)
        for name, module in self._modules.items():
            if sys.modules.get(name, module) is not module:
                sys.modules[name] = module
        for owner, name in self._replaced():
            setattr(owner, name, self._functions[owner, name])
        if self.protection.hooks != "students":
            self._hooks.restore()
        names = self._shell.user_ns
        self._students_names = {
            name: names[name]
            for name in self.protection.names & names.keys()
            if names[name] is not self._names.get(name, _ABSENT)
        }

    def accept_instructors_changes(self) -> bool:
        """Call after each. Returns whether an answer that it called replaced a comparison."""
        is_tampered = False
        for owner, name in self._replaced():
            if COMPARISON.search(name):
                setattr(owner, name, self._functions[owner, name])
                is_tampered = True
            else:
                self._functions[owner, name] = vars(owner).get(name)
        self._watch_new_modules(imported_by_student=False)
        names = self._shell.user_ns
        for name in self.protection.names & names.keys():
            if names[name] is not self._students_names.get(name, _ABSENT):
                self._names[name] = names[name]
        if self.protection.hooks == "instructors":
            self._hooks = Hooks(self._shell)
        return is_tampered

    def intended_names(self) -> dict[str, Any]:
        """Returns what the instructor meant by each name that a student's cell has taken over."""
        meant = {
            name: vars(builtins)[name] for name in vars(builtins).keys() & self._students_names
        }
        if self._students_names.keys() - meant.keys() - self._names.keys():
            for statement in self.protection.imports:
                with suppress(Exception):
                    exec(statement, meant)
        meant.update(self._names)
        taken = self._students_names.items()
        return {name: meant[name] for name, value in taken if meant.get(name, value) is not value}

    def _replaced(self) -> list[tuple[Any, str]]:
        kept = self._functions.items()
        return [key for key, function in kept if vars(key[0]).get(key[1]) is not function]

    def _watch_new_modules(self, imported_by_student: bool) -> None:
        for module in self.protection.modules:
            for owner in () if module in self._modules else _owners(module):
                self._modules.setdefault(module, owner)
                names = {*_comparisons_in(owner), *self.protection.attributes}
                names = (names - self.protection.unwatched) & vars(owner).keys()
                if imported_by_student and self._holds_notebook_code(owner, names):
                    importlib.reload(self._modules[module])
                for name in names:
                    if callable(value := vars(owner)[name]) or isinstance(value, ModuleType):
                        self._functions[owner, name] = value

    def _holds_notebook_code(self, owner: Any, names: set[str]) -> bool:
        found = (vars(owner)[name] for name in names)
        return any(type(f) is FunctionType and f.__globals__ is self._shell.user_ns for f in found)
