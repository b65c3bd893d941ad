"""The notebooks in ``autograded/``, which the formgrader and the feedback show."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from firstfit.checks import messages
from firstfit.grading.assignment import Template
from firstfit.grading.intake.cells import Cell, handed_out
from firstfit.grading.results import FAILED, Mark
from firstfit.grading.scoring.marking import Marked
from firstfit.notebook import sanitise

MOST_OUTPUT_BYTES = 32 << 20
Outputs = dict[Cell | None, list[sanitise.Output]]


def notebook(template: Template, cells: Sequence[Cell], marked: Marked | None = None) -> bytes:
    """Returns the student's cells as a notebook that is safe to open, with any outputs and verdicts."""
    outputs = _outputs(marked) if marked else {}
    marks = {mark.grade_id: mark for mark in marked.marks} if marked else {}
    stored, count = [], 0
    for index, cell in enumerate(cells):
        given = cell.part.released if cell.part else {"metadata": {}}
        kind = cell.part.kind if cell.part and cell.role != "free" else cell.kind
        each: dict[str, Any] = {"cell_type": kind, "id": f"cell-{index}", "source": cell.text}
        if kind == "code":
            count += 1
            shown = outputs.get(cell, [])
            if marked and cell.part and cell.role == "test":
                name = cell.part.name
                shown = _with_verdicts(shown, marks[name], marked.hidden_lines.get(name, 0))
            numbered = {"execution_count": count}
            each |= numbered | {
                "outputs": [o | numbered if "execution_count" in o else o for o in shown]
            }
        else:
            if cell.text != given.get("source"):
                each["source"] = sanitise.markdown(cell.text)
            if pictures := given.get("attachments", {}) | sanitise.attachments(cell.attachments):
                each["attachments"] = pictures
        lines = each["source"].splitlines(keepends=True)
        stored.append(each | {"source": lines, "metadata": given["metadata"]})
    metadata = {"language_info": {"name": "python"}} | template.metadata
    whole = {"cells": stored, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, ensure_ascii=False).encode(errors="replace")


def stand_in(template: Template, cause: str) -> bytes:
    """Returns the blank assignment under a notice, for marking by hand what cannot be graded."""
    notice = Cell("markdown", f"**This is the blank assignment, not the student's work.** {cause}")
    return notebook(template, [notice, *map(handed_out, template.parts)])


def _outputs(marked: Marked) -> Outputs:
    outputs: Outputs = defaultdict(list)
    room = MOST_OUTPUT_BYTES
    for step, ran in marked.display.executions:
        room -= len(json.dumps(ran.outputs))
        if room > 0 or not ran.outputs:
            outputs[step.cell] += sanitise.outputs(ran.outputs)
        else:
            outputs[step.cell].append(sanitise.printed("[The notebook's output was cut short.]\n"))
        if ran.stopped and not step.test:
            outputs[step.cell].append(
                sanitise.error("Stopped", [f"This cell {ran.stopped.reason}."])
            )
    return outputs


def _with_verdicts(shown: list[sanitise.Output], mark: Mark, line: int) -> list[sanitise.Output]:
    """Returns a test's outputs and verdicts, in a form from which nbgrader reads the same mark."""
    kept = []
    for output in shown:
        if output["output_type"] == "stream":
            kept.append(output | {"name": "stdout"})
        elif output["output_type"] != "error":
            kept += sanitise.outputs([output | {"output_type": "display_data"}])
        elif not mark.points:
            kept.append(output)
    for verdict in mark.verdicts:
        text = messages.as_text(verdict)
        if verdict.passed:
            kept.append(sanitise.printed(text + "\n"))
            continue
        if mark.points or verdict.kind == "partial":
            # nbgrader takes the first result as the mark, and reads no further.
            score = {"output_type": "execute_result", "data": {"text/plain": str(mark.points)}}
            kept += sanitise.outputs([score])
        if verdict.kind != "partial":
            place = [f"  Line {line} of the cell in source/."] if verdict.hidden and line else []
            kept.append(sanitise.error(FAILED, text.splitlines() + place))
    return kept
