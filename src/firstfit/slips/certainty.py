"""Naming a line from a handful of cases, which many a wrong edit can fit by luck."""

import ast
from dataclasses import dataclass

from firstfit.slips.edits import Code, Edit, apply, parse
from firstfit.slips.kinds import Kind
from firstfit.slips.own import own_edits
from firstfit.slips.trials import PASSED, Spent, Trials


@dataclass(frozen=True)
class Suspect:
    line: int
    """The line, counted from 1."""
    kinds: tuple[Kind, ...]
    """The kinds of edit there that pass, the likeliest first."""


def sure_line(text: str, trials: Trials) -> Suspect | None:
    """Returns the one line at which a single edit passes every test.

    It returns None if there is no such line, if there are two, or if not every edit could be tried.
    """
    try:
        return _only_line(text, trials)
    except Spent:
        return None


def _only_line(text: str, trials: Trials) -> Suspect | None:
    trials.allow_for(text)
    code, scores = parse(text), trials.scores(text)
    if not code or not scores or min(scores) == PASSED:
        return None
    wanted = [(test, PASSED) for test in sorted(range(len(scores)), key=scores.__getitem__)]
    reached, known = trials.reached(text, wanted[0][0])
    lines: dict[int, list[Edit]] = {}
    for edit in own_edits(code, known, reached):
        if trials.scores(apply(text, [edit]), wanted):
            lines.setdefault(edit.line, []).append(edit)
            if len(lines) > 1:
                return None
    if not lines:
        return None
    ((line, edits),) = lines.items()
    if all(_abandons_a_variable(code, edit) for edit in edits):
        return None
    return Suspect(line, tuple(dict.fromkeys(edit.kind for edit in edits)))


def _abandons_a_variable(code: Code, edit: Edit) -> bool:
    """Returns whether the edit passes by no longer reading a value, which another line got wrong."""
    if not (edited := parse(apply(code.text, [edit]))):
        return False
    return bool((_named(code, ast.Load) - _named(edited, ast.Load)) & _named(code, ast.Store))


def _named(code: Code, use: type) -> set[str]:
    names = (node for node in ast.walk(code.tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}
