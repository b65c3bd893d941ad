"""Pictures as a deck holds them."""

import io
from base64 import b64encode

import numpy as np
import pytest
from PIL import Image

from firstfit.figures.style import Picture, canvas, styled
from firstfit.slides import pictures
from firstfit.widgets import Slider, explore

CHANGES = [
    lambda ax: None,
    lambda ax: ax.set_yscale("log"),
    lambda ax: ax.set_xticks([1, 2], ["a", "$c^2$"]),
    lambda ax: ax.twinx().imshow([[0, 1]], aspect="auto"),
    lambda ax: ax.plot([1, 3], [3, 1], "o"),
]


@styled
def drawn(change):
    figure, ax = canvas(width=4, height=2.5)
    ax.plot([1, 2, 3], [1, 3, 2])
    ax.set(xlabel="x", ylabel="y")
    change(ax)
    return Picture(figure, "A line.")


def test_rounding_changes_nothing_that_can_be_seen(browser):
    page = browser.new_page(viewport={"width": 400, "height": 260})

    def pixels(svg):
        page.set_content(f'<img src="data:image/svg+xml;base64,{b64encode(svg).decode()}">')
        return np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("L"), dtype=int)

    for number, change in enumerate(CHANGES):
        rounded = pictures._rounded(drawn(change).svg())
        assert np.abs(pixels(rounded) - pixels(drawn(change).svg())).max() < 80, number
    page.close()


def test_refuses_sliders_with_too_many_positions():
    many = explore(drawn, a=Slider("a", range(100)), b=Slider("b", range(100)))
    with pytest.raises(ValueError, match="10000 positions"):
        pictures.as_html(many)
