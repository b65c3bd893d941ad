"""The one way to nbgrader's database."""

from firstfit.imports import lean

lean()
