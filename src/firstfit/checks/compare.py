"""Whether a plain result is the right value, in any of the forms that count as right."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstfit.checks.model import OneOf
from firstfit.checks.plain import Labelled, Opaque, to_plain

RELATIVE = 1e-7
ABSOLUTE = 1e-9

Array = NDArray[np.float64]


class WrongForm(Exception):
    """The result has a shape or type that cannot be compared. The message says which."""


def close(got: Any, right: Any, relative: float = RELATIVE) -> bool:
    """Whether plain ``got`` equals ``right``. Size-one axes are dropped; nothing is broadcast."""
    if isinstance(right, OneOf):
        return any(close(got, option, relative) for option in right.options)
    if isinstance(right, set | frozenset):
        return same(got, right, relative)
    try:
        return all(_equal(a, b, relative) for a, b in pair_up(got, right))
    except WrongForm:
        return False


def same(got: Any, right: Any, relative: float = RELATIVE) -> bool:
    """Returns whether plain ``got`` equals ``right`` as Python's own values do, item for item.

    Any sequence may stand for a list or a tuple. Only a float has a tolerance.
    """
    if isinstance(right, OneOf):
        return any(same(got, option, relative) for option in right.options)
    got, right = _without_arrays(got), _without_arrays(right)
    if isinstance(right, dict):
        has_the_keys = isinstance(got, dict) and got.keys() == right.keys()
        return has_the_keys and all(same(got[key], right[key], relative) for key in right)
    if isinstance(right, list | tuple | range | set | frozenset):
        if not isinstance(got, list) or len(got) != len(right):
            return False
        if isinstance(right, set | frozenset):
            return all(any(same(mine, item, relative) for mine in got) for item in right)
        return all(same(mine, item, relative) for mine, item in zip(got, right))
    if {type(got), type(right)} in ({float}, {int, float}):
        return close(got, right, relative)
    return bool(got == to_plain(right))


def require_same_kind(got: Any, right: Any) -> None:
    """Raises ``WrongForm`` if one is, say, a list and the other is text."""
    options = right.options if isinstance(right, OneOf) else [right]
    if _kind(got) not in map(_kind, options):
        raise WrongForm(f"Expected {_kind(options[0])}, but got {_kind(got)}.")


def _kind(value: Any) -> str:
    value = _without_arrays(value)
    if isinstance(value, list | tuple | range | set | frozenset):
        return "a collection of items"
    return "True or False" if isinstance(value, bool) else _form(value)


def _without_arrays(value: Any) -> Any:
    value = _unlabelled(value)
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _equal(got: Any, right: Any, relative: float) -> bool:
    if not isinstance(right, np.ndarray):
        return bool(got == right)
    with np.errstate(all="ignore"):
        near = (np.abs(got - right) <= ABSOLUTE + relative * np.abs(right)) & np.isfinite(right)
    return bool(near.all() or (near | (got == right) | (np.isnan(got) & np.isnan(right))).all())


def pair_up(got: Any, right: Any) -> Iterator[tuple[Any, Any]]:
    """Each array or text in ``right`` beside its part of ``got``, or ``WrongForm``."""
    if isinstance(right, OneOf):
        yield from pair_up(got, right.options[0])
    elif right is None or isinstance(right, str):
        while isinstance(got, list) and len(got) == 1:
            got = got[0]
        if not (got is None or isinstance(got, str)):
            raise WrongForm(f"Expected {_form(right)}, but got {_form(got)}.")
        yield got, right
    elif isinstance(right, dict):
        yield from _pair_entries(got, right)
    elif (numbers := _numbers(right)) is not None and not isinstance(right, tuple):
        array = as_array(got, _form(numbers))
        if np.squeeze(array).shape != np.squeeze(numbers).shape and (array.size or numbers.size):
            raise WrongForm(f"Expected {_form(numbers)}, but got {_form(array)}.")
        yield array.reshape(numbers.shape), numbers
    else:
        parts = _parts(got)
        while parts and len(parts) == 1 != len(right) and (inner := _parts(parts[0])):
            parts = inner
        if parts is None or len(parts) != len(right):
            kind = "a tuple" if isinstance(right, tuple) else "a list"
            raise WrongForm(f"Expected {kind} of {len(right)} items, but got {_form(got)}.")
        for part, wanted in zip(parts, right):
            yield from pair_up(part, wanted)


def _pair_entries(got: Any, right: dict[Any, Any]) -> Iterator[tuple[Any, Any]]:
    if isinstance(got, Labelled) and len(set(got.labels)) == len(got.labels):
        got = dict(zip(got.labels, to_plain(list(got.values))))
    if not isinstance(got, dict):
        raise WrongForm(f"Expected a dict, but got {_form(got)}.")
    if got.keys() != right.keys():
        raise WrongForm(f"Expected the keys {list(right)}, but got {list(got)[:12]}.")
    for key, wanted in right.items():
        yield from pair_up(got[key], wanted)


def _parts(got: Any) -> list[Any] | None:
    got = _unlabelled(got)
    if isinstance(got, np.ndarray):
        return [to_plain(part) for part in got]
    return got if isinstance(got, list) else None


def _unlabelled(value: Any) -> Any:
    return value.values if isinstance(value, Labelled) else value


def _numbers(value: Any) -> Array | None:
    """``value`` as one float array, or None if it is ragged or holds anything but numbers."""
    value = _unlabelled(value)
    if isinstance(value, list):
        if all(isinstance(item, int | float) for item in value):
            return np.array([_float(item) for item in value])
        items = [None if isinstance(item, tuple) else _numbers(item) for item in value]
        arrays = [item for item in items if item is not None]
        if len({array.shape for array in arrays}) > 1:
            arrays = [np.squeeze(array) for array in arrays]
        alike = len(arrays) == len(items) and len({array.shape for array in arrays}) == 1
        return np.array(arrays) if alike else None
    if isinstance(value, np.ndarray | np.generic):
        return np.asarray(value, dtype=float) if value.dtype.kind in "biuf" else None
    return np.array(_float(value)) if isinstance(value, int | float) else None


def _float(number: float) -> float:
    try:
        return float(number)
    except OverflowError:
        return np.inf if number > 0 else -np.inf


def as_array(result: Any, expected: str = "an array of numbers") -> Array:
    """A result as a float array, for a check's ``read``."""
    numbers = _numbers(result)
    if numbers is None:
        raise WrongForm(f"Expected {expected}, but got {_form(result)}.")
    return numbers


