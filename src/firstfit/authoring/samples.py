"""The sample answers in ``samples/UNIT.py``, which never go to students.

Each starts at a line ``# %% NAME right``, ``# %% NAME wrong`` or ``# %% NAME equivalent: REASON``.
``docs/authoring.md`` describes them, and the hint that a wrong answer may have.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from firstfit import course
from firstfit.errors import CourseError
from firstfit.notebook import names

AS_ABOVE = "as above"
_HEADER = re.compile(r"^# %% (\w+) (right|wrong|equivalent)(?:: *(.*))?\n", re.MULTILINE)
_HINT = re.compile(r"\s*# *hint:(.*\n(?:#(?! *see:).*\n)*)(?:# *see:(.*)\n)?", re.IGNORECASE)
_STRAY = re.compile(r"^(# *%%.*\n)?# *(hint|see):.*", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Sample:
    name: str
    """The exercise that it answers."""
    kind: str
    """``right``, ``wrong`` or ``equivalent``."""
    note: str
    """Words that a wrong answer's message must hold, or the reason why mutants are equivalent."""
    source: str
    """It can stand as the whole of the answer cell."""
    line: int = 0
    """Where it starts in its file."""
    hint: str = ""
    """What to tell a student whose answer gives the same values as this wrong one."""
    see: str = ""
    """The lecture section that goes with the hint."""


def read_samples(root: Path, unit: str) -> list[Sample]:
    """Returns the unit's samples in order. One that has a ``OneOf`` comes once for each choice."""
    path = course.samples(root, unit)
    text = path.read_text("utf-8-sig") + "\n" if path.exists() else ""
    headers = list(_HEADER.finditer(text))
    if stray := _STRAY.search(text[: headers[0].start()] if headers else text):
        raise CourseError(f"samples/{unit}.py has a mistyped or misplaced line: {stray[0]!r}.")
    samples: list[Sample] = []
    for header, end in zip(headers, [*(each.start() for each in headers[1:]), len(text)]):
        line = text.count("\n", 0, header.start()) + 1
        sample = Sample(header[1], header[2], header[3] or "", text[header.end() : end], line)
        try:
            sample = _with_hint(sample, samples[-1] if samples else None)
        except ValueError as error:
            raise CourseError(f"{place(unit, sample)} {error}.") from None
        samples += (replace(sample, source=each) for each in _choices(sample.source.strip() + "\n"))
    return samples


def place(unit: str, sample: Sample) -> str:
    """Returns what a message calls this sample."""
    return f"The answer at line {sample.line} of samples/{unit}.py"


def _with_hint(sample: Sample, above: Sample | None) -> Sample:
    """Returns the sample with its hint taken out of its source, or raises ``ValueError``."""
    found = _HINT.match(sample.source)
    source = sample.source[found.end() :] if found else sample.source
    if stray := _STRAY.search(source):
        raise ValueError(f"has a mistyped or misplaced line: {stray[0]!r}")
    if not found:
        return sample
    hint, see = " ".join(found[1].replace("\n#", " ").split()), (found[2] or "").strip()
    if sample.kind != "wrong" or not hint:
        raise ValueError("has a hint that is empty, or that is not on a wrong answer")
    if hint.lower().rstrip(".") == AS_ABOVE:
        if not above or not above.hint or above.name != sample.name:
            raise ValueError(f"follows no hint for {sample.name}, so it cannot say {AS_ABOVE!r}")
        hint, see = above.hint, see or above.see
    return replace(sample, note=sample.note or hint, source=source, hint=hint, see=see)


def _choices(source: str) -> Iterator[str]:
    """Yields the source with each option in place of a line's ``NAME = OneOf(...)``."""
    for node in names.statements(source) if "OneOf(" in source else ():
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("OneOf"), options)):
                lines, span = source.split("\n"), names.lines_of(node)
                for option in options:
                    chosen = f"{name} = {ast.unparse(option)}"
                    yield from _choices(
                        "\n".join([*lines[: span.start], chosen, *lines[span.stop :]])
                    )
                return
    yield source
