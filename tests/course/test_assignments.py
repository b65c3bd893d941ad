"""The standard that every assignment meets."""

import ast
from collections import Counter

import pytest

from firstfit import course
from firstfit.authoring.exercises import exercises
from firstfit.authoring.proving import prove
from firstfit.authoring.release import build
from firstfit.authoring.samples import read_samples
from firstfit.notebook import ipynb

ROOT = course.bundled()
pytestmark = pytest.mark.parametrize("unit", course.assignments(ROOT / "source"))


def test_release_is_sound_and_not_stale(unit):
    for name, content in build(ROOT, unit).items():
        assert (ROOT / name).read_bytes() == content, f"run `firstfit release {unit}`"
    values = [ROOT / top / unit / course.CHECK_VALUES for top in ("source", "release")]
    assert values[0].read_bytes() == values[1].read_bytes()


def test_mistakes_are_written_only_in_the_samples(unit):
    assert not [e.name for e in exercises(ROOT, unit) if "Mistake(" in "".join(e.tests)]


def test_checks_pass_right_answers_and_catch_wrong_ones_and_mutants(unit):
    proof = prove(ROOT, unit, seeds=3)
    assert proof.faults == []
    assert proof.counts["caught"] > 0


def test_each_exercise_has_samples_and_hidden_cases(unit):
    kinds = Counter((sample.name, sample.kind) for sample in read_samples(ROOT, unit))
    for exercise in exercises(ROOT, unit):
        assert kinds[exercise.name, "right"] >= 2 and kinds[exercise.name, "wrong"] >= 4
        assert {check.hidden for check in exercise.checks()} == {False, True}
        assert all(check.name == exercise.name for check in exercise.checks())


def test_solutions_are_documented_and_independent(unit):
    names = {exercise.name for exercise in exercises(ROOT, unit)}
    for exercise in exercises(ROOT, unit):
        tree = ast.parse(exercise.solution)
        assert "Returns" in ast.get_docstring(tree.body[-1])
        calls = {ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
        assert not calls & names


def test_hints_point_at_sections_of_the_lecture(unit):
    headings = ipynb.headings(ipynb.read(ROOT / "notebooks" / f"{unit}.ipynb"))
    for check in (check for exercise in exercises(ROOT, unit) for check in exercise.checks()):
        assert check.see in headings
        assert all(part.see in ("", *headings) for part in (*check.mistakes, *check.rules))


def test_has_one_written_question_whose_rubric_stays_home(unit):
    cells = ipynb.read(ROOT / "source" / unit / f"{unit}.ipynb")["cells"]
    [written] = [c for c in cells if c["cell_type"] == "markdown" and ipynb.is_answer(c)]
    assert "Rubric" in written["source"] and ipynb.grading(written)["points"] > 0
    assert "Rubric" not in (ROOT / "release" / unit / f"{unit}.ipynb").read_text("utf-8")
    total = sum(ipynb.grading(cell).get("points", 0) for cell in cells)
    assert f"{total:g} marks" in cells[0]["source"]
