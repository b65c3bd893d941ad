"""The functions that the check hands to ``grid_search``. Students see their docstrings."""

from collections.abc import Callable
from functools import wraps
from typing import Any

Score = Callable[..., float]


def by_name(formula: Score) -> Score:
    @wraps(formula)
    def score(*unnamed: Any, **settings: Any) -> float:
        if unnamed:
            raise TypeError("score takes its settings by name. Put ** in front of a dict of them.")
        if any(isinstance(value, list) for value in settings.values()):
            raise TypeError("A setting is a whole list. In product, put * in front of the lists.")
        return formula(**settings)

    return score


@by_name
def valley(degree: float, alpha: float) -> float:
    """the function (degree - 2 * alpha)**2 + (alpha - 2)**2 + 1"""
    return (degree - 2 * alpha) ** 2 + (alpha - 2) ** 2 + 1


@by_name
def saddle(rate: float, size: float) -> float:
    """the function (size - 8 * rate)**2 - size * rate"""
    return (size - 8 * rate) ** 2 - size * rate


@by_name
def chain(a: float, b: float, c: float) -> float:
    """the function abs(a - b) + abs(b - c)"""
    return abs(a - b) + abs(b - c)


@by_name
def words(kind: str, depth: float) -> float:
    """the function len(kind) + depth"""
    return len(kind) + float(depth)


@by_name
def huge(epochs: float) -> float:
    """the function 1e30 / epochs"""
    return 1e30 / epochs
