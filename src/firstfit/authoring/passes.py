"""The pass that a course's ``nbgrader_config.py`` names, so that nbgrader releases as we do."""

from typing import Any

import nbformat
from nbgrader.preprocessors import NbGraderPreprocessor, SaveCells

from firstfit.authoring.release import build_all
from firstfit.grading.layout import Layout


class Release(NbGraderPreprocessor):
    """Stands in for all of nbgrader's passes.

    Where it is the only pass, ``nbgrader_plugins.generate`` does the whole job in its place.
    """

    def preprocess(self, nb: Any, resources: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        """Returns the checked release of the assignment that ``resources`` names."""
        unit, converter = resources["nbgrader"]["assignment"], self.parent.parent
        [built] = build_all(Layout(converter.coursedir, self.config), [unit], nb)
        if (save := SaveCells(parent=self)).enabled:
            save.preprocess(built.stages.saved, resources)
        return nbformat.reads(built.contents[f"{unit}.ipynb"].decode(), 4), resources
