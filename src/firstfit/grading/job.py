"""Grading one submission: a function from its files to marks and notebooks, with no database."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from firstfit.grading.assignment import Assignment, Template
from firstfit.grading.intake.choosing import Choice, choose, is_notebook
from firstfit.grading.intake.matching import Piece
from firstfit.grading.marking import Marking
from firstfit.grading.repair import repair
from firstfit.grading.results import Mark
from firstfit.grading.rewording import reword
from firstfit.grading.sandbox.host.sandbox import Sandbox
from firstfit.grading.sandbox.session import Session
from firstfit.notebook import ipynb, sanitise

_NOT_HERE = {
    "PermissionError": "tried something that confinement refuses",
    "ModuleNotFoundError": "imports a module that is not installed here",
}


@dataclass
class Graded:
    """``files`` are all that belongs in ``autograded/``. The other fields are as in ``Result``."""

    files: dict[str, bytes | Path] = field(default_factory=dict)
    marks: list[Mark] = field(default_factory=list)
    answers: dict[str, dict[str, str]] = field(default_factory=dict)
    causes: list[str] = field(default_factory=list)
    repairs: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def grade_files(
    assignment: Assignment, files: Mapping[str, bytes], nursery: Sandbox | None = None
) -> Graded:
    """The first two arguments and the result can be pickled. With no nursery, one is started."""
    if nursery is None:
        with Sandbox() as own:
            own.warm(assignment.limits, assignment.modules)
            return grade_files(assignment, files, own)
    choices = choose(files, assignment.templates)
    if not any(choice.name for choice in choices):
        held = ", ".join(sorted(files)[:5]) or "nothing"
        cause = f"No notebook of this assignment was handed in. The folder holds {held}."
        return unreadable(assignment, cause)
    graded = Graded(files=_other_files(files, choices) | assignment.files)
    for template, choice in zip(assignment.templates, choices):
        if choice.fault:
            graded.causes.append(choice.fault)
            graded.files[f"{template.name}.ipynb"] = _stand_in(template, choice.fault)
        else:
            _grade_notebook(assignment, template, choice, nursery, graded)
    return graded


def unreadable(assignment: Assignment, cause: str) -> Graded:
    """No marks, but notebooks that the formgrader can open for marking by hand."""
    files = {
        f"{template.name}.ipynb": _stand_in(template, cause) for template in assignment.templates
    }
    return Graded(files=dict(files), causes=[cause])


def _grade_notebook(
    assignment: Assignment, template: Template, choice: Choice, nursery: Sandbox, graded: Graded
) -> None:
    proper = f"{template.name}.ipynb"
    familiar = choice.resembles(template)
    reworded = reword(choice.pieces, template, graded.files, assignment.limits.readable)
    pieces, repairs = repair(choice.pieces, template)
    repairs += reworded
    answers = {piece.part.name: piece for piece in pieces if piece.part and piece.role == "answer"}
    graded.answers[template.name] = {name: _digest(piece) for name, piece in answers.items()}
    if not choice.name:
        graded.notices.append(f"{proper} was not handed in, and scores 0.")
        tests = (part for part in template.parts if part.test)
        graded.marks += [Mark(template.name, part.name, 0.0, part.points) for part in tests]
        graded.files[proper] = _stand_in(template, "It was not handed in.")
        return
    if choice.name != proper:
        repairs.insert(0, f"{choice.name} was graded as {proper}.")
    if answers and all(piece.blank for piece in answers.values()):
        graded.notices.append(f"No answer is written in {choice.name}. Is it the right file?")
    elif not familiar:
        graded.notices.append(f"{choice.name} lacks most of the assignment. Is it the right file?")
    files = graded.files | {proper: _notebook(template, pieces)}
    functions = {
        name for part in template.parts if part.role == "answer" for name in part.functions
    }
    marking = Marking(
        assignment, template, pieces, partial(Session, nursery, assignment.limits, files, functions)
    )
    marks = marking.marks(keep_files=template is not assignment.templates[-1])
    graded.marks += marks
    marking.notices += _doubts(marks, pieces)
    where = f"{template.name}: " * (len(assignment.templates) > 1)
    graded.repairs += [where + note for note in dict.fromkeys(repairs + marking.repairs)]
    graded.notices += [where + note for note in dict.fromkeys(marking.notices)]
    graded.files = _beside(graded.files, marking.made_files) | assignment.files
    graded.files[proper] = _notebook(template, pieces)


def _doubts(marks: Sequence[Mark], pieces: Sequence[Piece]) -> list[str]:
    """Where marks may have gone to this machine's set-up, and not to a mistake."""
    failures = [mark.failure.message for mark in marks if mark.failure]
    raised = [output.get("ename", "") for piece in pieces for output in piece.outputs]
    return [
        f"Marks were lost, and the notebook {what}. Look at its feedback."
        for kind, what in _NOT_HERE.items()
        if failures and any(kind in text for text in failures + raised)
    ]


def _other_files(files: Mapping[str, bytes], choices: Sequence[Choice]) -> dict[str, bytes | Path]:
    """Those beside a notebook in a subfolder come up with it."""
    chosen = [choice.name for choice in choices if choice.name]
    inside = f"{PurePosixPath(chosen[0]).parent}/"
    others = {name: data for name, data in files.items() if name not in chosen}
    return _beside({}, {name.removeprefix(inside): data for name, data in others.items()})


def _beside(
    files: Mapping[str, bytes | Path], more: Mapping[str, bytes]
) -> dict[str, bytes | Path]:
    return {**files, **{name: data for name, data in more.items() if not is_notebook(name)}}


def _digest(answer: Piece) -> str:
    return "" if answer.blank else hashlib.sha256(answer.text.encode()).hexdigest()[:16]


def _stand_in(template: Template, cause: str) -> bytes:
    notice = Piece("markdown", f"**This is the blank assignment, not the student's work.** {cause}")
    return _notebook(template, [notice, *(Piece(p.kind, p.text, p) for p in template.parts)])


def _notebook(template: Template, pieces: Sequence[Piece]) -> bytes:
    cells, count = [], 0
    for index, piece in enumerate(pieces):
        given = piece.part.released if piece.part else {"metadata": {}}
        cell = {"cell_type": piece.kind, "id": f"cell-{index}", "metadata": given["metadata"]}
        cell["source"] = piece.text
        if piece.kind == "code":
            count += 1
            numbered = {"execution_count": count}
            outputs = [o | numbered if "execution_count" in o else o for o in piece.outputs]
            cell |= numbered | {"outputs": outputs}
        else:
            if piece.text != given.get("source"):
                cell["source"] = sanitise.markdown(piece.text)
            if pictures := given.get("attachments", {}) | sanitise.attachments(piece.attachments):
                cell["attachments"] = pictures
        cells.append(cell)
    notebook = {"cells": cells, "metadata": template.metadata, "nbformat": 4, "nbformat_minor": 5}
    return ipynb.dumps(notebook).encode(errors="replace")
