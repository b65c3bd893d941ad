"""The search itself, in this process, on small made-up answers."""

import ast
from textwrap import dedent

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstfit.slips.borrowing import Loan
from firstfit.slips.certainty import sure_line
from firstfit.slips.edits import apply, changed_lines, distance, line_before, parse
from firstfit.slips.kinds import Kind
from firstfit.slips.outlines import outlines
from firstfit.slips.own import own_edits
from firstfit.slips.search import search
from firstfit.slips.trials import Trials, silence

POSITIVES = """\
def f(values):
    total = 0  # größe
    for value in values:
        if value > 0:
            total += value
    return total"""
SUMS = ["f([1, -2, 3]) == 4", "f([]) == 0", "f([5, 5, 0.5]) == 10.5", "f([-1, 7]) == 7"]
GAPS = """\
def f(row):
    gaps = []
    for at in range(1, len(row)):
        gaps.append(abs(row[at] - row[at - 1]))
    if not gaps:
        return 0
    else:
        return max(gaps)"""


def trials_of(tests, **given):
    namespace = {"np": np, **given}
    probes = [lambda test=test: float(bool(eval(test, namespace))) for test in tests]
    return Trials(namespace, given, probes, seconds=600)


def mend(text, tests, *right, **given):
    parts = [part for each in right for part in outlines(parse(each))]
    with silence():
        return next(iter(search(text, trials_of(tests, **given), parts)), None)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "kind"),
    [
        ("value > 0", "value < 0", 4, Kind.COMPARISON),
        ("total += value", "total -= value", 5, Kind.OPERATOR),
        ("total = 0", "total = 1", 2, Kind.CONSTANT),
        ("return total", "return totl", 6, Kind.NAME),
        ("    return total", "        return total", 6, Kind.INDENTATION),
        ("return total", "print(total)", 6, Kind.RETURN),
        ("in values:", "in values[1:]:", 3, Kind.BOUND),
        ("value > 0:", "value > 0", 4, Kind.SYNTAX),
    ],
)
def test_one_slip_is_found_and_the_rest_of_the_text_stays(right, wrong, line, kind):
    text = POSITIVES.replace(right, wrong)
    found = mend(text, SUMS)
    assert found.slips == ((line, kind),)
    assert changed_lines(text, found.text) == [line]
    assert "# größe" in found.text


@pytest.mark.parametrize(
    ("body", "test", "kind"),
    [
        ("return a.sum(axis=0)", "list(f(np.array([[1, 2], [3, 5]]), 0)) == [3, 8]", Kind.AXIS),
        ("return a + b / 2", "f(3, 7) == 5 and f(0, 4) == 2", Kind.BRACKETS),
        ("return divmod(b, a)", "f(7, 2) == (3, 1)", Kind.ORDER),
        ("a.append(b); return a", "f(x := [1], 2) == [1, 2] and x == [1]", Kind.COPY),
        (
            "c = a\n    c.append(b)\n    return c",
            "f(x := [1], 2) == [1, 2] and x == [1]",
            Kind.COPY,
        ),
        ("return a[0]", "f([], 1) == 0 and f([4], 1) == 4 and f([6, 1], 1) == 6", Kind.CASE),
    ],
)
def test_other_kinds(body, test, kind):
    found = mend(f"def f(a, b):\n    {body}", [test])
    assert found and found.slips[0][1] is kind


def test_two_slips_are_found_together():
    text = POSITIVES.replace("total = 0", "total = 1").replace("> 0", "< 0")
    assert changed_lines(text, mend(text, SUMS).text) == [2, 4]


def test_a_borrowed_line_takes_the_students_names():
    text = "def f(xs):\n    out = []\n    for i in range(1, len(xs)):\n        out.append(i)\n"
    text += "    return max(out) if out else 0"
    found = mend(text, ["f([1, 9, 2]) == 8", "f([4, -7, 0, 1]) == 11", "f([]) == 0"], GAPS)
    assert found.text == text.replace("append(i)", "append(abs(xs[i] - xs[i - 1]))")


@pytest.mark.parametrize(
    "body", ["return 'I do not know'", "seen = {}\n    size = len(seen) * 3\n    return size"]
)
def test_a_rewrite_is_not_a_found_line(body):
    short = "def f(v):\n    return sum(x for x in v if x > 0)"
    assert mend(f"def f(values):\n    {body}", SUMS, POSITIVES, short) is None


@pytest.mark.parametrize(
    "step",
    [
        "pass",
        "x = x + x",
        "n = n * n",
        "n = n**n",
        "n **= n",
        "try:\n            n += 1\n        except:\n            pass",
    ],
)
def test_loops_and_growth_are_stopped_by_a_count(step):
    text = f"def f(x):\n    n = 3\n    while True:\n        {step}"
    trials = trials_of(["f([1]) == 1"])
    assert trials.scores(text) == [0]
    assert trials.work < 3_000


def test_an_edit_never_goes_around_the_students_code():
    text = "def f(a, b):\n    c = a * b\n    return c + a + 7"
    found = mend(text, ["f(2, 3) == 8", "f(5, 1) == 10"], "def f(a, b):\n    return a * b + a")
    assert changed_lines(text, found.text) == [3]


def test_a_library_that_never_ends_is_stopped_too():
    assert trials_of(["f()"]).scores("def f():\n    return list(np.r_)") == [0]


def test_each_version_starts_from_the_same_data():
    data = [3, 1]
    found = mend("def f(x):\n    return x.pop() + 1", ["f(data) == 1"], data=data)
    assert found and data == [3, 1]


def test_a_line_is_sure_only_when_no_other_would_do():
    assert sure_line(POSITIVES.replace("> 0", "< 0"), trials_of(SUMS)).line == 4
    either = "def f(a, b):\n    gap = b - a\n    return 2 * gap"
    assert sure_line(either, trials_of(["f(5, 1) == 8", "f(0, 3) == -6"])) is None
    around = dedent("""\
        def f(row):
            seen, out = [], []
            for x in row:
                if x not in seen:
                    out.append(x)
            return out""")
    assert sure_line(around, trials_of(["f([2, 2, 1, 2]) == [2, 1]"])) is None


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from([POSITIVES, GAPS]), st.data())
def test_an_edit_changes_only_lines_near_its_own(text, data):
    edits = own_edits(parse(text), dir(__builtins__), range(99))
    edit = data.draw(st.sampled_from(edits))
    edited = apply(text, [edit])
    assert edited.split("\n")[: edit.line - 1] == text.split("\n")[: edit.line - 1]
    assert edit.kind is Kind.EXTRA or edited.count("#") == text.count("#")
    assert 1 <= line_before(text, edited, edit.line) <= text.count("\n") + 1


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from([POSITIVES, GAPS]), st.sampled_from([POSITIVES, GAPS]), st.data())
def test_a_whole_loan_behaves_as_the_right_answer(start, right, data):
    edit = data.draw(st.sampled_from(own_edits(parse(start), (), range(99))))
    if not (code := parse(apply(start, [edit]))):
        return
    (own,), (theirs,) = outlines(code, keep_nodes=True), outlines(parse(right))
    mended, expected = {}, {}
    exec(ast.unparse(ast.parse(apply(code.text, Loan(code, own, theirs).edits()))), mended)
    exec(right, expected)
    row = data.draw(st.lists(st.integers(-9, 9), max_size=5))
    assert mended["f"](row) == expected["f"](row)


def test_distance_counts_changed_added_and_removed_lines():
    assert distance("a\nb\nc", "a\nB\nc\nd") == 2
    assert changed_lines("a\n\n# note\nc", "a\n\n# note\nb\nc") == [1]
