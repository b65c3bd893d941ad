"""Hatch's build hook. The wheel and the sdist hold only what firstfit's gate lets through."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class GateHook(BuildHookInterface):  # type: ignore[type-arg]
    _staged: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It runs from the checkout, and copies nothing.
            return
        self._staged = tempfile.TemporaryDirectory()
        # A process of its own imports this checkout's gate, whichever firstfit is installed.
        command = [sys.executable, "-B", "-m", "firstfit.gate.package", self.target_name]
        src = os.path.join(self.root, "src")
        env = os.environ | {"PYTHONPATH": src}
        staging = subprocess.run([*command, self._staged.name], cwd=src, env=env)
        if staging.returncode:
            raise SystemExit(staging.returncode)
        for path in sorted(filter(Path.is_file, Path(self._staged.name).rglob("*"))):
            build_data["force_include"][str(path)] = str(path.relative_to(self._staged.name))

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._staged:
            self._staged.cleanup()
