"""``firstfit collect``"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from firstfit import course, times
from firstfit.classroom import deadlines
from firstfit.classroom.collect import Collected, Options, collect
from firstfit.classroom.filing import ATTEMPTS, Outcome
from firstfit.classroom.sheets import read_sheet
from firstfit.errors import CourseError
from firstfit.gradebook.database import open_gradebook
from firstfit.grading.layout import find_layout
from firstfit.words import count, listing

_FOR_TIMES = {
    "Canvas": "Canvas's download holds none, only a LATE flag.",
    "Moodle": "Collect again with --sheet and Moodle's grading worksheet to count lateness.",
    "Blackboard": "Give --zone to count lateness.",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", metavar="UNIT", help="such as 05")
    add("zip", type=Path, metavar="ZIP", help="the download of all submissions")
    add("--sheet", type=Path, help="Moodle's grading worksheet, which says who handed in and when")
    add("--zone", default="", help="the zone of the LMS's times (default: that of the due date)")
    add("--assign", action="append", default=[], metavar="KEY=ID", help="say who a sender is")
    add("--replace", action="store_true", help="file this download even over later attempts")


def run(args: Namespace) -> int:
    layout = find_layout()
    (unit,) = course.choose([args.unit], layout.units())
    if args.zone:
        times.read_zone(args.zone)
    if not all("=" in pair for pair in args.assign):
        raise CourseError("--assign takes the LMS's key, = and the student's ID, as in 4051=s17.")
    assign = dict(pair.split("=", 1) for pair in args.assign)
    options = Options(args.zone, args.sheet and read_sheet(args.sheet), assign, args.replace)
    with open_gradebook(layout) as gradebook:
        done = collect(layout, gradebook, unit, args.zip, options)
        deadline = deadlines.deadline(gradebook, unit)
    _show(done, unit)
    has_times = done.lms == "Blackboard" or args.sheet
    if has_times and deadline.zone and not args.zone:
        print(
            f"{done.lms}'s times were read in {deadline.zone}. If it shows another zone, give --zone."
        )
    if done.undated and deadline.due:
        print(f"No time is known for {count(done.undated, 'submission')}.", _FOR_TIMES[done.lms])
    if done.filed[Outcome.NEW] or done.filed[Outcome.REPLACED]:
        print(f"Next: firstfit grade {unit}")
    return 1 if done.refused else 0


def _show(done: Collected, unit: str) -> None:
    filed = {outcome: f"{len(done.filed[outcome]):,}" for outcome in Outcome}
    print(
        f"Collected {unit} from {done.lms}: {filed[Outcome.NEW]} new, "
        f"{filed[Outcome.REPLACED]} resubmitted, {filed[Outcome.UNCHANGED]} unchanged."
    )
    if done.earlier:
        print(f"Kept {count(done.earlier, 'earlier attempt')} in {ATTEMPTS}/.")
    lists = {
        "Missing": [person.label for person in done.missing],
        "Marked late by Canvas": [person.label for person in done.flagged_late],
        "Handed in no notebook": [person.label for person in done.no_notebook],
        "A later attempt is already filed, and stays without --replace": [
            person.label for person in done.filed[Outcome.OLDER]
        ],
        "Not filed": [f"{person.label}: {why}" for person, why in done.refused],
        "Matched nobody": [f"{sender.example!r} {why}" for sender, why in done.unmatched]
        + [f"{name!r} is not named as {done.lms} names files" for name in done.strays],
    }
    for heading, lines in lists.items():
        if lines:
            print(listing(heading, lines, len(lines)))
    if done.unmatched:
        other = ", or add --sheet and the grading worksheet" * (done.lms == "Moodle")
        print(f"To say who a sender is, add --assign {done.unmatched[0][0].key}=ID{other}.")
