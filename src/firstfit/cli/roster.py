"""``firstfit roster``"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from firstfit.classroom.people import Register
from firstfit.classroom.privacy import could_be_committed
from firstfit.classroom.roster import import_roster
from firstfit.classroom.sheets import read_sheet
from firstfit.classroom.tables import about_encoding
from firstfit.gradebook.database import open_gradebook
from firstfit.grading.layout import find_layout
from firstfit.words import count, listing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="CSV or XLSX: id, first_name, last_name, email, or an export from Canvas, Moodle or "
        "Blackboard (with no file, list the students)",
    )
    parser.add_argument("--encoding", default="", help="that of FILE, such as windows-1250")


def run(args: Namespace) -> int:
    layout = find_layout()
    sheet = args.file and read_sheet(args.file, args.encoding)
    with open_gradebook(layout) as gradebook:
        if not sheet:
            people = Register(gradebook).people.values()
            for person in people:
                print(person.id, person.last_name, person.first_name, person.email, sep="\t")
            print(count(len(people), "student"))
            return 0
        done = import_roster(gradebook, sheet)
    print(
        f"Read a {sheet.lms.name or 'plain'} list: {count(len(done.added), 'student')} added, "
        f"{len(done.updated):,} updated, {len(done.unchanged):,} unchanged."
    )
    if warning := about_encoding(sheet.table, args.file):
        print(warning)
        names = [person.name for person in done.added + done.updated + done.unchanged]
        if affected := [name for name in names if not name.isascii()]:
            print(listing("Names that depend on it", affected, 5))
    if done.rewritten:
        lines = [f"{given} is {used}" for given, used in done.rewritten]
        print(listing("IDs that were changed so that they can name a folder", lines, 5))
    if done.aliases:
        print(listing("Already known by another ID", [f"{a} is {b}" for a, b in done.aliases], 5))
    if done.absent:
        print(listing("Not in this list, and kept", [person.label for person in done.absent]))
    if could_be_committed(layout.root, args.file):
        print(f"Git does not ignore {args.file}. Move it out of the course before you commit.")
    return 0
