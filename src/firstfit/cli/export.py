"""``firstfit export``"""

import gc
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from firstfit import course
from firstfit.classroom import export, marks, privacy
from firstfit.classroom.fill import fill
from firstfit.classroom.marks import UnitMarks
from firstfit.classroom.sheets import read_sheet
from firstfit.errors import CourseError
from firstfit.files import write_whole
from firstfit.gradebook.database import open_gradebook
from firstfit.gradebook.totals import Status
from firstfit.grading.layout import Layout, find_layout
from firstfit.words import count, listing

if TYPE_CHECKING:  # Imported first, nbgrader would take seconds longer to load.
    from nbgrader.api import Gradebook


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("units", nargs="*", metavar="UNIT", help="such as 05 (default: all that were handed in)")
    add("-o", "--output", type=Path, metavar="FILE", help="CSV or XLSX (default: in reports/)")
    kind = parser.add_mutually_exclusive_group().add_argument
    kind("--into", type=Path, metavar="SHEET", help="fill a copy of this sheet from the LMS")
    kind("--feedback", action="store_true", help="pack one unit's feedback pages in a zip instead")
    add("--column", default="", metavar="TITLE", help="the column of SHEET for this unit")
    add("--provisional", action="store_true", help="count unmarked written answers as 0 for now")


def run(args: Namespace) -> int:
    gc.set_threshold(100_000)  # A large class makes many small objects, and little garbage.
    layout = find_layout()
    if args.column and not args.into:
        raise CourseError("--column goes with --into and the sheet that the LMS exported.")
    with open_gradebook(layout) as gradebook:
        units = marks.units_in_use(layout, gradebook)
        if args.units:
            units = course.choose(args.units, sorted({*layout.units(), *units}))
        if not units:
            raise CourseError("Nothing has been handed in yet, so there are no grades to export.")
        found = [marks.read_marks(layout, gradebook, unit) for unit in units]
        write = _feedback if args.feedback else _into if args.into else _plain
        reported = write(args, layout, gradebook, found)
    for unit in reported:
        if changed := [each.person.label for each in unit.standings if each.to_review]:
            print(listing(f"Changed since you marked {unit.unit} by hand, so check", changed))
        if any(each.status is Status.WAITING for each in unit.standings):
            print(f"Some work is new, or its tests have changed. Run `firstfit grade {unit.unit}`.")
    if any(each.status is Status.UNMARKED for unit in reported for each in unit.standings):
        print(
            "These marks are not final: some written answers are not yet marked."
            if args.provisional or args.feedback
            else "Mark the written answers in the formgrader, or add --provisional to go without."
        )
    return 0


def _target(args: Namespace, layout: Layout, usual: str, suffixes: tuple[str, ...]) -> Path:
    path: Path = args.output or layout.root / privacy.REPORTS / usual
    if path.suffix.lower() not in suffixes:
        raise CourseError(f"The name {path} must end in {' or '.join(suffixes)}.")
    privacy.check_private(layout.root, path)
    return path


def _plain(
    args: Namespace, layout: Layout, book: "Gradebook", units: list[UnitMarks]
) -> list[UnitMarks]:
    path = _target(args, layout, "grades.csv", (".csv", ".xlsx"))
    export.write_table(path, export.grade_rows(book, units, args.provisional))
    print(f"Wrote {path}")
    for unit in units:
        print(f"  {unit.unit}: {_tally(Counter(each.status for each in unit.standings))}")
    return units


def _into(
    args: Namespace, layout: Layout, book: "Gradebook", units: list[UnitMarks]
) -> list[UnitMarks]:
    sheet = read_sheet(args.into)
    suffixes = tuple(dict.fromkeys([args.into.suffix.lower(), sheet.table.suffix]))
    path = _target(args, layout, f"{args.into.stem}-filled{args.into.suffix}", suffixes)
    content, done = fill(book, sheet, units, args.column, args.provisional)
    write_whole(path, content)
    print(f"Wrote {path}" + f", to upload to {sheet.lms}" * bool(sheet.lms))
    for each in done:
        print(f"{each.marks.unit}: {count(each.written, 'grade')} in {each.column.title!r}")
        if not each.column.maximum:
            print(f"  The sheet gives no maximum, so they are out of {each.marks.available:g}.")
        elif each.scale != 1:
            print(f"  Scaled from {each.marks.available:g} marks to its {each.column.maximum:g}.")
        if each.overwritten:
            print(f"  Replaced a different grade for {count(each.overwritten, 'student')}.")
        if each.left:
            print(f"  Left as they were: {_tally(each.left)}.")
        if sheet.lms == "Canvas" and any(standing.penalty for standing in each.marks.standings):
            print("  Late penalties are already taken off. Turn off Canvas's own late policy.")
        if each.not_in_sheet:
            print(listing("Graded, but not in the sheet", [p.label for p in each.not_in_sheet]))
    if skipped := {unit.unit for unit in units} - {each.marks.unit for each in done}:
        print(f"The sheet has no column for {', '.join(sorted(skipped))}.")
    return [each.marks for each in done]


def _feedback(
    args: Namespace, layout: Layout, book: "Gradebook", units: list[UnitMarks]
) -> list[UnitMarks]:
    if len(units) > 1:
        raise CourseError(f"Name one unit to pack: {', '.join(unit.unit for unit in units)}.")
    path = _target(args, layout, f"{units[0].unit}-feedback.zip", (".zip",))
    content, packed = export.pack_feedback(layout, book, units[0])
    if not packed:
        raise CourseError(f"There is no feedback yet. Run `firstfit grade {units[0].unit}` first.")
    write_whole(path, content)
    print(f"Wrote {path}, with feedback for {count(packed, 'student')}")
    return units


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{number:,} {what}" for what, number in counts.most_common())
