"""From a student's cells to a notebook with each of the assignment's cells once, and in order."""

import ast
from collections.abc import Sequence

from firstfit.grading.assignment import Part, Template
from firstfit.grading.intake.matching import Piece, sets_names_of
from firstfit.notebook import names as code

_DEFINITIONS = (*code.FUNCTIONS, *code.IMPORTS)


def repair(pieces: Sequence[Piece], template: Template) -> tuple[list[Piece], list[str]]:
    """The mended cells, and a sentence for each repair."""
    work = _Repair(list(pieces), template)
    if any(piece.part and piece.part.name and not piece.labelled for piece in pieces):
        work.notes.append("Cells had lost their nbgrader IDs, and were recognised without them.")
    work.join_halves()
    work.restore_locked()
    for part in template.parts:
        if part.role in ("answer", "free"):
            work.settle(part)
    work.put_in_order()
    work.raise_helpers()
    work.borrow_helpers()
    return work.pieces, list(dict.fromkeys(work.notes))


def _label(part: Part) -> str:
    return f"The cell {part.name}" if part.name else "A provided cell"


class _Repair:
    def __init__(self, pieces: list[Piece], template: Template) -> None:
        self.pieces, self.template = pieces, template
        self.notes: list[str] = []

    def join_halves(self) -> None:
        """Join an answer that was split in the middle of a statement."""
        joined: list[Piece] = []
        for piece in self.pieces:
            first = joined[-1] if joined else None
            if first and first.part and first.role == "answer" and _is_rest_of(first, piece):
                first.text += "\n" + piece.text
                self.notes.append(f"{_label(first.part)} had been split, and was joined again.")
            else:
                joined.append(piece)
        self.pieces = joined

    def restore_locked(self) -> None:
        """Put back the text of tests and provided cells, keeping any definitions typed into them."""
        restored, seen = [], set()
        for piece in self.pieces:
            if not (part := piece.part) or part.role in ("answer", "free"):
                restored.append(piece)
                continue
            cells = [] if part in seen else [Piece(part.kind, part.text, part)]
            if added := _added_definitions(piece, part):
                cells.insert(0 if part.role == "test" else 1, Piece("code", added))
                self.notes.append(f"Code typed into the locked cell {part.name} was given its own.")
            if part in seen:
                self.notes.append(f"{_label(part)} appeared more than once.")
            elif part.kind == "code" and (
                piece.kind != "code" or piece.text.split() != part.text.split()
            ):
                self.notes.append(
                    f"{_label(part)} differed from the assignment's, and was restored."
                )
            seen.add(part)
            restored += cells
        self.pieces = restored

    def settle(self, part: Part) -> None:
        """Leave one cell for this part: the first with something written in it."""
        copies = [piece for piece in self.pieces if piece.part is part]
        written = [piece for piece in copies if not piece.blank]
        if len(copies) > 1:
            self.notes.append(f"{_label(part)} appeared more than once.")
        if not written and part.role == "answer" and (written := self._elsewhere(part, copies)):
            self.notes.append(f"The answer to {part.name} was taken from another cell.")
        setting = [piece for piece in written if part.kind == "code" and sets_names_of(piece, part)]
        if not (chosen := next(iter(setting or written or copies), None)):
            return
        if part.kind != "code" and written:
            chosen.text = "\n\n".join(dict.fromkeys(piece.text for piece in written))
            written = [chosen]
        dropped = [piece for piece in copies if piece is not chosen and piece not in written]
        self.pieces = [piece for piece in self.pieces if piece not in dropped]
        for piece in written:
            piece.part = None
        chosen.part = part
        if chosen.kind != part.kind:
            chosen.kind = part.kind
            self.notes.append(f"{_label(part)} was turned back into a {part.kind} cell.")

    def _elsewhere(self, part: Part, copies: list[Piece]) -> list[Piece]:
        """The cell that holds an answer whose own cell was left blank."""
        added = [piece for piece in self.pieces if not piece.part and not piece.blank]
        if part.functions:
            defining = [
                p for p in added if p.kind == "code" and code.functions(p.text) & part.functions
            ]
            return defining[-1:] or self._copied_out(part)
        below = self.pieces[self.pieces.index(copies[-1]) + 1 :][:1] if copies else []
        below = [p for p in below if p in added and (p.kind == "code") == (part.kind == "code")]
        return self._first_setting(part) or below

    def _copied_out(self, part: Part) -> list[Piece]:
        """A new cell for functions that were written in another answer's."""
        for piece in reversed(self._own_code()):
            nodes = (n for n in code.statements(piece.text) if isinstance(n, code.FUNCTIONS))
            if found := [node for node in nodes if code.bound([node]) & part.functions]:
                self.pieces.append(Piece("code", code.only(piece.text, found).strip()))
                return self.pieces[-1:]
        return []

    def _first_setting(self, part: Part) -> list[Piece]:
        """The first cell to set a variable that is tested and is this answer's alone, if added."""
        others = [other for other in self.template.parts if other is not part]
        tested = code.read(n for p in others if p.test for n in code.statements(p.test.plain))
        asked = set(part.names & tested).difference(*(p.names for p in others))
        first = next((piece for piece in self._own_code() if _provides(piece, asked)), None)
        return [first] if first and not first.part else []

    def _own_code(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind == "code" and not piece.blank]

    def put_in_order(self) -> None:
        """Move as few cells as will do, and the instructor's sooner than the student's."""
        staying = _longest_in_order([p for p in self.pieces if p.part], self.template)
        astray = {p.part: p for p in self.pieces if p.part and p not in staying}
        self.pieces = [piece for piece in self.pieces if piece.part not in astray]
        places, at = {piece.part: piece for piece in staying}, 0
        for part in self.template.parts:
            if part in places:
                at = self.pieces.index(places[part]) + 1
                continue
            if part.role == "test":  # Below any helpers that follow the answer.
                while at < len(self.pieces) and not self.pieces[at].part:
                    at += 1
            self.pieces.insert(at, astray.get(part) or Piece(part.kind, part.text, part))
            at += 1
            if part.kind == "code" or part.role == "answer":
                fault = "out of order, and was moved" if part in astray else "missing, and was put"
                self.notes.append(f"{_label(part)} was {fault} back.")

    def raise_helpers(self) -> None:
        """Move up an added cell that defines something which an answer needs before it is there."""
        cells = [piece for piece in self.pieces if piece.kind == "code"]
        added = [piece for piece in cells if not piece.part]
        for answer in (piece for piece in cells if added and piece.role == "answer"):
            start = cells.index(answer)
            test = next(
                (at for at in range(start, len(cells)) if cells[at].role == "test"), len(cells)
            )
            known = code.bound(node for p in cells[:test] for node in code.statements(p.text))
            wanted, top = code.needed(code.statements(answer.text)) - known, answer
            below = [piece for piece in cells[test:] if not piece.part]
            while helper := next((p for p in below if _provides(p, wanted)), None):
                below.remove(helper)
                for order in (self.pieces, cells):
                    order.remove(helper)
                    order.insert(order.index(top), helper)
                nodes, top = code.statements(helper.text), helper
                known |= code.bound(nodes)
                wanted = (wanted | code.needed(nodes)) - known
                self.notes.append("An added cell was moved above the answer that needs it.")

    def borrow_helpers(self) -> None:
        """Copy up a function or import that an answer needs from a later answer's cell."""
        own = [piece for piece in self._own_code() if piece.role == "answer"]
        for index, answer in enumerate(own):
            later = [
                node
                for piece in own[index + 1 :]
                for node in code.statements(piece.text)
                if isinstance(node, _DEFINITIONS)
            ]
            wanted, borrowed = code.needed(code.statements(answer.text)) - code.BUILT_IN, []
            if wanted & code.bound(later):
                at = self.pieces.index(answer)
                above = (p for p in self.pieces[: at + 1] if p.kind == "code")
                known = code.bound(node for p in above for node in code.statements(p.text))
                while more := [n for n in later if code.bound([n]) & wanted - known]:
                    borrowed += more
                    known, wanted = known | code.bound(more), wanted | code.needed(more)
                if borrowed:
                    text = "\n".join(ast.unparse(node) for node in later if node in borrowed)
                    self.pieces.insert(at, Piece("code", text))
                    self.notes.append("Code was copied up to the answer that needs it.")


