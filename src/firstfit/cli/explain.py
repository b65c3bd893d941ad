"""``firstfit explain``"""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from firstfit import course
from firstfit.errors import CourseError
from firstfit.grading.sandbox.host.sandbox import Sandbox
from firstfit.notebook.engine.launcher import ONE_THREAD
from firstfit.words import count, listing

if TYPE_CHECKING:
    from firstfit.classroom.explain import Explained


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", metavar="UNIT", help="such as 05")
    add("--json", type=Path, metavar="FILE", help="also write each mended answer, for you alone")
    add(
        "--student",
        action="append",
        default=[],
        metavar="ID",
        help="only this one (may be repeated)",
    )
    add("--jobs", type=int, metavar="N", help="submissions at once (default: one for each core)")
    add("--unconfined", action="store_true", help="run students' code with all your own rights")


def run(args: Namespace) -> int:
    if args.jobs is not None and args.jobs < 1:
        raise CourseError("--jobs must be 1 or more.")
    os.environ.update(ONE_THREAD)
    with Sandbox(confined=not args.unconfined) as sandbox:
        from firstfit.classroom import privacy
        from firstfit.classroom.explain import explain_unit, write_json
        from firstfit.grading.layout import find_layout

        layout = find_layout()
        (unit,) = course.choose([args.unit], layout.units())
        if args.json:
            if args.json.is_dir():
                raise CourseError(f"{args.json} is a folder. Give --json the name of a file.")
            privacy.check_private(layout.root, args.json)
        if args.unconfined:
            print("Students' code is running unconfined, with all your rights.", file=sys.stderr)
        students = [student.strip() for student in args.student]
        explained = explain_unit(layout, unit, students, args.jobs, sandbox, progress=True)
    _print(explained, unit)
    if args.json:
        write_json(args.json, explained.batch)
        print(f"The mended answers are in {args.json}. Keep it private: it holds right answers.")
    return 1 if explained.batch.lost else 0


def _print(explained: "Explained", unit: str) -> None:
    batch = explained.batch
    wrong = sum(each.searched for each in batch.findings.values())
    found = sum(len(each.found) for each in batch.findings.values())
    print(
        f"{unit}: {count(wrong, 'wrong answer')} in {count(len(batch.findings), 'submission')}, "
        f"{batch.searched} new or changed."
    )
    if found:
        print(f"The lines at fault were found in {found:,} of the {wrong:,}. No mark has changed.")
        print(f"The feedback marks them, and `firstfit report {unit}` groups the class by slip.")
    elif wrong:
        print("No small edit mends any of them. No mark has changed.")
    if explained.waiting:
        print(listing(f"Left out until you run `firstfit grade {unit}`", explained.waiting))
    if batch.lost:
        print(listing("The search failed on this work, and will try it again", batch.lost))
