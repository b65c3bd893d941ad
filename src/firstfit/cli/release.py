"""``firstfit release``"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from firstfit import course, imports
from firstfit.errors import CourseError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("units", nargs="*", metavar="UNIT", help="such as 05 (default: all)")


def run(args: Namespace) -> int:
    imports.lean()
    from firstfit.authoring.release import release
    from firstfit.grading.layout import find_layout

    layout = find_layout()
    if not (units := course.choose(args.units, layout.units())):
        raise CourseError(f"There is no assignment in {layout.source('.')}.")
    for path in release(layout, units):
        print(f"Released {os.path.relpath(path, layout.root)}")
    return 0


def rebuild(root: Path, unit: str) -> dict[str, bytes]:
    """Returns a release made afresh, for the commands that load nbgrader only when they must."""
    imports.lean()
    from firstfit.authoring.release import build

    files = build(root, unit)
    print(
        f"The release of {unit} is edited or out of date, so a clean copy was made from its "
        f"source. Run `firstfit release {unit}` to replace it.",
    )
    return files
