"""The student edition of an instructor's checkout."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from firstfit import course
from firstfit.authoring import leaks
from firstfit.authoring.release import build_all
from firstfit.errors import CourseError
from firstfit.notebook import ipynb
from firstfit.student.edition import FOLDERS, Changes, Edition, read_edition, unpack

# What may go out from the shared folders without a notebook or page that names it.
_ALWAYS = {"diagrams": ".svg", "reference": ".md", "data": "README.md"}


def publish(root: Path, folder: Path, asked: Sequence[str]) -> tuple[Changes, list[str]]:
    """Write the edition into ``folder``. Also returns the files that nothing uses, which stay home."""
    _check_target(root, folder)
    assignments = course.assignments(root / "source")
    units = course.choose(asked, sorted({*assignments, *course.lectures(root)}))
    present = {k: v for k, v in read_edition(root).items() if not k.startswith("release/")}
    edition: Edition = {}
    for unit in units:
        if (name := f"notebooks/{unit}.ipynb") in present:
            edition[name] = _without_outputs(present[name], name)
    for files in build_all(root, [unit for unit in units if unit in assignments]):
        edition |= files
    others = {k: v for k, v in present.items() if not k.endswith(".ipynb")}
    edition |= {k: v for k, v in others.items() if k.endswith(_ALWAYS.get(k.split("/")[0], "/"))}
    text = "\n".join(_text(k, v) for k, v in edition.items() if k.endswith((".ipynb", ".md")))
    named = (k for k in others if leaks.is_named(PurePosixPath(k).name, text))
    edition |= {name: others[name] for name in named}
    _refuse_leaks(root, assignments, edition)
    return unpack(edition, folder, instructor=True), [
        name for name in others if name not in edition
    ]


def _text(name: str, content: bytes) -> str:
    if name.endswith(".ipynb"):
        return "\n".join(cell["source"] for cell in ipynb.parse(content, name)["cells"])
    return content.decode("utf-8", "replace")


def _check_target(root: Path, folder: Path) -> None:
    target = folder.resolve()
    inside = (root / name for name in (*FOLDERS, "source", "samples"))
    if root.is_relative_to(target) or any(target.is_relative_to(path) for path in inside):
        raise CourseError(f"{folder} overlaps the course's own folders. Publish to a separate one.")
    for name in ("source", "samples", "submitted", "autograded", "feedback", "gradebook.db"):
        if (target / name).exists():
            raise CourseError(
                f"{folder} holds {name}, which students must not get. Name another folder."
            )


def _without_outputs(content: bytes, name: str) -> bytes:
    notebook = ipynb.parse(content, name)
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    return ipynb.dumps(notebook).encode()


def _refuse_leaks(root: Path, assignments: Sequence[str], edition: Edition) -> None:
    sources = {unit: ipynb.read(root / "source" / unit / f"{unit}.ipynb") for unit in assignments}
    known = {
        secret: f"{name} in {unit}"
        for unit, source in sources.items()
        for secret, name in leaks.secrets(source).items()
    }
    names = [name for source in sources.values() for name in leaks.answer_names(source)]
    for name, content in edition.items():
        if name.startswith("notebooks/") and name.endswith(".ipynb"):
            fault = next(leaks.in_lecture(ipynb.parse(content, name), names, known), "")
        elif name.startswith("release/") and name.endswith(".ipynb"):
            continue
        else:
            secret = leaks.secret_in(content.decode("utf-8", "replace"), known)
            fault = secret and f"it holds {secret}"
        if fault:
            raise CourseError(f"Nothing was published, because of {name}: {fault}.")
