"""Students keep the marks for the code that they wrote."""

import copy
import json
from collections import Counter
from textwrap import indent

import nbformat
import pytest
from grading.kit import BODIES, answer_cell, as_bytes, cell, function, graded_cell
from hypothesis import given, settings
from hypothesis import strategies as st

from firstfit.grading.intake.matching import match
from firstfit.grading.intake.restoring import restore

TOTAL, ACCURACY = function("total"), function("accuracy")
BLANK = function("total", "# YOUR CODE HERE\nraise NotImplementedError()")
EVERYTHING = "\n".join(map(function, BODIES))


def strip(each):
    each.update(metadata={}, id="gone")


def old_schema(each):
    each["metadata"]["nbgrader"] = {
        "grade_id": each["metadata"]["nbgrader"]["grade_id"],
        "points": "x",
    }


def move(work, name, after):
    moved = work[name]
    return work.remove(name).add(after, moved)


def indented(source):
    return cell("") | {"source": indent(source, "    ")}


def gathered(work):
    return work.write(**dict.fromkeys(BODIES, ""))


MENDED = {
    "helper in an added cell": lambda w: w.solve(total="return add(x)").add(
        "imports", "print(nothing)\nadd = sum"
    ),
    "library missing above a constant": lambda w: w.solve(scaled="return x * TWO").add(
        "imports", "from google.colab import drive\ndrive.mount('/content')\nTWO = int('2')"
    ),
    "corrected below the test, beside its import": lambda w: w.solve(total="return 0").add(
        "test_total", "import math\n" + function("total", "return math.fsum(x)")
    ),
    "indented below the test": lambda w: w.solve(total="return 0").add(
        "test_total", indented(TOTAL)
    ),
    "import indented below the test": lambda w: w.solve(total="return math.fsum(x)").add(
        "test_total", indented("import math")
    ),
    "right function above a blank answer": lambda w: w.write(total=BLANK).add("imports", TOTAL),
    "list filled below the test": lambda w: w.solve(scaled="return x * TWO[0]").add(
        "test_accuracy", "TWO = []\nTWO.append(2)"
    ),
    "helper corrected below the test": lambda w: (
        w.solve(total="return add(x)")
        .add("imports", "def add(x):\n    return 0")
        .add("test_total", "def add(x):\n    return sum(x)")
    ),
    "star import below the test": lambda w: w.solve(total="return fsum(x)").add(
        "test_total", "from math import *"
    ),
    "loop above": lambda w: w.write(total=f"while True:\n    pass\n{TOTAL}"),
    "blank copy below": lambda w: w.add(
        "total",
        w["total"] | {"source": function("total", "# YOUR CODE HERE\nraise NotImplementedError()")},
    ),
    "wrong copy below": lambda w: w.add(
        "total", w["total"] | {"source": function("total", "return 0")}
    ),
    "answer split": lambda w: w.write(total="def total(x):\n    s = sum(x)").add(
        "total", w["total"] | {"source": "    return s"}
    ),
    "split after def": lambda w: w.write(total="def total(x):").add(
        "total", cell("") | {"source": "    return sum(x)"}
    ),
    "test deleted": lambda w: w.remove("test_total", "test_accuracy"),
    "test moved up": lambda w: move(w, "test_scaled", "imports"),
    "imports deleted": lambda w: w.remove("imports"),
    "imports moved down": lambda w: move(w, "imports", "test_accuracy"),
    "import typed into a locked cell": lambda w: w.write(
        imports="import numpy as np\nimport math"
    ).solve(total="return math.fsum(x)"),
    "answer made markdown": lambda w: w.change("total", cell_type="markdown"),
    "answer in a new cell": lambda w: w.remove("total").add("test_accuracy", TOTAL),
    "answer typed into the test": lambda w: w.write(total="", test_total=TOTAL),
    "function overwritten": lambda w: w.add(
        "accuracy", "accuracy = accuracy([1])\nprint(accuracy)"
    ),
    "overwritten in its cell": lambda w: w.write(accuracy=f"{ACCURACY}\naccuracy = accuracy([1])"),
    "function deleted": lambda w: w.add("accuracy", "del accuracy"),
    "redefined before the test": lambda w: w.add("total", function("total", "return 0")),
    "corrected below the test": lambda w: w.solve(total="return 0").add("test_accuracy", TOTAL),
    "input above": lambda w: w.write(total=f"name = input('Name? ')\n{TOTAL}"),
    "exit above": lambda w: w.write(total=f"exit()\n{TOTAL}"),
    "error above": lambda w: w.write(total=f"import nonesuch\n1 / 0\n{TOTAL}"),
    "syntax error beside": lambda w: w.write(total=f"My answer is:\n{TOTAL}\nprint(total([1]"),
    "crash above": lambda w: w.write(total=f"import os\nos._exit(1)\n{TOTAL}"),
    "helper below the test": lambda w: w.solve(total="return add(x)").add(
        "test_accuracy", "ZERO = 0", "def add(x):\n    return sum(x) + ZERO"
    ),
    "crash in a scratch cell": lambda w: w.add(
        "total", "import ctypes\nctypes.string_at(0)\ndef two():\n    return 2"
    ).solve(scaled="return x * two()"),
    "all in the last answer's cell": lambda w: gathered(w).write(accuracy=EVERYTHING),
    "all in an added cell": lambda w: gathered(w).add("test_accuracy", EVERYTHING),
    "import in a later answer": lambda w: w.solve(total="return add(x)").write(
        accuracy=f"import math\ndef add(x):\n    return math.fsum(x)\n{ACCURACY}"
    ),
    "constant typed into a locked cell": lambda w: w.write(
        imports="import numpy as np\nTWO = np.float64(2)"
    ).solve(scaled="return x * TWO"),
    "timed, with an error": lambda w: w.write(total=f"%%time\nprint(nothing)\n{TOTAL}"),
    "timed repeatedly": lambda w: w.write(total=f"%%timeit -n 1\n{TOTAL}"),
    "built-in shadowed": lambda w: w.solve(total="return sum(x)").add("imports", "sum = 0"),
    "np shadowed": lambda w: w.add("total", "n, p = 8, 0.5\nnp = n * p"),
    "reset": lambda w: w.add("accuracy", "%reset -f"),
    "warnings made errors": lambda w: w.solve(total="np.exp(-1e4)\nreturn sum(x)").add(
        "imports", "np.seterr(all='raise')"
    ),
}

