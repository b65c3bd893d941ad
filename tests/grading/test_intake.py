"""Nothing that a student typed is lost, and a choice between files is never made in silence."""

import pytest
from grading.kit import answer_cell, cell, function, graded_cell

from firstfit.notebook import ipynb

WORDS = "Because the sum of all the parts is larger."


def prose(text=WORDS):
    return cell(text, kind="markdown")


def without_metadata(each):
    each.update(metadata={}, id="gone")


def written(graded):
    cells = ipynb.parse(graded.files["ps1.ipynb"], "ps1")["cells"]
    (answer,) = [c for c in cells if ipynb.grading(c).get("grade_id") == "why"]
    assert answer["cell_type"] == "markdown"
    return answer["source"]


PLACES = {
    "a cell below": lambda w: w.add("why", prose()),
    "a cell above": lambda w: w.add("question", prose()),
    "a cell above the question": lambda w: w.add("test_accuracy", prose()),
    "a cell after a gap": lambda w: w.add("why", "", prose(""), "1 + 1", prose()),
    "a raw cell": lambda w: w.add("why", cell(WORDS, kind="raw")),
    "a comment": lambda w: w.add("why", f"# {WORDS}"),
    "a comment beside code": lambda w: w.add("why", f"x = 1  # {WORDS}"),
    "a string": lambda w: w.add("why", f"print({WORDS!r})"),
    "bare words in a code cell": lambda w: w.add("why", WORDS),
    "the question's cell": lambda w: w.write(question=f"Why is that so?\n\n{WORDS}"),
    "the question's line": lambda w: w.write(question=f"Why is that so? {WORDS}"),
    "a comment in the test above": lambda w: w.write(
        test_accuracy=f"{w['test_accuracy']['source']}\n# {WORDS}"
    ),
    "the top of the notebook": lambda w: w.add("title", prose()),
    "a copy of its cell": lambda w: w.add("why", w["why"] | {"source": WORDS}),
    "its cell, made code": lambda w: w.write(why=WORDS).change("why", cell_type="code"),
    "its cell, with no metadata": lambda w: w.write(why=WORDS).each(without_metadata),
    "a cell in place of its own": lambda w: w.remove("why").add("question", f"# {WORDS}"),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_written_answer_reaches_the_marker(first, place):
    graded = first.grade(PLACES[place](first.work().solve()))
    assert WORDS in written(graded) and graded.answers["ps1"]["why"]
    assert "Why is that so?" not in written(graded)


@pytest.mark.parametrize(
    "change",
    [
        lambda w: w,
        lambda w: w.add("title", prose("Ann Lee, group 4")).add("why", "", "print(total([1]))"),
        lambda w: w.solve(total="# add all of the numbers in the array\nreturn sum(x)"),
    ],
)
def test_a_blank_answer_in_a_tidy_notebook_is_blank(first, change):
    assert first.grade(change(first.work().solve())).answers["ps1"]["why"] == ""


def test_an_earlier_wording_of_the_question_is_not_taken_for_an_answer(first, make):
    cells = [part.saved for part in first.assignment.templates[0].parts]
    later = make([*cells[:-2], cells[-2] | {"source": "Explain."}, cells[-1]])
    assert later.grade(first.work().solve()).answers["ps1"]["why"] == ""


def test_what_was_typed_into_a_locked_cell_is_kept_beside_it(first):
    work = first.work().solve().write(why="Yes.", title="# Sums\n\nAnn", test_total="print(12345)")
    text = first.grade(work).files["ps1.ipynb"].decode()
    assert "Ann" in text and "print(12345)" in text and "Three exercises" in text


def test_code_that_is_marked_by_hand_is_not_blank_when_it_is_in_the_next_cell(make):
    course = make([cell("plot()", "plot", solution=True, grade=True, points=2)])
    assert course.grade(course.work().add("plot", "print(1)")).answers["ps1"]["plot"]
    assert not course.grade(course.work()).answers["ps1"]["plot"]


@pytest.mark.parametrize(
    "names", [("ps1.ipynb", "ps1-newer.ipynb"), ("z_draft.ipynb", "FINAL.ipynb")]
)
def test_of_two_copies_that_differ_the_better_is_marked_and_held(first, names):
    worse, better = first.work().solve(total="return 0"), first.work().solve()
    graded = first.grade(dict(zip(names, (worse, better))))
    assert graded.points == 9
    (doubt,) = graded.doubts
    assert doubt.cause == "copies" and f"{names[0]} (6)" in doubt.detail


@pytest.mark.parametrize(
    ("other", "is_held"),
    [
        (lambda w: w.write(total=function("total")), False),
        (lambda w: w.solve().write(why="Yes."), False),
        (lambda w: w.solve(total="return sum(x)").write(why="Yes."), False),
        (lambda w: w.solve().write(why="No."), True),
        (lambda w: bytes(w.solve())[:500], True),
    ],
)
def test_a_second_file_is_a_doubt_only_if_it_could_change_the_mark(first, other, is_held):
    files = {
        "ps1.ipynb": first.work().solve().write(why="Yes."),
        "ps1 (1).ipynb": other(first.work()),
    }
    graded = first.grade(files)
    assert (graded.points, bool(graded.doubts)) == (9, is_held)


def test_a_broken_file_beside_full_marks_is_no_doubt(make):
    course = make([answer_cell("x", "x = 1"), graded_cell("test_x", "assert x == 1")])
    for answer, is_held in (("x = 1", False), ("x = 2", True)):
        files = {"ps1.ipynb": b'{"cells": [', "early.ipynb": course.work().write(x=answer)}
        assert bool(course.grade(files).doubts) == is_held
