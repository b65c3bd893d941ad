"""Marking one notebook.

Whatever a process prints after it has seen a hidden test could give that test away. So the outputs
all come first, then the visible checks, and the hidden checks last. Hidden plain tests need their
place in the notebook, so they get a second run, of which nothing is kept but the marks.
"""

import builtins
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from nbgrader.utils import get_partial_grade

from firstfit.checks import messages
from firstfit.checks.judge import judge
from firstfit.checks.model import Check, Outcome, Verdict
from firstfit.grading import testcells
from firstfit.grading.assignment import Assignment, Part, Template, Test
from firstfit.grading.intake.matching import Piece
from firstfit.grading.results import FAILED, Mark
from firstfit.grading.rivals import Rival, rivals
from firstfit.grading.running import Runner
from firstfit.grading.sandbox.process import Stopped
from firstfit.grading.sandbox.session import Session
from firstfit.notebook import names as code
from firstfit.notebook import sanitise


@dataclass
class _Trial:
    """One test cell. ``share`` is what its plain tests award, and ``line`` is where they failed."""

    piece: Piece
    part: Part
    test: Test
    share: float
    plain: Verdict | None = None
    line: int = 0
    rival: str = ""
    judged: list[Verdict] = field(default_factory=list)

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        found = [*self.judged, *filter(None, [self.plain])]
        passed = [verdict for verdict in found if verdict.passed]
        failed = sorted(
            (v for v in found if not v.passed), key=lambda v: (v.kind == "partial", v.hidden)
        )
        return (*passed, *failed[:1])


