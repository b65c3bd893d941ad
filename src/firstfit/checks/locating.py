"""Telling a student where to look, when their answer fails in a way that nobody listed."""

import os
from dataclasses import replace
from functools import partial
from typing import Any

from firstfit.checks import apart
from firstfit.checks.model import Check, Verdict
from firstfit.checks.probing import probes_of
from firstfit.slips.certainty import sure_line
from firstfit.slips.harmless import Harmless, harmless_copy
from firstfit.slips.trials import Trials, silence

SECONDS = 0.8
"""The search is ended after this long, so that the whole check stays within a second."""
_SEARCHED = ("value", "mistake", "shape", "no-return", "error", "changed")


def is_worth_a_search(check: Check, verdict: Verdict) -> bool:
    """Returns whether a student is waiting for this verdict, and no listed mistake explains it."""
    if check.hidden or os.environ.get("NBGRADER_EXECUTION") == "autograde":
        return False
    is_listed = any(mistake.hint in verdict.mistakes for mistake in check.mistakes)
    return verdict.kind in _SEARCHED and not is_listed


def where_to_look(check: Check, notebook: dict[str, Any]) -> str:
    """Returns sentences that name the line and the kind of slip, or nothing unless that is sure."""
    if not (copy := harmless_copy(check.name, notebook)):
        return ""
    return apart.text_from(partial(_search, replace(check, mistakes=()), copy), SECONDS)


def _search(check: Check, copy: Harmless) -> str:
    probes = probes_of(check, copy.namespace)
    trials = Trials(copy.namespace, copy.data, probes, SECONDS)
    with silence():
        suspect = sure_line("\n".join(copy.lines), trials)
    if not suspect:
        return ""
    cell, number = copy.places[suspect.line - 1]
    # A function from another cell may have been provided, or may have passed its own check.
    if cell != copy.places[0][0]:
        return ""
    kinds = " Or: ".join(kind.sentence for kind in suspect.kinds[:2])
    return f"Look at line {number} of your cell: `{copy.lines[suspect.line - 1].strip()[:200]}`\n{kinds}"
