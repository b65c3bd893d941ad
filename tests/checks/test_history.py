"""A check never ticks an older function when the edited cell has failed."""

import pytest

from firstfit.notebook.engine.launcher import Launcher
from firstfit.student.running import run_cells

RIGHT = "def f(x):\n    return 2 * x"
CHECK = "from firstfit.checks import Case, check_answer\ncheck_answer('f', Case(x=1, right=2))"


@pytest.fixture(scope="module")
def launcher():
    with Launcher() as launcher:
        launcher.preload(["firstfit.checks"])
        yield launcher


@pytest.mark.parametrize(
    "edits, kind",
    [
        (["def f(x):\n    return (3 * x"], "not-run"),
        (["def f(x)\n    return 3 * x"], "not-run"),
        (["deff f(x):\n    return 3 * x"], "not-run"),
        (["def f(x):\n    y = 3 * x\nreturn y"], "not-run"),
        (["import nothing_of_that_name\ndef f(x):\n    return 3 * x"], "not-run"),
        (["def f(x=unknown):\n    return 3 * x", "f(1)"], "not-run"),
        (["def f(x:", RIGHT], "passed"),
        (["print(f(1)"], "passed"),
        (["def f(x):\n    return x + x\n1 / 0"], "passed"),
        (["%%time\ndef f(x):\n    return x + x"], "passed"),
        (["%time 1\nimport functools\n@functools.cache\ndef f(x):\n    return x + x"], "passed"),
        (["keep = lambda g: lambda x: g(x)", "@keep\ndef f(x):\n    return x + x"], "passed"),
        (["def f(x:", "f = lambda x: x + x"], "passed"),
    ],
)
def test_the_latest_edit_is_what_is_checked(launcher, tmp_path, edits, kind):
    result = run_cells([RIGHT, *edits, CHECK], tmp_path, launcher)[-1]
    assert result.kind == kind
    assert ("did not run" in " ".join(result.text.split())) == (kind == "not-run")