def _provides(piece: Piece, wanted: set[str]) -> bool:
    return bool(code.bound(code.statements(piece.text)) & wanted - code.BUILT_IN)


def _is_rest_of(first: Piece, piece: Piece) -> bool:
    if piece.part not in (None, first.part) or {first.kind, piece.kind} != {"code"}:
        return False
    indented = piece.text.lstrip("\n").startswith((" ", "\t"))
    if not piece.text.strip() or not (
        indented or not code.parse(first.text) or not code.parse(piece.text)
    ):
        return False
    return bool(code.parse(f"{first.text}\n{piece.text}")) or (
        indented and piece.part is first.part
    )


def _added_definitions(piece: Piece, part: Part) -> str:
    if piece.kind != "code" or piece.text == part.text:
        return ""
    given = code.bound(code.statements(part.text)) if part.kind == "code" else set()
    kinds = _DEFINITIONS if part.role == "test" else (*_DEFINITIONS, ast.Assign)
    nodes = (node for node in code.statements(piece.text) if isinstance(node, kinds))
    added: list[ast.stmt] = [n for n in nodes if code.bound([n]) - given - part.functions]
    return code.only(piece.text, added).strip() if added else ""


def _longest_in_order(pieces: list[Piece], template: Template) -> list[Piece]:
    rank: dict[Part | None, int] = {part: index for index, part in enumerate(template.parts)}
    if [rank[piece.part] for piece in pieces] == sorted(rank[piece.part] for piece in pieces):
        return pieces
    runs: list[tuple[int, list[Piece]]] = []
    for piece in pieces:
        earlier = (run for run in runs if rank[run[1][-1].part] < rank[piece.part])
        weight, run = max(earlier, key=lambda run: run[0], default=(0, []))
        runs.append((weight + (3 if piece.role == "answer" else 1), [*run, piece]))
    return max(runs, key=lambda run: run[0])[1]
