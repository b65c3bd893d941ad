"""What ``nbgrader_config.py`` can set, as ``c.Grading.NAME``. ``docs/grading.md`` explains each."""

from traitlets import Bool, Enum, Float, Int, List, Unicode, default
from traitlets.config import Configurable

from firstfit.grading.sandbox.limits import Limits

_WITHOUT_TIMEOUT = 3600.0


class Grading(Configurable):
    site = Unicode(config=True)
    cell_seconds = Float(min=0.1, config=True)
    check_seconds = Float(Limits.check_seconds, min=0.1, config=True)
    memory_mb = Int(Limits.memory_mb, min=256, config=True)
    disk_mb = Int(Limits.disk_mb, min=1, config=True)
    processes = Int(Limits.processes, min=1, config=True)
    readable = List(Unicode(), config=True)
    confined = Bool(True, config=True)
    attempts = Enum(["ask", "latest", "best"], "ask", config=True)

    @default("cell_seconds")
    def _nbgraders_timeout(self) -> float:
        given = {**self.config.ExecutePreprocessor, **self.config.Execute}
        seconds = given.get("timeout", Limits.cell_seconds)
        return float(seconds) if seconds and float(seconds) > 0 else _WITHOUT_TIMEOUT
