"""``firstfit start``"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from firstfit import course
from firstfit.cli.release import rebuild
from firstfit.student.edition import Changes, is_unpacked, start
from firstfit.student.lab import open_lab


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dir", nargs="?", type=Path, help=f"your folder (default: {course.DEFAULT_FOLDER})"
    )
    parser.add_argument("--no-lab", action="store_true", help="unpack, but do not open JupyterLab")
    parser.add_argument(
        "--from",
        dest="edition",
        type=Path,
        metavar="EDITION",
        help="take the course from a folder that your instructor published",
    )


def run(args: Namespace) -> int:
    folder = args.dir or Path("." if is_unpacked(Path()) else course.DEFAULT_FOLDER)
    print_changes(start(folder, args.edition, rebuild), folder)
    return 0 if args.no_lab else open_lab(folder)


def print_changes(changes: Changes, folder: Path) -> None:
    counts = f"{len(changes.added)} files added, {len(changes.updated)} updated"
    print(f"The course is in {folder.resolve()} ({counts}).")
    for name, beside in changes.beside.items():
        print(f"{name} was edited there, so it is kept. The newer one is {beside}.")
