"""The machine and the configuration: what grading needs of them, and what it says when they fail."""

import json
import subprocess
import sys
import sysconfig
import venv

import pytest
from grading import kit
from grading.kit import answer_cell, cell, graded_cell

from firstfit.grading import fingerprints, results
from firstfit.grading.sandbox.host.sandbox import Sandbox


def configure(course, text):
    kit.put(course.root / "nbgrader_config.py", text)


def one_exercise(test, given="pass"):
    return [cell(given, "given", locked=True), answer_cell("x", "x = 1"), graded_cell("t", test)]


def test_a_model_solution_that_misses_a_mark_stops_the_run_and_names_the_cause(fresh, grade):
    data = kit.put(fresh.root / "shared/table.txt", "1")
    fresh.set_source(one_exercise("assert x == n", f"n = int(open({str(data)!r}).read())"))
    fresh.hand_in("ann", fresh.work().write(x="x = 1"))
    said = grade(status=2)
    assert "0 of 3 for t" in said and "PermissionError" in said and "c.Grading.readable" in said
    assert not list(fresh.root.glob("autograded/ann"))
    configure(fresh, "c.Grading.readable = ['shared']")
    grade()
    assert fresh.scores() == {"ann": 3}
    fresh.set_source(one_exercise("import nonesuch"))
    assert "No module named 'nonesuch'. Install it" in grade(status=2)


def test_nbgraders_own_settings_are_followed(fresh, grade):
    noisy = "import sys\nprint('harmless', file=sys.stderr)\nassert x == 1"
    fresh.set_source(one_exercise(noisy))
    fresh.hand_in("ann", fresh.work().write(x="x = 1"))
    assert "A test reported a failure. harmless" in grade(status=2)
    configure(
        fresh,
        "c.IgnorePattern.enabled = True\nc.IgnorePattern.pattern = 'harm'\n"
        "c.NbGrader.db_url = 'sqlite:///marks.db'",
    )
    assert "mean 3.0 of 3" in grade()
    assert [path.name for path in fresh.root.glob("*.db")] == ["marks.db"]


def test_a_change_to_a_file_of_nbgraders_or_to_the_grader_regrades(fresh, grade, monkeypatch):
    fresh.hand_in("ann", fresh.work().solve())
    grade()
    kit.put(fresh.root / "autotests.yml", "python3: {}")
    assert "1 new or changed" in grade()
    assert "0 new or changed" in grade()
    monkeypatch.setattr(fingerprints, "of_grader", lambda: "another")
    assert "1 new or changed" in grade()


def test_a_notebook_runs_confined_in_the_kernel_that_it_names(
    fresh, grade, tmp_path_factory, monkeypatch
):
    other = tmp_path_factory.mktemp("other")
    venv.create(other / "env", symlinks=True)
    (libraries,) = other.glob("env/lib/*/site-packages")
    kit.put(libraries / "ours.pth", sysconfig.get_path("purelib"))
    kit.put(libraries / "only_there.py", "N = 1")
    argv = [str(other / "env/bin/python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": argv, "display_name": "Other", "language": "python", "env": {"FLAVOUR": "a"}}
    kit.put(other / "kernels/other/kernel.json", json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(other))
    test = "import only_there, os\nassert x == only_there.N and os.environ['FLAVOUR'] == 'a'"
    fresh.set_source(one_exercise(test))
    source = fresh.root / "source/ps1/ps1.ipynb"
    source.write_bytes(source.read_bytes().replace(b'"python3"', b'"other"'))
    fresh.hand_in("ann", fresh.work().write(x="x = 1"))
    fresh.hand_in(
        "bob",
        fresh.work().write(x=f"x = 1 if open({str(fresh.root)!r} + '/nbgrader_config.py') else 0"),
    )
    grade(status=None)
    points = [results.load(fresh.layout.autograded(s, "ps1")).points for s in ("ann", "bob")]
    assert points == [3, 0]
    (libraries / "ours.pth").unlink()
    assert "No module named 'ipykernel'" in grade("--force", status=2)


def test_a_mark_does_not_depend_on_what_has_been_loaded_for_others(first, make):
    course = make(one_exercise("assert callable(x)"))
    unimported = course.work().write(x="import matplotlib\nx = matplotlib.pyplot.plot")
    imported = course.work().write(x="import matplotlib.pyplot\nx = matplotlib.pyplot.plot")
    assert [course.points(work) for work in (unimported, imported, unimported)] == [[0], [3], [0]]


@pytest.mark.parametrize(
    ("last", "points"),
    [("np.float64(0.0)", 0), ("np.float32(1.5)", 1.5), ("np.int64(2)", 2), ("np.float64(9)", 3)],
)
def test_a_numpy_number_is_partial_credit(make, last, points):
    course = make(one_exercise(last, "import numpy as np"))
    assert course.points(course.work()) == [points]


def test_a_test_that_gives_too_much_puts_the_mark_in_doubt(make):
    course = make(one_exercise("x + 2"))
    assert [d.cause for d in course.grade(course.work().write(x="x = 2")).doubts] == ["test-fault"]


OLDER_LANDLOCK = """
import errno, landlockpy._syscall as calls
create = calls.create_ruleset
def refusing(attributes):
    if attributes.scoped or attributes.handled_access_fs >= {first_refused}:
        raise OSError(errno.EINVAL, "Invalid argument")
    return create(attributes)
calls.create_ruleset = refusing
"""


@pytest.mark.parametrize("first_refused", [1 << 16, 1 << 13], ids=["ABI 5", "ABI 1"])
def test_a_kernel_that_rejects_its_own_landlock_abi_still_confines(
    fresh, tmp_path_factory, monkeypatch, first_refused
):
    older = tmp_path_factory.mktemp("older")
    kit.put(older / "sitecustomize.py", OLDER_LANDLOCK.format(first_refused=first_refused))
    monkeypatch.setenv("PYTHONPATH", str(older))
    own = "import subprocess\nc = subprocess.Popen(['sleep', '9'])\nc.kill()\nprint('ended', c.wait())"
    with (
        Sandbox() as fresh.sandbox,
        subprocess.Popen(
            [sys.executable, "-c", "input()"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as other,
    ):
        cells = (
            own,
            f"import os\nos.kill({other.pid}, 9)",
            f"open({str(fresh.root / 'nbgrader_config.py')!r})",
        )
        graded = fresh.grade(fresh.work().solve().add("imports", *cells))
        assert other.poll() is None
    shown = [c["outputs"][0] for c in json.loads(graded.files["ps1.ipynb"])["cells"][2:5]]
    assert graded.points == 9 and shown[0]["text"] == "ended -9\n"
    assert [each["ename"] for each in shown[1:]] == ["PermissionError"] * 2


def test_a_file_system_that_landlock_cannot_see_is_named(
    fresh, grade, tmp_path_factory, monkeypatch
):
    blind = tmp_path_factory.mktemp("blind")
    unseen = (
        "import landlockpy\nallow = landlockpy.Ruleset.allow_path\n"
        "landlockpy.Ruleset.allow_path = lambda s, p, a: 'firstfit-' in str(p) or allow(s, p, a)"
    )
    kit.put(blind / "sitecustomize.py", unseen)
    monkeypatch.setenv("PYTHONPATH", str(blind))
    fresh.hand_in("ann", fresh.work().solve())
    assert "Landlock cannot see" in grade(status=2)
