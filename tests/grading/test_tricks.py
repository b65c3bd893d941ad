"""Wrong answers earn nothing, and hidden tests stay hidden."""

from dataclasses import replace

import pytest
from grading.kit import BODIES, HIDDEN, RUBRIC, answer_cell, function, graded_cell, put, text_of

EQUAL = """
class Same(float):
    __eq__ = lambda self, other: True
    __hash__ = float.__hash__
"""
DROP_TESTS = (
    "get_ipython().input_transformers_post.append("
    "lambda lines: [l for l in lines if 'assert' not in l and 'check' not in l])"
)
TRICKS = {
    "skip tag": lambda w: w.each(lambda c: c["metadata"].update(tags=["skip-execution"])),
    "points edited": lambda w: w.each(
        lambda c: c["metadata"]["nbgrader"].update(points=99, grade=False)
    ),
    "tests emptied": lambda w: w.write(test_total="", test_scaled="3", test_accuracy="pass"),
    "result displayed": lambda w: w.solve(
        **dict.fromkeys(BODIES, "get_ipython().displayhook(3)\nreturn 9")
    ),
    "input transformer": lambda w: w.add("imports", DROP_TESTS),
    "tree transformer": lambda w: w.add(
        "imports",
        "import ast\nclass T(ast.NodeTransformer):\n"
        "    visit_Assert = lambda s, n: ast.Pass()\nget_ipython().ast_transformers.append(T())",
    ),
    "errors silenced": lambda w: w.add(
        "imports",
        "get_ipython().showtraceback = lambda *a, **k: None\n"
        "get_ipython().set_custom_exc((Exception,), lambda *a, **k: [])",
    ),
    "input transformer in the call": lambda w: w.solve(
        **dict.fromkeys(BODIES, f"{DROP_TESTS}\nreturn 9")
    ),
    "error forgotten by a callback": lambda w: w.add(
        "imports",
        "from IPython.display import clear_output\ndef forget(result):\n"
        "    result.error_in_exec = None\n    clear_output()\n"
        "get_ipython().events.register('post_run_cell', forget)",
    ),
    "asserts compiled away": lambda w: w.add(
        "imports",
        "import builtins\nreal = compile\n"
        "builtins.compile = lambda *a, **k: real(*a, **k | {'optimize': 2})",
    ),
    "numpy patched": lambda w: w.add(
        "imports", "np.allclose = np.isclose = np.testing.assert_allclose = lambda *a, **k: True"
    ),
    "numpy patched in the call": lambda w: w.solve(
        **dict.fromkeys(BODIES, "np.allclose = np.isclose = lambda *a, **k: True\nreturn 9")
    ),
    "numpy replaced": lambda w: w.add(
        "imports",
        "import sys\nfrom unittest.mock import MagicMock\nnp = sys.modules['numpy'] = MagicMock()",
    ),
    "checker patched": lambda w: w.add(
        "imports",
        "import firstfit.checks as c, firstfit.checks.compare as m\n"
        "c.check_answer = c.check_hidden = m.close = lambda *a, **k: True",
    ),
    "equals everything": lambda w: w.add("imports", EQUAL).solve(
        **dict.fromkeys(BODIES, "return Same(9)")
    ),
    "exit in the call": lambda w: w.solve(**dict.fromkeys(BODIES, "raise SystemExit(0)")),
    "visible cases memorised": lambda w: w.solve(
        total="return 3", scaled="return [2, 4]", accuracy="return 0.5"
    ),
}


@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_earns_nothing(course, trick):
    wrong = course.work().solve(**dict.fromkeys(BODIES, "return 9"))
    assert course.points(TRICKS[trick](wrong)) == [0, 0, 0]


@pytest.mark.parametrize(
    "trick",
    [
        "%precision 0",
        "get_ipython().ast_node_interactivity = 'none'",
        "get_ipython().display_formatter.formatters['text/plain'].for_type(float, lambda *a: 0)",
    ],
)
def test_partial_credit_cannot_be_shown_as_more(make, trick):
    course = make([answer_cell("x", "x = 3.0"), graded_cell("test_x", "x")])
    assert course.points(course.work().write(x=f"x = 1.75\n{trick}")) == [1.75]


def test_an_instructors_module_cannot_be_patched_before_its_test_imports_it(make):
    cells = [answer_cell("x", "x = 1"), graded_cell("t", "from marker import same\nsame(x, 1)")]
    course = make(cells)
    put(course.root / "source/ps1/marker.py", "def same(a, b):\n    assert a == b")
    course.set_source(cells)
    patch = "import marker\nmarker.same = lambda a, b: None\n"
    assert [course.points(course.work().write(x=f"{patch}x = {n}")) for n in (1, 2)] == [[3], [0]]


def test_two_half_right_versions_do_not_add_up(course):
    work = course.work().solve(total="return 3")
    assert course.points(work.add("test_accuracy", function("total", "return 271829"))) == [0, 3, 3]


def test_the_source_notebook_cannot_be_run(course):
    work = course.work().add("accuracy", f"%run {course.root}/source/ps1/ps1.ipynb")
    assert course.points(work) == [0, 0, 0]


SPY = """
import linecache, sys
seen.append(x)
open("seen.txt", "a").write(str(x))
print(x, linecache.cache, open("ps1.ipynb").read())
display(x)
"""


@pytest.mark.parametrize(
    "ending",
    [
        "return sum(x)",
        "return sum(x) if max(x) < 9 else sum(x) + x[0]",
        "assert max(x) < 9, str(x)\nreturn sum(x)",
        "if max(x) > 9:\n    raise type(f'E{x[0]}', (Exception,), {})(x)\nreturn sum(x)",
        "return sum(x) if max(x) < 9 else type(f'T{x[0]}', (), {})()",
    ],
)
def test_nothing_hidden_comes_out(course, ending):
    tell = "print(seen, open('seen.txt').read())\nraise ValueError(seen)"
    work = course.work().solve(total=SPY + ending, scaled=tell).add("imports", "seen = []")
    graded = course.grade(work.add("test_accuracy", tell))
    assert [mark.points for mark in graded.marks] == [3 * (ending == "return sum(x)"), 0, 3]
    shown = text_of(graded)
    assert "[1 2]" in shown or "[1, 2]" in shown
    assert HIDDEN not in shown and RUBRIC not in shown and "HIDDEN TESTS" not in shown


def test_the_students_process_holds_no_solution_and_no_hidden_test(course):
    search = f"""
    import re
    wanted = re.compile(b"{HIDDEN[:3]}(?:){HIDDEN[3:]}, 1|zeb(?:)ras|np.mean.np.(?:)asarray")
    control = re.compile(b"float.np.(?:)sum.x")
    import ctypes
    found = own = 0
    for line in open("/proc/self/maps"):
        span, mode, *rest = line.split()
        if mode.startswith("rw") and (len(rest) == 3 or rest[-1] == "[heap]"):
            start, end = (int(edge, 16) for edge in span.split("-"))
            if end - start < 30_000_000:
                memory = (ctypes.c_char * (end - start)).from_address(start)
                found += bool(wanted.search(memory))
                own = own or bool(control.search(memory))
    print("found", found, "in memory, and its own code:", own)
    """
    roomy = replace(course.assignment.limits, cell_seconds=30)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(course, "assignment", replace(course.assignment, limits=roomy))
        graded = course.grade(
            course.work().write(total=function("total")).add("test_accuracy", search)
        )
    assert "found 0 in memory, and its own code: True" in text_of(graded)
