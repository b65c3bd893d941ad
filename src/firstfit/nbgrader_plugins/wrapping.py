"""Changing a method of nbgrader's for the courses that use firstfit, and for no others."""

import fnmatch
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from nbgrader.converters import NbGraderException
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from firstfit.errors import CourseError
from firstfit.grading.layout import Layout


def layout_of(part: Any) -> Layout:
    """Returns the course that one of nbgrader's objects, such as a converter, works on."""
    owner = part.coursedir.parent if hasattr(part, "request") else part
    directory = getattr(part, "coursedir", None) or CourseDirectory(config=part.config)
    return Layout(directory, owner.config)


def units_asked(layout: Layout) -> list[str]:
    """Returns the units that the command names, by name or by pattern."""
    asked = layout.directory.assignment_id
    if not (units := matching(layout.units(), asked)):
        raise CourseError(f"There is no assignment {asked!r} in {layout.source('.')}.")
    return units


def matching(names: list[str], pattern: str) -> list[str]:
    """Returns the name itself, or else those that match it as a pattern."""
    return [pattern] if pattern in names else fnmatch.filter(names, pattern)


@contextmanager
def errors_logged(part: Any) -> Iterator[None]:
    """Turn one of our errors into a line in the log, and the exception that nbgrader expects."""
    try:
        yield
    except (CourseError, OSError) as error:
        part.log.error("%s", error)
        raise NbGraderException(str(error)) from None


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
