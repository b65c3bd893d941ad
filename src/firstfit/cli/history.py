"""``firstfit history``"""

from argparse import ArgumentParser, Namespace

from firstfit import course
from firstfit.classroom.marks import read_marks, units_in_use
from firstfit.classroom.people import Register
from firstfit.gradebook import history
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.deadlines import read_deadline
from firstfit.grading.layout import find_layout
from firstfit.words import printable


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("units", nargs="*", metavar="UNIT", help="such as 05 (default: all that were handed in)")
    add("--student", metavar="ID", help="only this student")


def run(args: Namespace) -> int:
    layout, lines = find_layout(), []
    with open_gradebook(layout) as gradebook:
        units = units_in_use(layout, gradebook)
        if args.units:
            units = course.choose(args.units, sorted({*layout.units(), *units}))
        asked = args.student and Register(gradebook).named(args.student).id
        for unit in units:
            marks, deadline = read_marks(layout, gradebook, unit), read_deadline(gradebook, unit)
            for student, change in history.read_changes(gradebook, unit, marks.totals):
                if not asked or student == asked:
                    who = marks.people[student].label
                    lines.append(
                        f"{deadline.show(change.when)}  {unit}  {who}: {history.describe(change)}"
                    )
    print("\n".join(map(printable, lines)) or "No mark has changed since it was exported.")
    return 0
