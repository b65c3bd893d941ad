"""Where each of the course's files goes on the site, and links that follow it there."""

import posixpath
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, urlsplit

if TYPE_CHECKING:
    from bs4 import Tag

DECK = ".slides.html"
READING = ".html"


def place(name: str) -> str:
    """A public file's path on the site."""
    return name.removesuffix(".md") + READING if name.endswith(".md") else name


@dataclass
class Links:
    """The links of one ``source`` file. ``units`` are the lectures that the site has."""

    root: Path
    source: str
    units: Collection[str]
    offers: Callable[[str], bool]
    """Says whether the site may hold a file."""
    files: dict[str, bool] = field(default_factory=dict)
    """Each file that is linked to, and whether the site may hold it."""
    dropped: set[str] = field(default_factory=set)

    def follow(self, html: "Tag", page: str, kind: str) -> None:
        """Lectures open as ``kind``. A link with nowhere to go is left as its text."""
        for link in html.select("a[href]"):
            address = urlsplit(str(link["href"]))
            if address.scheme or address.netloc:
                link.attrs |= {"target": "_blank", "rel": "noopener"}
            elif address.path:
                target = self._target(unquote(address.path), kind)
                if target is None:
                    link.unwrap()
                    continue
                relative = quote(posixpath.relpath(f"/{target}", f"/{posixpath.dirname(page)}"))
                link["href"] = relative + (f"#{address.fragment}" if address.fragment else "")
                if target.endswith(".ipynb"):
                    link["download"] = ""

    def _target(self, path: str, kind: str) -> str | None:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(self.source), path))
        folder, file = posixpath.split(name)
        if folder == "notebooks" and file.endswith(".ipynb"):
            unit = file.removesuffix(".ipynb")
            return unit + kind if unit in self.units else None
        self.files[name] = self.offers(name)
        if not self.files[name]:
            self.dropped.add(path)
            return None
        return place(name)
