"""Explaining a class. Each student's findings go to disk when they are reached."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from firstfit.errors import CourseError
from firstfit.explain import findings
from firstfit.explain.exercises import Exercise, exercises_of
from firstfit.explain.findings import Finding, Findings
from firstfit.explain.job import Job, modules_for
from firstfit.explain.lenders import Lenders
from firstfit.grading import workers
from firstfit.grading.assignment import Assignment, Template, prepare
from firstfit.grading.batch import progress_bar
from firstfit.grading.intake import handin
from firstfit.grading.intake.answers import find_answers
from firstfit.grading.intake.cells import Cell
from firstfit.grading.intake.choosing import choose
from firstfit.grading.intake.restoring import restore
from firstfit.grading.layout import Layout
from firstfit.grading.results import Result
from firstfit.grading.sandbox.host.sandbox import Sandbox
from firstfit.notebook import ipynb

_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Batch:
    findings: dict[str, Findings]
    """The findings of each student who was asked for and has a wrong answer, in order."""
    searched: int
    """How many of those students' work was searched in this run. The rest was unchanged."""
    lost: list[str]
    """The students on whose work the search itself failed. The next run tries them again."""


def explain_students(
    layout: Layout,
    unit: str,
    results: Sequence[Result],
    students: Sequence[str],
    sandbox: Sandbox,
    jobs: int,
    progress: bool = False,
) -> Batch:
    """Returns the findings on ``students``. ``results`` are the whole class's, all up to date."""
    assignment = prepare(layout, unit)
    exercises = [each for template in assignment.templates for each in exercises_of(template)]
    wrong = {r.student: r for r in results if r.student in students and _wrong(exercises, r)}
    stored = {student: findings.load(layout, result) for student, result in wrong.items()}
    found = {s: each for s, each in stored.items() if each and each.searcher == _searcher()}
    if waiting := [student for student in wrong if student not in found]:
        for template in assignment.templates:  # The workers share what is warmed before they fork.
            sandbox.warm(template.interpreter, assignment.limits, modules_for(assignment))
        run = _Run(layout, assignment, wrong, _lenders(layout, unit, exercises, results), sandbox)
        done = workers.each(run.explain, waiting, jobs, lambda student: (student, None))
        found |= {s: each for s, each in progress_bar(done, unit, len(waiting), progress) if each}
    lost = [student for student in wrong if student not in found]
    return Batch({s: found[s] for s in wrong if s in found}, len(waiting), lost)


@cache
def _searcher() -> str:
    """Returns a digest of the code that searches."""
    paths = sorted(path for name in ("slips", "explain") for path in _PACKAGE.glob(f"{name}/*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:32]


def _wrong(exercises: Sequence[Exercise], result: Result) -> list[Exercise]:
    return [each for each in exercises if each.is_written(result) and each.failed_tests(result)]


def _lenders(
    layout: Layout, unit: str, exercises: Sequence[Exercise], results: Sequence[Result]
) -> dict[Exercise, Lenders]:
    """Returns the model solution and the class's right answers to each exercise."""
    right: dict[Exercise, list[str]] = {each: [] for each in exercises}
    for result in results:
        passed = [e for e in exercises if e.is_written(result) and not e.failed_tests(result)]
        for exercise, text in _answers(layout.autograded(result.student, unit), passed).items():
            right[exercise].append(text)
    solutions = _answers(layout.source(unit), exercises)
    return {each: Lenders(solutions.get(each, ""), right[each]) for each in exercises}


def _answers(folder: Path, exercises: Sequence[Exercise]) -> dict[Exercise, str]:
    """Returns the text of these exercises' answer cells, in the notebooks of the folder."""
    paths = {each.notebook: folder / f"{each.notebook}.ipynb" for each in exercises}
    texts = {
        (name, ipynb.grading(cell).get("grade_id")): cell["source"]
        for name, path in paths.items()
        if path.is_file()
        for cell in ipynb.read(path)["cells"]
    }
    return {e: texts[key] for e in exercises if (key := (e.notebook, e.answer.name)) in texts}


@dataclass(frozen=True)
class _Run:
    layout: Layout
    assignment: Assignment
    results: dict[str, Result]
    lenders: dict[Exercise, Lenders]
    sandbox: Sandbox

    def explain(self, student: str) -> tuple[str, Findings | None]:
        """Returns the student with their findings, or with None if the search itself failed."""
        result = self.results[student]
        wrong = _wrong(list(self.lenders), result)
        try:
            found = tuple(self._found(result, wrong))
        except (CourseError, OSError):
            raise
        except Exception:  # One strange notebook must not cost the class its findings.
            return student, None
        whole = Findings(findings.stamp(result), _searcher(), len(wrong), found)
        findings.save(self.layout, result, whole)
        return student, whole

    def _found(self, result: Result, wrong: Sequence[Exercise]) -> list[Finding]:
        layout, assignment = self.layout, self.assignment
        found: list[Finding] = []
        handed_in, beside = (
            handin.read_files(folder(result.student, result.unit), layout.directory.ignore)
            for folder in (layout.submitted, layout.autograded)
        )
        for template, candidates in zip(
            assignment.templates, choose(handed_in, assignment.templates)
        ):
            own = {each: self.lenders[each] for each in wrong if each.notebook == template.name}
            copies = (copy.cells for copy in candidates.copies)
            if own and (cells := _as_graded(list(copies), template, result)):
                job = Job(
                    assignment, template, result, {**beside, **assignment.files}, self.sandbox
                )
                found += job.explain(cells, own)
        return found


def _as_graded(copies: Sequence[Sequence[Cell]], template: Template, result: Result) -> list[Cell]:
    """Returns the restored cells of the copy whose answers were marked."""
    restored = (find_answers(restore(cells, template)) for cells in copies)
    return next(
        (each.cells for each in restored if each.digests == result.answers[template.name]), []
    )
