"""The formgrader's page for one submission, drawn by the same safe renderer as feedback."""

import base64
import mimetypes
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import pass_context
from markupsafe import escape
from nbconvert.exporters import HTMLExporter
from nbformat import from_dict

from firstfit.nbgrader_plugins.formgrader import penalties
from firstfit.notebook import render, sanitise

_FROM_THE_ROSTER = ("student", "first_name", "last_name", "notebook_path")
_MATHJAX = re.compile(r"<!-- Load mathjax -->.*?<!-- End of mathjax configuration -->", re.DOTALL)
# nbgrader's script waits for MathJax to end before it moves to the question that is being marked.
_NO_MATHJAX = """<script>
var MathJax = {Hub: {Startup: {signal: {Interest: (then) => setTimeout(then, 0, "End")}}}};
</script>"""
_IMAGE_ADDRESS = re.compile(r"""(?:(?<=\]\()|(?<=src=["']))[\w%./-]+""")
_NOTEBOOK = '<div class="border-box-sizing" id="notebook">'


class SubmissionExporter(HTMLExporter):
    """Formulas become MathML on the server, so the page needs no MathJax from the network."""

    def default_filters(self) -> Iterator[tuple[str, Any]]:
        yield from super().default_filters()
        yield "markdown2html", _markdown

    def from_notebook_node(self, nb: Any, resources: Any = None, **more: Any) -> Any:
        """Returns the page, and nbconvert's resources. Stock nbgrader may have graded ``nb``."""
        for cell in nb.cells:
            if cell.cell_type == "code":
                cell.outputs = from_dict(sanitise.outputs(cell.outputs))
            elif cell.cell_type == "raw":
                cell.source, cell.metadata = f"<pre>{escape(cell.source)}</pre>", from_dict({})
        names = {key: escape(resources[key] or "") for key in _FROM_THE_ROSTER}
        page, resources = super().from_notebook_node(nb, resources | names, **more)
        notice = penalties.pointer(resources["base_url"], resources["assignment_id"])
        page = _MATHJAX.sub(_NO_MATHJAX, page, 1).replace(_NOTEBOOK, f"{notice}{_NOTEBOOK}", 1)
        return page, resources


@pass_context
def _markdown(context: Any, text: str) -> str:
    """Returns safe HTML. A picture that lies beside the notebook is shown as if attached."""
    folder = Path(context["resources"]["metadata"]["path"]).resolve()
    attachments = dict(context.get("cell", {}).get("attachments", {}))

    def attach(address: re.Match[str]) -> str:
        kind, name = mimetypes.guess_type(address[0])[0], unquote(address[0])
        if kind not in sanitise.IMAGES or "\0" in name or not os.path.isfile(folder / name):
            return address[0]
        if not (folder / name).resolve().is_relative_to(folder):
            return address[0]
        attachments[address[0]] = {kind: base64.b64encode((folder / name).read_bytes()).decode()}
        return f"attachment:{address[0]}"

    source = _IMAGE_ADDRESS.sub(attach, text)
    return str(render.text_cell({"source": source, "attachments": attachments}))
