"""Importing libraries before a fork, without letting a notebook see that they are imported.

A preloaded module is kept out of ``sys.modules`` and off its package until something imports it.
It then appears at once, with the modules that importing it would have loaded.
"""

import builtins
import copy
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import _bootstrap, import_module
from types import ModuleType
from typing import Any

hidden: dict[str, ModuleType] = {}
_imports: dict[str, set[str]] = defaultdict(set)
_attached: set[str] = set()
_loading = [""]


def preload(kernel: Any, modules: Sequence[str]) -> None:
    with kernel.shell.builtin_trap:  # pandas and ipywidgets look for IPython as they load.
        for name in modules:
            with suppress(Exception):
                import_module(name)


@contextmanager
def on_behalf_of(name: str) -> Iterator[None]:
    """Count what is imported inside this block as imported by that module."""
    _loading.append(name)
    try:
        yield
    finally:
        _loading.pop()


@contextmanager
def hiding_imports() -> Iterator[None]:
    """Hide each module that is first imported inside this block."""
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    loaded = dict.fromkeys(hidden)
    for name in loaded:
        _reveal(name)
    with _recording(loaded):
        yield
    hidden.update({name: sys.modules.pop(name) for name in loaded if name in sys.modules})
    for name, module in hidden.items():
        package, _, last = name.rpartition(".")
        attributes = getattr(hidden.get(package) or sys.modules.get(package), "__dict__", {})
        if attributes.get(last) is module:
            del attributes[last]
            _attached.add(name)


@contextmanager
def _recording(loaded: dict[str, None]) -> Iterator[None]:
    """Note the modules that are loaded, and what each of them imports while it loads."""
    machinery: Any = _bootstrap
    find_and_load, statement = machinery._find_and_load, builtins.__import__

    def load(name: str, *rest: Any) -> Any:
        _imports[_loading[-1]].add(name)
        if name not in sys.modules:
            loaded[name] = None
        with on_behalf_of(name):
            return find_and_load(name, *rest)

    # The interpreter skips the function above for a module that is loaded already.
    def note(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        module = statement(name, globals, locals, fromlist, level)
        full = module.__name__ if level else name
        _imports[_loading[-1]].update([full, *(f"{full}.{each}" for each in fromlist or ())])
        return module

    machinery._find_and_load, builtins.__import__ = load, note
    try:
        yield
    finally:
        machinery._find_and_load, builtins.__import__ = find_and_load, statement


def _reveal(first: str) -> None:
    waiting, revealed = [first], []
    while waiting:
        if (name := waiting.pop()) in hidden:
            sys.modules.setdefault(name, hidden.pop(name))
            revealed.append(name)
            waiting += [name.rpartition(".")[0], *_imports[name]]
    for name in _attached.intersection(revealed):
        package, _, last = name.rpartition(".")
        getattr(sys.modules.get(package), "__dict__", {}).setdefault(last, sys.modules[name])


class _Finder:
    """Finds and loads hidden modules. Python takes whatever a loader leaves in ``sys.modules``."""

    @classmethod
    def find_spec(cls, name: str, *_: Any) -> Any:
        if name not in hidden:
            return None
        spec = copy.copy(getattr(hidden[name], "__spec__", None))
        if spec is None or spec.name != name:
            spec = _bootstrap.ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader:
    def __init__(self, real: Any) -> None:
        self._real = real

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        del sys.modules[placeholder.__name__]
        _reveal(placeholder.__name__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)
