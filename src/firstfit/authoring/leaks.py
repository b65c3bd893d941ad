"""Faults in an assignment that would let its solutions or hidden tests into its release."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from firstfit.gate.naming import is_named
from firstfit.gate.secrets import Markers, Secrets, answer_names, functions_in, label, regions
from firstfit.notebook import ipynb

_NEAR_MARKERS = ("START SOLUTION", "SOLUTION BEGIN", "SOLUTION END", "HIDDEN TESTS")


def in_source(source: ipynb.Notebook, markers: Markers) -> Iterator[str]:
    """Yields each cell that nbgrader would reject, or whose markers it would miss or misread."""
    seen = set()
    for index, cell in enumerate(source["cells"]):
        metadata = ipynb.grading(cell)
        if any(metadata.get(role) for role in ("grade", "solution", "locked", "task")):
            if not metadata.get("grade_id") or metadata["grade_id"] in seen:
                yield f"{label(cell, index)} needs an ID that no other cell has"
            elif metadata.get("grade") and "points" not in metadata:
                yield f"{label(cell, index)} has no points"
            seen.add(metadata.get("grade_id"))
        if fault := _marker_fault(cell, markers):
            yield f"{label(cell, index)} {fault}"


def _marker_fault(cell: ipynb.Cell, markers: Markers) -> str:
    found = []
    for line in cell["source"].splitlines():
        if exact := [marker for pair in markers for marker in pair if marker in line]:
            found += exact
        elif _looks_like_marker(line, cell["cell_type"] == "code", markers):
            return f"has a mistyped marker: {line.strip()!r}"
    if found[1::2] != [dict(markers).get(marker) for marker in found[::2]]:
        return f"has markers that do not pair up: {', '.join(found)}"
    if markers.solution[0] in found and not ipynb.is_answer(cell):
        return "has a solution but is not marked as an answer cell"
    if markers.hidden[0] in found and not ipynb.is_test(cell):
        return "has hidden tests but is not marked as a test cell"
    if any(not region.strip() for region in regions(cell["source"], markers.solution)):
        return "has nothing between its solution markers, so its solution is outside them"
    return ""


def _looks_like_marker(line: str, in_code: bool, markers: Markers) -> bool:
    """nbgrader's usual markers count as mistyped in a course that has chosen others."""
    words = _words(line)
    if not words or not (line.lstrip().startswith(("#", "=")) or words.isupper()):
        return False
    known = [_words(marker).upper() for pair in {*markers, *Markers()} for marker in pair]
    if not in_code and not words.isupper():  # A heading such as "The solution" is prose.
        return bool(get_close_matches(words.upper(), known, 1, 0.9))
    return bool(get_close_matches(words.upper(), [*known, *_NEAR_MARKERS], 1, 0.82))


def _words(line: str) -> str:
    return " ".join(re.findall(r"[A-Za-z]+", line))


def in_release(released: ipynb.Notebook, secrets: Secrets) -> Iterator[str]:
    """Yields each cell of the released notebook that gives something away."""
    names = answer_names(released)
    for index, cell in enumerate(released["cells"]):
        text, where = cell["source"], label(cell, index)
        if found := secrets.in_text(text.encode(errors="replace")):
            yield f"{where} {found}"
        if "check_hidden(" in text:
            yield f"{where} calls check_hidden outside the markers of hidden tests"
        for name in functions_in(text) if cell["cell_type"] != "markdown" else ():
            if name in names and name != ipynb.grading(cell).get("grade_id"):
                yield f"{where} defines {name} outside its answer cell"
        for name in cell.get("attachments", {}):
            if f"attachment:{name}" not in text:
                yield f"{where} has an attachment, {name}, that its released text does not show"


def in_companions(
    unit: str, files: Mapping[str, bytes], released: ipynb.Notebook, secrets: Secrets
) -> Iterator[str]:
    """Yields each file beside the notebook that the release does not use, or that holds a secret."""
    text = "\n".join(cell["source"] for cell in released["cells"])
    for name, content in files.items():
        if name.endswith(".ipynb") or not is_named(f"{unit}/{name}", text):
            yield f"{name} is a stray file: the released notebook does not use it. Move it elsewhere"
        elif found := secrets.in_file(content):
            yield f"{name} {found}"