def as_vector(result: Any) -> Array:
    """A result as a float array of one axis, for a check's ``read``."""
    vector = np.squeeze(as_array(result))
    if vector.ndim > 1 and vector.size:
        raise WrongForm(f"Expected an array with one axis, but got {_form(vector)}.")
    return vector.ravel()


def as_vectors(result: Any) -> list[Array]:
    """A result as a list of vectors, which may differ in length, for a check's ``read``."""
    parts = _unlabelled(result)
    if not isinstance(parts, list | np.ndarray):
        raise WrongForm(f"Expected a list of arrays, but got {_form(result)}.")
    return [as_vector(part) for part in parts]


def unchanged(before: Any, after: Any) -> bool:
    """Whether an argument survived a call. Adding a step and taking it away again is no change."""
    if callable(before) or isinstance(before, np.random.Generator):
        return True
    if isinstance(before, np.ndarray):
        if before.shape != after.shape:
            return False
        return np.array_equal(before, after) or close(to_plain(after), before)
    if hasattr(before, "equals"):
        return bool(before.equals(after))
    if isinstance(before, dict):
        return list(before) == list(after) and all(unchanged(before[k], after[k]) for k in before)
    if isinstance(before, list | tuple):
        return len(before) == len(after) and all(map(unchanged, before, after))
    return type(before) is type(after) and bool(before == after or before != before)


def _form(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, Opaque):
        return value.description
    if isinstance(value, str | dict):
        return "text" if isinstance(value, str) else "a dict"
    numbers = _numbers(value)
    if numbers is not None and not (isinstance(value, list) and numbers.ndim == 1):
        return f"an array of shape {numbers.shape}" if numbers.ndim else "a single number"
    items = list(_unlabelled(value))
    forms = list(dict.fromkeys(_form(item) for item in items[:50]))
    count = "1 item" if len(items) == 1 else f"{len(items)} items"
    if numbers is not None:
        return count
    return f"{count} ({', '.join(forms if len(forms) <= 3 else [*forms[:3], '...'])})"
