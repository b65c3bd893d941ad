"""The formgrader's pages: names stay text, nothing remote loads, and late penalties are shown."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup
from nbgrader.server_extensions.formgrader.base import BaseHandler
from nbgrader.server_extensions.formgrader.handlers import SubmissionFilesHandler

from firstfit.nbgrader_plugins.formgrader import penalties
from firstfit.nbgrader_plugins.formgrader.submission import SubmissionExporter
from firstfit.nbgrader_plugins.wrapping import layout_of, wrap

_SCRIPT = Path(__file__).with_name("refusals.js")
_TABLE = '<table class="table table-hover">'
_ONLY_THIS_SERVER = "default-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'"


def install() -> None:
    wrap(BaseHandler, "render", _render)
    wrap(BaseHandler, "exporter", _exporter)
    wrap(BaseHandler, "content_security_policy", _policy)


def _render(stock: Callable[..., str], handler: Any, template: str, **values: Any) -> str:
    """Returns a page of the formgrader other than a submission's."""
    ids = {name: _inert(value) for name, value in values.items() if name.endswith("_id")}
    page = stock(handler, template, **values | ids)
    if template == "manage_submissions.tpl":
        notice = penalties.table(layout_of(handler), values["assignment_id"])
    elif template.startswith(("gradebook_", "manage_students")):
        notice = penalties.pointer(handler.base_url, values.get("assignment_id"))
    else:
        notice = Markup()
    script = f"<script>{_SCRIPT.read_text('utf-8')}</script>"
    return page.replace(_TABLE, f"{notice}{_TABLE}", 1).replace("</body>", f"{script}</body>", 1)


def _inert(name: str) -> str:
    """Returns an ID that is safe in text, in a script and in an address. nbgrader puts it in all."""
    return re.sub(r"""[<>&"\\%?#\x00-\x1f]""", lambda found: quote(found[0]), name)


def _exporter(stock: Callable[..., Any], handler: Any) -> SubmissionExporter:
    if "firstfit_exporter" not in handler.settings:
        handler.settings["firstfit_exporter"] = SubmissionExporter(config=stock(handler).config)
    exporter: SubmissionExporter = handler.settings["firstfit_exporter"]
    return exporter


def _policy(stock: Callable[..., str], handler: Any) -> str:
    """Returns the rules for the browser. A file that a student handed in runs no script."""
    sandbox = "; sandbox" if isinstance(handler, SubmissionFilesHandler) else ""
    return f"{stock(handler)}; {_ONLY_THIS_SERVER}{sandbox}"
