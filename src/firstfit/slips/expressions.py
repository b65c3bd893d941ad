"""Edits inside one line: operators, comparisons, constants, bounds, axes, brackets and names."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from firstfit.slips.edits import Code, Edit
from firstfit.slips.kinds import Kind
from firstfit.slips.scopes import Scope

# Each operator's symbol, and then those that may have been meant.
_OPERATORS: dict[type, str] = {
    ast.Add: "+ - * /",
    ast.Sub: "- + / *",
    ast.Mult: "* / + - @ **",
    ast.Div: "/ * // - +",
    ast.FloorDiv: "// / %",
    ast.Mod: "% //",
    ast.Pow: "** *",
    ast.MatMult: "@ *",
    ast.BitXor: "^ **",
    ast.BitAnd: "& |",
    ast.BitOr: "| &",
    ast.And: "and or &",
    ast.Or: "or and |",
    ast.Lt: "< <= > >= == !=",
    ast.LtE: "<= < >= > ==",
    ast.Gt: "> >= < <= == !=",
    ast.GtE: ">= > <= < ==",
    ast.Eq: "== != <= >= < >",
    ast.NotEq: "!= == < >",
}
_WORDED: dict[type, tuple[str, str]] = {
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.Is: ("is", "=="),
}
_ALIKE = """sum:mean mean:median min:max argmin:argmax min:argmin max:argmax min:minimum max:maximum
    minimum:maximum zeros:ones zeros_like:ones_like any:all std:var log:exp log:log2 log:log10
    append:extend remove:pop hstack:vstack hstack:column_stack floor:ceil sum:len sum:cumsum
    sort:argsort sorted:reversed list:tuple int:float int:round abs:sqrt sqrt:square dot:outer
    keys:values keys:items idxmin:idxmax size:count loc:iloc lower:upper index:count"""
_PAIRS = [pair.split(":") for pair in _ALIKE.split()]
_REDUCTIONS = "sum mean std var min max argmin argmax any all median norm concatenate"
_SIZES = ("len", "shape", "size")


def edits_of(code: Code, scope: Scope, node: ast.AST) -> Iterator[Edit]:
    """Yields the edits of one node."""
    if isinstance(node, ast.expr):
        for propose in (_operators, _constants, _bounds, _calls, _brackets, _axes, _items):
            yield from propose(code, node)
        yield from _names(code, scope, node)
    elif isinstance(node, ast.AugAssign):
        symbol, *others = _OPERATORS.get(type(node.op), "?").split()
        meant = ["=", *(f"{other}=" for other in others)]
        yield from _between(code, Kind.OPERATOR, node.target, node.value, f"{symbol}=", meant)
    elif isinstance(node, ast.Assign):
        yield from _between(code, Kind.OPERATOR, node.targets[-1], node.value, "=", ["+="])


def _between(
    code: Code, kind: Kind, left: Any, right: Any, symbol: str, meant: list[str]
) -> Iterator[Edit]:
    """Yields the edits of the operator between two nodes."""
    start = code.text.find(symbol, code.span(left)[1], code.span(right)[0])
    for other in meant if start >= 0 else ():
        line = code.text.count("\n", 0, start) + 1
        yield Edit(kind, line, ((start, start + len(symbol), other),))


def _operators(code: Code, node: ast.expr) -> Iterator[Edit]:
    def replaced(kind: Kind, left: ast.expr, op: ast.AST, right: ast.expr) -> Iterator[Edit]:
        symbol, *meant = _WORDED.get(type(op)) or _OPERATORS.get(type(op), "?").split()
        return _between(code, kind, left, right, symbol, meant)

    match node:
        case ast.BinOp(left, op, right):
            yield from replaced(Kind.OPERATOR, left, op, right)
            if not isinstance(op, ast.Mult):
                yield code.swap(Kind.ORDER, left, right)
            for kept, dropped in ((left, right), (right, left)):
                is_step = isinstance(dropped, ast.Constant) and isinstance(op, ast.Add | ast.Sub)
                yield code.put(Kind.BOUND if is_step else Kind.EXTRA, node, code.atom(kept))
        case ast.BoolOp(op, values):
            for left, right in zip(values, values[1:]):
                yield from replaced(Kind.OPERATOR, left, op, right)
                yield code.swap(Kind.ORDER, left, right)
            for kept in values:
                yield code.put(Kind.CONDITION, node, code.of(kept))
        case ast.Compare(left, ops, others):
            for before, compared, after in zip([left, *others], ops, others):
                yield from replaced(Kind.COMPARISON, before, compared, after)
            if isinstance(others[0], ast.List | ast.Tuple) and not others[0].elts:
                test = "==" if isinstance(ops[0], ast.Eq) else "!="
                yield code.put(Kind.CASE, node, f"len({code.of(left)}) {test} 0")
        case ast.UnaryOp(_, operand):
            yield code.put(Kind.OPERATOR, node, code.atom(operand))
    parent = code.parents[node]
    if getattr(parent, "test", None) is node and not isinstance(node, ast.Compare | ast.UnaryOp):
        yield code.put(Kind.OPERATOR, node, f"not {code.atom(node)}")
    is_argument = (
        isinstance(parent, ast.Call) and node in parent.args and "." in code.of(parent.func)
    )
    is_result = isinstance(parent, ast.Return | ast.Assign) and parent.value is node
    if is_argument or (is_result and isinstance(node, ast.BinOp | ast.Call)):
        yield code.put(Kind.OPERATOR, node, f"-{code.atom(node)}")


def _constants(code: Code, node: ast.expr) -> Iterator[Edit]:
    parent = code.parents[node]
    match node:
        case ast.Constant(bool(value)):
            yield code.put(Kind.CONSTANT, node, str(not value))
            if isinstance(parent, ast.Return):
                yield code.put(Kind.CONSTANT, node, str(int(value)))
        case ast.Constant(int(number) | float(number)):
            kind = Kind.BOUND if _is_bound(code, node) else Kind.CONSTANT
            if isinstance(parent, ast.keyword) and parent.arg == "axis":
                kind = Kind.AXIS
            for other in dict.fromkeys([number + 1, number - 1, 0, 1, -number, 2 * number]):
                if other != number:
                    yield (code.put_loose if other < 0 else code.put)(kind, node, str(other))
        case ast.Constant(None) | ast.Constant(str()) if isinstance(parent, ast.Return):
            for text in ("0", "False", "True", "[]"):
                yield code.put(Kind.CONSTANT, node, text)


def _is_bound(code: Code, node: ast.expr) -> bool:
    parent = code.parents[node]
    is_range = isinstance(parent, ast.Call) and _called(parent) in ("range", "arange")
    return isinstance(parent, ast.Slice) or (is_range and node in parent.args)  # type: ignore[attr-defined]


def _bounds(code: Code, node: ast.expr) -> Iterator[Edit]:
    parent = code.parents[node]
    is_index = isinstance(parent, ast.Subscript) and parent.slice is node
    is_count = isinstance(node, ast.Name) and isinstance(parent, ast.Return)
    is_size = _called(node) in _SIZES and not isinstance(parent, ast.Call | ast.Subscript)
    is_fixed = isinstance(node, ast.Constant | ast.Slice | ast.Tuple)
    if not is_fixed and (_is_bound(code, node) or is_index or is_count or is_size):
        for sign in "+-":
            yield code.put_loose(Kind.BOUND, node, f"{code.of(node)} {sign} 1")
    if isinstance(parent, ast.Slice):
        yield code.put(Kind.BOUND, node, "")
    match node:
        case ast.Slice(lower, upper, None) if bool(lower) != bool(upper):
            text = f":{code.of(lower)}" if lower else f"{code.of(upper or node)}:"
            yield code.put(Kind.BOUND, node, text)
        case ast.Call(ast.Name("range"), [stop]):
            yield code.put(Kind.BOUND, stop, f"1, {code.of(stop)}")


def _called(node: ast.AST) -> str:
    """Returns the last word of the name that the node calls, indexes or reads from a value."""
    named = node.func if isinstance(node, ast.Call) else node
    if isinstance(node, ast.Subscript):
        named = node.value
    if isinstance(named, ast.Attribute):
        return named.attr
    return named.id if isinstance(named, ast.Name) and isinstance(node, ast.Call) else ""


def _calls(code: Code, node: ast.expr) -> Iterator[Edit]:
    if isinstance(node, ast.Name | ast.Attribute):
        name, end = node.id if isinstance(node, ast.Name) else node.attr, code.span(node)[1]
        for pair in (pair for pair in _PAIRS if name in pair):
            splice = end - len(name), end, pair[1 - pair.index(name)]
            yield Edit(Kind.FUNCTION, node.end_lineno or node.lineno, (splice,))
    if isinstance(node, ast.Tuple | ast.List) and len(node.elts) <= 4:
        yield from (code.swap(Kind.ORDER, *pair) for pair in combinations(node.elts, 2))
    if not isinstance(node, ast.Call):
        return
    yield from (code.swap(Kind.ORDER, *pair) for pair in combinations(node.args[:4], 2))
    if len(node.args) == 1 and not isinstance(code.parents[node], ast.Expr):
        yield code.put(Kind.EXTRA, node, code.atom(node.args[0]))
    if isinstance(node.func, ast.Attribute) and not node.args:
        yield code.put(Kind.EXTRA, node, code.atom(node.func.value))
    for keyword in node.keywords:
        start, end = code.span(keyword)
        start = len(code.text[:start].rstrip().removesuffix(","))
        kind = Kind.AXIS if keyword.arg == "axis" else Kind.FUNCTION
        yield Edit(kind, keyword.lineno, ((start, end, ""),))
    if _called(node) in ("sort", "sorted"):
        yield _with_option(code, Kind.FUNCTION, node, "reverse=True")
    if _called(node) in ("sort", "reverse") and isinstance(node.func, ast.Attribute):
        # These return None, so a result that is used must come from a function that makes a copy.
        owner, options = code.of(node.func.value), [code.of(each) for each in node.keywords]
        made = f"sorted({', '.join([owner, *options])})"
        yield code.put(Kind.FUNCTION, node, made if _called(node) == "sort" else f"{owner}[::-1]")


def _with_option(code: Code, kind: Kind, call: ast.Call, option: str) -> Edit:
    start = code.text[: code.span(call)[1] - 1].rstrip()
    text = option if start.endswith(("(", ",")) else f", {option}"
    return Edit(kind, start.count("\n") + 1, ((len(start), len(start), text),))


def _brackets(code: Code, node: ast.expr) -> Iterator[Edit]:
    parent, kind = code.parents[node], Kind.BRACKETS
    match node:
        case ast.BinOp(left, _, right):
            yield from _regrouped(code, node, left, right)
        case ast.Call(function, [only], []) if _called(node) != "range":
            yield code.put(kind, node, f"{code.of(function)}[{code.of(only)}]")
        case ast.Subscript(ast.Attribute() | ast.Name("range" | "len") as function, index):
            yield code.put(kind, node, f"{code.of(function)}({code.of(index)})")
        case ast.Tuple(items, ast.Load()) if code.of(node).startswith("("):
            yield code.put(kind, node, f"[{', '.join(map(code.of, items))}]")
        case ast.List(items, ast.Load()):
            comma = "," if len(items) == 1 else ""
            yield code.put(kind, node, f"({', '.join(map(code.of, items))}{comma})")
        case ast.Attribute(ctx=ast.Load()) if getattr(parent, "func", None) is not node:
            yield code.put(kind, node, f"{code.of(node)}()")
    match node:
        case ast.Call(function, [], []):
            yield code.put(kind, node, code.of(function))
        case ast.List([only]) | ast.Tuple([only]):
            yield code.put(kind, node, code.atom(only))
        case ast.Call(function, [ast.BinOp(left, _, right) as inner], []):
            moved = f"{code.of(function)}({code.of(left)}) {_symbol(inner)} {code.atom(right)}"
            yield code.put_loose(kind, node, moved)
        case ast.Call(function, [first, second], []):
            yield code.put(
                kind, node, f"{code.of(function)}(({code.of(first)}, {code.of(second)}))"
            )
    joins = isinstance(getattr(parent, "op", None), ast.Add) and isinstance(
        parent, ast.AugAssign | ast.BinOp
    )
    if joins and isinstance(node, ast.Name | ast.Subscript) and isinstance(node.ctx, ast.Load):
        yield code.put(kind, node, f"[{code.of(node)}]")
        yield code.put(kind, node, f"({code.of(node)},)")


def _symbol(node: ast.BinOp) -> str:
    return _OPERATORS.get(type(node.op), "?").split()[0]


def _regrouped(code: Code, node: ast.BinOp, left: ast.expr, right: ast.expr) -> Iterator[Edit]:
    """Yields the other ways to place brackets among the operators at this node."""
    atom, outer, texts = code.atom, _symbol(node), []
    if isinstance(left, ast.BinOp):
        texts.append(
            f"{atom(left.left)} {_symbol(left)} ({atom(left.right)} {outer} {atom(right)})"
        )
    if isinstance(right, ast.BinOp):
        texts.append(
            f"({atom(left)} {outer} {atom(right.left)}) {_symbol(right)} {atom(right.right)}"
        )
    if isinstance(left, ast.Call) and len(left.args) == 1 and not left.keywords:
        texts.append(f"{code.of(left.func)}({atom(left.args[0])} {outer} {atom(right)})")
    return (code.put(Kind.BRACKETS, node, text) for text in texts)


def _axes(code: Code, node: ast.expr) -> Iterator[Edit]:
    parent = code.parents[node]
    if isinstance(node, ast.Attribute) and node.attr == "T":
        yield code.put(Kind.AXIS, node, code.atom(node.value))
    is_factor = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.MatMult)
    if is_factor or (
        isinstance(parent, ast.Call) and _called(parent) == "dot" and node in parent.args
    ):
        yield code.put(Kind.AXIS, node, f"{code.atom(node)}.T")
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        has_axis = any(keyword.arg == "axis" for keyword in node.keywords)
        options = ["keepdims=True"] if has_axis else ["axis=0", "axis=1"]
        for option in options if node.func.attr in _REDUCTIONS.split() else ():
            yield _with_option(code, Kind.AXIS, node, option)


def _items(code: Code, node: ast.expr) -> Iterator[Edit]:
    match node:
        case ast.Subscript(whole, index, ast.Load()):
            yield code.put(Kind.ITEM, node, code.atom(whole))
            if isinstance(index, ast.Name):
                yield code.put(Kind.ITEM, node, index.id)
        case ast.Compare(left, [_], [right]):
            sides = [side for side in (left, right) if isinstance(side, ast.Name | ast.Subscript)]
            for position in ("[0]", "[1]"):
                ends = [(code.span(side)[1], code.span(side)[1], position) for side in sides]
                for chosen in dict.fromkeys([tuple(ends), *((end,) for end in ends)]):
                    yield Edit(Kind.ITEM, node.lineno, chosen)
    if getattr(code.parents[node], "iter", None) is node:
        text = code.of(node)
        counted = re.fullmatch(r"range\((?:0, *)?len\((\w+)\)\)", text)
        for other in [counted[1]] if counted else [f"range(len({text}))", f"range({text})"]:
            yield code.put(Kind.ITEM, node, other)


def _names(code: Code, scope: Scope, node: ast.expr) -> Iterator[Edit]:
    if isinstance(node, ast.Name) and (node.id in scope.variables or node.id in scope.unknown):
        yield from (code.put(Kind.NAME, node, name) for name in scope.variables if name != node.id)
    elif isinstance(node, ast.Constant) and isinstance(code.parents[node], ast.Slice | ast.Return):
        yield from (code.put(Kind.CONSTANT, node, name) for name in scope.parameters)
