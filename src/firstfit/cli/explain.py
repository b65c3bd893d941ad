"""``firstfit explain``"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from firstfit import course
from firstfit.cli import running
from firstfit.errors import CourseError
from firstfit.words import count, listing

if TYPE_CHECKING:
    from firstfit.classroom.explain import Explained


def add_arguments(parser: ArgumentParser) -> None:
    running.add_arguments(parser)
    parser.add_argument(
        "--json", type=Path, metavar="FILE", help="also write each mended answer, for you alone"
    )


def run(args: Namespace) -> int:
    with running.start_sandbox(args) as sandbox:
        from firstfit.classroom import privacy
        from firstfit.classroom.explain import explain_unit, write_json
        from firstfit.grading.layout import find_layout

        layout = find_layout()
        (unit,) = course.choose([args.unit], layout.units())
        if args.json:
            if args.json.is_dir():
                raise CourseError(f"{args.json} is a folder. Give --json the name of a file.")
            privacy.check_private(layout.root, args.json)
        explained = explain_unit(layout, unit, args.student, args.jobs, sandbox, progress=True)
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
