"""Making what a student wrote or displayed safe to open, in the formgrader and in feedback."""

import base64
import re
from typing import Any

import nh3
from markupsafe import Markup, escape

Output = dict[str, Any]
IMAGES = ("image/png", "image/jpeg", "image/gif")
_BASE64 = re.compile(r"[A-Za-z0-9+/=\s]*")
_TAG_START = re.compile(r"<(?!/?(?:b|i|u|em|strong|sub|sup|br|p) ?/?>)(?=[A-Za-z/!?])")
_LOCAL_ADDRESS = r"(?:attachment:|data:image/)[^\s()]*|\w[\w%./-]*"
_IMAGE_START = re.compile(
    rf"""!(?=\[)(?!\[[^][\\`<$]*\]\((?:{_LOCAL_ADDRESS})(?: "[\w .-]*")?\))"""
)
_MATHML = """math mi mn mo ms mrow mfrac msqrt mroot msub msup msubsup munder mover munderover
    mtable mtr mtd mtext mspace mstyle mpadded mphantom"""
_MATH_OPTIONS = "display mathvariant stretchy fence accent columnalign linethickness width"


def _kept_attribute(tag: str, name: str, value: str) -> str | None:
    if name == "src":
        return value if value.startswith("data:image/") else None
    if name == "href":
        return value if value.startswith(("https://", "http://")) else None
    return value


_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | set(_MATHML.split()),
    attributes=nh3.ALLOWED_ATTRIBUTES | dict.fromkeys(_MATHML.split(), set(_MATH_OPTIONS.split())),
    attribute_filter=_kept_attribute,
    url_schemes={"http", "https", "data"},
)


def html(markup: str) -> str:
    """Without scripts, styles, forms or anything that is fetched."""
    return _CLEANER.clean(markup)


def markdown(text: str) -> str:
    """Returns the text with a space put into each tag, and into each image that could be remote.

    Such an image becomes a link. Maths and code read just as before.
    """
    return _IMAGE_START.sub("! ", _TAG_START.sub("< ", text))


def sentence(text: str) -> Markup:
    """One of a check's messages, in which backticks mark code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def attachments(given: Any) -> dict[str, dict[str, str]]:
    named = given.items() if isinstance(given, dict) else ()
    return {_text(name): found for name, data in named if (found := _images(data))}


def outputs(given: Any) -> list[Output]:
    """Valid outputs, from whatever a student's process called its outputs."""
    return [kept for item in (given if isinstance(given, list) else ()) if (kept := _output(item))]


def printed(text: str) -> Output:
    return {"output_type": "stream", "name": "stdout", "text": text}


def error(name: str, lines: list[str], value: str = "") -> Output:
    return {"output_type": "error", "ename": name, "evalue": value, "traceback": lines}


def _output(item: Any) -> Output | None:
    match item:
        case {"output_type": "stream", "name": "stdout" | "stderr" as name, "text": str(text)}:
            return printed(_text(text)) | {"name": name}
        case {"output_type": "error", "ename": str(name), "traceback": list(lines)}:
            return error(_text(name[:100]), [_text(line) for line in lines])
        case {"output_type": "display_data" | "execute_result" as kind, "data": dict(data)}:
            count = {"execution_count": None} if kind == "execute_result" else {}
            return {"output_type": kind, "data": _bundle(data), "metadata": {}, **count}
    return None


def _bundle(data: dict[str, Any]) -> dict[str, str]:
    kept = _images(data)
    if "text/plain" in data:
        kept["text/plain"] = _text(data["text/plain"])
    if kept.keys() & IMAGES:
        return kept
    if "image/svg+xml" in data:  # As an image it can run nothing.
        encoded = base64.b64encode(_text(data["image/svg+xml"]).encode()).decode()
        kept["text/html"] = f'<img src="data:image/svg+xml;base64,{encoded}" alt="A figure">'
    elif "text/html" in data:
        kept["text/html"] = html(_text(data["text/html"]))
    elif kind := next((kind for kind in ("text/markdown", "text/latex") if kind in data), None):
        kept["text/markdown"] = markdown(_text(data[kind]))
    return kept


def _images(data: Any) -> dict[str, str]:
    found = ((kind, data.get(kind)) for kind in IMAGES if isinstance(data, dict))
    return {kind: text for kind, text in found if isinstance(text, str) and _BASE64.fullmatch(text)}


def _text(value: Any) -> str:
    return str(value).encode(errors="replace").decode()
