"""Whether a notebook or a page uses a file. A file that nothing uses does not reach students."""

import re
from pathlib import PurePosixPath


def is_named(name: str, text: str) -> bool:
    """Returns whether the text names the file, imports it, or quotes its folder or a pattern there.

    ``name`` begins with the course's folder that holds the file, as in ``data/digits/3.png``.
    """
    path = PurePosixPath(name)
    inner = "/".join(path.parts[1:-1])
    if inner and _quotes_folder(inner, text):
        return True
    if path.suffix == ".py" and re.search(rf"(import|from) [\w.]*\b{re.escape(path.stem)}\b", text):
        return True
    for found in re.finditer(rf"{re.escape(path.name)}(?![\w-]|\.\w)", text):
        before = text[max(0, found.start() - 200) : found.start()]
        if before.endswith(f"{path.parent.name}/"):
            return True
        is_another_file = re.search(r"([\w.-]|[\w-]/)\Z", before)
        # A name with no extension, such as "answers", is also an ordinary word.
        is_a_word = not path.suffix and not before.endswith(("/", '"', "'", "`", "("))
        if not is_another_file and not is_a_word and (not inner or f"{inner}/" in text):
            return True
    return False


def _quotes_folder(folder: str, text: str) -> bool:
    return bool(re.search(rf"""["'/]{re.escape(folder)}(/?["']|/[*{{])""", text))
