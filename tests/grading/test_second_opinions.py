"""A repair is kept only when it gains marks, and never lends one exercise's answer to another."""

import pytest
from grading.kit import answer_cell, cell, function, graded_cell, three_exercises

from firstfit.grading.scoring.running import Runner

STACK = "class Stack:\n    def size(self):\n        return {}"


def solution(source):
    return f"### BEGIN SOLUTION\n{source}\n### END SOLUTION"


@pytest.fixture(scope="module")
def twice(make):
    """Two exercises that define one class, and two that set one variable."""
    return make(
        [
            answer_cell("a", solution(STACK.format(0))),
            graded_cell("test_a", "assert Stack().size() == 0"),
            answer_cell("b", solution(STACK.format(0) + "\n    top = 1")),
            graded_cell("test_b", "assert Stack().size() == 0 and Stack.top == 1"),
            answer_cell("c", solution("n = 4")),
            graded_cell("test_c", "assert n > 3"),
            answer_cell("d", solution("n = 5")),
            graded_cell("test_d", "assert n == 5"),
        ]
    )


FULL = STACK.format(0) + "\n    top = 1"


@pytest.mark.parametrize(
    ("change", "points"),
    [
        (lambda w: w.write(b=FULL, d="n = 5"), [0, 3, 0, 3]),
        (lambda w: w.write(a=STACK.format(9), b=FULL, c="n = 0", d="n = 5"), [0, 3, 0, 3]),
        (lambda w: w.remove("a", "c").write(b=FULL, d="n = 5"), [0, 3, 0, 3]),
        (lambda w: w.add("b", FULL).add("d", "n = 5"), [0, 3, 0, 3]),
        (lambda w: w.write(a=FULL, b=STACK.format(9), c="n = 5", d="n = 0"), [3, 0, 3, 0]),
        (lambda w: w.write(b=STACK.format(9)).add("test_d", FULL), [0, 3, 0, 0]),
    ],
)
def test_no_exercise_is_lent_the_answer_to_another(twice, change, points):
    assert twice.points(change(twice.work())) == points


def test_nor_is_it_lent_a_later_helper_or_the_instructors_spare_copy(make):
    right = "def f(x):\n    return 2 * x"
    course = make(
        [
            answer_cell("f", solution(right)),
            graded_cell("test_f", "assert f(2) == 4"),
            cell(f"# In case you are stuck.\n{right}"),
            answer_cell("g", solution("def g(x):\n    return 2 * x")),
            graded_cell("test_g", "assert g(2) == 4"),
        ]
    )
    uses = "def h(x):\n    return {} * x\ndef {}(x):\n    return h(x)".format
    work = course.work().write(f=uses(3, "f"), g=uses(2, "g"))
    work.cells[2]["source"] += "\nprint(f(1))"
    assert course.points(work) == [0, 3]


def test_a_repair_that_gains_nothing_is_not_mentioned(course):
    work = course.work().solve(total="return 0", scaled="return x * TWO")
    work.add("test_total", function("total", "return 1")).add("test_accuracy", "TWO = 2")
    graded = course.grade(work.add("imports", "np.seterr(all='raise')"))
    assert [mark.points for mark in graded.marks] == [0, 3, 3]
    assert graded.repairs == ["Code that the cell scaled needs was run above it."]


def test_a_repair_that_would_cost_one_test_its_marks_is_not_made(make):
    course = make(
        [
            answer_cell("f", "def f(x):\n    return x"),
            graded_cell("test_one", "assert f(1) == 1", points=1),
            graded_cell("test_two", "assert f(2) == 2", points=5),
        ]
    )
    work = (
        course.work().write(f="def f(x):\n    return 1").add("test_two", "def f(x):\n    return 2")
    )
    assert course.points(work) == [1, 0]


def test_a_tidy_wrong_answer_is_marked_once(course, monkeypatch):
    runs, mark = [], Runner.mark
    monkeypatch.setattr(Runner, "mark", lambda *args: runs.append(1) or mark(*args))
    work = course.work().write(
        total=function("total", "return y"), scaled=function("scaled", "1/0")
    )
    assert course.points(work) == [0, 0, 0] and len(runs) == 1


def test_a_closing_cell_is_not_waited_for_once_a_check_has_failed(make):
    closing = "from firstfit.checks import once_solved\n"
    closing += "with once_solved():\n    while total([1]) != 1:\n        pass"
    course = make([*three_exercises("checks"), cell(closing, "closing", locked=True)])
    graded = course.grade(course.work().solve(total="return 0"))
    assert graded.points == 6 and b"still running after 1 second." in graded.files["ps1.ipynb"]


def test_a_deleted_ordinary_cell_is_put_back_only_where_that_helps(make):
    course = make(
        [
            cell("scale = 2"),
            answer_cell("f", "def f(x):\n    return x * scale"),
            graded_cell("test_f", "assert f(1) == 2"),
        ]
    )
    work = course.work().write(f="def f(x):\n    return x * scale")
    del work.cells[0]
    assert course.points(work) == [3]
    assert not course.grade(work.write(f="def f(x):\n    return x * 2")).repairs