class Marking:
    """``start(draw)`` gives a new session. ``notices`` are matters for the instructor."""

    def __init__(
        self,
        assignment: Assignment,
        template: Template,
        pieces: Sequence[Piece],
        start: Callable[[bool], Session],
    ) -> None:
        self._assignment, self._template, self._start = assignment, template, start
        self._runner = Runner(pieces, assignment.limits)
        self._trials = {
            p: _Trial(p, p.part, p.part.test, p.part.points)
            for p in pieces
            if p.part and p.part.test
        }
        self.repairs = self._runner.notes
        self.notices: list[str] = []
        self.made_files: dict[str, bytes] = {}

    def marks(self, keep_files: bool) -> list[Mark]:
        """Also fills in each piece's outputs and, with ``keep_files``, ``made_files``."""
        with self._start(True) as session:
            self._runner.run(session, lambda piece: self._visit(session, piece), shown=True)
            if keep_files:
                self.made_files = session.new_files()
            for hidden in (False, True):
                for trial in self._trials.values():
                    self._judge_checks(session, trial, hidden)
        if hiding := [p for p, t in self._trials.items() if t.test.plain != t.test.visible]:
            # Drawing settles some properties of a figure, so it is kept if a test may ask for them.
            draw = any(".get_" in trial.test.plain for trial in self._trials.values())
            with self._start(draw) as session:
                self._runner.run(session, lambda p: self._revisit(session, p), False, hiding[-1])
        return [self._mark(trial) for trial in self._trials.values()]

    def _visit(self, session: Session, piece: Piece) -> None:
        trial = self._trials[piece]
        if trial.test.checks:
            try:
                reply = session.step("save", key=trial.part.name)
            except Stopped:
                reply = {}
            self._runner.note_mends(reply, [check.name for check in self._checks(trial)])
        if trial.test.plain:
            self._runner.show(piece, self._run_plain(session, trial, trial.test.visible))

    def _revisit(self, session: Session, piece: Piece) -> None:
        trial = self._trials[piece]
        seen = trial.plain
        if not seen or seen.kind in ("timeout", "crash"):
            return
        self._run_plain(session, trial, trial.test.plain)
        assert trial.plain
        if seen.kind == "assert" and trial.plain.kind == "assert":
            trial.plain = seen
        elif trial.test.plain != trial.test.visible and trial.plain.kind != "passed":
            message = trial.plain.message.replace("A test", "A hidden test")
            trial.plain = replace(trial.plain, message=message, hidden=True)

    def _run_plain(self, session: Session, trial: _Trial, source: str) -> Any:
        """Sets the trial's ``plain`` and ``share``, and returns the outputs."""
        test, name = trial.test, trial.part.name
        request = {"source": source, "imports": test.imports, "protected": test.protected}
        names = sorted(code.read(code.statements(source)))

        def attempt(rival: str) -> tuple[Verdict, float, dict[str, Any]]:
            try:
                reply = session.step("test", None, **request, rival=rival)
            except Stopped as stop:
                return Verdict(name, stop.kind, f"A test {stop.reason}."), 0.0, {}
            return *self._read_plain(reply, trial.part), reply

        trial.plain, trial.share, reply = attempt("")
        for rival in () if trial.plain.passed else rivals(self._runner.pieces, trial.piece, names):
            if not trial.plain.passed and (again := attempt(rival.source))[0].passed:
                trial.plain, trial.share, reply = again
                self.repairs.append(f"For {name}, {rival.repair}")
        self._runner.note_mends(reply, names)
        trial.line = int(reply["line"]) if reply.get("line") in range(source.count("\n") + 2) else 0
        return reply.get("outputs")

    def _read_plain(self, reply: dict[str, Any], part: Part) -> tuple[Verdict, float]:
        if (kinds := reply.get("error")) != []:
            # An answer can give its own exception class any name, even a hidden test's values.
            names = map(str, kinds if isinstance(kinds, list) else ())
            kind = next((name for name in names if name in vars(builtins)), "an error")
            message = _PLAIN_FAILURES.get(kind, f"A test stopped with {kind}.")
            return Verdict(part.name, "assert", message), 0.0
        share = part.points
        try:
            if value := str(reply.get("value", "")):
                share = get_partial_grade({"data": {"text/plain": value}}, part.points)
        except ValueError:
            self.notices.append(f"{part.name} awarded more than its points, so it was given 0.")
            return Verdict(part.name, "assert", "A test gave a score above its maximum."), 0.0
        if share < part.points:
            return Verdict(part.name, "partial", "Some of the tests pass, but not all."), share
        return Verdict(part.name, "passed", "the tests pass."), share

    def _checks(self, trial: _Trial) -> list[Check]:
        source = trial.test.checks
        return testcells.checks_in(source, self._assignment.folder) if source else []

    def _judge_checks(self, session: Session, trial: _Trial, hidden: bool) -> None:
        for check in self._checks(trial):
            if check.hidden == hidden and all(verdict.passed for verdict in trial.judged):
                verdict = self._judge(session, trial, check, trial.rival)
                if not verdict.passed and (rival := self._passing_rival(session, trial, check)):
                    trial.rival = rival.source
                    verdict = Verdict(check.name, "passed", messages.passed(check), hidden)
                    self.repairs.append(f"For {trial.part.name}, {rival.repair}")
                trial.judged.append(self._for_student(verdict, check))

    def _passing_rival(self, session: Session, trial: _Trial, failed: Check) -> Rival | None:
        """The second try that passes that check and all those before it."""
        so_far = sorted(self._checks(trial), key=lambda check: check.hidden)[
            : len(trial.judged) + 1
        ]
        for rival in rivals(self._runner.pieces, trial.piece, [failed.name]):
            if all(self._judge(session, trial, check, rival.source).passed for check in so_far):
                return rival
        return None

    def _judge(self, session: Session, trial: _Trial, check: Check, rival: str) -> Verdict:
        stops: list[Stopped] = []

        def caller(args: dict[str, Any], repeat: int) -> list[Outcome]:
            try:
                if not stops:
                    return session.call(check.name, args, repeat, check.forbid)
            except Stopped as stop:
                stops.append(stop)
            return [Outcome(fault=stops[0].kind)]

        try:
            session.step("load", key=trial.part.name, rival=rival)
            session.allow(self._assignment.limits.check_seconds)
        except Stopped as stop:
            stops.append(stop)
        try:
            verdict = judge(check, caller)
        except OSError:
            raise
        except Exception as error:
            self.notices.append(f"{trial.part.name} raised {type(error).__name__} on this answer.")
            message = "The result does not have the form that the docstring describes."
            return Verdict(check.name, "shape", message, check.hidden, see=check.see)
        if verdict.kind == "crash":
            return replace(verdict, message=f"Your function {stops[0].reason}.")
        return verdict

    def _for_student(self, verdict: Verdict, check: Check) -> Verdict:
        if verdict.kind == "missing":
            message = f"There is no function called `{check.name}`. Look for an error in its cell."
            verdict = replace(verdict, message=message)
        return verdict.for_student()

    def _mark(self, trial: _Trial) -> Mark:
        """Also gives the cell outputs from which nbgrader would read the same mark."""
        verdicts, part, piece = trial.verdicts, trial.part, trial.piece
        points = trial.share if all(verdict.passed for verdict in trial.judged) else 0.0
        kept = [o | {"name": "stdout"} if "name" in o else o for o in piece.outputs]
        piece.outputs = [o for o in kept if not points or o["output_type"] != "error"]
        for verdict in verdicts:
            if verdict.passed:
                piece.outputs.append(sanitise.printed(messages.as_text(verdict) + "\n"))
            elif verdict.kind == "partial":
                score = {"output_type": "execute_result", "data": {"text/plain": str(points)}}
                piece.outputs += sanitise.outputs([score])
            else:
                place = [f"  Line {trial.line} of the cell in source/."] * bool(
                    verdict.hidden and trial.line
                )
                piece.outputs.append(
                    sanitise.error(FAILED, messages.as_text(verdict).splitlines() + place)
                )
        return Mark(self._template.name, part.name, points, part.points, verdicts)


_PLAIN_FAILURES = {
    "AssertionError": "A test failed.",
    "NotImplementedError": "A test reached code that is not written yet.",
}