HARMLESS = {
    "answer copied": lambda w: w.add("total", copy.deepcopy(w["total"])),
    "wrong copy above": lambda w: w.add(
        "imports", w["total"] | {"source": function("total", "return 0")}
    ),
    "test copied": lambda w: w.add("test_total", copy.deepcopy(w["test_total"])),
    "pasted with a test's ID": lambda w: w.add("title", graded_cell("test_scaled", "assert False")),
    "test retyped": lambda w: w.change("test_total", cell_type="markdown"),
    "test rewritten": lambda w: w.write(test_total="assert False"),
    "metadata lost": lambda w: w.each(strip),
    "all in the first answer's cell": lambda w: gathered(w).write(total=EVERYTHING),
    "loop in a scratch cell": lambda w: w.add("imports", "while True:\n    pass"),
    "old attempt switched to raw, with the right one above": lambda w: (
        w.solve(total="return 0").change("total", cell_type="raw").add("imports", TOTAL)
    ),
    "right function indented in a cell below": lambda w: w.solve(total="return 0").add(
        "total", indented(TOTAL)
    ),
    "import indented in a cell below": lambda w: w.solve(total="return math.fsum(x)").add(
        "total", indented("import math")
    ),
    "old attempt after an exit": lambda w: w.write(
        total=f"{TOTAL}\nraise SystemExit\n{function('total', 'return 0')}"
    ),
    "exercises swapped": lambda w: move(move(w, "total", "test_scaled"), "test_total", "total"),
    "accidents after the last test": lambda w: w.add(
        "test_accuracy", "total = 1 / 0", "del scaled"
    ),
    "old schema": lambda w: w.each(old_schema),
    "cell from another assignment": lambda w: w.add(
        "total",
        answer_cell("other", "raise NotImplementedError"),
        graded_cell("test_other", "assert other()"),
    ),
    "warning and stderr": lambda w: w.solve(
        total="import sys\nnp.log(0)\nprint('1%', file=sys.stderr)\nreturn sum(x)"
    ),
    "exit in a scratch cell": lambda w: w.add(
        "imports", "exit()", "import sys\nsys.exit(3)", "quit()"
    ),
    "redefined after the test": lambda w: w.add("test_total", function("total", "return 0")),
    "fixed in an added cell": lambda w: w.solve(total="return 0").add("total", TOTAL),
    "built-in shadowed at the end": lambda w: w.solve(total="return sum(x)").add(
        "test_accuracy", "sum = 0"
    ),
    "built-in's name used as a constant": lambda w: w.solve(scaled="return x * max").add(
        "imports", "max = 2"
    ),
    "pool of processes": lambda w: w.solve(scaled="return x * TWO").add(
        "imports", "import multiprocessing\nTWO = sum(multiprocessing.Pool().map(abs, [1, -1]))"
    ),
    "breakpoint left in": lambda w: w.solve(total="breakpoint()\nreturn sum(x)"),
    "magics": lambda w: w.add("imports", "%matplotlib inline\n%time 1\n!echo hello\n%nonesuch"),
    "stdout closed": lambda w: w.add(
        "imports", "import sys\nsys.stdout.close()\nsys.stdout = None"
    ),
    "folder changed": lambda w: w.add("imports", "import os\nos.chdir('/')"),
    "odd text": lambda w: w.add("imports", "print('\\ud800')", "s = '\ud800'", "\0", "(" * 5000),
}


