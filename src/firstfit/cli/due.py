"""``firstfit due``"""

from argparse import ArgumentParser, Namespace

from firstfit import course
from firstfit.classroom import deadlines, stamps
from firstfit.classroom.held import show_held
from firstfit.classroom.marks import publish_marks, read_marks, show_changes
from firstfit.classroom.people import Register
from firstfit.errors import CourseError
from firstfit.gradebook import Gradebook
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.deadlines import read_deadline
from firstfit.gradebook.scores import graded_units
from firstfit.gradebook.store import store_totals
from firstfit.gradebook.totals import Status, read_totals
from firstfit.grading.layout import Layout, find_layout
from firstfit.words import count


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", nargs="?", metavar="UNIT", help="such as 05 (default: all)")
    add("when", nargs="*", metavar="WHEN", help='such as "2027-02-01 17:00 Europe/London", or none')
    add("--student", metavar="ID", help="WHEN is this student's extension, and may be +2d or +36h")
    add("--handed-in", action="store_true", help="WHEN is the time at which --student handed in")
    add("--late", metavar="RULE", help="10%%/day, 1mark/hour, 25%% (once), zero or none")
    add("--grace", metavar="LENGTH", help="no penalty for work this close to the deadline, as 15m")
    add("--zone", metavar="ZONE", help="the course's time zone, for dates that give none")


def run(args: Namespace) -> int:
    layout, when = find_layout(), " ".join(args.when).strip()
    units = course.choose([args.unit] if args.unit else [], layout.units())
    if (args.student or args.handed_in) and not (args.student and when):
        raise CourseError("Give the unit, the time and the student: due 05 +2d --student ID")
    with open_gradebook(layout) as gradebook:
        student = args.student and Register(gradebook).named(args.student).id
        if reason := _reason(args):  # What has changed before now must not be given this reason.
            for unit in graded_units(gradebook).intersection(units):
                store_totals(gradebook, unit, read_totals(layout, gradebook, unit))
        if args.zone:
            deadlines.set_zone(gradebook, args.zone)
        if args.handed_in:
            stamps.set_handed_in(layout, gradebook, units[0], student, when)
        elif student:
            deadlines.set_extension(gradebook, units[0], student, when)
        elif when:
            deadlines.set_due(gradebook, units[0], when)
        if args.late is not None or args.grace is not None:
            deadlines.set_policy(gradebook, units[0] if args.unit else "", args.late, args.grace)
        if reason:  # These can be refused, so they all come before the next commit.
            for unit in layout.units() if args.zone else units:
                stamps.stamp_waiting(layout, gradebook, unit)
        for unit in units:
            _show(layout, gradebook, unit, reason)
    return 0


def _reason(args: Namespace) -> str:
    """Returns a sentence for the history on what this command changes, if it changes anything."""
    if args.student:
        return (
            "You gave the time of handing in." if args.handed_in else "You changed their extension."
        )
    given = {"deadline": args.when, "late policy": args.late or args.grace, "zone": args.zone}
    changed = " and the ".join(name for name, value in given.items() if value)
    return f"You changed the {changed}." if changed else ""


def _show(layout: Layout, gradebook: Gradebook, unit: str, reason: str) -> None:
    """Print the unit's deadline. With a ``reason``, bring the marks up to date as well."""
    deadline, people = read_deadline(gradebook, unit), Register(gradebook).people
    marks = read_marks(layout, gradebook, unit) if unit in graded_units(gradebook) else None
    totals = marks.totals.values() if marks else ()
    late = [total for total in totals if total.lateness.least]
    due = f"due {deadline.show(deadline.due)}" if deadline.due else "no due date"
    so_far = f"; {count(len(late), 'student')} late" if late else ""
    print(f"{unit}: {due}; {deadline.policy or 'no late penalty'}{so_far}")
    for student in deadline.extensions:
        who = people[student].label if student in people else student
        print(f"  {who} has until {deadline.show(deadline.due_for(student))}")
    if marks and reason:
        moved = publish_marks(layout, gradebook, marks, reason)
        for text in filter(None, [show_changes(marks, moved), show_held(marks)]):
            print(text)
        if any(total.status is Status.WAITING for total in totals):
            print(f"Some work waits to be graded. Run `firstfit grade {unit}`.")
