"""Repairs that repeat a student's own definitions where an exercise needs them.

They never lend an exercise what was written as the answer to another.
"""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from firstfit.grading.assignment import Part, Template
from firstfit.grading.intake.cells import Cell
from firstfit.grading.scoring.repairs import Repair, insert_before, label
from firstfit.grading.scoring.running import Run
from firstfit.grading.scoring.script import Step
from firstfit.notebook import names


@dataclass(frozen=True, eq=False)
class _Statement:
    node: ast.stmt
    cell: Cell
    place: int
    """The index of its cell."""
    sets: set[str]
    has_run: bool
    """Whether it certainly ran to its end in the notebook as handed in."""

    @property
    def is_students(self) -> bool:
        return not self.cell.is_blank

    @property
    def is_function(self) -> bool:
        value = self.node.value if isinstance(self.node, ast.Assign) else None
        return isinstance(self.node, names.FUNCTIONS) or isinstance(value, ast.Lambda)


def of_definitions(cells: Sequence[Cell], run: Run, template: Template) -> Iterator[Repair]:
    """Yields the repairs for each exercise that has a test which lost marks in ``run``."""
    failed = [cell for cell in cells if cell.role == "test" and cell.part]
    failed = [c for c in failed if c.part and run.points(c.part) < c.part.points]
    statements = list(_statements(cells, run))
    for answer in cells:
        if answer.part and answer.role == "answer" and answer.is_code:
            tests = [c for c in failed if c.part and _is_test_of(c.part, answer.part, template)]
            if tests:
                yield from _Exercise(cells, statements, run, template, answer, tests).repairs()


def _statements(cells: Sequence[Cell], run: Run) -> Iterator[_Statement]:
    executions = {step.cell: ran for step, ran in run.executions}
    for place, cell in enumerate(cells):
        ran, last_line = executions.get(cell), 0.0
        if ran and names.is_whole(cell.text):
            last_line = ran.line - 1 if ran.failed else float("inf")
        for node in names.statements(cell.text) if cell.is_code else ():
            has_run = names.lines_of(node).stop <= last_line
            yield _Statement(node, cell, place, names.bound([node]), has_run)


def _is_test_of(test: Part, answer: Part, template: Template) -> bool:
    """Returns whether this is the answer just above the test, or the last to set what it uses."""
    above = [p for p in template.parts[: template.parts.index(test)] if p in template.answers]
    if answer not in above:
        return False
    later = above[above.index(answer) + 1 :]
    later = [part for part in later if part.kind == "code"]
    return not later or bool((answer.sets & test.uses).difference(*(p.sets for p in later)))


def _own_places(cells: Sequence[Cell], place: int, shared: frozenset[str]) -> range:
    """Returns the cells in which a name that the assignment sets twice is this answer's alone."""
    below = [(at, c.part) for at, c in enumerate(cells) if at > place and c.part]
    if not any(part.sets & shared for _, part in below):
        return range(place, len(cells))
    return range(place, next(at for at, part in below if part.kind == "code"))


