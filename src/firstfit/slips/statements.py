"""Edits of whole statements: indentation, a missing return, case or copy, and a step too many."""

import ast
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from firstfit.slips.edits import Code, Edit, is_docstring, last_line
from firstfit.slips.kinds import Kind
from firstfit.slips.scopes import Scope

_LOOPS = (ast.For, ast.While)
_BLOCKS = (*_LOOPS, ast.If, ast.With)


def edits_of(code: Code, scope: Scope, node: ast.AST) -> Iterator[Edit]:
    """Yields the edits of one node."""
    if not isinstance(node, ast.stmt) or is_docstring(node):
        return
    if isinstance(node, ast.FunctionDef):
        yield from _endings(code, scope, node)
        yield from _openings(code, node)
        return
    yield from _indentation(code, node)
    yield from _flow(code, scope, node)
    yield from _copies(code, node)
    if not isinstance(node, ast.Pass | ast.Import | ast.ImportFrom | ast.ClassDef):
        yield code.put(Kind.EXTRA, node, "pass")
    following = _following(code, node)[:1]
    if following and not isinstance(node, _BLOCKS) and not isinstance(following[0], _BLOCKS):
        yield code.swap(Kind.ORDER, node, following[0])


def renamings(code: Code, scope: Scope, known: Collection[str]) -> Iterator[Edit]:
    """Yields the edits that mend every use of a name which is set nowhere."""
    names = [node for node in scope.nodes if isinstance(node, ast.Name)]
    unused = [
        n for n in scope.nodes if isinstance(n, ast.arg) and all(n.arg != m.id for m in names)
    ]
    for unknown in scope.unknown:
        for parameter in unused:
            start = code.span(parameter)[0]
            yield Edit(Kind.NAME, parameter.lineno, ((start, start + len(parameter.arg), unknown),))
        uses = [node for node in names if node.id == unknown]
        for meant in [*scope.variables, *get_close_matches(unknown, sorted(known), 2, 0.7)]:
            splices = tuple((*code.span(use), meant) for use in uses)
            yield Edit(Kind.NAME, min(use.lineno for use in uses), splices)


def _following(code: Code, node: ast.stmt) -> list[ast.stmt]:
    """Returns the statements after this one in its block."""
    parent = code.parents[node]
    blocks = (getattr(parent, field, []) for field in ("body", "orelse", "finalbody"))
    block: list[ast.stmt] = next(each for each in blocks if node in each)
    return block[block.index(node) + 1 :]


def _moved(code: Code, first: int, last: int, indent: str) -> Edit:
    """Returns the edit that shifts these lines, so that the first has this indentation."""
    old = code.indent(first)
    lines = [at for at in range(first, last + 1) if code.lines[at - 1].strip()]
    starts = (code.line_start(at) for at in lines if code.lines[at - 1].startswith(old))
    return Edit(Kind.INDENTATION, first, tuple((at, at + len(old), indent) for at in starts))


def _last_block(node: ast.stmt) -> Sequence[ast.stmt]:
    return (getattr(node, "orelse", None) or node.body) if isinstance(node, _BLOCKS) else ()


def _indentation(code: Code, node: ast.stmt) -> Iterator[Edit]:
    if not isinstance(node, _BLOCKS):
        return
    indent, inner, following = code.indent(node.lineno), _last_block(node), _following(code, node)
    while inner:
        for moved in inner[1:]:
            yield _moved(code, moved.lineno, last_line(node), indent)
        for last in following:
            yield _moved(code, following[0].lineno, last_line(last), code.indent(inner[0].lineno))
        ending = inner[-1]
        if isinstance(node, _LOOPS) and isinstance(ending, ast.If) and ending.orelse:
            # The ``else`` gives its answer at the first item, where it should wait for the last.
            lines = range(last_line(ending.body[-1]) + 1, ending.orelse[0].lineno + 1)
            for at in (at for at in lines if code.lines[at - 1].lstrip().startswith("else")):
                yield _moved(code, at, last_line(node), indent)
        inner = _last_block(ending)


