"""Arguments and results as short text."""

import inspect
import sys
from typing import Any

import numpy as np

from firstfit.checks.model import OneOf, Raises
from firstfit.checks.plain import Labelled, Opaque

MAX_LENGTH = 700


def show(value: Any, like: Any = None, whole: bool = False) -> str:
    """``value`` as a student would type it. It takes round brackets where ``like`` has them."""
    if isinstance(like, tuple) and isinstance(value, list):
        value = tuple(value)
    if whole:
        return _text(value, 17, sys.maxsize)
    text = _text(value, 8, 60)
    return text if len(text) <= MAX_LENGTH else text[:MAX_LENGTH] + " ..."


def show_briefly(value: Any) -> str:
    """A plain value to five figures, the same whichever container holds it."""
    if isinstance(value, Labelled):
        value = value.values
    if isinstance(value, np.ndarray):
        value = value.ravel()[:200].tolist()
    if isinstance(value, dict):
        value = [[key, value[key]] for key in sorted(value, key=str)]
    if isinstance(value, list):
        return " ".join(show_briefly(item) for item in value[:200])
    return f"{round(value, 9) + 0:.5g}" if isinstance(value, float) else _text(value, 5, 60)


def _text(value: Any, digits: int, most: int) -> str:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float):
        return f"{value + 0:.{digits}g}"
    if isinstance(value, int) and value.bit_length() > 400:
        return "an enormous integer"
    if _is_table(value):
        value = np.array(value)
    if isinstance(value, np.ndarray):
        number = {"float_kind": lambda v: _text(v, digits, most), "int_kind": str}
        return np.array2string(value, 76, separator=", ", threshold=most, formatter=number)  # type: ignore[arg-type]
    if isinstance(value, list | tuple):
        items = [_text(item, digits, most) for item in value[:most]]
        if len(value) > most:
            items.append("...")
        joined = ", ".join(items)
        if "\n" in joined or (len(joined) > 76 and joined[0] in "[("):
            joined = ",\n".join(items).replace("\n", "\n ")
        if isinstance(value, list):
            return f"[{joined}]"
        return f"({joined},)" if len(value) == 1 else f"({joined})"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k!r}: {_text(v, digits, most)}" for k, v in value.items()) + "}"
    if isinstance(value, Labelled):
        return _text(dict(zip(value.labels[:most], value.values)), digits, most)
    if isinstance(value, OneOf):
        return " or ".join(_text(option, digits, most) for option in value.options)
    if isinstance(value, Raises):
        return f"raises {value.kind.__name__}"
    if isinstance(value, Opaque):
        return value.description
    if isinstance(value, np.random.Generator):
        return f"np.random.default_rng({getattr(value.bit_generator.seed_seq, 'entropy', '')})"
    if callable(value):
        return inspect.getdoc(value) or "a function"
    return repr(value)


def _is_table(value: Any) -> bool:
    """Whether this is a list of equally long lists of numbers, which reads best row under row."""
    return (
        isinstance(value, list)
        and all(isinstance(row, list) and len(row) == len(value[0]) for row in value)
        and all(type(x) in (int, float) and abs(x) < 1e15 for row in value for x in row)
    )
