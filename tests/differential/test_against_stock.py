"""The same notebooks, marked by `firstfit grade` and by stock nbgrader with an empty configuration."""

import random
import shutil
import sys

import pytest
from differential.idioms import FIRST, IDIOMS, hidden
from grading import kit
from nbgrader.api import Gradebook
from scratch import module

from firstfit.grading import results
from firstfit.grading.assignment import prepare
from firstfit.grading.layout import load_layout

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="grading is confined only on Linux"),
    pytest.mark.xdist_group("differential"),
]
ALL = FIRST | IDIOMS
POINTS = 2


def mark_both_ways(folder, cells, students):
    """Returns our marks and stock's, by student and test. ``students`` gives each one's answers."""
    ours = folder / "ours"
    kit.put(ours / "source/ps1/ps1.ipynb", kit.as_bytes(cells))
    template = prepare(load_layout(ours), "ps1").templates[0]
    for student, change in students.items():
        kit.put(ours / f"submitted/{student}/ps1/ps1.ipynb", bytes(change(kit.Work(template))))
    stock = shutil.copytree(ours, folder / "stock")
    graded = module("firstfit", "grade", "ps1", cwd=ours)
    assert graded.returncode in (0, 1), graded.stderr
    module("nbgrader", "generate_assignment", "ps1", cwd=stock, check=True)
    module("nbgrader", "autograde", "ps1", cwd=stock, check=True)
    return marks_in(ours), marks_in(stock)


def marks_in(root):
    with Gradebook(f"sqlite:///{root / 'gradebook.db'}") as gradebook:
        notebooks = gradebook.notebook_submissions("ps1", "ps1")
        return {(n.student.id, g.name): g.auto_score for n in notebooks for g in n.grades}


@pytest.fixture(scope="module")
def idiom_marks(tmp_path_factory):
    cells = []
    for number, idiom in enumerate(ALL.values()):
        if idiom.given:
            cells.append(kit.cell(idiom.given, f"given_{number}", locked=True))
        cells.append(kit.answer_cell(f"answer_{number}", idiom.right))
        if idiom.before:
            cells.append(kit.graded_cell(f"before_{number}", idiom.before, points=0))
        cells.append(kit.graded_cell(f"test_{number}", idiom.test, points=POINTS))

    def answering(side):
        answers = {f"answer_{n}": getattr(idiom, side) for n, idiom in enumerate(ALL.values())}
        return lambda work: work.write(**answers)

    students = {side: answering(side) for side in ("right", "wrong")}
    return mark_both_ways(tmp_path_factory.mktemp("idioms"), cells, students)


def test_there_are_over_a_hundred_idioms():
    assert len(ALL) > 100


@pytest.mark.parametrize("name", ALL)
def test_an_idiom_gets_stocks_marks(idiom_marks, name):
    test = f"test_{list(ALL).index(name)}"
    ours, stock = ([marks[side, test] for side in ("right", "wrong")] for marks in idiom_marks)
    assert ours == stock
    assert ours[0] == POINTS > ours[1]


def generated(rng, size):
    """Returns a notebook whose exercises share variables, and a right and some wrong answers to each."""
    cells, answers = [kit.cell("import sys\nlog, v0 = [], 1", "setup", locked=True)], {}
    value, calls = 1, 0
    for n in range(1, size + 1):
        step = rng.randint(1, 9)
        value += step
        shape = rng.choice(
            [
                "def f{n}(x):\n    log.append({n})\n    return x + {step}\nv{n} = v{m} + {step}",
                "class f{n}(int):\n    def __new__(cls, x):\n        log.append(x)\n"
                "        return x + {step}\nv{n} = sum([v{m}, {step}])",
                "f{n} = lambda x: log.append(x) or x + {step}\nv{n} = v{m}\nv{n} += {step}",
            ]
        )
        right, wrong = (shape.format(n=n, m=n - 1, step=each) for each in (step, step + 1))
        endings = (
            "\nv{n}",
            "\n1 / 0",
            "\nprint(log)",
            "\nlog.append(0)",
            "\nlog.clear()",
            "\nv0 = 0",
        )
        untidy = [right + ending.format(n=n) for ending in endings]
        answers[f"a{n}"] = [*[right] * 12, wrong, "raise NotImplementedError()", *untidy]
        cells.append(kit.answer_cell(f"a{n}", right))
        for k in range(rng.randint(1, 2)):
            calls += 1
            claim = rng.choice([f"v{n} == {value}", f"len(log) == {calls}", "v0 == 1", "True"])
            test = rng.choice(
                [
                    "assert {0} and {1}",
                    "ok = {0}\nif not (ok and {1}):\n    print('no', file=sys.stderr)",
                    "int({0}) + int({1})",
                    "%time assert {0} and {1}",
                ]
            ).format(f"f{n}(0) == {step}", claim)
            test = hidden(test) if rng.random() < 0.5 else test
            cells.append(kit.graded_cell(f"t{n}_{k}", test, points=POINTS))
    return cells, answers


@pytest.mark.parametrize("seed", [1, 2])
def test_generated_notebooks_get_stocks_marks(tmp_path, seed):
    rng = random.Random(seed)
    cells, answers = generated(rng, size=12)
    chosen = [{name: rng.choice(ways) for name, ways in answers.items()} for _ in range(3)]
    students = {
        f"s{n}": lambda work, each=each: work.write(**each) for n, each in enumerate(chosen)
    }
    ours, stock = mark_both_ways(tmp_path, cells, students)
    repaired = {s for s in students if results.load(tmp_path / f"ours/autograded/{s}/ps1").repairs}
    assert repaired != set(students)
    for (student, test), points in stock.items():
        assert (
            ours[student, test] >= points if student in repaired else ours[student, test] == points
        )
    assert {0, POINTS} <= set(ours.values())
