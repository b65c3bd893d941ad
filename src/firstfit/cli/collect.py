"""``firstfit collect``"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from firstfit import course, times
from firstfit.classroom.collect import Collected, Options, collect
from firstfit.classroom.filing import Outcome
from firstfit.classroom.sheets import read_sheet
from firstfit.classroom.tables import about_encoding
from firstfit.errors import CourseError
from firstfit.gradebook.attempts import ATTEMPTS
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.deadlines import read_deadline
from firstfit.grading.layout import find_layout
from firstfit.words import count, listing


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("unit", metavar="UNIT", help="such as 05")
    add("zip", type=Path, metavar="ZIP", help="the download of all submissions")
    add("--sheet", type=Path, help="Moodle's grading worksheet, which says who handed in and when")
    add("--encoding", default="", help="that of the worksheet, such as windows-1250")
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
    sheet = args.sheet and read_sheet(args.sheet, args.encoding)
    if sheet and (warning := about_encoding(sheet.table, args.sheet)):
        print(warning)
    with open_gradebook(layout) as gradebook:
        done = collect(
            layout, gradebook, unit, args.zip, Options(args.zone, sheet, assign, args.replace)
        )
        deadline = read_deadline(gradebook, unit)
    _show(done, unit)
    extended = [
        f"{person.label} has until {deadline.show(deadline.due_for(person.id))}"
        for person, attempt in done.attempts.items()
        if attempt.due_clock and person.id in deadline.extensions
    ]
    if extended:
        print(listing(f"Given a later deadline in {done.lms.name}", extended, len(extended)))
    if done.zone and not args.zone:
        print(
            f"{done.lms.name}'s times were read in {done.zone}. "
            "If it shows another zone, collect again with --zone."
        )
    if done.undated and deadline.due:
        print(f"No time is known for {count(done.undated, 'submission')}.", done.lms.about_times)
    if done.filed[Outcome.NEW] or done.filed[Outcome.REPLACED]:
        print(f"Next: firstfit grade {unit}")
    return 1 if done.refused else 0


def _show(done: Collected, unit: str) -> None:
    filed = {outcome: f"{len(done.filed[outcome]):,}" for outcome in Outcome}
    print(
        f"Collected {unit} from {done.lms.name}: {filed[Outcome.NEW]} new, "
        f"{filed[Outcome.REPLACED]} resubmitted, {filed[Outcome.UNCHANGED]} unchanged."
    )
    if done.earlier:
        print(f"Kept {count(done.earlier, 'earlier attempt')} in {ATTEMPTS}/.")
    lists = {
        "Missing": [person.label for person in done.missing],
        f"Marked late by {done.lms.name}": [
            p.label for p, each in done.attempts.items() if each.late
        ],
        "Left as a draft, and not submitted": [
            p.label for p, each in done.attempts.items() if each.draft
        ],
        "Handed in no notebook": [person.label for person in done.no_notebook],
        "A later attempt is already filed, and stays without --replace": [
            person.label for person in done.filed[Outcome.OLDER]
        ],
        "Not filed": [f"{person.label}: {why}" for person, why in done.refused],
        "Matched nobody": [f"{sender.example!r} {why}" for sender, why in done.unmatched]
        + [f"{name!r} is not named as {done.lms.name} names files" for name in done.strays],
    }
    for heading, lines in lists.items():
        if lines:
            print(listing(heading, lines, len(lines)))
    if done.unmatched:
        advice = f"To say who a sender is, add --assign {done.unmatched[0][0].key}=ID."
        print(f"{advice} {done.lms.about_strangers}".strip())
