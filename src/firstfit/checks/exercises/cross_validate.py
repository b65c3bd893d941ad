"""The functions that the check hands to ``cross_validate``. Students see their docstrings."""

from typing import Any

import numpy as np


def arrays(X: Any, y: Any) -> tuple[Any, Any]:
    X, y = np.asarray(X, dtype=float), np.ravel(np.asarray(y, dtype=float))
    if X.ndim != 2 or len(X) != len(y):
        raise ValueError(
            f"fit(X, y) and error(model, X, y) need one row of X for each value of y, but got "
            f"shapes {X.shape} and {y.shape}. Check the order, and pick the same whole rows of both."
        )
    return X, y


def mean(X: Any, y: Any) -> float:
    """a function whose model is the mean of y"""
    return float(arrays(X, y)[1].mean())


def miss(model: Any, X: Any, y: Any) -> float:
    """a function that gives the mean of abs(y - model)"""
    return float(np.mean(np.abs(arrays(X, y)[1] - model)))


def ratios(X: Any, y: Any) -> Any:
    """a function whose model is the vector sum(y) / X.sum(axis=0) / d"""
    X, y = arrays(X, y)
    return y.sum() / X.sum(axis=0) / X.shape[1]


def worst(model: Any, X: Any, y: Any) -> float:
    """a function that gives the largest of abs(y - X @ model)"""
    X, y = arrays(X, y)
    return float(np.max(np.abs(y - X @ np.ravel(model))))


def gaps(model: Any, X: Any, y: Any) -> int:
    """a function that gives 1 if the values of y have gaps between them, and otherwise 0"""
    y = arrays(X, y)[1]
    return int(np.ptp(y) >= len(y))
