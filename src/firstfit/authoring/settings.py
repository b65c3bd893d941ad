"""Reading the gate's settings from nbgrader's configuration."""

import os
from pathlib import Path

from nbgrader import preprocessors as stock

from firstfit.gate.lock import Settings
from firstfit.gate.secrets import Markers
from firstfit.grading.layout import Layout


def read_settings(layout: Layout) -> Settings:
    """Returns the folders, markers and included files that the course's releases are made with."""
    config, directory = layout.config, layout.directory
    solutions = stock.ClearSolutions(config=config)
    tests = stock.ClearHiddenTests(config=config)
    scheme = stock.ClearMarkScheme(config=config)
    ends = stock.IncludeHeaderFooter(config=config)
    included = (ends.header, ends.footer, stock.InstantiateTests(config=config).autotest_filename)
    source, release = (
        Path(os.path.relpath(directory.format_path(stage, ".", "{unit}"), layout.root)).as_posix()
        for stage in (directory.source_directory, directory.release_directory)
    )
    markers = Markers(
        (solutions.begin_solution_delimeter, solutions.end_solution_delimeter),
        (tests.begin_test_delimeter, tests.end_test_delimeter),
        (scheme.begin_mark_scheme_delimeter, scheme.end_mark_scheme_delimeter),
    )
    return Settings(
        source, release, markers, tuple(directory.ignore), tuple(filter(None, included))
    )
