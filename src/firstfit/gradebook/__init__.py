"""The one way to nbgrader's database. Other packages pass a ``Gradebook`` here, and never query it."""

from firstfit.imports import lean

lean()

from nbgrader.api import Gradebook  # noqa: E402

__all__ = ["Gradebook"]
