"""Drawing each inline figure once. Jupyter draws it three times, and keeps the last picture."""

import gc
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from IPython.core import pylabtools

from firstfit.notebook.engine.child.preload import on_behalf_of

_print_figure = pylabtools.print_figure
_MARGIN_INCHES = 0.1
_REHEARSALS = 2
_ONE_PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="
)

_undrawn: WeakSet[Any] = WeakSet()
is_wanted = True
"""Whether anyone will see the pictures of the cell that is running."""


def prepare(_: Any) -> None:
    """Leave out the two needless drawings, and fill matplotlib's caches of fonts and formats."""
    try:
        from matplotlib._pylab_helpers import Gcf
        from matplotlib.figure import Figure
    except ImportError:  # Another kernel need not have it.
        return
    pylabtools.print_figure = _print_once  # type: ignore[assignment]
    # After each cell, pyplot redraws every figure for the sake of a window that is not there.
    Gcf.draw_all = classmethod(lambda *_, **__: None)  # type: ignore[assignment, method-assign]
    with on_behalf_of("matplotlib.figure"):
        for _ in range(_REHEARSALS):
            axes = (figure := Figure()).subplots()
            axes.plot([0, 1], "o-", label="a")
            axes.scatter([0], [1])
            axes.bar(["b"], [1])
            axes.set(title="a", xlabel="a", ylabel="a")
            axes.legend()
            _print_once(figure)


def settle() -> None:
    """Lay out each undrawn figure that a test could still reach, as drawing sets ticks and colours."""
    if _undrawn:
        gc.collect()
    while _undrawn:
        with suppress(Exception):
            _undrawn.pop().draw_without_rendering()


def _print_once(figure: Any, fmt: str = "png", bbox_inches: Any = "tight", **rest: Any) -> Any:
    """Returns the picture. Its edges are worked out, where IPython would draw it to find them."""
    if fmt == "png" and figure.axes:
        if not is_wanted and rest.get("base64"):
            _undrawn.add(figure)
            return _ONE_PIXEL
        if bbox_inches == "tight" and not figure.get_layout_engine():
            bbox_inches = figure.get_tightbbox().padded(_MARGIN_INCHES)
            rest.setdefault("pil_kwargs", {"compress_level": 3})
    return _print_figure(figure, fmt, bbox_inches, **rest)
