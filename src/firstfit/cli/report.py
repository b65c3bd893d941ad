"""``firstfit report``"""

import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from firstfit import course
from firstfit.classroom.held import show_held
from firstfit.classroom.marks import read_marks
from firstfit.classroom.report.page import write_report
from firstfit.gradebook.database import open_gradebook
from firstfit.grading.layout import find_layout


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", metavar="UNIT", help="such as 05")
    add("--no-names", action="store_true", help="leave out all names and code, to show in class")
    add("-o", "--output", type=Path, metavar="FILE", help="an HTML file (default: in reports/)")
    add("--open", action="store_true", help="open the page in the browser")


def run(args: Namespace) -> int:
    layout = find_layout()
    (unit,) = course.choose([args.unit], layout.units())
    with open_gradebook(layout) as gradebook:
        marks = read_marks(layout, gradebook, unit)
        page = write_report(layout, gradebook, marks, not args.no_names, args.output)
    print(f"Wrote {page}")
    if not args.no_names and (held := show_held(marks)):
        print(held)
    if args.open:
        webbrowser.open(page.resolve().as_uri())
    return 0
