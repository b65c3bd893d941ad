"""Run each lecture in a kernel of its own, so that a hang or a crash costs only that deck."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from firstfit.errors import CourseError
from firstfit.notebook import names
from firstfit.notebook.engine.client import Client, Execution
from firstfit.notebook.engine.launcher import Launcher
from firstfit.notebook.engine.process import Process, Stopped
from firstfit.slides.lecture import CellError, Lecture

CELL_SECONDS = 300
_KERNEL_SIDE = "firstfit.slides.kernel_side"
_HEAVY = ("matplotlib", "pandas", "scipy", "sklearn")
_WIDGET = "application/vnd.jupyter.widget-view+json"
_ABSENT = '<p class="absent">Open the notebook to use this widget.</p>'

Outputs = list[list[dict[str, Any]]]
"""The outputs of each code cell, as a notebook stores them."""


@dataclass(frozen=True)
class Run:
    outputs: Outputs
    read: set[Path]


@contextmanager
def started(lectures: Sequence[Lecture], jobs: int | None) -> Iterator[dict[str, Future[Run]]]:
    """Yields each unit's run, with ``jobs`` under way at a time."""
    if not lectures:
        yield {}
        return
    with ExitStack() as stack:
        pool = ThreadPoolExecutor(jobs or os.cpu_count())
        launcher = stack.enter_context(Launcher())
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        launcher.preload([_KERNEL_SIDE, "pandas", *_shared_modules(lectures)])
        yield {lecture.unit: pool.submit(_run, launcher, lecture) for lecture in lectures}


def _shared_modules(lectures: Sequence[Lecture]) -> list[str]:
    """Returns the modules of each large library that more than one lecture imports."""
    used = [
        {
            m
            for code, _ in each.code
            for m in names.modules(names.statements(code))
            if m.startswith(_HEAVY)
        }
        for each in lectures
    ]
    users = Counter(top for modules in used for top in {m.partition(".")[0] for m in modules})
    return sorted({m for modules in used for m in modules if users[m.partition(".")[0]] > 1})


def _run(launcher: Launcher, lecture: Lecture) -> Run:
    with Client(partial(Process.in_folder, launcher, lecture.path.parent), CELL_SECONDS) as client:
        client.set_up(f"{_KERNEL_SIDE}:set_up")
        outputs = []
        for index, (source, may_raise) in zip(lecture.code_indices, lecture.code):
            ran = client.execute(source)
            if ran.stopped:
                raise lecture.explain(CellError(index, f"it {ran.stopped.reason}."))
            if ran.failed and not may_raise:
                raise lecture.explain(CellError(index, _failure(ran)))
            outputs.append([shown for output in ran.outputs if (shown := _shown(output))])
        try:
            client.allow(CELL_SECONDS)
            sources = [source for source, _ in lecture.code]
            read = client.request(f"{_KERNEL_SIDE}:files_read", {"sources": sources})
        except Stopped:
            raise CourseError(f"{lecture.unit} stopped Python after its last cell.") from None
    return Run(outputs, set(map(Path, read)))


def _failure(ran: Execution) -> str:
    """Returns the error. IPython writes one about a magic to stderr."""
    if ran.errors:
        return _describe(ran.errors[0])
    return "".join(o["text"] for o in ran.outputs if o.get("name") == "stderr").strip()


def _describe(error: dict[str, Any]) -> str:
    return f"{error['ename']}: {error['evalue']}".removesuffix(": ")


def _shown(output: dict[str, Any]) -> dict[str, Any] | None:
    """Returns the output as a page shows it. Warnings are left out, and an error is one line."""
    if output["output_type"] == "error":
        return {"output_type": "stream", "name": "stdout", "text": _describe(output) + "\n"}
    if output["output_type"] == "stream":
        printed = {"output_type": "stream", "name": "stdout", "text": output["text"]}
        return printed if output["name"] == "stdout" else None
    data = {"text/html": _ABSENT} if _WIDGET in output["data"] else output["data"]
    data = {kind: text for kind, text in data.items() if text}
    return {"output_type": "display_data", "data": data, "metadata": output["metadata"]}
