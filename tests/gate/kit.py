"""Names and edits that the tests of the gate share."""

from scratch import answer

SOURCE = "source/ps1/ps1.ipynb"
NOTEBOOK = "release/ps1/ps1.ipynb"
LECTURE = "notebooks/ps1.ipynb"
CLASS_LIST = "id,email\n" + "".join(f"{n},canary{n}@example.org\n" for n in range(5))


def solve(path):
    """With an answer that is nothing like the model's."""
    answer(path, total="def total(x):\n    canary = sum(x)\n    return canary")


def everything_in(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }
