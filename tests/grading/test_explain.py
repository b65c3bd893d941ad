"""``firstfit explain``, and the values of a failed ``assert``, on graded work."""

import json
import subprocess

import pytest
from bs4 import BeautifulSoup
from grading import kit

from firstfit.classroom.explain import explain_unit
from firstfit.classroom.grade import grade_unit
from firstfit.cli import main
from firstfit.explain import findings
from firstfit.explain.exercises import exercises_of
from firstfit.explain.findings import Spot
from firstfit.grading import results
from firstfit.slips.kinds import Kind

SLIP = "# Twice each.\ntwice = np.asarray(x) + 2\nreturn twice"


def explained(course, **works):
    for student, work in works.items():
        course.hand_in(student, work)
    grade_unit(course.layout, "ps1", jobs=1, sandbox=course.sandbox)
    return again(course)


def again(course):
    return explain_unit(course.layout, "ps1", jobs=1, sandbox=course.sandbox)


@pytest.mark.parametrize("style", ["checks", "plain"])
def test_the_line_is_found_and_no_mark_changes(make, style):
    course = make(kit.three_exercises(style))
    work = course.work().solve(scaled=SLIP)
    batch = explained(course, ada=work, bo=course.work().solve(), cy=course.work()).batch
    (finding,) = batch.findings["ada"].found
    assert list(batch.findings) == ["ada"]
    assert (finding.exercise, finding.spots) == ("scaled", (Spot(3, Kind.OPERATOR),))
    assert finding.mended == kit.function("scaled", SLIP.replace("+", "*"))
    assert course.scores() == {"ada": 6, "bo": 9, "cy": 0}
    assert grade_unit(course.layout, "ps1", jobs=1, sandbox=course.sandbox).graded == 0
    assert again(course).batch.searched == 0


def test_feedback_marks_the_line_and_shows_no_other_code(make):
    course = make(kit.three_exercises("plain"))
    borrowing = "\n\ndef total(x):\n    return float(np.prod(x))"
    lender = course.work().solve(total="return float(np.nansum(x))  # Zoe's own.")
    explained(course, ada=course.work().solve(scaled=SLIP).write(total=borrowing), zoe=lender)
    page = BeautifulSoup(course.page("ada").read_text(), "html.parser")
    marked = [line.text.strip() for line in page.select("mark")]
    assert marked == ["return float(np.prod(x))", "twice = np.asarray(x) + 2"]
    assert f"Line 3: {Kind.OPERATOR.sentence}" in page.text
    for secret in ("sum(", "* 2", "Zoe", kit.HIDDEN):
        assert secret not in page.text
    beside = course.layout.autograded("ada", "ps1").iterdir()
    assert not any("* 2" in path.read_text() for path in beside)


def test_the_report_groups_the_class_by_slip(make, monkeypatch):
    course = make(kit.three_exercises("plain"))
    other = SLIP.replace("twice", "more")
    explained(course, ada=course.work().solve(scaled=SLIP), bo=course.work().solve(scaled=other))
    monkeypatch.chdir(course.root)
    assert main(["report", "ps1"]) == main(["report", "ps1", "--no-names"]) == 0
    named, nameless = (
        BeautifulSoup((course.root / "reports" / name).read_text(), "html.parser").select("article")
        for name in ("ps1.html", "ps1-no-names.html")
    )
    for (card,) in (named, nameless):
        assert "2 students" in card.text and Kind.OPERATOR.title in card.text
    assert "np.asarray(x) * 2" in named[0].text
    assert "asarray" not in nameless[0].text and "ada" not in nameless[0].text


def test_an_edit_must_pass_the_hidden_tests_too(make):
    course = make(kit.three_exercises("plain"))
    batch = explained(course, ada=course.work().solve(total="return len(x) + 2")).batch
    assert all("len(x) + 1" not in each.mended for each in batch.findings["ada"].found)


def test_a_helper_in_a_later_cell_is_there_for_the_search(make):
    course = make(kit.three_exercises("checks"))
    work = course.work().solve(scaled="return array(x) + 2").add("scaled", "array = np.array")
    assert explained(course, ada=work).batch.findings["ada"].found[0].spots[0].line == 2


