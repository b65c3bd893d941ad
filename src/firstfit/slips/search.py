"""The search for the smallest change that passes every test.

It tries single edits first. Each one that brings a failing test nearer to passing is a version from
which to search again, and the most promising version is always taken next. Last come
pairs of edits that do not help singly.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from firstfit.slips import syntax
from firstfit.slips.borrowing import Loan
from firstfit.slips.edits import Code, Edit, apply, distance, hunks, line_before, overlap, parse
from firstfit.slips.kinds import Kind
from firstfit.slips.outlines import Outline, outlines
from firstfit.slips.own import is_reached, own_edits
from firstfit.slips.rewrites import FEW_LINES, cuts_off_code, is_rewrite
from firstfit.slips.trials import PASSED, Spent, Trials

WORK = 4_000_000
"""What one search may cost, in steps."""
_WORK_TO_IMPROVE = 1_000_000
"""What it may spend after its first success, to look for a smaller one."""
_WORK_ON_PAIRS = 1_000_000
"""What it may then spend on pairs of the ``_SMALL`` kinds of edit."""
_SMALL = {Kind.COMPARISON, Kind.OPERATOR, Kind.AXIS, Kind.FUNCTION, Kind.CONSTANT, Kind.BOUND}
_SMALL |= {Kind.BRACKETS, Kind.ORDER, Kind.INDENTATION, Kind.RETURN}
_LOANS, _WHOLE_LOANS = 40, 16
_BETTER = 1e-6
_COST_OF_A_LINE = 0.04


@dataclass(frozen=True)
class Version:
    """The student's cell after some edits."""

    text: str
    """The whole cell."""
    scores: list[float]
    """Its score in each test."""
    slips: tuple[tuple[int, Kind], ...] = ()
    """For each edit, its line in the student's own cell and its kind."""
    size: int = 0
    """How many lines differ from the student's own cell."""
    is_borrowed: bool = False
    """Whether any of the edits came from a right answer."""

    @property
    def failing(self) -> list[int]:
        return [test for test, score in enumerate(self.scores) if score < PASSED]


def search(
    text: str, trials: Trials, right: Sequence[Outline] = (), solution: str = ""
) -> list[Version]:
    """Returns the passing versions that were found, the smallest change first.

    ``right`` has parts of right answers to borrow from, and a ``solution`` shows how many steps the
    tests may need. A cell that passes as it is gives nothing.
    """
    searching = _Search(text, trials, right)
    with suppress(Spent):
        if solution:
            trials.allow_for(solution)
        searching.run()
    return searching.found[::-1]


