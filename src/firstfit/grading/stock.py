"""The two names with which a course's ``nbgrader_config.py`` switches stock nbgrader to firstfit."""

from functools import cache
from typing import Any

from nbconvert.exporters import NotebookExporter
from nbgrader.converters import NbGraderException

from firstfit.authoring.validating import shorten_checks
from firstfit.gradebook.database import put_alembic_on_path
from firstfit.grading.layout import CONFIG
from firstfit.nbgrader_plugins import commands, formgrader, releasing


class Unreachable(NotebookExporter):
    """Stops nbgrader from running a submission itself, should ``take_over`` not have been called."""

    def __init__(self, **_: Any) -> None:
        raise NbGraderException(f"{CONFIG} must call firstfit.grading.stock.take_over().")


@cache
def take_over() -> None:
    put_alembic_on_path()
    shorten_checks()
    commands.install()
    releasing.install()
    formgrader.install()