def test_findings_go_stale_with_the_work(make):
    course = make(kit.three_exercises("plain"))
    explained(course, ada=course.work().solve(scaled=SLIP), bo=course.work().solve(scaled=SLIP))
    course.hand_in("ada", course.work().solve(scaled=f"x = list(x)\n{SLIP}"))
    assert again(course).waiting == ["ada"]
    grade_unit(course.layout, "ps1", jobs=1, sandbox=course.sandbox)
    result = results.load(course.layout.autograded("ada", "ps1"))
    assert findings.load(course.layout, result) is None
    batch = again(course).batch
    assert (batch.searched, batch.findings["ada"].found[0].spots[0].line) == (1, 4)


def test_an_answer_is_not_blamed_for_the_one_that_it_calls(make):
    course = make(kit.three_exercises("plain"))
    work = course.work().solve(
        total="return float(np.mean(x))", accuracy="return total(np.asarray(x) > 0) / len(x)"
    )
    found = explained(course, ada=work).batch.findings["ada"].found
    assert [each.exercise for each in found] == ["total"]


@pytest.mark.parametrize(
    "reply",
    [
        f"[{{'text': 'scaled = None', 'slips': [({kit.HIDDEN}, 'name')]}}]",
        f"[{{'text': '', 'slips': [(1, '{kit.HIDDEN}')]}}]",
        "7",
    ],
)
def test_a_forged_reply_is_not_believed(make, reply):
    course = make(kit.three_exercises("plain"))
    forge = f"import firstfit.explain.kernel_side as side\nside.find = lambda *a, **k: {reply}"
    work = course.work().solve(scaled=SLIP).add("imports", forge)
    assert explained(course, ada=work).batch.findings["ada"].found == ()


def test_tests_are_paired_with_answers_by_name(make):
    cells = [
        *(kit.answer_cell(name, f"def {name}(): return 1") for name in ("helper", "f", "g")),
        kit.graded_cell("of_f", "assert f()"),
        kit.graded_cell("of_g", "assert g()"),
        kit.answer_cell("h", "def h(): return 1"),
        kit.graded_cell("of_h", "assert h() == g()"),
        kit.graded_cell("more_of_f", "assert f()"),
    ]
    found = exercises_of(make(cells).assignment.templates[0])
    assert {each.answer.name: [test.name for test in each.tests] for each in found} == {
        "helper": ["of_f", "of_g"],
        "f": ["of_f", "more_of_f"],
        "g": ["of_g"],
        "h": ["of_h"],
    }


def test_the_command(fresh, grade, capsys):
    fresh.hand_in("ada", fresh.work().solve(scaled=SLIP))
    subprocess.run(["git", "init", "-q"], check=True)
    for words, cause in [
        ([], "Run `firstfit grade ps1` first"),
        (["--student", "nobody"], "There is no folder"),
        (["--json", "slips.json"], "students' data"),
    ]:
        assert main(["explain", "ps1", *words]) == 2
        assert cause in capsys.readouterr().err
    grade()
    assert main(["explain", "ps1", "--json", "reports/slips.json"]) == 0
    mended = kit.function("scaled", SLIP.replace("+", "*"))
    assert json.loads((fresh.root / "reports/slips.json").read_text()) == [
        {"student": "ada", "exercise": "scaled", "lines": [3], "mended": mended}
    ]


def test_a_failed_visible_assert_shows_both_values(first):
    verdict = first.grade(first.work().solve(total="return 7")).marks[0].failure
    assert (verdict.about, verdict.got, verdict.right) == ("total(np.array([1, 2]))", "7", "3")


def test_a_failed_hidden_assert_shows_none(first):
    graded = first.grade(first.work().solve(total="return 3 if x[0] == 1 else x[0]"))
    assert graded.marks[0].failure.hidden
    assert "27182" not in kit.text_of(graded)


def test_values_are_shown_when_one_run_also_gives_the_marks(make):
    course = make(
        [
            kit.answer_cell("f", "def f():\n    return 1"),
            kit.graded_cell("one", "assert f() == 1"),
            kit.graded_cell("two", "assert f() == 2 or f() == 1"),
        ]
    )
    counting = "calls = []\ndef f():\n    calls.append(1)\n    return 2 * len(calls) - 2"
    marks = course.grade(course.work().write(f=counting)).marks
    assert [mark.points for mark in marks] == [0, 3]
    assert marks[0].failure.got == "0"
