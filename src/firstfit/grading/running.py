"""Running a notebook's cells so that an accident in one statement costs only that statement."""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from firstfit.grading.intake.matching import Piece
from firstfit.grading.sandbox.limits import NOTEBOOK_BYTES, Limits
from firstfit.grading.sandbox.process import Stopped
from firstfit.grading.sandbox.session import Session
from firstfit.notebook import names as code
from firstfit.notebook import sanitise

_TRIES = 3
# In multiples of the time for one cell.
_ADDED_CELLS_IN_ALL = 10
_ADDED_CELL_AFTER_A_TIMEOUT = 1 / 6


class Runner:
    """Remembers which statements stop the process, so that a second run leaves them out."""

    def __init__(self, pieces: Sequence[Piece], limits: Limits) -> None:
        self.pieces = [piece for piece in pieces if piece.kind == "code"]
        self.notes: list[str] = []
        self._limits = limits
        self._skip: dict[Piece, list[int]] = {piece: [] for piece in self.pieces}
        self._only_definitions: set[Piece] = set()
        self._abandoned: set[Piece] = set()
        self._added_seconds = 0.0
        self._timed_out = False
        self._room = NOTEBOOK_BYTES

    def run(
        self,
        session: Session,
        test: Callable[[Piece], None],
        shown: bool,
        last: Piece | None = None,
    ) -> None:
        """Run the cells up to ``last``. Outputs are kept only from the run that is ``shown``."""
        for piece in self.pieces:
            if piece.role == "test":
                test(piece)
            elif piece.text.strip() and piece not in self._abandoned:
                outputs = self._cell(session, piece, shown)
                if shown:
                    self.show(piece, outputs)
            if piece is last:
                return

    def show(self, piece: Piece, outputs: Any) -> None:
        self._room -= len(json.dumps(outputs))
        cut = [sanitise.printed("[The notebook's output was cut short.]\n")]
        piece.outputs += sanitise.outputs(outputs) if self._room > 0 or not outputs else cut

    def note_mends(self, reply: dict[str, Any], functions: Sequence[str]) -> None:
        restored = reply.get("restored")
        for name in functions:
            if isinstance(restored, list) and name in restored:
                self.notes.append(f"The function {name} had been overwritten, and was put back.")

    def _cell(self, session: Session, piece: Piece, shown: bool) -> list[Any]:
        outputs: list[Any] = []
        source = code.without_syntax_errors(piece.text)
        added, began = piece.role == "extra", time.monotonic()
        if (
            added
            and shown
            and self._added_seconds > _ADDED_CELLS_IN_ALL * self._limits.cell_seconds
        ):
            self._only_definitions.add(piece)
            self.notes.append("The added cells took too long, so some ran only their definitions.")
        if source != piece.text:
            if code.statements(source):
                self.notes.append(f"{_label(piece)} has a syntax error. The rest of it was run.")
            outputs += self._persist(session, piece, piece.text) if shown else []
        outputs += self._persist(session, piece, source)
        self._added_seconds += (time.monotonic() - began) * added
        return outputs

    def _persist(self, session: Session, piece: Piece, source: str) -> list[Any]:
        """Each time that the cell stops the process, try it again without the statement at fault."""
        skip, errors = self._skip[piece], []
        short = piece.role == "extra" and self._timed_out
        seconds = self._limits.cell_seconds * (_ADDED_CELL_AFTER_A_TIMEOUT if short else 1)
        while piece not in self._abandoned:
            try:
                reply = session.step(
                    "run",
                    seconds,
                    source=source,
                    role=piece.role,
                    functions=piece.part.functions if piece.part else (),
                    skip=tuple(skip),
                    only_definitions=piece in self._only_definitions,
                )
            except Stopped as stop:
                self._timed_out |= stop.kind == "timeout"
                self.notes.append(f"{_label(piece)} {stop.reason}. That statement was left out.")
                errors.append(
                    sanitise.error("Stopped", [f"A statement in this cell {stop.reason}."])
                )
                if session.statement in (-1, *skip) or len(skip) > 2 * _TRIES:
                    self._abandoned.add(piece)
                skip.append(session.statement)
                if piece.role != "answer" or len(skip) >= _TRIES:
                    self._only_definitions.add(piece)
            else:
                if reply.get("went_on") and piece.role == "answer":
                    self.notes.append(f"{_label(piece)} raised an error. The rest of it was run.")
                outputs = reply.get("outputs")
                return errors + (outputs if isinstance(outputs, list) else [])
        return errors


def _label(piece: Piece) -> str:
    return f"The cell {piece.part.name}" if piece.part and piece.part.name else "An added cell"
