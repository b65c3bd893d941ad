"""The right answers to one exercise, from which the search may borrow."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import Indel

from firstfit.slips.edits import parse
from firstfit.slips.outlines import Outline, outlines

MOST_LETTERS = 20_000
"""A longer cell is neither searched nor borrowed from."""
_NEAREST = 60


class Lenders:
    def __init__(self, solution: str, others: Iterable[str]) -> None:
        self.solution = solution
        """The model solution's cell."""
        self._model = _parts(solution)
        self._others: dict[str, dict[tuple[str, ...], Outline]] = defaultdict(dict)
        for part in (part for text in dict.fromkeys(others) for part in _parts(text)):
            self._others[part.name].setdefault(part.shape, part)

    def nearest(self, answer: str) -> list[Outline]:
        """Returns the model solution's parts, and those of the class that are most like the answer's."""
        found = list(self._model)
        for own in _parts(answer) or self._model:
            alike = self._others[own.name]
            best = process.extract(own.shape, list(alike), scorer=Indel.distance, limit=_NEAREST)
            found += [alike[shape] for shape, *_ in best]
        return found


def _parts(text: str) -> list[Outline]:
    try:
        return outlines(code) if len(text) <= MOST_LETTERS and (code := parse(text)) else []
    except (RecursionError, ValueError):  # Python can read code that it cannot write out again.
        return []
