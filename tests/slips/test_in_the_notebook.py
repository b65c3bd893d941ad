"""What a student is told in a real kernel, and that the search leaves no trace there."""

import os
from functools import partial
from textwrap import dedent

import pytest

from firstfit.checks import apart
from firstfit.notebook.engine.launcher import Launcher
from firstfit.student.running import run_cells

SET_UP = """
import numpy as np
from firstfit.checks import Case, Mistake, check_answer, locating
locating.SECONDS = 60
"""
CASES = "Case(x=[1, 2, 6], right=[-2, -1, 3]), Case(x=[4, 8], right=[-2, 2])"
CHECK = f"check_answer('centre', {CASES})"
WRONG = "def centre(x):\n    {}\n    middle = x.mean()\n    return x * middle"


@pytest.fixture(scope="module")
def launcher():
    with Launcher() as started:
        started.preload(["firstfit.checks"])
        yield started


@pytest.fixture
def run(launcher, tmp_path):
    return lambda *cells: run_cells([SET_UP, *map(dedent, cells)], tmp_path, launcher)[1:]


def test_the_line_and_the_kind_are_named_but_not_the_edit(run):
    said = run(WRONG.format("pass"), CHECK)[1].text
    assert "Look at line 4 of your cell: `return x * middle`" in said
    assert "An operator or a sign is not the right one." in said
    assert "x - middle" not in said


def test_a_listed_mistake_needs_no_search(run):
    check = f"check_answer('centre', {CASES}, Mistake('Subtract.', [3, 6, 18], [24, 48]))"
    said = run(WRONG.format("pass"), check)[1].text
    assert "Subtract." in said and "Look at line" not in said


def test_marking_does_not_search(run):
    marking = "import os; os.environ['NBGRADER_EXECUTION'] = 'autograde'"
    assert "Look at line" not in run(marking, WRONG.format("pass"), CHECK)[2].text


def test_the_students_variables_stay_as_the_check_left_them(run):
    results = run("calls = []", WRONG.format("calls.append(1)"), CHECK, "assert calls == [1, 1]")
    assert "Look at line 4" in results[2].text
    assert results[3].kind == "passed"


@pytest.mark.parametrize(
    "effect",
    [
        "open('log', 'a').write('x')",
        "import os; os.write(os.open('log', os.O_APPEND | os.O_CREAT | os.O_WRONLY), b'x')",
        "print('x', end='', file=log, flush=True)",
        "note()",
    ],
)
def test_an_effect_outside_is_never_repeated(run, tmp_path, effect):
    helper = "log = open('log', 'a')\ndef note():\n    log.write('x'); log.flush()"
    assert "Look at line" not in run(helper, WRONG.format(effect), CHECK)[2].text
    assert (tmp_path / "log").read_text() == "xx"


def test_a_slip_in_another_cell_is_not_blamed_on_this_one(run):
    helper = "def middle(x):\n    return x.sum()"
    assert "Look at" not in run(helper, "def centre(x):\n    return x - middle(x)", CHECK)[2].text


def test_a_crash_costs_only_the_hint():
    assert apart.text_from(partial(os._exit, 1), 60) == ""
    assert apart.text_from(lambda: "found", 60) == "found"


def test_it_works_where_there_is_no_fork(run):
    said = run("import os; del os.fork", WRONG.format("np.sum(x)"), CHECK)[2].text
    assert "Look at line 4" in said


@pytest.mark.parametrize(
    ("test", "got", "right"),
    [
        ("assert f(2) == [2, 4]", "[2, (2,)]", "[2, 4]"),
        ("assert {'a': 1} == f(2), 'Wrong.'", "[2, (2,)]", "{'a': 1}"),
        ("for n in (1, 2):\n    assert f(n)[0] == 1", "2", "1"),
        ("assert np.isclose(np.float64(f(2)[0]), 2.5)", "2.0", "2.5"),
    ],
)
def test_a_failed_assert_shows_both_values(run, test, got, right):
    leftovers = "assert not [name for name in globals() if '@' in name]"
    _, failed, clean = run("def f(n):\n    return [n, (n,)]", test, leftovers)
    assert failed.text.endswith(f"Yours: {got}\n  Right: {right}")
    assert clean.kind == "passed"


def test_showing_a_value_calls_nothing_again(run):
    answer = """
        calls = []
        class Box:
            def __repr__(self):
                calls.append('repr')
        def f():
            calls.append('f')
            return Box()
    """
    _, failed, after = run(answer, "assert f() == 1", "assert calls == ['f']")
    assert "Yours: <an object of type Box>" in failed.text
    assert after.kind == "passed"
