"""Finding solutions and hidden tests in what is about to reach students."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from firstfit import course
from firstfit.notebook import ipynb

SOLUTION = ("BEGIN SOLUTION", "END SOLUTION")
HIDDEN = ("BEGIN HIDDEN TESTS", "END HIDDEN TESTS")
_MARKERS = (*SOLUTION, *HIDDEN, "BEGIN MARK SCHEME", "END MARK SCHEME")
_NEAR_MARKERS = (*_MARKERS, "START SOLUTION", "SOLUTION BEGIN", "SOLUTION END", "HIDDEN TESTS")
# Shorter code, such as `return m * x + c`, turns up by chance.
_SHORTEST_SECRET = 30


def label(cell: ipynb.Cell, index: int) -> str:
    grade_id = ipynb.grading(cell).get("grade_id")
    return f"cell {index + 1} ({grade_id})" if grade_id else f"cell {index + 1}"


def regions(source: str, markers: tuple[str, str]) -> list[str]:
    begin, end = markers
    return re.findall(rf"{begin}[^\n]*\n(.*?)^[^\n]*{end}", source, re.DOTALL | re.MULTILINE)


def in_markers(source: ipynb.Notebook) -> Iterator[str]:
    """Markers that nbgrader would miss or misread, leaving their region in the release."""
    for index, cell in enumerate(source["cells"]):
        if fault := _marker_fault(cell):
            yield f"{label(cell, index)} {fault}"


def _marker_fault(cell: ipynb.Cell) -> str:
    found = []
    for line in cell["source"].splitlines():
        if exact := [marker for marker in _MARKERS if marker in line]:
            found += exact
        elif _looks_like_marker(line, cell["cell_type"] == "code"):
            return f"has a mistyped marker: {line.strip()!r}"
    if found[1::2] != [marker.replace("BEGIN", "END") for marker in found[::2]] or any(
        marker.startswith("END") for marker in found[::2]
    ):
        return f"has markers that do not pair up: {', '.join(found)}"
    if SOLUTION[0] in found and not ipynb.is_answer(cell):
        return "has a solution but is not marked as an answer cell"
    if HIDDEN[0] in found and not ipynb.is_test(cell):
        return "has hidden tests but is not marked as a test cell"
    if any(not region.strip() for region in regions(cell["source"], SOLUTION)):
        return "has nothing between its solution markers, so its solution is outside them"
    return ""


def _looks_like_marker(line: str, in_code: bool) -> bool:
    words = " ".join(re.findall(r"[A-Za-z]+", line))
    if not (line.lstrip().startswith(("#", "=")) or words.isupper()):
        return False
    if not in_code and not words.isupper():  # A heading such as "The solution" is prose.
        return bool(get_close_matches(words.upper(), _MARKERS, 1, 0.9))
    return bool(get_close_matches(words.upper(), _NEAR_MARKERS, 1, 0.82))


def secrets(source: ipynb.Notebook) -> dict[str, str]:
    """Each solution and hidden test with its spacing removed, and what to call it."""
    found: dict[str, str] = {}
    for index, cell in enumerate(source["cells"]):
        text = cell["source"]
        solutions = regions(text, SOLUTION) or [text] * ipynb.is_answer(cell)
        for kind, parts in (("solution", solutions), ("hidden tests", regions(text, HIDDEN))):
            found |= {_squeezed(part): f"the {kind} of {label(cell, index)}" for part in parts}
    return {text: name for text, name in found.items() if len(text) >= _SHORTEST_SECRET}


def secret_in(text: str, known: dict[str, str]) -> str:
    squeezed = _squeezed(text)
    return next((name for secret, name in known.items() if secret in squeezed), "")


def _squeezed(text: str) -> str:
    return re.sub(r"[\s#]+", "", text)


def in_release(source: ipynb.Notebook, released: ipynb.Notebook) -> Iterator[str]:
    known = secrets(source)
    names = answer_names(source)
    for index, cell in enumerate(released["cells"]):
        text, where = cell["source"], label(cell, index)
        if secret := secret_in(text, known):
            yield f"{where} repeats {secret}"
        if "check_hidden(" in text:
            yield f"{where} calls check_hidden outside the {HIDDEN[0]} markers"
        for name in names:
            if name != ipynb.grading(cell).get("grade_id") and _defines(cell, name):
                yield f"{where} defines {name} outside its answer cell"
        for name in cell.get("attachments", {}):
            if f"attachment:{name}" not in text:
                yield f"{where} has an attachment, {name}, that its released text does not show"


def in_lecture(lecture: ipynb.Notebook, names: list[str], known: dict[str, str]) -> Iterator[str]:
    for index, cell in enumerate(lecture["cells"]):
        text, where = cell["source"], label(cell, index)
        if any(marker in text for marker in _MARKERS) or "check_hidden(" in text:
            yield f"{where} holds a solution or hidden test"
        if secret := secret_in(text, known):
            yield f"{where} repeats {secret}"
        yield from (
            f"{where} defines the exercise {name}" for name in names if _defines(cell, name)
        )


def answer_names(source: ipynb.Notebook) -> list[str]:
    return [str(ipynb.grading(c).get("grade_id")) for c in source["cells"] if ipynb.is_answer(c)]


def _defines(cell: ipynb.Cell, name: str) -> bool:
    pattern = rf"^\s*def {re.escape(name)}\("
    return cell["cell_type"] != "markdown" and bool(
        re.search(pattern, cell["source"], re.MULTILINE)
    )


def companions(folder: Path) -> list[Path]:
    """The files beside an assignment's notebook, all of which nbgrader would release."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and path != folder / f"{folder.name}.ipynb"
        and not course.is_clutter(path.relative_to(folder))
    ]


def is_named(name: str, text: str) -> bool:
    """Whether the text gives this file's whole name, or quotes its folder or a pattern in it."""
    *folders, file = map(re.escape, name.split("/"))
    whole = rf"""|["']{"/".join(folders)}(/?["']|/[*{{])""" if folders else ""
    return bool(re.search(rf"(?<![\w.-]){file}(?![\w-]|\.\w){whole}", text))


def in_folder(folder: Path, source: ipynb.Notebook, released: ipynb.Notebook) -> Iterator[str]:
    """A file may go out only if the released notebook names or imports it, and it holds no secret."""
    text = "\n".join(cell["source"] for cell in released["cells"])
    for path in companions(folder):
        name = path.relative_to(folder).as_posix()
        imported = path.suffix == ".py" and re.search(
            rf"(import|from) {re.escape(path.stem)}\b", text
        )
        if path.suffix == ".ipynb" or not (is_named(name, text) or imported):
            yield f"{name} is a stray file: the released notebook does not use it. Move it elsewhere"
        elif secret := secret_in(path.read_text("utf-8", "replace"), secrets(source)):
            yield f"{name} holds {secret}"
