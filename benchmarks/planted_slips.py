"""How often the line that a check names in the notebook is innocent.

    python benchmarks/planted_slips.py [UNIT ...] [--seed N] [--each N]

It plants slips in the right answers of samples/, which are model-written, and checks each on its
visible cases. Some are of kinds that the search has no edit for, and some come in pairs.
"""

import argparse
import ast
import copy
import linecache
import random
import re
import resource
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

from firstfit import course
from firstfit.authoring.exercises import Exercise, exercises
from firstfit.authoring.mutants import mutants
from firstfit.authoring.samples import read_samples
from firstfit.checks import locating
from firstfit.checks.model import Check
from firstfit.checks.notebook import judge_here
from firstfit.notebook import names
from firstfit.slips.edits import changed_lines
from firstfit.slips.trials import silence

MOST_BYTES = 1 << 30
ROOT = Path(__file__).parents[1]
# Each takes the place of a value. The first ones wrap it, and the last ones lose it for good.
FOREIGN = (
    *("np.round({}, 1)", "np.clip({}, 0, 1)", "1 - 2 * {}", "np.asarray({}).astype(int)"),
    *(
        "np.roll({}, 1)",
        "np.ravel({})[1:]",
        "np.where(True, -1, 1) * {} * 1",
        "np.sum([{}] * 2, 0)",
    ),
    *("1", "np.zeros(2)", "[]"),
)


def foreign(source: str) -> Iterator[str]:
    """Yields the source with each of its values changed in each of the ``FOREIGN`` ways."""
    tree = ast.parse(source)
    for at, node in enumerate(ast.walk(tree)):
        if isinstance(node, ast.Assign | ast.AugAssign | ast.Return | ast.BinOp):
            field = "right" if isinstance(node, ast.BinOp) else "value"
            for form in FOREIGN if getattr(node, field) else ():
                changed = copy.deepcopy(tree)
                text = form.format(f"({ast.unparse(getattr(node, field))})")
                setattr(list(ast.walk(changed))[at], field, ast.parse(text, mode="eval").body)
                yield ast.unparse(changed)


def planted(source: str, each: int, rng: random.Random) -> Iterator[tuple[str, str]]:
    """Yields the sort of slip and the answer that has it, up to ``each`` times for each sort."""

    def some(texts: list[str], most: int) -> list[str]:
        return rng.sample(texts, min(most, len(texts)))

    usual = some([mutant.source for mutant in mutants(source)], each)
    yield from (("one usual slip", text) for text in usual)
    yield from (("one foreign slip", text) for text in some(list(foreign(source)), each))
    for first in usual[: each // 2]:
        second = [m.source for m in mutants(first)] if rng.random() < 0.5 else list(foreign(first))
        yield from (("two slips", text) for text in some(second, 1))


def run_cell(source: str, namespace: dict[str, Any]) -> None:
    """Run it as a notebook would, so that its functions have a source."""
    file = f"<cell {hash(source)}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    with suppress(Exception):
        exec(compile(source, file, "exec"), namespace)


def outcome(right: str, wrong: str, check: Check, notebook: dict[str, Any]) -> Counter[str]:
    """Returns what the check does with one planted answer, as counts."""
    run_cell(wrong, notebook)
    verdict = judge_here(check, notebook, seconds=0.3)
    if not locating.is_worth_a_search(check, verdict):
        return Counter()
    said = locating.where_to_look(check, notebook)
    if not (named := re.match(r"Look at line (\d+)", said)):
        return Counter(searched=1)
    is_innocent = int(named[1]) not in changed_lines(wrong, right)
    return Counter(searched=1, named=1, innocent=int(is_innocent))


def measure(exercise: Exercise, answers: list[str], args: argparse.Namespace) -> Iterator[Any]:
    """Yields the group, the counts and the seconds of each planted answer to the exercise."""
    notebook: dict[str, Any] = {}
    for cell in ("import numpy as np", *exercise.above):
        with silence():
            run_cell("\n".join(map(ast.unparse, names.statements(cell))), notebook)
    check = next(check for check in exercise.checks() if not check.hidden)
    before, rng = dict(notebook), random.Random(f"{args.seed} {exercise.name}")
    for answer in answers:
        right = ast.unparse(ast.parse(answer))
        length = "longer" if right.count("\n") > 2 else "one or two lines"
        for sort, wrong in planted(right, args.each, rng):
            began = time.perf_counter()
            with silence():
                counts = outcome(right, wrong, check, notebook)
            yield (sort, length), counts, time.perf_counter() - began
            notebook.clear()
            notebook.update(before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("units", nargs="*")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each", type=int, default=6, help="slips of each sort in each answer")
    args, seconds = parser.parse_args(), []
    # A planted slip may fill the memory before any search has begun.
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for unit in course.choose(args.units, course.assignments(ROOT / "source")):
        right = [sample for sample in read_samples(ROOT, unit) if sample.kind == "right"]
        for exercise in exercises(ROOT, unit):
            answers = [sample.source for sample in right if sample.name == exercise.name]
            with chdir(exercise.folder):
                for groups, counts, took in measure(exercise, answers, args):
                    seconds += [took] if counts else []
                    for group in (*groups, "all"):
                        totals[group].update(counts)
    for group, counts in sorted(totals.items()):
        print(
            f"{group}: {counts['searched']} searched, {counts['named']} lines named, "
            f"{counts['innocent']} innocent ({counts['innocent'] / max(1, counts['named']):.1%})"
        )
    print(
        f"Seconds for a check: median {sorted(seconds)[len(seconds) // 2]:.3f}, most {max(seconds):.3f}"
    )


if __name__ == "__main__":
    main()
