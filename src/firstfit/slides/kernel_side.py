"""The part of ``running`` that runs in a lecture's kernel: drawing for slides, and noting reads."""

from typing import Any

from matplotlib.figure import Figure

from firstfit.notebook.engine.child.kernel import Kernel
from firstfit.slides import pictures
from firstfit.slides.reads import Reads

_MOST_BYTES = 48 << 20
_reads: list[Reads] = []


def set_up(kernel: Kernel) -> None:
    """Show each drawing as sharp HTML, and leave out what a pyplot call returns."""
    formatter, hook = kernel.shell.display_formatter, kernel.shell.displayhook
    usual_format, usual_result = formatter.format, hook.compute_format_data

    def format_value(value: Any, *args: Any, **options: Any) -> Any:
        drawn = pictures.as_html(value)
        return ({"text/html": drawn}, {}) if drawn else usual_format(value, *args, **options)

    def format_result(value: Any) -> Any:
        if isinstance(value, Figure):
            pictures.release(value)
        return ({}, {}) if pictures.is_plotting_residue(value) else usual_result(value)

    formatter.format, hook.compute_format_data = format_value, format_result
    kernel.outputs.most_bytes = _MOST_BYTES
    _reads.append(Reads())


def files_read(_: Kernel, sources: list[str]) -> list[str]:
    """Returns the paths of the files on which the lecture's outputs depend."""
    return [str(path) for path in _reads[0].paths(sources)]