@pytest.mark.parametrize("accident", [*MENDED, *HARMLESS])
def test_an_accident_costs_nothing(course, accident):
    graded = course.grade((MENDED | HARMLESS)[accident](course.work().solve()))
    assert [mark.points for mark in graded.marks] == [3, 3, 3]
    assert bool(graded.repairs) == (accident in MENDED), graded.repairs
    assert not graded.doubts
    nbformat.validate(json.loads(graded.files["ps1.ipynb"]))


@pytest.mark.parametrize(
    "change",
    [
        lambda w: w.remove("total").add("test_accuracy", "from numpy import sum as total"),
        lambda w: w.solve(total="return max(x)").add("imports", "max = 0"),
        lambda w: w.write(total="").add("total", cell(TOTAL, kind="markdown")),
    ],
)
def test_no_repair_supplies_an_answer(course, change):
    assert course.points(change(course.work().solve())) == [0, 3, 3]


@pytest.mark.parametrize(
    ("path", "points"),
    [
        ("'/content/drive/My Drive/data/rain.txt'", 3),
        (r"r'C:\Users\Zoë\data\rain.txt'", 3),
        (r"'C:\Users\data\\rain.txt'", 3),
        ("'.' + '/data/rain.txt'", 3),
        ("'/home/me/data/grain.txt'", 0),
    ],
)
def test_a_path_from_the_students_computer_leads_to_the_file_here(first, path, points):
    work = first.work().solve(scaled=f"return x * len(open({path}).read())")
    assert first.points({"ps1.ipynb": work, "data/rain.txt": b"ab"})[1] == points


def test_a_variable_set_only_at_the_end_is_marked(make):
    solution = "### BEGIN SOLUTION\nn = 4\n### END SOLUTION"
    course = make([answer_cell("n", solution), graded_cell("test_n", "assert n == 4")])
    assert course.points(course.work().add("test_n", "n = 4")) == [3]
    assert course.points(course.work().write(n="n = 5").add("test_n", "n = 4")) == [0]


def test_clean_work_needs_no_repair_and_blank_work_is_pointed_out(course):
    right, blank = course.grade(course.work().solve()), course.grade(course.work())
    assert not (right.repairs or right.notices or blank.repairs)
    assert [mark.points for mark in blank.marks] == [0, 0, 0]
    assert "No answer is written" in blank.notices[0]


