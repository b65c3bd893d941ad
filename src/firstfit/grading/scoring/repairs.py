"""Ways in which a notebook that lost marks might be run instead. A tidy one is offered none.

A repair changes only the script. The student's cells stay as they were written.
"""

import ast
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from firstfit.grading.assignment import Template
from firstfit.grading.intake.cells import Cell
from firstfit.grading.scoring.running import Run
from firstfit.grading.scoring.script import Script, Step
from firstfit.notebook import names

# A whole string that leads out of the folder. One that is added to another is not a whole path.
_FAR_PATH = re.compile(
    r"""(?P<before>(?:[(,]|[\w ]=)\s*r?)(?P<quote>['"])"""
    r"""(?P<path>(?:[/~]|\.\.[/\\]|[A-Za-z]:[/\\]|https?://)[^'"\n]{1,300})(?P=quote)"""
)
_MOST_PATHS = 20
_MOST_STATEMENTS = 500
_SPOILS_LATER_CELLS = re.compile(
    r"""(?m)^([ \t]*)(%reset\b|[\w.]*seterr\(.{0,99}raise|"""
    r"""[\w.]*(simplefilter|filterwarnings)\(.{0,99}['"]error).*"""
)


@dataclass(frozen=True)
class Repair:
    note: str
    """What was done, as a sentence for the student."""
    apply: Callable[[Script], Script]


def label(cell: Cell) -> str:
    """Returns what a sentence calls the cell."""
    return f"the cell {cell.part.name}" if cell.part and cell.part.name else "a cell of your own"


def insert_before(cells: Collection[Cell], steps: Sequence[Step], script: Script) -> Script:
    """Returns the script with ``steps`` above the first step of each of these cells."""
    waiting, changed = set(cells), list[Step]()
    for step in script:
        if step.cell in waiting:
            waiting.discard(step.cell)
            changed += steps
        changed.append(step)
    return tuple(changed)


def of_layout(cells: Sequence[Cell], script: Script, template: Template) -> Iterator[Repair]:
    """Yields the repairs of cells that are switched off, split in two or out of order."""
    running = {step.cell for step in script}
    for at, cell in enumerate(cells):
        is_deleted = cell.role == "free" and cell.was_missing
        is_retyped = cell.role in ("answer", "free") and cell.kind != "code" and not cell.is_blank
        if cell.part and cell.part.kind == "code" and (is_deleted or is_retyped):
            below = [each for each in cells[at + 1 :] if each in running][:1]
            note = f"{label(cell).capitalize()} was not a code cell, and was run as one."
            note = "A cell that came with the assignment was put back." if is_deleted else note
            yield Repair(note, partial(insert_before, below, [Step(cell.text, cell)]))
    for first, second in zip(script, script[1:]):
        if first.cell and first.cell.role == "answer" and _is_rest_of(first, second):
            note = f"{label(first.cell).capitalize()} had been split, and was joined again."
            yield Repair(note, partial(_joined, first, second))
    if _in_order(template, script) != script:
        yield Repair("The cells were run in the assignment's order.", partial(_in_order, template))


def _is_rest_of(first: Step, second: Step) -> bool:
    if not second.cell or second.cell.role != "added":
        return False
    is_indented = second.source.lstrip("\n").startswith((" ", "\t"))
    are_whole = names.is_whole(first.source) and names.is_whole(second.source)
    return (is_indented or not are_whole) and names.is_whole(f"{first.source}\n{second.source}")


def _joined(first: Step, second: Step, script: Script) -> Script:
    whole = replace(first, source=f"{first.source}\n{second.source}")
    return tuple(whole if step == first else step for step in script if step != second)


def _in_order(template: Template, script: Script) -> Script:
    """Returns the script in the assignment's order. An added cell stays below the one above it."""
    rank, ranks = -1, []
    for step in script:
        if step.cell and step.cell.part:
            rank = template.parts.index(step.cell.part)
        ranks.append(rank)
    return tuple(step for _, step in sorted(zip(ranks, script), key=lambda pair: pair[0]))


def of_errors(run: Run, template: Template) -> Iterator[Repair]:
    """Yields a repair for each cell that failed before it had set something that is needed."""
    everything = names.statements_in(step.source for step, _ in run.executions)
    needed = names.needed(everything).union(*(test.uses for test in template.tests))
    for step, ran in run.executions:
        if step.given or not step.cell or step.cell.is_blank or not ran.failed:
            continue
        nodes = names.statements(step.source)
        line = ran.line if names.is_whole(step.source) else 0
        skipped = names.bound(node for node in nodes if node.lineno > line)
        if skipped & needed and len(nodes) <= _MOST_STATEMENTS:
            note = f"There is an error in {label(step.cell)}. The rest of that cell was run."
            yield Repair(note, partial(_statement_by_statement, step))


def _statement_by_statement(whole: Step, script: Script) -> Script:
    parts = [Step(ast.unparse(node), whole.cell) for node in names.statements(whole.source)]
    return tuple(part for step in script for part in (parts if step == whole else [step]))


def of_lines(
    script: Script, template: Template, files: Collection[str], readable: Sequence[str]
) -> Iterator[Repair]:
    """Yields the repairs of single lines. ``files`` will be beside the notebook as it runs."""

    def nearby(found: re.Match[str]) -> str:
        path = re.sub(r"\\+", "/", found["path"])
        matching = [name for name in files if path[1:].endswith(f"/{name}")]
        is_given = any(found["path"] in part.text for part in template.parts)
        if is_given or not matching or path.startswith(tuple(readable)):
            return found[0]
        return found["before"] + repr(max(matching, key=len))

    changes: dict[str, Callable[[str], str]] = {
        "A path from another computer was changed to the file here.": partial(
            _FAR_PATH.sub, nearby, count=_MOST_PATHS
        ),
        "A line that resets the notebook, or makes warnings errors, was left out.": partial(
            _SPOILS_LATER_CELLS.sub, r"\1pass"
        ),
    }
    for note, change in changes.items():
        if _reworded(change, script) != script:
            yield Repair(note, partial(_reworded, change))


def _reworded(change: Callable[[str], str], script: Script) -> Script:
    return tuple(s if s.given else replace(s, source=change(s.source)) for s in script)
