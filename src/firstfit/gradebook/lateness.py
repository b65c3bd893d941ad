"""How late an attempt was, and what that costs. Times are in UTC with no zone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from nbgrader.preprocessors import AssignLatePenalties

from firstfit import times
from firstfit.gradebook.deadlines import Deadline
from firstfit.gradebook.records import Attempt
from firstfit.gradebook.scores import Question
from firstfit.grading.doubts import Cause, Doubt
from firstfit.grading.layout import Layout


@dataclass(frozen=True)
class Lateness:
    """What is known of the time of one attempt."""

    handed_in: datetime | None = None
    """The time of handing in, if it is known exactly."""
    least: float = 0
    """The fewest seconds by which it can have been late."""
    most: float = 0
    """The most seconds by which it can have been late."""
    unclear: Doubt | None = None
    """Why the time is not known exactly."""

    def taken_as(self, seconds: float) -> "Lateness":
        """Returns this lateness once the instructor has decided what it counts as."""
        return replace(self, least=seconds, most=seconds)


@dataclass(frozen=True)
class Penalties:
    """The rules of one unit."""

    layout: Layout
    deadline: Deadline
    questions: Sequence[Question]

    def lateness(
        self, student: str, attempt: Attempt, timestamp: str, stored: datetime | None = None
    ) -> Lateness:
        """Returns the lateness from ``timestamp.txt``, or else from the gradebook or the LMS."""
        due, (earliest, latest) = self.deadline.due_for(student), times.ANY_TIME
        if timestamp:
            earliest, latest = times.read_timestamp(timestamp, self.layout.zone)
            unclear = Doubt(
                Cause.TIME, f"The time in timestamp.txt is unclear: {timestamp[:60]!r}."
            )
        elif stored:
            earliest, latest, unclear = stored, stored, None
        elif attempt.late:
            earliest = (attempt.late_after or self.deadline.due or earliest) + timedelta(seconds=1)
            unclear = Doubt(Cause.LATE_FLAG, f"{attempt.lms} calls it late, but gives no time.")
        elif attempt.undated:
            unclear = Doubt(Cause.TIME, "No time of handing in is known.")
        else:
            return Lateness()
        least, most = (max(0, (t - due).total_seconds()) if due else 0 for t in (earliest, latest))
        if earliest == latest:
            return Lateness(earliest, least, most)
        return Lateness(None, least, most, unclear)

    @property
    def first_penalised(self) -> float:
        """Returns the fewest seconds late that the grace period does not forgive."""
        return (self.deadline.policy.grace if self.deadline.policy else 0) + 1

    def by_notebook(
        self, student: str, seconds: float, marks: Mapping[str, float]
    ) -> dict[str, float]:
        """Returns what each notebook loses, given the marks by cell. None loses more than it has."""
        if not seconds:
            return {}
        earned: dict[str, float] = defaultdict(float)
        for question in self.questions:
            earned[question.notebook] += marks.get(question.key, 0)
        policy, lost = self.deadline.policy, dict[str, float]()
        for notebook, score in earned.items():
            if policy:
                owed = policy.penalty(seconds, self._available) - sum(lost.values())
            else:
                owed = self._plugin.late_submission_penalty(student, score, seconds) or 0
            lost[notebook] = round(max(0, min(owed, score)), 6)
        return lost

    def after_penalty(self, student: str, seconds: float, marks: Mapping[str, float]) -> float:
        """Returns the sum of these marks, less the penalty for being so late."""
        lost = self.by_notebook(student, seconds, marks)
        return round(sum(marks.values()) - sum(lost.values()), 6)

    def on_full_marks(self, student: str, seconds: float) -> float:
        """Returns what perfect work would lose by being so late."""
        full = {question.key: question.points for question in self.questions}
        return sum(self.by_notebook(student, seconds, full).values())

    @cached_property
    def _available(self) -> float:
        return sum(question.points for question in self.questions)

    @cached_property
    def _plugin(self) -> Any:
        stock = AssignLatePenalties(config=self.layout.config)
        stock.init_plugin()
        return stock.plugin_inst
