"""``firstfit check``"""

import os
import textwrap
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor

from firstfit import course
from firstfit.errors import CourseError
from firstfit.notebook.engine.launcher import Launcher
from firstfit.student.progress import Progress, check_unit, find_release


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("units", nargs="*", metavar="UNIT", help="such as 05 (default: all)")


def run(args: Namespace) -> int:
    release = find_release()
    units = course.choose(args.units, course.assignments(release))
    status = 0
    with Launcher() as launcher, ThreadPoolExecutor(os.cpu_count()) as pool:
        launcher.preload(["firstfit.checks"])
        for future in [pool.submit(check_unit, release, unit, launcher) for unit in units]:
            try:
                progress = future.result()
            except CourseError as error:
                if len(units) == 1:
                    raise
                print(error)
                status = 2
            else:
                _print(progress, in_full=bool(args.units))
                status = max(status, not progress.complete)
    if status == 1 and not args.units:
        print("\nName a unit to see its hints, as in `firstfit check 05`.")
    return status


def _print(progress: Progress, in_full: bool) -> None:
    marks = {"passed": "✓", "stub": "·"}
    bar = "".join(marks.get(result.kind, "✗") for result in progress.exercises.values())
    print(f"{progress.unit:<30} {bar:<8} {progress.passed} of {len(progress.exercises)} pass")
    if not in_full:
        return
    for fault in progress.faults:
        print(f"  ! {fault}")
    for name, result in progress.exercises.items():
        if result.kind == "passed":
            print(f"  {result.text or f'✓ {name}'}")
        elif result.kind == "stub":
            print(f"  · {name}: not written yet")
        else:
            text = result.text if result.text.startswith("✗") else f"✗ {name}: {result.text}"
            print(textwrap.indent(text, "  "), end="\n\n")
