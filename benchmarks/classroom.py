"""Time the instructor's commands on a made-up class, beside nbgrader's own where it has one.

python benchmarks/classroom.py [--students 500 2000] [--no-stock] [--cpu]
"""

import argparse
import compileall
import csv
import os
import shutil
import subprocess
import sysconfig
import tempfile
import time
import zipfile
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from firstfit import course
from firstfit.classroom import made_up
from firstfit.classroom.people import Person
from firstfit.notebook import ipynb

ROOT = course.bundled()
UNIT = "05-normal-equation"
DUE = datetime(2027, 2, 1, 17)
LIMITS = {"roster": 10, "collect": 30, "report": 10, "export": 10, "demo": 30}
STOCK_CONFIG = r"""
c = get_config()
c.FileNameCollectorPlugin.named_regexp = (
    r".*Week_(?P<student_id>\w+)_attempt_(?P<timestamp>[\d-]+)_(?P<file_id>.*)"
)
"""


def seconds(line: str, cwd: Path, cpu: bool) -> float:
    def now() -> float:
        return sum(os.times()[2:4]) if cpu else time.perf_counter()

    start = now()
    done = subprocess.run(line.split(), cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{line} failed:\n{done.stdout}{done.stderr}")
    return now() - start


def handed_in(number: int) -> datetime:
    """About one student in ten is late."""
    return DUE + timedelta(minutes=400 - number * 37 % 4000)


def write_sheets(folder: Path, people: list[Person]) -> None:
    plain = [["id", "first_name", "last_name", "email"]]
    canvas = [["Student", "ID", "SIS Login ID", "Section", f"{UNIT} (7)"]]
    canvas.append(["Points Possible", "", "", "", "12.00"])
    moodle = [["Identifier", "Full name", "Email address", "Grade", "Maximum Grade"]]
    moodle[0] += ["Last modified (submission)", "Last modified (grade)"]
    for number, p in enumerate(people, 1):
        when = f"{handed_in(number):%A, %d %B %Y, %I:%M %p}"
        plain.append([p.id, p.first_name, p.last_name, p.email])
        canvas.append([f"{p.last_name}, {p.first_name}", str(number), p.id, "Lab", ""])
        moodle.append([f"Participant {number}", p.name, p.email, "", "100.00", when, "-"])
    for name, rows in {"plain": plain, "canvas": canvas, "moodle": moodle}.items():
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)


def write_downloads(folder: Path, people: list[Person]) -> None:
    notebooks = [ipynb.dumps(each) for each in made_up.notebooks(ROOT, UNIT, len(people))]
    patterns = {
        "canvas": "student_{n}_9{n}_",
        "moodle": "{p.name}_{n}_assignsubmission_file/",
        "blackboard": "Week_{p.id}_attempt_{time:%Y-%m-%d-%H-%M-%S}_",
    }
    for lms, pattern in patterns.items():
        with zipfile.ZipFile(folder / f"{lms}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for n, (p, notebook) in enumerate(zip(people, notebooks), 1):
                name = pattern.format(n=n, p=p, time=handed_in(n))
                archive.writestr(f"{name}{UNIT}.ipynb", notebook)


def new_course(folder: Path) -> Path:
    for stage in ("source", "release"):
        shutil.copytree(ROOT / stage / UNIT, folder / stage / UNIT)
    return folder


def show(size: int, line: str, ours: float, stock: float | None = None) -> None:
    beside = f"{stock:9.1f} {stock / ours:6.1f}" if stock else ""
    print(f"{size:8} {line:<52} {ours:6.1f} {LIMITS[line.split()[0]]:6} {beside}", flush=True)


def one_class(scratch: Path, size: int, with_stock: bool, cpu: bool) -> None:
    people = made_up.people(size)
    write_sheets(scratch, people)
    write_downloads(scratch, people)
    ours, theirs = new_course(scratch / "ours"), new_course(scratch / "stock")
    run = partial(seconds, cpu=cpu)

    def both(line: str, stock: str = "", stock_in: Path = theirs) -> None:
        mine = run(f"firstfit {line}", ours)
        show(size, line, mine, run(f"nbgrader {stock}", stock_in) if stock and with_stock else None)

    (theirs / "nbgrader_config.py").write_text(STOCK_CONFIG)
    (theirs / "downloaded" / UNIT / "archive").mkdir(parents=True)
    shutil.copy(scratch / "blackboard.zip", theirs / "downloaded" / UNIT / "archive")
    both("roster ../plain.csv", "db student import ../plain.csv")
    both("roster ../canvas.csv")
    run(f"firstfit due 05 {DUE.isoformat()} Europe/London --late 10%/day", ours)
    for line in ("collect 05 ../canvas.zip", "collect 05 ../moodle.zip --sheet ../moodle.csv"):
        both(line)
        shutil.rmtree(ours / "submitted")
    both("collect 05 ../blackboard.zip", f"zip_collect {UNIT}")
    run("firstfit grade 05", ours)
    both("report 05")
    both("export --provisional", "export --to stock.csv", ours)
    both("export --provisional -o grades.xlsx")
    both("export --provisional --into ../canvas.csv")
    both("export --feedback")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, nargs="+", default=[500, 2000])
    parser.add_argument("--no-stock", action="store_true", help="leave out nbgrader's commands")
    parser.add_argument("--cpu", action="store_true", help="give CPU time, on a busy machine")
    args = parser.parse_args()
    compileall.compile_dir(ROOT / "src", quiet=1)
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    print(f"students {'firstfit':<52}      s  limit  nbgrader  ratio")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TMPDIR"] = folder
        show(40, "demo", seconds("firstfit demo --no-open", ROOT, args.cpu))
        for size in args.students:
            (scratch := Path(folder, str(size))).mkdir()
            one_class(scratch, size, not args.no_stock, args.cpu)


if __name__ == "__main__":
    main()
