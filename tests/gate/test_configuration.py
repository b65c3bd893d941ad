"""``release`` and ``publish`` follow nbgrader_config.py, and nbgrader's own commands follow the gate."""

import shutil

import pytest
from gate.kit import NOTEBOOK, SOURCE, everything_in, solve
from grading import kit
from nbgrader.api import Gradebook
from scratch import answer, edit, module

from firstfit.cli import main
from firstfit.gate.gate import Gate
from firstfit.notebook import ipynb

CUSTOM = """
c.CourseDirectory.source_directory = "master"
c.CourseDirectory.release_directory = "handout"
c.CourseDirectory.ignore = ["*.draft", "notes"]
c.ClearSolutions.code_stub = {"python": "raise NotImplementedError('Your turn')"}
c.ClearSolutions.text_stub = "Write here."
c.ClearSolutions.begin_solution_delimeter = "ANSWER (FROM)"
c.ClearSolutions.end_solution_delimeter = "ANSWER (TO)"
c.ClearHiddenTests.begin_test_delimeter = "<<< PRIVATE"
c.ClearHiddenTests.end_test_delimeter = "PRIVATE >>>"
c.IncludeHeaderFooter.header = "master/header.ipynb"
c.IncludeHeaderFooter.footer = "master/footer.ipynb"
"""
MARKERS = {
    "BEGIN SOLUTION": "ANSWER (FROM)",
    "END SOLUTION": "ANSWER (TO)",
    "BEGIN HIDDEN TESTS": "<<< PRIVATE",
    "END HIDDEN TESTS": "PRIVATE >>>",
}
AUTOTESTS = """
python3:
    setup: "import math"
    hash: "{{snippet}}"
    dispatch: "type({{snippet}})"
    normalize: "str({{snippet}})"
    check: 'assert {{snippet}} == \"\"\"{{value}}\"\"\", \"\"\"{{message}}\"\"\"'
    success: "print('Right.')"
    templates:
        default:
            - test: "{{snippet}}"
              fail: "It is wrong."
"""


def configure(root, settings):
    kit.put(root / "nbgrader_config.py", (root / "nbgrader_config.py").read_text() + settings)


def test_folders_stubs_markers_and_a_header_are_the_course_s_own(root, tmp_path, capsys):
    configure(root, CUSTOM)
    shutil.rmtree(root / "release")
    source = (root / "source").rename(root / "master") / "ps1/ps1.ipynb"
    for end in ("header", "footer"):
        cell = kit.cell(f"The {end}.", kind="markdown") | {"id": end}
        kit.put(root / f"master/{end}.ipynb", kit.as_bytes([cell]))
    for name in ("working.draft", "notes/key.txt"):
        kit.put(source.parent / name, "canary")
    assert main(["release"]) == 2 and "mistyped marker" in capsys.readouterr().err

    for usual, ours in MARKERS.items():
        source.write_text(source.read_text().replace(usual, ours))
    assert main(["release"]) == 0 and main(["publish", str(tmp_path / "out")]) == 0
    [released] = everything_in(root / "handout").values()
    assert released == (tmp_path / "out" / NOTEBOOK).read_bytes() == Gate(root).edition()[NOTEBOOK]
    assert all(w in released for w in (b"Your turn", b"Write here.", b"The header", b"The footer"))
    assert kit.HIDDEN.encode() not in released and not (root / "release").exists()


def test_autotests_are_written_out(root):
    kit.put(root / "source/ps1/autotests.yml", AUTOTESTS)
    answer(root / SOURCE, test_total="### AUTOTEST total([20, 22])")
    assert main(["release"]) == 0
    [released] = everything_in(root / "release").values()
    assert b"42.0" in released and b"AUTOTEST" not in released


def test_a_file_that_leaves_the_source_leaves_the_release(root):
    kit.put(root / "source/ps1/points.csv", "1,2")
    answer(root / SOURCE, title="See points.csv.")
    assert main(["release"]) == 0 and (root / "release/ps1/points.csv").exists()
    (root / "source/ps1/points.csv").unlink()
    assert main(["release"]) == 0 and not (root / "release/ps1/points.csv").exists()


def generate(root):
    return module("nbgrader", "generate_assignment", "ps1", "--force", cwd=root)


def test_generate_refuses_a_failing_solution_in_one_line_and_keeps_the_release(root):
    before = everything_in(root / "release")
    answer(root / SOURCE, total=kit.function("total", "### BEGIN SOLUTION\npass\n### END SOLUTION"))
    refused = generate(root)
    [line] = refused.stderr.splitlines()
    assert refused.returncode and "the model solution fails at cell 4" in line
    assert everything_in(root / "release") == before


def test_generate_takes_a_new_exercise_after_marking_has_begun(root):
    assert generate(root).returncode == 0
    with Gradebook(f"sqlite:///{root / 'gradebook.db'}", "firstfit") as gradebook:
        assert gradebook.find_assignment("ps1").max_score == 11
        gradebook.add_student("ann")
        gradebook.add_submission("ps1", "ann")
    added = kit.answer_cell("extra", "extra = 1") | {"id": "extra"}
    edit(root / SOURCE, lambda nb: nb["cells"].append(added))
    assert generate(root).returncode == 0
    assert Gate(root).edition()[NOTEBOOK].count(b'"extra"') == 2


def test_the_pass_works_among_a_course_s_own(root):
    kit.put(
        root / "own.py",
        "from nbgrader.preprocessors import NbGraderPreprocessor\n"
        "class Sign(NbGraderPreprocessor):\n"
        "    def preprocess(self, nb, resources):\n"
        "        nb.cells[0].source += ' Signed.'\n"
        "        return nb, resources\n",
    )
    configure(root, "c.GenerateAssignment.preprocessors.insert(0, 'own.Sign')\n")
    assert (made := generate(root)).returncode == 0, made.stderr
    assert ipynb.read(root / NOTEBOOK)["cells"][0]["source"].endswith("Signed.")
    assert kit.HIDDEN not in (root / NOTEBOOK).read_text()


@pytest.mark.parametrize("solved", [None, NOTEBOOK, "release/ps1/copy.ipynb"])
def test_the_exchange_takes_only_a_clean_release(root, tmp_path, solved):
    (exchange := tmp_path / "exchange").mkdir()
    configure(root, f"c.Exchange.root = {str(exchange)!r}\n")
    if solved:
        solve(kit.put(root / solved, (root / NOTEBOOK).read_bytes()))
    sent = module("nbgrader", "release_assignment", "ps1", cwd=root)
    assert bool(sent.returncode) == bool(solved) != bool(everything_in(exchange)), sent.stderr
    assert "Traceback" not in sent.stderr
