"""Test a unit's checks: right answers must pass, and wrong answers and mutants must not."""

import ast
import io
import linecache
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from firstfit.authoring import leaks
from firstfit.authoring.mutants import mutants
from firstfit.authoring.prelude import setup_for
from firstfit.authoring.samples import Sample, read_samples
from firstfit.checks.model import Check, Verdict
from firstfit.checks.notebook import SECONDS, collect, judge_here
from firstfit.notebook import ipynb

MUTANT_SECONDS = 2.0


@dataclass(frozen=True)
class Exercise:
    """``setup`` is the earlier code that an answer may need. It runs in ``folder``."""

    name: str
    setup: str
    solution: str
    tests: list[str]
    folder: Path

    def checks(self, seed: int = 0) -> list[Check]:
        with chdir(self.folder):
            return [check for test in self.tests for check in collect(test, seed)]

    def verdict(self, answer: str, checks: Sequence[Check], seconds: float = SECONDS) -> Verdict:
        """The first failure of this answer, or else its last pass."""
        namespace: dict[str, Any] = {"__name__": "answer"}
        linecache.cache["<answer cell"] = (0, None, answer.splitlines(True), "<answer cell")
        with chdir(self.folder):
            with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
                exec(self.setup, namespace)
                exec(compile(answer, "<answer cell", "exec"), namespace)
            for check in checks:
                verdict = judge_here(check, namespace, seconds)
                if not verdict.passed:
                    break
        return verdict


@dataclass
class Proof:
    unit: str
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    equivalent: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def exercises(root: Path, unit: str) -> list[Exercise]:
    """The exercises that use our checks. Those with plain ``assert`` tests are left out."""
    cells = ipynb.read(root / "source" / unit / f"{unit}.ipynb")["cells"]
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    first = next((i for i, cell in enumerate(code) if ipynb.is_answer(cell)), 0)
    ours = [c for c in code if ipynb.is_test(c) and "firstfit.checks" in c["source"]]
    found = []
    for index, cell in enumerate(code):
        name = ipynb.grading(cell).get("grade_id", "")
        tests = [test["source"] for test in ours if _is_test_of(test, name)]
        if ipynb.is_answer(cell) and tests:
            setup = setup_for(cell, code[:first], code[first:index])
            found.append(Exercise(name, setup, cell["source"], tests, root / "source" / unit))
    return found


def _is_test_of(cell: ipynb.Cell, name: str) -> bool:
    grade_id: str = ipynb.grading(cell)["grade_id"]
    stem, _, number = grade_id.rpartition("_")
    return grade_id == f"test_{name}" or (stem == f"test_{name}" and number.isdigit())


def prove(root: Path, unit: str, seeds: int = 20) -> Proof:
    proof, samples = Proof(unit), read_samples(root, unit)
    found = {exercise.name: exercise for exercise in exercises(root, unit)}
    cells = ipynb.read(root / "source" / unit / f"{unit}.ipynb")["cells"]
    answers = leaks.answer_names({"cells": [c for c in cells if c["cell_type"] == "code"]})
    proof.left_out = [name for name in answers if name not in found]
    for name in sorted({sample.name for sample in samples} - found.keys()):
        proof.faults.append(f"{name}: it has samples, but is not an exercise with our checks")
    for exercise in found.values():
        own = [sample for sample in samples if sample.name == exercise.name]
        try:
            checks = exercise.checks()
            faults = [
                *_right_answers(exercise, own, seeds, proof),
                *_wrong_answers(exercise, own, checks, proof),
                *_mutants(exercise, own, checks, proof),
            ]
        except Exception as error:
            faults = [f"its test, a sample or the code before it stops with {error!r}"]
        proof.counts["exercises"] += 1
        proof.faults += [f"{exercise.name}: {fault}" for fault in faults]
    return proof


def _right_answers(
    exercise: Exercise, own: list[Sample], seeds: int, proof: Proof
) -> Iterator[str]:
    answers = [exercise.solution, *(sample.source for sample in own if sample.kind == "right")]
    proof.counts["right"] += len(answers) - 1
    for seed in range(seeds):
        checks = [check for check in exercise.checks(seed) if check.hidden or not seed]
        for answer in list(answers) if checks else ():
            if not (verdict := exercise.verdict(answer, checks)).passed:
                answers.remove(answer)
                yield f"a right answer fails under seed {seed}: {_told(verdict)}\n{_code(answer)}"


def _wrong_answers(
    exercise: Exercise, own: list[Sample], checks: list[Check], proof: Proof
) -> Iterator[str]:
    for sample in (sample for sample in own if sample.kind == "wrong"):
        verdict = exercise.verdict(sample.source, checks)
        proof.counts["wrong"] += 1
        if verdict.passed:
            yield f"a wrong answer passes\n{sample.source}"
        elif sample.note not in _told(verdict) or (verdict.mistakes and not sample.note):
            yield f"expected the hint {sample.note!r} but got: {_told(verdict)}\n{sample.source}"


def _mutants(
    exercise: Exercise, own: list[Sample], checks: list[Check], proof: Proof
) -> Iterator[str]:
    excused = {
        line.removeprefix("# "): sample.note
        for sample in own
        if sample.kind == "equivalent"
        for line in sample.source.splitlines()
    }
    survivors = set()
    for mutant in mutants(exercise.solution):
        proof.counts["mutants"] += 1
        if not _survives(exercise, mutant.source, checks):
            proof.counts["caught"] += 1
        elif reason := excused.get(mutant.description):
            survivors.add(mutant.description)
            proof.equivalent.append(f"{exercise.name}: `{mutant.description}`: {reason}")
        else:
            yield f"this mutant passes: {mutant.description}"
    for description in excused.keys() - survivors:
        yield f"listed as equivalent, but no such mutant passes: {description}"


def _survives(exercise: Exercise, mutant: str, checks: list[Check]) -> bool:
    try:
        return exercise.verdict(mutant, checks, MUTANT_SECONDS).passed
    except Exception:  # The change was to a line outside the function.
        return False


def _told(verdict: Verdict) -> str:
    return " ".join(filter(None, [verdict.message, verdict.detail, *verdict.mistakes]))


def _code(answer: str) -> str:
    return ast.unparse(ast.parse(answer))