class _Exercise:
    """One answer, and those of its ``tests`` that lost marks."""

    def __init__(
        self,
        cells: Sequence[Cell],
        statements: Sequence[_Statement],
        run: Run,
        template: Template,
        answer: Cell,
        tests: Sequence[Cell],
    ) -> None:
        assert answer.part
        self._statements, self._template = statements, template
        self._answer, self._part, self._tests = answer, answer.part, tests
        self._place, self._test_place = cells.index(answer), cells.index(tests[0])
        running = {step.cell: step for step, _ in run.executions}
        below = [cell for cell in cells[self._place :] if cell in running]
        self._start = below[:1]
        # Provided cells between the answer and its tests may call it too.
        self._users = [*[cell for cell in below if running[cell].given][:1], *tests]
        others = [other for other in template.parts if other is not self._part]
        self._shared = self._part.sets & {name for other in others for name in other.sets}
        self._own_places = _own_places(cells, self._place, self._shared)

    def repairs(self) -> Iterator[Repair]:
        yield from self._helpers()
        yield from self._shadowed_names()
        for name in [*self._own_helpers(), *sorted(self._part.functions)]:
            yield from self._versions(name)
        if self._answer.is_blank:
            yield from self._variables()

    def _own_helpers(self) -> list[str]:
        """Returns the names that the answer needs and that no cell of the assignment is to set."""
        own = (each.node for each in self._statements if each.cell is self._answer)
        return sorted(names.needed(own).difference(*(part.sets for part in self._template.parts)))

    def _helpers(self) -> Iterator[Repair]:
        """What the answer needs, where it was written too late or in a cell that did not run."""
        own = [each for each in self._statements if each.cell is self._answer and each.is_students]
        before = self._test_place if all(each.has_run for each in own) else self._place
        if helpers := self._needed_by(own, before):
            note = f"Code that {label(self._answer)} needs was run above it."
            yield self._repair(note, self._start, helpers)

    def _shadowed_names(self) -> Iterator[Repair]:
        """``sum = 0`` and ``np = n * p``."""
        above = [each for each in self._statements if each.place < self._test_place]
        imports = [each for each in above if isinstance(each.node, names.IMPORTS)]
        taken = {
            name for each in above if each.is_students and each not in imports for name in each.sets
        }
        taken -= {name for part in self._template.parts for name in part.sets}
        taken &= names.needed(each.node for each in above if each.is_function and each.is_students)
        lines = [f"from builtins import {name}" for name in sorted(taken & names.BUILT_IN)]
        lines += [ast.unparse(each.node) for each in imports if each.sets & taken]
        if lines:
            note = "A built-in or imported name had been given another value, and was put back."
            yield Repair(note, partial(insert_before, self._users, [Step("\n".join(lines), None)]))

    def _versions(self, name: str) -> Iterator[Repair]:
        """The answer cell's own version of a function, and the notebook's last."""
        setting = [each for each in self._statements if name in each.sets]
        versions = [each for each in setting if each.is_function and self._may_use(each)]
        if name not in self._part.functions:  # Another exercise's helper is part of its answer.
            versions = [v for v in versions if v.cell is self._answer or v.cell.role != "answer"]
        # Each version of a function with no arguments would be a further guess at a fixed answer.
        is_fixed = (
            not self._part.takes_arguments
            or name in self._part.functions - self._part.takes_arguments
        )
        if is_fixed and len({ast.dump(v.node) for v in versions}) > 1:
            return
        above = [each for each in setting if each.place < self._test_place]
        in_force = above[-1] if above and above[-1].has_run else None
        own = [each for each in versions if each.cell is self._answer]
        for version in dict.fromkeys([*own[-1:], *versions[-1:]]):
            helpers = self._needed_by([version], self._test_place)
            if version is not in_force or (helpers and version.cell is not self._answer):
                note = f"`{name}` was marked as it is written in {label(version.cell)}."
                yield self._repair(note, self._users, [*helpers, version])

    def _variables(self) -> Iterator[Repair]:
        """The first added cell to set a tested variable that only this answer is to set."""
        tested = {name for test in self._tests if test.part for name in test.part.uses}
        others = (part.sets for part in self._template.parts if part is not self._part)
        asked = ((self._part.sets - self._part.functions) & tested).difference(*others)
        first = next((s for s in self._statements if s.is_students and s.sets & asked), None)
        if first and first.cell.role == "added":
            whole = [each for each in self._statements if each.cell is first.cell]
            note = f"The answer to {self._part.name} was taken from another cell."
            yield self._repair(
                note, self._users[:1], [*self._needed_by(whole, self._place), *whole]
            )

    def _may_use(self, statement: _Statement) -> bool:
        """Returns whether it is the student's, and could not be their answer to another exercise."""
        is_elsewhere = statement.sets & self._shared and statement.place not in self._own_places
        return statement.is_students and not is_elsewhere

    def _needed_by(self, users: Sequence[_Statement], before: int) -> list[_Statement]:
        """Returns the statements that set what ``users`` need and the cells above ``before`` lack."""
        known = {n for s in self._statements if s.has_run and s.place < before for n in s.sets}
        known |= names.BUILT_IN | {name for each in users for name in each.sets}
        found: dict[_Statement, None] = {}

        def supply(user: _Statement) -> None:
            for name in sorted(names.needed([user.node]) - known - self._part.functions):
                known.add(name)
                for provider in self._providers(name, user):
                    supply(provider)
                    found[provider] = None

        for user in users:
            supply(user)
        return list(found)

    def _providers(self, name: str, user: _Statement) -> list[_Statement]:
        """Returns the statements of one cell that set the name or, like ``rows.append(1)``, fill it."""
        setting = [each for each in self._statements if name in each.sets and self._may_use(each)]
        if not setting:
            return [
                s
                for s in self._statements
                if "*" in s.sets and s.is_students and s.place > user.place
            ]
        first = next((each for each in setting if each.cell is user.cell), setting[0])
        cell = [each for each in self._statements if each.cell is first.cell]
        if first.is_function or isinstance(first.node, names.IMPORTS):
            return [each for each in cell if name in each.sets]
        rest = [each for each in cell[cell.index(first) :] if not each.is_function]
        return [each for each in rest if name in each.sets | names.read([each.node])]

    def _repair(self, note: str, above: Sequence[Cell], statements: Sequence[_Statement]) -> Repair:
        steps = [Step(ast.unparse(each.node), None) for each in statements]
        return Repair(note, partial(insert_before, above, steps))