@pytest.mark.parametrize(
    "files",
    [
        lambda right, blank: {"ps1.ipynb": b"\xef\xbb\xbf" + right},
        lambda right, blank: {"ps1.ipynb": right.decode().encode("utf-16")},
        lambda right, blank: {"ps1.ipynb": nbformat.writes(nbformat.reads(right, 4), 3).encode()},
        lambda right, blank: {"ps1 (1).ipynb": right},
        lambda right, blank: {"ps1.ipynb.json": right},
        lambda right, blank: {"homework.txt": right, "notes.txt": b"hello"},
        lambda right, blank: {"my work/ps1.ipynb": right},
        lambda right, blank: {"ps1.ipynb": blank, "ps1-Copy1.ipynb": right},
        lambda right, blank: {"ps1.ipynb": right[:99], "ps1-Copy1.ipynb": right},
        lambda right, blank: {"ps1.ipynb": right, "Untitled.ipynb": as_bytes([cell("1")])},
    ],
)
def test_the_solved_notebook_is_found_however_it_was_saved(first, files):
    assert first.points(files(bytes(first.work().solve()), bytes(first.work()))) == [3, 3, 3]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (lambda blank: {"ps1.ipynb": blank[:400]}, "cut short"),
        (lambda blank: {"ps1.ipynb": blank, "ps1-Copy1.ipynb": blank[:400]}, "cut short"),
        (lambda blank: {"ps1.ipynb": b"[]"}, "list of notebook cells"),
        (lambda blank: {"ps1.pdf": b"%PDF"}, "holds ps1.pdf"),
        (lambda blank: {}, "holds nothing"),
        (
            lambda blank: {
                "ps1.ipynb": as_bytes([cell("# Lecture", kind="markdown"), cell("x = 1")])
            },
            "none of",
        ),
    ],
)
def test_work_that_cannot_be_graded_has_a_cause_and_no_marks(first, files, cause):
    graded = first.grade(files(bytes(first.work())))
    assert not graded.marks and cause in graded.causes[0]


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("while True:\n    try:\n        pass\n    except:\n        pass", "timeout"),
        ("import os\nos.kill(os.getpid(), 9)", "crash"),
    ],
)
def test_a_loop_or_a_kill_costs_only_its_own_exercise(course, body, kind):
    marks = course.grade(course.work().solve(scaled=body)).marks
    assert [mark.points for mark in marks] == [3, 0, 3]
    assert marks[1].failure.kind == kind


def test_marks_lost_to_a_missing_library_are_in_doubt(course):
    graded = course.grade(course.work().solve(total="import nonesuch"))
    assert [doubt.cause for doubt in graded.doubts] == ["environment"]
    beside = course.work().solve(total="return 0").add("imports", "import nonesuch")
    assert not course.grade(beside).doubts


def test_another_notebook_with_the_same_imports_is_flagged(first):
    other = [first.work()["imports"], *(cell(f"def g{i}(x):\n    return x") for i in range(5))]
    graded = first.grade({"ps1.ipynb": as_bytes([*other, cell("Done.", kind="markdown")])})
    assert not graded.marks and "none of" in graded.causes[0]
    graded = first.grade({"ps1.ipynb": as_bytes([*other, cell(TOTAL)])})
    assert graded.marks[0].points == 3 and graded.doubts[0].cause == "wrong-file"


def test_a_flood_of_output_is_cut_short(course):
    graded = course.grade(course.work().solve().add("total", "print('x' * 50_000_000)"))
    assert [mark.points for mark in graded.marks] == [3, 3, 3]
    assert len(graded.files["ps1.ipynb"]) < 200_000 and b"cut short" in graded.files["ps1.ipynb"]


@settings(max_examples=150)
@given(data=st.data())
def test_any_shuffle_leaves_each_cell_once_and_the_students_code_in_its_order(first, data):
    template, cells = first.assignment.templates[0], first.work().solve().cells
    chosen = data.draw(
        st.lists(st.sampled_from([*cells, cell("y = 1"), cell("    ")]), max_size=20)
    )
    bare = data.draw(st.lists(st.booleans(), min_size=len(chosen), max_size=len(chosen)))
    chosen = [c | {"metadata": {}, "id": "x"} if lost else c for c, lost in zip(chosen, bare)]
    restored = restore(match(chosen, template), template)
    assert Counter(each.part for each in restored if each.part) == Counter(template.parts)
    handed_in = [c["source"] for c in chosen if c["source"].startswith("def ")]
    assert [c.text for c in restored if c.text.startswith("def ") and not c.is_blank] == handed_in
