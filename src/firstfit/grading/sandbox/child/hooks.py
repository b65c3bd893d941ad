"""The settings of IPython through which code can change how a later cell runs or what it shows."""

import sys
from types import FunctionType
from typing import Any

_LISTS = ("ast_transformers", "input_transformers_post", "input_transformers_cleanup")
_VALUES = ("ast_node_interactivity", "custom_exceptions")
_SHOWN_AS_NUMBERS = (int, float, object)


class Hooks:
    """Those settings as they are now."""

    def __init__(self, shell: Any) -> None:
        self._shell, self._text = shell, shell.display_formatter.formatters["text/plain"]
        self._streams = sys.stdout, sys.stderr, sys.gettrace()
        self._lists = [list(each) for each in self._hook_lists()]
        self._values = {name: getattr(shell, name) for name in _VALUES}
        self._methods = self._own_methods()
        self._callbacks = {event: list(each) for event, each in shell.events.callbacks.items()}
        self._printers = {kind: self._text.type_printers.get(kind) for kind in _SHOWN_AS_NUMBERS}
        self._precision = self._text.float_precision

    def restore(self) -> None:
        shell, text = self._shell, self._text
        sys.stdout, sys.stderr, trace = self._streams
        sys.settrace(trace)
        for present, kept in zip(self._hook_lists(), self._lists):
            present[:] = kept
        for name, value in self._values.items():
            setattr(shell, name, value)
        for name in self._own_methods():
            del vars(shell)[name]
        vars(shell).update(self._methods)
        # Libraries such as matplotlib add callbacks of their own, which stay.
        for event, callbacks in shell.events.callbacks.items():
            known = self._callbacks.get(event, ())
            callbacks[:] = [
                c for c in callbacks if c in known or getattr(c, "__module__", "") != "__main__"
            ]
        for kind, printer in self._printers.items():
            text.type_printers.pop(kind, None)
            text.type_printers.update({kind: printer} if printer else {})
        text.float_precision, text.enabled = self._precision, True

    def _hook_lists(self) -> list[list[Any]]:
        line_transforms = self._shell.input_transformer_manager.line_transforms
        return [line_transforms, *(getattr(self._shell, name) for name in _LISTS)]

    def _own_methods(self) -> dict[str, Any]:
        """Returns the methods that have been replaced on this one shell."""
        kind, own = type(self._shell), vars(self._shell)
        return {k: v for k, v in own.items() if type(getattr(kind, k, None)) is FunctionType}
