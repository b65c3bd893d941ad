"""Markdown, code and outputs as HTML. All but a lecture's comes out unable to run or fetch anything."""

from functools import lru_cache
from typing import Any

from latex2mathml.converter import convert
from markupsafe import Markup, escape
from nbconvert.filters import strip_ansi
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from firstfit.notebook import ipynb, sanitise

_LONGEST = 30_000
_FORMATTER = HtmlFormatter(nowrap=True)
_LEXER = PythonLexer()


class _Renderer(IPythonRenderer):
    """Leaves maths for MathJax, and images for the caller to embed."""

    def _embed_image_or_attachment(self, src: str) -> str:
        return src

    def text(self, text: str) -> str:
        """An escaped dollar is set apart, so that it cannot start a formula."""
        return "<span>$</span>" if text == "$" else super().text(text)


class _ScriptlessRenderer(_Renderer):
    """Maths becomes MathML, which browsers draw without a script."""

    def inline_math(self, body: str) -> str:
        return _maths(body, "inline")

    def block_math(self, body: str) -> str:
        return _maths(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return _maths(f"\\begin{{{name}}}{body}\\end{{{name}}}", "block")

    def block_code(self, code: str, info: str | None = None) -> str:
        return f"<pre>{escape(code)}</pre>"


_LECTURES = MarkdownWithMath(_Renderer(escape=False, exclude_anchor_links=True))
_MARKDOWN = MarkdownWithMath(_ScriptlessRenderer(escape=False, exclude_anchor_links=True))


def lecture_prose(text: str) -> str:
    """Returns the instructor's own Markdown as HTML, with nothing taken out."""
    return str(_LECTURES.render(text))


def _maths(body: str, display: str) -> str:
    try:
        return str(convert(body, display=display))
    except Exception:
        return f"<code>{escape(body)}</code>"


@lru_cache(256)
def prose(text: str) -> Markup:
    """Returns anyone's Markdown as safe HTML."""
    try:
        if len(text) <= _LONGEST:
            return Markup(sanitise.html(_MARKDOWN.render(text)))
    except RecursionError:
        pass
    return Markup("<pre>{}</pre>").format(text)


def text_cell(cell: ipynb.Cell) -> Markup:
    """Returns a Markdown cell as safe HTML, with its attached images."""
    shown = str(prose(cell["source"].replace("attachment:", "data:image/attached,")))
    for name, data in sanitise.attachments(cell.get("attachments")).items():
        kind, encoded = next(iter(data.items()))
        shown = shown.replace(f'"data:image/attached,{name}"', f'"data:{kind};base64,{encoded}"', 1)
    return Markup(shown)


@lru_cache(256)
def python(source: str) -> Markup:
    """Returns highlighted code."""
    return (
        Markup(highlight(source, _LEXER, _FORMATTER)) if len(source) <= _LONGEST else escape(source)
    )


def python_lines(source: str) -> list[Markup]:
    """Returns each line of the code, coloured. Blank lines at its start keep their places."""
    code = source.lstrip("\n")
    return [Markup()] * (len(source) - len(code)) + python(code).rstrip("\n").split("\n")


def output(item: dict[str, Any]) -> Markup:
    """Returns one of a cell's outputs as safe HTML."""
    if item["output_type"] == "stream":
        return Markup("<pre>{}</pre>").format(strip_ansi("".join(item["text"])))
    if item["output_type"] == "error":
        return Markup('<pre class="error">{}</pre>').format(
            strip_ansi("\n".join(item["traceback"]))
        )
    data = {kind: "".join(value) for kind, value in item["data"].items()}
    words = data.get("text/plain", "")
    if kind := next((kind for kind in sanitise.IMAGES if kind in data), None):
        alt = "A figure" if words.startswith("<") else words
        return Markup('<img src="data:{};base64,{}" alt="{}">').format(kind, data[kind], alt)
    if "text/html" in data:
        return Markup(sanitise.html(data["text/html"]))
    if "text/markdown" in data:
        return prose(data["text/markdown"])
    return Markup("<pre>{}</pre>").format(words)
