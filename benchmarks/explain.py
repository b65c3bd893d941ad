"""How many wrong programs by real students `firstfit explain` mends, through the real commands.

    python benchmarks/explain.py PROGRAMS.json [--half first|second] [--no-class] [--jobs N]

The file is a list of tasks, each with `name`, `setup`, `solution`, `tests` (pairs of a call and its
value), and the programs that are `right` and `wrong`. The published figures use the data set of Hu,
Ahmed, Mechtaev, Leong and Roychoudhury, "Re-factoring based Program Repair applied to Programming
Assignments" (ASE 2019), github.com/githubhuyang/refactory, LGPL 3.0. None of it is kept here.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

import nbformat

from firstfit.grading import results
from firstfit.slips.edits import distance

Task = dict[str, Any]
CONFIG = "c = get_config()\nc.Grading.cell_seconds = 1\n"
HALVES = {"first": slice(0, None, 2), "second": slice(1, None, 2), "both": slice(None)}


def cell(source: str, name: str, **flags: Any) -> Any:
    grading = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
    metadata = {"nbgrader": grading | {"grade_id": name} | flags}
    return nbformat.v4.new_code_cell(source, metadata=metadata)


def write_notebook(path: Path, task: Task, answer: str) -> None:
    tests = "\n".join(f"assert {call} == {value}" for call, value in task["tests"])
    cells = [
        cell(task["setup"], "setup", locked=True),
        cell(answer, "answer", solution=True),
        cell(tests, "tests", grade=True, locked=True, points=1),
    ]
    path.parent.mkdir(parents=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


def firstfit(root: Path, *words: str) -> tuple[float, float]:
    """Returns the command's wall time, and the processor time of it and its kernels."""
    began, busy = time.perf_counter(), processor_seconds()
    subprocess.run(
        [sys.executable, "-m", "firstfit", *words], cwd=root, stdout=subprocess.DEVNULL, check=True
    )
    return time.perf_counter() - began, processor_seconds() - busy


def processor_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure(root: Path, task: Task, args: argparse.Namespace) -> Counter[str]:
    """Returns the counts and the seconds for one task, run as a course of plain asserts."""
    programs = {f"wrong{i}": text for i, text in enumerate(task["wrong"][HALVES[args.half]])}
    counts = Counter(wrong=len(programs))
    if not args.no_class:
        programs |= {f"right{i}": text for i, text in enumerate(task["right"])}
    solution = f"### BEGIN SOLUTION\n{task['solution']}\n### END SOLUTION"
    write_notebook(root / "source/task/task.ipynb", task, solution)
    (root / "nbgrader_config.py").write_text(CONFIG)
    for student, text in programs.items():
        write_notebook(root / "submitted" / student / "task/task.ipynb", task, text)
    firstfit(root, "grade", "task", "--jobs", args.jobs)
    for student in programs:
        result = results.load(root / "autograded" / student / "task")
        counts["graded"] += 1
        counts["as labelled"] += bool(result and result.points) == student.startswith("right")
    wall, processor = firstfit(
        root, "explain", "task", "--jobs", args.jobs, "--json", "reports/a.json"
    )
    counts.update({"wall": wall, "processor": processor})  # type: ignore[dict-item]
    for row in json.loads((root / "reports/a.json").read_text()):
        if row["student"].startswith("wrong"):
            size = distance(programs[row["student"]], row["mended"])
            counts.update({"one line": size <= 1, "three lines": size <= 3, "mended": 1})
    return counts


def show(name: str, counts: Counter[str]) -> None:
    wrong = counts["wrong"]
    shares = (f"{key} {counts[key] / wrong:.1%}" for key in ("one line", "three lines", "mended"))
    print(
        f"{name}: {counts['as labelled']} of {counts['graded']} graded as labelled; "
        f"of {wrong} wrong: {', '.join(shares)}; each took {counts['wall'] / wrong:.2f} s, "
        f"and {counts['processor'] / wrong:.2f} s of processor time",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("programs", type=Path)
    parser.add_argument("--half", choices=HALVES, default="both", help="every other wrong program")
    parser.add_argument("--no-class", action="store_true", help="hand in no right program")
    parser.add_argument("--jobs", default="1")
    args, total = parser.parse_args(), Counter[str]()
    for task in json.loads(args.programs.read_text("utf-8")):
        with tempfile.TemporaryDirectory() as folder:
            counts = measure(Path(folder), task, args)
        show(task["name"], counts)
        total.update(counts)
    show("all", total)


if __name__ == "__main__":
    main()
