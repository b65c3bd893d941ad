import pytest
from hypothesis import given
from hypothesis import strategies as st
from scratch import RELEASE, SOURCE, UNIT, cell_of, code_cell, copy_checkout, edit, solutions

from firstfit.authoring import leaks
from firstfit.cli import main
from firstfit.gate.naming import is_named
from firstfit.gate.secrets import Markers


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_checkout(tmp_path))
    return tmp_path


def replacing(grade_id, *swaps):
    def change(notebook):
        cell = cell_of(notebook, grade_id)
        for old, new in swaps:
            assert old in cell["source"]
            cell["source"] = cell["source"].replace(old, new)

    return change


@pytest.mark.parametrize(
    "change, words",
    [
        (replacing("test_ridge", ("HIDDEN TESTS", "HIDDEN TEST")), "(test_ridge) has a mistyped"),
        (replacing("ridge", ("BEGIN SOLUTION", "begin solution")), "(ridge) has a mistyped"),
        (replacing("ridge", ("### END SOLUTION", "")), "(ridge) has markers that do not pair"),
        (
            replacing("test_ridge", ("### BEGIN HIDDEN TESTS", ""), ("### END HIDDEN TESTS", "")),
            "(test_ridge) calls check_hidden outside",
        ),
        (
            replacing(
                "ridge",
                ("### BEGIN SOLUTION", ""),
                ("### END SOLUTION", "### BEGIN SOLUTION\n    pass\n    ### END SOLUTION"),
            ),
            "(test_ridge) passes with nothing filled in",
        ),
        (replacing("ridge", ("+ alpha", "- alpha")), "solution fails at cell 14 (test_ridge)"),
        (lambda nb: cell_of(nb, "ridge")["metadata"].clear(), "cell 13 has a solution but"),
        (lambda nb: nb["cells"].append(code_cell("def ridge(X, y, a): ...")), "defines ridge"),
        (lambda nb: nb["cells"].append(cell_of(nb, "ridge")), "(ridge) needs an ID"),
        (
            lambda nb: cell_of(nb, "why_ridge_fits_worse").update(
                attachments={"working.png": {"image/png": "AAAA"}}
            ),
            "(why_ridge_fits_worse) has an attachment, working.png",
        ),
    ],
)
def test_a_fault_is_refused_by_cell_and_the_last_release_stays(root, capsys, change, words):
    before = (root / RELEASE).read_bytes()
    edit(root / SOURCE, change)
    assert main(["release"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert words in line
    assert (root / RELEASE).read_bytes() == before


@pytest.mark.parametrize(
    "name", ["source/{0}/answers.py", "source/{0}/{0}-Copy1.ipynb", "release/{0}/x"]
)
def test_a_stray_file_is_refused(root, capsys, name):
    (root / name.format(UNIT)).write_text("{}")
    assert main(["release"]) == 2
    assert "is a stray file" in capsys.readouterr().err


def test_a_file_that_the_notebook_uses_goes_out_unless_it_holds_a_solution(root, capsys):
    edit(root / SOURCE, replacing("provided_05_1", ("np", "np\nimport helper")))
    helper = root / "source" / UNIT / "helper.py"
    helper.write_text("SCALE = 64")
    assert main(["release"]) == 0
    assert (root / "release" / UNIT / "helper.py").read_text() == "SCALE = 64"
    helper.write_text(solutions()["ridge"])
    assert main(["release"]) == 2
    assert "helper.py holds the solution of cell 13 (ridge)" in capsys.readouterr().err


def test_saved_widget_state_is_dropped(root):
    edit(root / SOURCE, lambda nb: nb["metadata"].update(widgets={"state": "canary"}))
    assert main(["release"]) == 0
    assert "canary" not in (root / RELEASE).read_text("utf-8")


@given(st.sampled_from(Markers()[:2]), st.integers(0, 11), st.sampled_from(["", "X"]))
def test_any_one_letter_slip_in_both_markers_is_caught(markers, place, letter):
    begin, end = (m[: -place - 1] + letter + m[len(m) - place :] for m in markers)
    cell = code_cell(f"### {begin}\nsecret = 1\n### {end}")
    assert list(leaks.in_source({"cells": [cell]}, Markers()))


def graded(source, name, **roles):
    grading = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
    metadata = {"nbgrader": grading | {"grade_id": name, **roles}}
    return code_cell(source) | {"id": name, "metadata": metadata}


@pytest.mark.parametrize("outside, status", [("", 0), ("    return 2 * x\n", 2)])
def test_a_plain_test_must_fail_with_nothing_filled_in(root, capsys, outside, status):
    answer = (
        f"def twice(x):\n{outside}    ### BEGIN SOLUTION\n    return x + x\n    ### END SOLUTION"
    )
    test = "### BEGIN HIDDEN TESTS\nassert twice(2) == 4\n### END HIDDEN TESTS"
    cells = [graded(answer, "twice", solution=True), graded(test, "t", grade=True, points=1)]
    edit(root / SOURCE, lambda nb: nb["cells"].extend(cells))
    assert main(["release"]) == status
    assert ("(t) passes with nothing" in capsys.readouterr().err) == bool(status)


def test_what_the_solution_saves_is_not_released(root):
    saving = code_cell("np.savetxt('fit.txt', add_bias(np.ones((2, 2))))")
    edit(root / SOURCE, lambda nb: nb["cells"].append(saving))
    assert main(["release"]) == 0
    assert not list(root.rglob("fit.txt"))


@pytest.mark.parametrize(
    "name, text, named",
    [
        ("labels.csv", "read('train_labels.csv')", False),
        ("labels.csv", "It is in labels.csv.", True),
        ("digits/3.png", "glob('digits/*.png')", True),
        ("digits/3.png", "Path('digits').iterdir()", True),
        ("digits/3.png", "glob('../data/digits/*.png')", True),
        ("old/labels.csv", "read('../data/labels.csv')", False),
        ("labels.csv", "read('../other/labels.csv')", False),
        ("answers", "Check your answers twice.", False),
        ("answers", "open('answers')", True),
        ("digits/key.txt", "read('digits/3.png')", False),
    ],
)
def test_a_file_is_named_in_full_or_by_its_folder(name, text, named):
    assert is_named(f"data/{name}", text) == named


def test_a_file_that_the_grader_would_not_have_is_refused(root, capsys):
    edit(root / SOURCE, lambda nb: nb["cells"].append(code_cell("open('../../data/README.md')")))
    assert main(["release"]) == 2
    assert "only the files beside the notebook" in capsys.readouterr().err
