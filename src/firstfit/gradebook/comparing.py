"""Whether another of a student's attempts could earn more than the one that was graded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from firstfit.gradebook.lateness import Lateness, Penalties
from firstfit.gradebook.records import Basis
from firstfit.gradebook.scores import Score


@dataclass(frozen=True)
class Rival:
    """An attempt in ``attempts/``, set against the one in ``submitted/``. Marks are after penalties."""

    name: str
    """The name of its folder."""
    lateness: Lateness
    """How late it was."""
    lowest: float
    """Its mark if all that is still unknown goes against it."""
    highest: float
    """Its mark if all that is still unknown goes in its favour."""
    may_be_better: bool
    """Whether it could earn more than the attempt that was graded."""
    is_better: bool
    """Whether it is certain to earn more."""


@dataclass(frozen=True)
class Graded:
    """The attempt in ``submitted/``."""

    student: str
    """Whose it is."""
    scores: Mapping[str, Score]
    """Its marks, by cell."""
    bases: Mapping[str, Basis]
    """What they were given for."""
    lateness: Lateness
    """How late it was."""


def compare(
    penalties: Penalties, graded: Graded, name: str, bases: Mapping[str, Basis], lateness: Lateness
) -> Rival:
    """Returns how the attempt with these ``bases`` stands against the one that was graded.

    An answer that is the same in both earns the same in both, even if it was marked by hand or
    is not marked yet. Any other unmarked answer may earn nothing, or all its points.
    """
    ours: dict[str, Sequence[float]] = {}
    theirs: dict[str, Sequence[float]] = {}
    for question in penalties.questions:
        key, unknown = question.key, (0, question.points)
        mark, own, other = graded.scores[key].points, graded.bases.get(key), bases[key]
        if own and (own.answers, own.auto) == (other.answers, other.auto):
            ours[key] = theirs[key] = (mark or 0, mark or 0)
        else:
            ours[key] = unknown if mark is None else (mark, mark)
            theirs[key] = unknown if other.auto is None else (other.auto, other.auto)

    def bounds(marks: Mapping[str, Sequence[float]], late: Lateness) -> list[float]:
        return [
            penalties.after_penalty(graded.student, seconds, {k: v[end] for k, v in marks.items()})
            for end, seconds in enumerate((late.most, late.least))
        ]

    (our_lowest, our_highest), (lowest, highest) = (
        bounds(ours, graded.lateness),
        bounds(theirs, lateness),
    )
    return Rival(name, lateness, lowest, highest, highest > our_lowest, lowest > our_highest)