class _Search:
    def __init__(self, text: str, trials: Trials, right: Sequence[Outline]) -> None:
        self._text, self._trials, self._right = text, trials, right
        self._waiting: list[tuple[float, int, Version]] = []
        self._tried, self._order, self._most_work = {text}, count(), WORK
        self._kept: set[tuple[object, ...]] = set()
        self.found: list[Version] = []
        """Each is smaller than the one before."""

    def run(self) -> None:
        trials = self._trials
        trials.allow_for(self._text)
        if (scores := trials.scores(self._text)) is None:
            scores = [0.0] * trials.tests
        if (first := Version(self._text, scores)).failing:
            with suppress(Spent):
                self._climb(first)
            self._most_work = trials.work + _WORK_ON_PAIRS
            self._try_pairs(first)

    def _climb(self, first: Version) -> None:
        self._expand(first)
        while self._waiting:
            if (version := heapq.heappop(self._waiting)[-1]).size < self._size_to_beat:
                self._expand(version)

    def _try_pairs(self, first: Version) -> None:
        """Try two small edits at once. In arithmetic, neither may help without the other."""
        if self._size_to_beat <= 2 or not (code := parse(first.text)):
            return
        reached, known = self._trials.reached(first.text, first.failing[0])
        edits = [edit for edit in own_edits(code, known, reached) if edit.kind in _SMALL]
        wanted = [(test, PASSED) for test in first.failing]
        for pair in ([one, other] for at, other in enumerate(edits) for one in edits[:at]):
            if self._size_to_beat <= 2:
                return
            if not overlap(*pair) and (scores := self._scores(apply(first.text, pair), wanted)):
                self._keep(first, pair, scores, is_borrowed=False)

    @property
    def _size_to_beat(self) -> float:
        return self.found[-1].size if self.found else float("inf")

    def _expand(self, version: Version) -> None:
        if not (code := parse(version.text)):
            self._try_each(version, syntax.edits_of(version.text))
            return
        reached, known = self._trials.reached(version.text, version.failing[0])
        edits = own_edits(code, known, reached)
        if version.size + 1 >= self._size_to_beat:  # Only a line that has changed already is free.
            own = set(self._text.split("\n"))
            edits = [edit for edit in edits if code.lines[edit.line - 1] not in own]
        self._try_each(version, edits)
        if version.size + 1 >= self._size_to_beat:
            return
        loans = [loan.edits() for loan in self._loans(code, reached)]
        self._try_each(version, (edit for loan in loans for edit in loan), is_borrowed=True)
        for loan in loans[:_WHOLE_LOANS]:
            if version.size + 2 < self._size_to_beat:
                self._try_together(version, loan)

    def _loans(self, code: Code, reached: set[int]) -> list[Loan]:
        """Returns the right answers' parts that are nearest to the parts that the test reached."""
        loans = [
            Loan(code, own, right)
            for own in outlines(code, keep_nodes=True)
            if any(line.node and is_reached(line.node, reached) for line in own.lines)
            for right in self._right
            if right.name == own.name
        ]
        self._trials.work += len(loans) * len(code.text)
        return sorted(loans, key=lambda loan: loan.cost)[:_LOANS]

    def _try_each(self, version: Version, edits: Iterable[Edit], is_borrowed: bool = False) -> None:
        test = version.failing[0]
        wanted = [(test, min(PASSED, version.scores[test] + _BETTER))]
        for edit in edits:
            if self._size_to_beat <= max(version.size, 1):
                return
            if (text := apply(version.text, [edit])) not in self._tried:
                self._tried.add(text)
                if scores := self._scores(text, wanted):
                    self._keep(version, [edit], scores, is_borrowed)

    def _try_together(self, version: Version, edits: list[Edit]) -> None:
        """Make all of the edits, and then take back each one that the tests do not need."""
        if (text := apply(version.text, edits)) in self._tried:
            return
        self._tried.add(text)
        if not (scores := self._scores(text, [(version.failing[0], PASSED)])):
            return
        tests = sorted(range(len(scores)), key=lambda test: version.scores[test])
        wanted = [(test, PASSED) for test in tests if scores[test] == PASSED]
        for width in (1, 2, 1):
            for first in sorted(edits, key=_length, reverse=True):
                if first in edits and len(edits) > width:
                    at = edits.index(first)
                    fewer = edits[:at] + edits[at + width :]
                    if same := self._scores(apply(version.text, fewer), wanted):
                        edits, scores = fewer, same
        self._keep(version, edits, scores, is_borrowed=True)

    def _scores(self, text: str, wanted: Sequence[tuple[int, float]]) -> list[float] | None:
        if self._trials.work > self._most_work:
            raise Spent
        return self._trials.scores(text, wanted)

    def _keep(
        self, parent: Version, edits: list[Edit], scores: list[float], is_borrowed: bool
    ) -> None:
        """Keep the version that the edits give: as a success, or as a place to search from."""
        if sum(scores) <= sum(parent.scores):
            return
        text = apply(parent.text, edits)
        if min(scores) == PASSED and distance(self._text, text) > 1:
            text = self._trimmed(text)
        if (size := distance(self._text, text)) >= self._size_to_beat:
            return
        slips = ((line_before(self._text, parent.text, e.line), e.kind) for e in edits)
        is_borrowed |= parent.is_borrowed
        version = Version(text, scores, (*parent.slips, *slips), size, is_borrowed)
        if version.failing:
            # Versions that score alike are often alike, so the later ones wait for longer.
            is_repeat = (key := (size, *scores)) in self._kept
            self._kept.add(key)
            promise = sum(scores) / len(scores) - _COST_OF_A_LINE * (size + (3 if is_repeat else 0))
            heapq.heappush(self._waiting, (-promise, next(self._order), version))
        elif not self._is_rewrite(version):
            self.found.append(version)
            if size <= FEW_LINES:
                self._most_work = min(self._most_work, self._trials.work + _WORK_TO_IMPROVE)

    def _passes(self, text: str) -> bool:
        return bool(self._trials.scores(text, [(t, PASSED) for t in range(self._trials.tests)]))

    def _trimmed(self, text: str) -> str:
        """Returns the passing cell with each line put back that did not need to change."""
        for other in _nearer(self._text, text):
            if distance(self._text, other) < distance(self._text, text) and self._passes(other):
                return self._trimmed(other)
        return text

    def _is_rewrite(self, version: Version) -> bool:
        if cuts_off_code(self._text, version.text):
            return True
        if not version.is_borrowed and len(version.slips) <= 2:
            return False
        return is_rewrite(self._text, version.text, self._passes)


def _nearer(before: str, after: str) -> Iterator[str]:
    """Yields ``after`` with a run of lines, or one line, as it was, or with a new line left out."""
    old, new = before.split("\n"), after.split("\n")
    for was, now in hunks(before, after):
        yield "\n".join(new[: now.start] + old[was.start : was.stop] + new[now.stop :])
        for at in now:
            for put_back in ([], *([old[each]] for each in was)):
                yield "\n".join(new[:at] + put_back + new[at + 1 :])


def _length(edit: Edit) -> int:
    return sum(end - start + len(new) for start, end, new in edit.splices)
