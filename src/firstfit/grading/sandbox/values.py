"""Results of calls as JSON, on their way from a student's process. Nothing in them is trusted."""

import base64
import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from firstfit.checks.plain import MAX_DEPTH, MAX_ITEMS, Labelled, Opaque, to_plain

_NUMERIC = {np.dtype(order + code).str for order in "<>" for code in "?bBhHiIqQefdFD"}


class Malformed(ValueError):
    """A reply that our own code would never have sent."""


@dataclass(frozen=True)
class Handle:
    """Stands in the student's process for an object that stays with the judge."""

    number: int
    is_function: bool = False


def encode(value: Any) -> Any:
    """``value`` as a tree for JSON. Anything unknown is first made plain."""
    if value is None or type(value) in (bool, float, str):
        return value
    if type(value) is int:
        return value if value.bit_length() < 64 else ["int", hex(value)]
    if isinstance(value, np.generic):
        return ["scalar", encode(np.asarray(value))]
    if isinstance(value, np.ndarray):
        if value.dtype.str in _NUMERIC:
            return [
                "array",
                value.shape,
                value.dtype.str,
                base64.b64encode(value.tobytes()).decode(),
            ]
        return ["objects", value.shape, encode(value.ravel().tolist())]
    if isinstance(value, list | tuple):
        return ["list" if isinstance(value, list) else "tuple", [encode(item) for item in value]]
    if isinstance(value, dict):
        return ["dict", encode(list(value)), encode(list(value.values()))]
    return _encode_object(value)


def _encode_object(value: Any) -> Any:
    if isinstance(value, Labelled):
        return ["labelled", encode(value.labels), encode(value.values)]
    if isinstance(value, Opaque):
        return ["opaque", value.description]
    if isinstance(value, Handle):
        return ["handle", value.number]
    if isinstance(value, np.random.Generator):
        return ["rng", encode(value.bit_generator.state)]
    if isinstance(value, complex):
        return encode(np.complex128(value))
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.Series):
        return ["series", encode([value.to_numpy(), list(value.index), value.name])]
    if pandas and isinstance(value, pandas.DataFrame):
        columns = {name: column.to_numpy() for name, column in value.items()}
        return ["frame", encode([columns, list(value.index)])]
    return encode(to_plain(value))


def decode(tree: Any, handles: Sequence[Any] | None = None) -> Any:
    """The value in ``tree``. It is plain data unless ``handles`` is given, as for a call back."""
    try:
        return _decode(tree, handles, 0)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
        raise Malformed from error


def _decode(tree: Any, handles: Sequence[Any] | None, depth: int) -> Any:
    if tree is None or type(tree) in (bool, int, float, str):
        return tree
    if depth > 2 * MAX_DEPTH + 6:
        raise Malformed

    def part(branch: Any) -> Any:
        return _decode(branch, handles, depth + 1)

    match tree:
        case ["array", list(shape), str(dtype), str(data)] if dtype in _NUMERIC:
            array = np.frombuffer(base64.b64decode(data), dtype).reshape(_shape(shape)).copy()
            return to_plain(array) if handles is None else array
        case ["list", list(items)]:
            return [part(item) for item in items]
        case ["tuple", list(items)]:
            return tuple(part(item) for item in items)
        case ["dict", ["list", _] as keys, ["list", _] as values]:
            return dict(zip(part(keys), part(values), strict=True))
        case ["int", str(digits)] if len(digits) < MAX_ITEMS:
            return int(digits, 16)
        case ["labelled", ["list", _] as labels, ["list" | "array", *_] as values]:
            return Labelled(part(labels), part(values))
        case ["opaque", str(description)]:
            return Opaque(description[:200])
    if handles is None:
        raise Malformed
    match tree:
        case ["scalar", ["array" | "objects", *_] as array]:
            return part(array)[()]
        case ["objects", list(shape), ["list", _] as items]:
            return np.fromiter(part(items), object).reshape(_shape(shape))
        case ["handle", int(number)]:
            return handles[number]
        case ["rng", state]:
            rng = np.random.default_rng(0)
            rng.bit_generator.state = part(state)
            return rng
        case ["series" | "frame" as kind, ["list", _] as parts]:
            import pandas as pd

            data, index, *name = part(parts)
            return (
                pd.Series(data, index, name=name[0])
                if kind == "series"
                else pd.DataFrame(data, index)
            )
    raise Malformed


def _shape(shape: list[Any]) -> list[int]:
    """An empty array can have an enormous shape, which would cost the judge dearly."""
    if len(shape) > 32 or not all(type(length) is int and length >= 0 for length in shape):
        raise Malformed
    if math.prod(max(length, 1) for length in shape) > 4 * MAX_ITEMS:
        raise Malformed
    return shape
