"""What the commands that run students' code have in common."""

import os
import sys
from argparse import ArgumentParser, Namespace

from firstfit.errors import CourseError
from firstfit.grading.sandbox.host.sandbox import Sandbox
from firstfit.notebook.engine.launcher import ONE_THREAD


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", metavar="UNIT", help="such as 05")
    add(
        "--student",
        action="append",
        default=[],
        type=str.strip,
        metavar="ID",
        help="only this student (may be repeated)",
    )
    add("--jobs", type=int, metavar="N", help="submissions at once (default: one for each core)")
    add("--unconfined", action="store_true", help="run students' code with all your own rights")


def start_sandbox(args: Namespace) -> Sandbox:
    """Returns a sandbox, which loads its libraries while the caller goes on to load nbgrader."""
    if args.jobs is not None and args.jobs < 1:
        raise CourseError("--jobs must be 1 or more.")
    os.environ.update(ONE_THREAD)
    sandbox = Sandbox(confined=not args.unconfined)
    if args.unconfined:
        print("Students' code is running unconfined, with all your rights.", file=sys.stderr)
    return sandbox
