"""The standard that every lecture meets."""

import re

import pytest
from course.facts import ROOT, lecture, run, sources
from matplotlib.backends.backend_agg import FigureCanvasAgg

from firstfit import course
from firstfit.figures.style import Picture
from firstfit.gate.gate import Gate
from firstfit.notebook import ipynb
from firstfit.quiz import Quiz
from firstfit.widgets import Explorer

pytestmark = pytest.mark.parametrize(
    "unit", [pytest.param(u, marks=pytest.mark.xdist_group(u)) for u in course.lectures(ROOT)]
)


def shown(unit, kind):
    return [value for value in run(unit)[1] if isinstance(value, kind)]


def pictures(unit):
    """Slider frames are drawn last, as they are for a reader who has run every cell."""
    ends = [
        explorer.frame(position)
        for explorer in shown(unit, Explorer)
        for position in (min(explorer.positions()), max(explorer.positions()))
    ]
    return shown(unit, Picture) + ends


def test_has_aims_and_a_time_first_and_a_recap_and_reading_last(unit):
    first = sources(unit, "markdown")[0]
    assert re.search(r"\d+ minutes", first) and "you will be able to" in first
    assert ipynb.headings(lecture(unit))[-2:] == ["Recap", "Further reading"]
    assert f"../release/{unit}/{unit}.ipynb" in "".join(sources(unit, "markdown"))


def test_is_the_length_of_a_lesson(unit):
    prose = re.sub(
        r"\$\$.*?\$\$|\$.*?\$|\]\(.*?\)", " ", " ".join(sources(unit, "markdown")), flags=re.S
    )
    assert 1200 <= len(re.findall(r"[A-Za-z][\w'’-]*", prose)) <= 2500


def test_is_written_as_slides_and_stored_without_outputs(unit):
    cells = lecture(unit)["cells"]
    kinds = [cell["metadata"]["slideshow"]["slide_type"] for cell in cells]
    assert kinds.count("slide") >= 15 and kinds.count("notes") >= 8
    assert not any(cell.get("outputs") for cell in cells)
    headings = ipynb.headings(lecture(unit))
    assert len(set(headings)) == len(headings)


def test_has_pictures_widgets_and_quizzes(unit):
    diagrams = re.findall(r"!\[(.*?)\]\(", "".join(sources(unit, "markdown")))
    assert all(len(alt) > 30 for alt in diagrams)
    assert len(diagrams) + len(shown(unit, Picture | Explorer)) >= 6
    assert 1 <= len(shown(unit, Explorer)) <= 3
    assert len(shown(unit, Quiz)) >= 3
    assert all(len(option.why) > 15 for quiz in shown(unit, Quiz) for option in quiz.options)


def test_pictures_have_alt_text_and_labels_that_fit(unit):
    for picture in pictures(unit):
        figure = picture.figure
        assert len(picture.alt) > 30
        plots = [ax for ax in figure.axes if ax.axison and ax.get_label() != "<colorbar>"]
        for ax in plots:
            for axis, siblings in (
                (ax.xaxis, ax.get_shared_x_axes()),
                (ax.yaxis, ax.get_shared_y_axes()),
            ):
                labelled = (
                    getattr(o, f"get_{axis.axis_name}label")() for o in siblings.get_siblings(ax)
                )
                assert not axis.get_visible() or not len(axis.get_ticklocs()) or any(labelled), (
                    picture.alt
                )
        if all(ax.name != "3d" for ax in plots):
            box = figure.get_tightbbox(FigureCanvasAgg(figure).get_renderer())
            room = figure.bbox_inches.padded(0.02)
            assert room.contains(*box.min) and room.contains(*box.max), f"cut off: {picture.alt}"


def test_offers_no_answer_to_copy(unit):
    assert Gate(ROOT).file(f"notebooks/{unit}.ipynb")
