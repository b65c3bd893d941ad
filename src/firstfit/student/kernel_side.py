"""The part of ``running`` that runs in the kernel, where a cell's exception can be looked at."""

from typing import Any

from firstfit.notebook.engine.child.asserts import execute_test
from firstfit.notebook.engine.child.kernel import Kernel


async def execute(kernel: Kernel, source: str) -> dict[str, Any]:
    """Returns the fields of an ``Execution``. If it failed, ``extra`` has the kind and the text."""
    kernel.shell.display_formatter.active_types = ["text/plain"]  # Nobody will see a figure.
    reply = await execute_test(kernel, source)
    if (error := kernel.error) is None:
        return reply
    if verdict := getattr(error, "verdict", None):
        return {**reply, "extra": [verdict.kind, str(error)]}
    text = f"{type(error).__name__}: {str(error)[:400]}".removesuffix(": ")
    lines = source.splitlines()
    line = lines[reply["line"] - 1] if 0 < reply["line"] <= len(lines) else ""
    if isinstance(error, SyntaxError):
        text, line = f"{type(error).__name__}: {error.msg}", error.text or ""
    kind = "stub" if isinstance(error, NotImplementedError) else "error"
    return {
        **reply,
        "extra": [kind, f"{text}, at `{line.strip()[:200]}`" if line.strip() else text],
    }
