"""The edits that turn part of a student's answer into a right answer, in the student's own names."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from firstfit.slips.edits import TOKEN, Code, Edit, changed_tokens, last_line
from firstfit.slips.kinds import Kind
from firstfit.slips.outlines import ANY_NAME, Line, Outline, unlikeness

Pairs = list[tuple[Line | None, Line | None]]
"""The statements of two blocks side by side, with None where one block has no counterpart."""
_HEADINGS = {"if": Kind.CONDITION, "while": Kind.CONDITION, "for": Kind.LOOP}
_FORMS = {
    Kind.COMPARISON: re.compile(r"[<>]=?|[=!]="),
    Kind.OPERATOR: re.compile(r"[-+*/%@&|=]+|and|or|not"),
    Kind.BRACKETS: re.compile(r"[][(),]"),
    Kind.CONSTANT: re.compile(r"\d.*|True|False|None"),
    Kind.BOUND: re.compile(r"[-+1]"),
    Kind.ITEM: re.compile(r"[][]|\d"),
    Kind.FUNCTION: re.compile(r"\.\w+"),
}


class Loan:
    """The student's part of a cell beside the same part of one right answer."""

    def __init__(self, code: Code, own: Outline, right: Outline) -> None:
        self._code, self._own, self._right = code, own, right
        self._aligned: dict[tuple[int, int], tuple[float, Pairs]] = {}
        self.cost = self._align(own.lines, right.lines)[0]
        """Roughly how many lines differ."""

    def edits(self) -> list[Edit]:
        """Returns edits that give the right answer together. Any of them can be left out."""
        self._names = self._map_names()
        return list(self._block_edits(self._own.lines, self._right.lines))

    def _align(self, own: list[Line], right: list[Line]) -> tuple[float, Pairs]:
        """Returns the cheapest pairing of two blocks that keeps their order, and its cost."""
        if (key := (id(own), id(right))) not in self._aligned:
            row: list[tuple[float, Pairs]] = [(0.0, [])]
            for theirs in right:
                row.append((row[-1][0] + theirs.size, [*row[-1][1], (None, theirs)]))
            for mine in own:
                above, row = row, [(row[0][0] + mine.size, [*row[0][1], (mine, None)])]
                for at, theirs in enumerate(right):
                    cost, pairs, pair = min(
                        (above[at][0] + self._cost(mine, theirs), above[at][1], (mine, theirs)),
                        (above[at + 1][0] + mine.size, above[at + 1][1], (mine, None)),
                        (row[at][0] + theirs.size, row[at][1], (None, theirs)),
                        key=lambda option: option[0],
                    )
                    row.append((cost, [*pairs, pair]))
            self._aligned[key] = row[-1]
        return self._aligned[key]

    def _cost(self, mine: Line, theirs: Line) -> float:
        if not mine.body or not theirs.body:
            return max(mine.size, theirs.size) - 1 + unlikeness(mine.shape, theirs.shape)
        cost = unlikeness(mine.shape, theirs.shape) + self._align(mine.body, theirs.body)[0]
        if mine.otherwise and theirs.otherwise:
            return cost + self._align(mine.otherwise, theirs.otherwise)[0]
        lone = mine.otherwise or theirs.otherwise
        return cost + (1 + sum(line.size for line in lone) if lone else 0)

    def _paired(self, own: list[Line], right: list[Line]) -> Iterator[tuple[Line, Line]]:
        for mine, theirs in self._align(own, right)[1]:
            if mine and theirs:
                yield mine, theirs
                yield from self._paired(mine.body, theirs.body)
                yield from self._paired(mine.otherwise, theirs.otherwise)

    def _map_names(self) -> dict[str, str]:
        """Returns, for each of the right answer's variables, the student's that has its role."""
        votes: Counter[tuple[str, str]] = Counter()
        for mine, theirs in self._paired(self._own.lines, self._right.lines):
            for my_place, their_place in _shared_names(mine.shape, theirs.shape):
                weight = 2 if mine.shape == theirs.shape else 1
                votes[theirs.tokens[their_place], mine.tokens[my_place]] += weight
        names = dict(zip(self._right.parameters, self._own.parameters))
        for (their_name, my_name), _ in votes.most_common():
            if their_name not in names and my_name not in names.values():
                names[their_name] = my_name
        for name in (name for name in self._right.variables if name not in names):
            names[name] = name
            while names[name] in self._own.variables or list(names.values()).count(names[name]) > 1:
                names[name] += "_"
        return names

    def _renamed(self, line: Line) -> str:
        def rename(found: re.Match[str]) -> str:
            is_option = line.text[found.end() : found.end() + 1] == "="
            return found[0] if is_option else self._names.get(found[0], found[0])

        return TOKEN.sub(rename, line.text)

    def _written(self, lines: Sequence[Line], indent: str = "") -> list[str]:
        """Returns the right answer's statements as lines of text."""
        found = []
        for line in lines:
            found += [indent + each for each in self._renamed(line).split("\n")]
            found += self._written(line.body, indent + "    ")
            if line.otherwise:
                found += [f"{indent}else:", *self._written(line.otherwise, indent + "    ")]
        return found

    def _block_edits(self, own: list[Line], right: list[Line]) -> Iterator[Edit]:
        code, above = self._code, None
        for mine, theirs in self._align(own, right)[1]:
            if mine and theirs:
                yield from self._line_edits(mine, theirs)
            elif mine and mine.text != "pass":
                yield code.put(Kind.EXTRA, _node(mine), "pass")
            elif theirs and theirs.text != "pass":
                kind, new = _kind_of_missing(theirs), self._written([theirs])
                if above:
                    yield code.add_after(kind, _node(above), new)
                else:
                    yield code.add_above(kind, _node(own[0]), new)
            above = mine or above

    def _line_edits(self, mine: Line, theirs: Line) -> Iterator[Edit]:
        code, node, text = self._code, _node(mine), self._renamed(theirs)
        if not mine.body or not theirs.body:
            if text != mine.text or theirs.body:
                new = f"\n{code.indent(node.lineno)}".join(self._written([theirs]))
                is_blank = mine.text in ("pass", "return", "raise NotImplementedError()")
                kind = Kind.MISSING if is_blank else self._kind(mine.text, new, Kind.VALUE)
                yield code.put(kind, node, new)
            return
        if text != mine.text:
            broad = _HEADINGS.get(theirs.tokens[0], Kind.VALUE)
            yield self._heading_edit(node, text, self._kind(mine.text, text, broad))
        yield from self._block_edits(mine.body, theirs.body)
        yield from self._else_edits(mine, theirs)

    def _kind(self, before: str, after: str, broad: Kind) -> Kind:
        """Returns the kind that fits all the tokens which differ in two lines, or else ``broad``."""
        fewer, more = changed_tokens(before, after)
        if not (changed := fewer | more):
            return Kind.ORDER
        if changed <= {*self._own.variables}:
            return Kind.NAME
        fitting = (kind for kind, form in _FORMS.items() if all(map(form.fullmatch, changed)))
        return next(fitting, broad)

    def _heading_edit(self, node: ast.stmt, text: str, kind: Kind) -> Edit:
        code, start = self._code, self._code.span(node)[0]
        parts = (part for part in ast.walk(node) if isinstance(part, ast.expr | ast.arg))
        first = code.span(vars(node)["body"][0])[0]
        ends = [end for part in parts if (end := code.span(part)[1]) <= first]
        colon = code.text.index(":", max(ends, default=start))
        prefix = "el" if code.text.startswith("elif", start) else ""
        return Edit(kind, node.lineno, ((start, colon + 1, prefix + text),))

    def _else_edits(self, mine: Line, theirs: Line) -> Iterator[Edit]:
        code, node = self._code, _node(mine)
        own, right = mine.otherwise, theirs.otherwise
        is_elif = bool(own) and code.of(_node(own[0])).startswith("elif")
        if own and right and (not is_elif or [line.tokens[0] for line in right] == ["if"]):
            yield from self._block_edits(own, right)
        elif own or right:
            end = last_line(vars(node)["body"][-1])
            new = ["else:", *self._written(right, "    ")] if right else []
            text = "".join(f"\n{code.indent(node.lineno)}{line}" for line in new)
            splice = code.line_end(end), code.line_end(last_line(node)), text
            yield Edit(Kind.CASE if right else Kind.EXTRA, end + 1 if own else end, (splice,))


def _node(line: Line) -> ast.stmt:
    assert line.node
    return line.node


def _kind_of_missing(line: Line) -> Kind:
    if line.tokens[0] == "if" and line.body and line.body[-1].tokens[0] in ("return", "raise"):
        return Kind.CASE
    return Kind.RETURN if line.tokens[0] == "return" else Kind.MISSING


@lru_cache(1 << 12)
def _shared_names(first: tuple[str, ...], second: tuple[str, ...]) -> list[tuple[int, int]]:
    """Returns the places in two shapes where both have a variable in the same surroundings."""
    blocks = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
    places = ((a + at, b + at) for a, b, size in blocks for at in range(size))
    return [(a, b) for a, b in places if first[a] == ANY_NAME]
