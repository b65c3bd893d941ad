"""Pictures, sliders and pyplot figures as HTML that is sharp on any projector."""

import html
import io
import json
import math
import re
import sys
import zlib
from base64 import b64encode
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from firstfit.figures.style import SCREEN_PIXELS_PER_INCH, Picture
from firstfit.widgets import Explorer

MOST_FRAMES = 500
# Past these sizes, for one picture and for a slider's compressed frames, pixels replace vectors.
_PICTURE_BYTES = 400_000
_FRAMES_BYTES = 1_800_000
_OPTIONS: dict[str, dict[str, Any]] = {
    "svg": {"metadata": {"Date": None}},
    "png": {"pil_kwargs": {"compress_level": 3}},
}
_RASTER_PIXELS = 1440


def as_html(value: Any) -> str | None:
    """None if the value is not a drawing."""
    if isinstance(value, Explorer):
        return _explorer(value)
    if isinstance(value, Picture | Figure):
        return _still(_picture(value), tight=isinstance(value, Figure))
    return None


def is_plotting_residue(value: Any) -> bool:
    """Whether this is what a pyplot call returns, such as a list of lines, which nobody reads."""
    if isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.dtype == object):
        return any(is_plotting_residue(item) for item in value[:5])
    is_matplotlib = isinstance(value, Artist) or type(value).__module__ == "matplotlib.colorbar"
    return is_matplotlib and not isinstance(value, Figure)


def release(figure: Figure) -> None:
    """Stop pyplot from showing the figure again at the end of the cell."""
    if figure.canvas.manager:
        sys.modules["matplotlib.pyplot"].close(figure)


def _picture(value: Any) -> Picture:
    if isinstance(value, Figure):
        return Picture(value, _describe(value))
    if not isinstance(value, Picture):
        raise TypeError(f"A slider's function must return a Picture, not {type(value).__name__}.")
    release(value.figure)
    return value


def _describe(figure: Figure) -> str:
    parts = [figure.get_suptitle()]
    for ax in figure.axes:
        parts += [
            ax.get_title(),
            " against ".join(filter(None, [ax.get_ylabel(), ax.get_xlabel()])),
        ]
    said = "; ".join(dict.fromkeys(filter(None, parts)))
    return f"A plot: {said}." if said else "A plot with no labels."


def _explorer(explorer: Explorer) -> str:
    count = math.prod(len(slider.values) for slider in explorer.sliders.values())
    if not 0 < count <= MOST_FRAMES:
        raise ValueError(f"The sliders have {count} positions. A deck holds 1 to {MOST_FRAMES}.")
    frames, is_dense = {}, False
    for position in explorer.positions():
        picture = _picture(explorer.frame(position))
        if not is_dense:
            image = _rounded(saved(picture, "svg"))
            is_dense = len(zlib.compress(image, 1)) * count > _FRAMES_BYTES
        if is_dense:
            image = saved(picture, "png")
        source = _address(image) if is_dense else _text_address(image)
        frames[",".join(map(str, position))] = {"src": source, "alt": picture.alt}
        if position == explorer.start:
            first = _img(picture, image)
    controls = "".join(
        f"<label><span>{html.escape(slider.label)}</span>"
        f'<input type="range" autocomplete="off" max="{len(slider.texts) - 1}" '
        f'value="{slider.start}" data-texts="{html.escape(json.dumps(slider.texts))}">'
        f'<output style="min-width:{max(map(len, slider.texts))}ch"></output></label>'
        for slider in explorer.sliders.values()
    )
    packed = b64encode(zlib.compress(json.dumps(frames).encode(), 4)).decode()
    return (
        f'<div class="explorer"><div class="sliders">{controls}</div>{first}'
        f'<script type="application/zlib">{packed}</script></div>'
    )


def _still(picture: Picture, tight: bool) -> str:
    image = _rounded(saved(picture, "svg", tight))
    if len(image) > _PICTURE_BYTES:
        image = min(image, saved(picture, "png", tight), key=len)
    return _img(picture, image)


def _img(picture: Picture, image: bytes) -> str:
    width = round(picture.figure.get_figwidth() * SCREEN_PIXELS_PER_INCH)
    alt = html.escape(picture.alt)
    return f'<img class="picture" src="{_address(image)}" alt="{alt}" style="--width:{width}px">'


def _rounded(svg: bytes) -> bytes:
    """A hundredth of a point is finer than any screen. Scale factors keep their digits."""
    parts = re.split(rb'( transform="[^"]*")', svg)
    parts[::2] = [re.sub(rb"(?<=\.\d\d)\d+", b"", part) for part in parts[::2]]
    return b" ".join(b"".join(parts).split())


def saved(picture: Picture, kind: str, tight: bool = False) -> bytes:
    """A pyplot figure is cropped ``tight``, as in a notebook. A Picture has its own margins."""
    options: dict[str, Any] = _OPTIONS[kind] | {
        "dpi": _RASTER_PIXELS / picture.figure.get_figwidth()
    }
    if not tight:
        return picture.saved(kind, **options)
    saved = io.BytesIO()
    picture.figure.savefig(saved, format=kind, bbox_inches="tight", **options)
    return saved.getvalue()


def _address(image: bytes) -> str:
    kind = "svg+xml" if image.startswith(b"<") else "png"
    return f"data:image/{kind};base64,{b64encode(image).decode()}"


def _text_address(svg: bytes) -> str:
    """Unlike base64, this compresses well."""
    return "data:image/svg+xml," + svg.decode().replace("%", "%25").replace("#", "%23")
