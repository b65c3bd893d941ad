"""Makes nbgrader's own commands and the formgrader behave as firstfit's do."""

import sys
from contextlib import suppress

c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "firstfit"

# Where you serve the output of `firstfit slides`. Feedback links to the lectures there.
# docs/grading.md has the other settings.
# c.Grading.site = "https://example.org/machine-learning"

# generate_assignment and the Generate button refuse leaks, as `firstfit release` does.
c.GenerateAssignment.preprocessors = ["firstfit.authoring.passes.Release"]

# export leaves ungraded work blank.
c.ExportApp.plugin_class = "firstfit.grading.export.Export"

# nbgrader's other commands and the formgrader go through firstfit's grader and its gate. nbgrader
# would ignore this whole file after an error, so if the import fails the first line stops autograde.
c.Autograde.exporter_class = "firstfit.grading.stock.Unreachable"
if "nbgrader.apps" in sys.modules:
    with suppress(ImportError):
        from firstfit.grading.stock import take_over

        take_over()
