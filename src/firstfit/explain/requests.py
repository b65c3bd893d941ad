"""An exercise's tests in the form in which the kernel runs them many times over."""

import ast
from collections.abc import Sequence

from firstfit.explain.exercises import Exercise
from firstfit.explain.kernel_side import Statement, Test
from firstfit.grading.assignment import Part
from firstfit.grading.scoring.script import Step
from firstfit.notebook import names


def source_of(step: Step) -> str:
    """Returns the code that a marking run gives to the kernel for this step."""
    return step.given.code if step.given else step.source


def tests_of(exercise: Exercise, answer: str, below: Sequence[Step]) -> tuple[list[Test], set[str]]:
    """Returns the tests, and all the names that they read. ``below`` are the steps after the answer."""
    own = names.statements(answer)
    tests, read = [], names.needed(own)
    between: list[ast.stmt] = []
    for step in below:
        nodes = names.statements(source_of(step))
        if (test := step.test) and test in exercise.tests:
            setting = _needed(between, {*test.uses, *names.needed(own)})
            text = "\n".join(map(ast.unparse, setting))
            tests.append(Test(text, _groups(test), test.points, test.checks[0], test.values))
            read |= test.uses | names.read(setting)
        between += nodes
    return tests, read


def _needed(nodes: Sequence[ast.stmt], wanted: set[str]) -> list[ast.stmt]:
    """Returns the statements that set or may change the wanted names, and those that they need."""
    kept, set_here = [], names.bound(n for n in nodes if not isinstance(n, names.IMPORTS))
    for node in reversed(nodes):
        if (names.bound([node]) | (_owners(node) & set_here)) & wanted:
            kept.append(node)
            wanted = wanted | names.read([node])
    return kept[::-1]


def _owners(node: ast.stmt) -> set[str]:
    """Returns the names whose method the statement calls, or whose item or attribute it sets."""
    if isinstance(node, (ast.Assert, *names.FUNCTIONS)):
        return set()
    called = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
    stored = [part for part in ast.walk(node) if isinstance(getattr(part, "ctx", 0), ast.Store)]
    parts = (p for p in (*called, *stored) if isinstance(p, ast.Attribute | ast.Subscript))
    return {part.value.id for part in parts if isinstance(part.value, ast.Name)}


def _groups(test: Part) -> list[list[Statement]]:
    """Returns each ``assert`` as a group of its own, unless the cell has steps that they may share."""
    nodes = names.statements(test.code) if test.has_plain_tests else ()
    imports = [node for node in nodes if isinstance(node, names.IMPORTS)]
    rest = [node for node in nodes if node not in imports]
    start: list[Statement] = [("other", ast.unparse(node)) for node in imports]
    statements = [_statement(node, is_last=node is nodes[-1]) for node in rest]
    is_bare = all(isinstance(node, ast.Assert | ast.Expr) and not _owners(node) for node in rest)
    if is_bare and statements:
        return [[*start, each] for each in statements]
    return [start + statements] if statements else []


def _statement(node: ast.stmt, is_last: bool) -> Statement:
    if is_last and isinstance(node, ast.Expr):
        return "score", ast.unparse(node)
    return "assert" if isinstance(node, ast.Assert) else "other", ast.unparse(node)
