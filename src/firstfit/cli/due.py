"""``firstfit due``"""

from argparse import ArgumentParser, Namespace

from firstfit import course
from firstfit.classroom import deadlines, handins
from firstfit.classroom.people import Register
from firstfit.errors import CourseError
from firstfit.gradebook import lateness
from firstfit.gradebook.database import open_gradebook
from firstfit.grading.layout import find_layout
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
        register = Register(gradebook)
        student = args.student and register.named(args.student).id
        if args.zone:
            deadlines.set_zone(gradebook, args.zone)
        if args.handed_in:
            handins.set_handed_in(layout, gradebook, units[0], student, when)
        elif student:
            deadlines.set_extension(gradebook, units[0], student, when)
        elif when:
            deadlines.set_due(gradebook, units[0], when)
        if args.late is not None or args.grace is not None:
            deadlines.set_policy(gradebook, units[0] if args.unit else "", args.late, args.grace)
        if args.zone or when or args.late or args.grace:
            handins.bring_up_to_date(layout, gradebook, layout.units() if args.zone else units)
        for unit in units:
            deadline, late = (
                deadlines.deadline(gradebook, unit),
                lateness.seconds_late(gradebook, unit),
            )
            due = f"due {deadline.shown()}" if deadline.due else "no due date"
            so_far = f"; {count(len(late), 'student')} late" if late else ""
            print(f"{unit}: {due}; {deadlines.show_policy(deadline.policy)}{so_far}")
            for student, extra in deadline.extensions.items():
                who = register.people[student].label if student in register.people else student
                print(f"  {who} has until {deadline.shown(extra)}")
    return 0
