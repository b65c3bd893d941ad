"""Changing a method of nbgrader's for the courses that use firstfit, and for no others."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from traitlets.config import Config

from firstfit.grading.layout import Layout


def layout_of(part: Any) -> Layout:
    """Returns the course that a converter, an exchange, the API or a page's handler works on."""
    owner = part.coursedir.parent if hasattr(part, "request") else part
    return Layout(part.coursedir, owner.config)


def wrap(kind: type, name: str, ours: Callable[..., Any]) -> None:
    """Replace a method or a property. ``ours`` gets nbgrader's own, and then the usual arguments."""
    found = getattr(kind, name)
    stock = found.__get__ if isinstance(found, property) else found

    @wraps(stock)
    def method(self: Any, *args: Any, **keywords: Any) -> Any:
        if _uses_firstfit(layout_of(self).config):
            return ours(stock, self, *args, **keywords)
        return stock(self, *args, **keywords)

    setattr(kind, name, property(method) if isinstance(found, property) else method)


def _uses_firstfit(config: Config) -> bool:
    return bool(config.Autograde.get("exporter_class") == "firstfit.grading.stock.Unreachable")
