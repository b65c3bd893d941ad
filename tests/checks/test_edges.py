"""Which failures are only on an edge, and what is said about them."""

import numpy as np
import pytest

from firstfit.checks import Case, Edge, Mistake, Raises
from firstfit.checks.model import Check
from firstfit.checks.notebook import judge_here

LARGEST = Check(
    "f",
    [
        Edge(x=[2, 2], right=0, about="a tie"),
        Case(x=[1, 3, 2], right=1),
        Case(x=[5, 4], right=0),
        Edge(x=[], right=Raises(ValueError), about="empty"),
    ],
    [Mistake("the least", ..., 0)],
    forbid=["statistics"],
)


def judged(body, seconds=5):
    names = {"np": np}
    exec("import statistics\ndef f(x):\n    " + body.replace("\n", "\n    "), names)
    return judge_here(LARGEST, names, seconds)


@pytest.mark.parametrize(
    "body, kind, edge_only",
    [
        ("return x.argmax()", "passed", False),
        ("return len(x) - 1 - x[::-1].argmax()", "value", True),
        ("return x.argmax() if len(x) else 1 / 0", "error", True),
        ("x *= -1\nreturn x.argmin()", "changed", True),
        ("x *= -1\nreturn x.argmax()", "changed", False),
        ("return x.argmin()", "mistake", False),
        ("raise NotImplementedError()", "stub", False),
        ("return x.argmax() if len(x) else statistics.mean(x)", "passed", False),
        ("return x.argmax() + (x[0] == x[1] and statistics.mean([0]))", "forbidden", False),
    ],
)
def test_only_an_answer_that_is_right_on_ordinary_cases_fails_on_an_edge(body, kind, edge_only):
    verdict = judged(body)
    assert (verdict.kind, verdict.edge_only) == (kind, edge_only)


def test_an_ordinary_failure_is_shown_before_an_edge():
    assert judged("return 7").about == ""


def test_a_loop_that_never_ends_on_an_edge_is_an_edge():
    verdict = judged("while not len(x):\n    x = -x\nreturn x.argmax()", 0.2)
    assert (verdict.kind, verdict.about, verdict.edge_only) == ("timeout", "empty", True)


def test_an_answer_may_match_a_mistake_and_then_loop():
    verdict = judged("while len(x) == 2:\n    x = -x\nreturn x.argmin()", 0.2)
    assert (verdict.kind, verdict.edge_only) == ("timeout", False)


def test_a_check_of_edges_alone_gives_nothing_to_a_wrong_answer():
    assert not judge_here(Check("f", [Edge(x=1, right=2)]), {"f": lambda x: 0}).edge_only