def _flow(code: Code, scope: Scope, node: ast.stmt) -> Iterator[Edit]:
    start = code.span(node)[0]
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [shown])):
            yield code.put(Kind.RETURN, node, f"return {code.of(shown)}")
        case ast.Expr(value):
            yield code.put(Kind.RETURN, node, f"return {code.of(node)}")
            if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
                yield code.put(Kind.OPERATOR, node, code.of(node).replace("==", "=", 1))
            for name in (n.id for n in ast.walk(value) if isinstance(n, ast.Name)):
                if name in scope.variables:
                    yield code.put(Kind.MISSING, node, f"{name} = {code.of(node)}")
        case ast.Return(None) | ast.Pass():
            yield from (code.put(Kind.RETURN, node, f"return {v}") for v in _results(scope))
        case ast.Return(ast.Name() as result):
            yield code.put(Kind.ORDER, result, f"{result.id}[::-1]")
        case ast.Return(ast.Call(ast.Attribute(ast.Name(owner))) as call):
            both = f"{code.of(call)}\n{code.indent(node.lineno)}return {owner}"
            yield code.put(Kind.RETURN, node, both)
        case ast.Assign([ast.Name()], ast.Call(ast.Attribute()) as call):
            yield code.put(Kind.EXTRA, node, code.of(call))
        case ast.Break():
            yield code.put(Kind.LOOP, node, "continue")
        case ast.Continue():
            yield code.put(Kind.LOOP, node, "break")
        case ast.If(test):
            word = "elif" if code.text.startswith("elif", start) else "if"
            for other in ["if"] if word == "elif" else ["elif", "while"]:
                yield Edit(Kind.CONDITION, node.lineno, ((start, start + len(word), other),))
            for name in scope.parameters:
                yield code.put(Kind.CASE, test, f"len({name}) == 0 or {code.of(test)}")
    if isinstance(node, ast.If) and isinstance(code.parents[node], _LOOPS):
        yield code.add_after(Kind.MISSING, node.body[-1], ["break"])


def _results(scope: Scope) -> list[str]:
    """Returns what a function may have been meant to return, the likeliest first."""
    sizes = [f"len({name})" for name in scope.parameters]
    return [*reversed(scope.variables), *sizes, "0", "False", "True"]


def _endings(code: Code, scope: Scope, function: ast.FunctionDef) -> Iterator[Edit]:
    if not isinstance(last := function.body[-1], ast.Return):
        yield from (code.add_after(Kind.RETURN, last, [f"return {v}"]) for v in _results(scope))


def _openings(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    first = next((node for node in function.body if not is_docstring(node)), None)
    if not first or not code.starts_line(first):
        return
    for name in (each.arg for each in function.args.args):
        yield code.add_above(Kind.COPY, first, [f"{name} = {name}.copy()"])
        for test in (f"len({name}) == 0", f"{name} == 0"):
            for result in ("0", "[]", name, "False", "True", "1", "None"):
                yield code.add_above(Kind.CASE, first, [f"if {test}:", f"    return {result}"])


def _copies(code: Code, node: ast.stmt) -> Iterator[Edit]:
    match node:
        case ast.Assign(value=ast.Name() | ast.Subscript() as value):
            yield code.put(Kind.COPY, value, f"{code.of(value)}.copy()")
        case ast.Assign(value=ast.Call(ast.Attribute(owner, "asarray") as function)):
            yield code.put(Kind.COPY, function, f"{code.of(owner)}.array")
        case ast.For(iter=ast.Name() as values):
            yield code.put(Kind.COPY, values, f"list({values.id})")
        case ast.AugAssign(ast.Name(name), op, value):
            whole = ast.unparse(ast.BinOp(ast.Name(name), op, value))
            yield code.put(Kind.COPY, node, f"{name} = {whole}")
