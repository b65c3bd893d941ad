"""Opening JupyterLab on a student's course."""

import json
import os
import subprocess
import sys
import sysconfig
import webbrowser
from pathlib import Path

from firstfit.files import write_whole
from firstfit.student.start_page import START_PAGE

# Reference pages open typeset, a saved lecture keeps its pictures, and nothing asks to go online.
_SETTINGS = {
    "@jupyterlab/docmanager-extension/plugin": {"defaultViewers": {"markdown": "Markdown Preview"}},
    "@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": True},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
NBGRADER_CONFIG = "from firstfit.authoring.validating import shorten_checks\n\nshorten_checks()\n"
_FOR_INSTRUCTORS = ("assignment-list", "course-list", "create-assignment", "formgrader", "menu")


def running_address(folder: Path) -> str:
    """Where a JupyterLab already serves this folder. Two would overwrite each other's saves."""
    from jupyter_server.serverapp import list_running_servers

    for server in list_running_servers():
        if Path(server["root_dir"]).resolve() == folder.resolve():
            return f"{server['url']}lab/tree/{START_PAGE}?token={server['token']}"
    return ""


def open_lab(folder: Path) -> int:
    """Run JupyterLab until the student stops it. Its settings stay inside the course folder."""
    import zmq

    if address := running_address(folder):
        print(f"It is already open at {address}")
        webbrowser.open(address)
        return 0
    own = folder.resolve() / ".jupyter"
    _write_settings(own)
    command = [
        *(sys.executable, "-m", "jupyterlab", START_PAGE),
        f"--LabApp.user_settings_dir={own / 'settings'}",
        f"--LabApp.workspaces_dir={own / 'workspaces'}",
        f"--LabApp.default_url=/lab/tree/{START_PAGE}",
        "--LabApp.extension_manager=readonly",
        "--LabApp.log_level=ERROR",
        "--ServerApp.log_level=ERROR",
    ]
    if zmq.has("curve"):
        command.append("--MappingKernelManager.transport_encryption=auto")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")
    # Terminals and the Validate button must find this installation's commands.
    paths = {"PATH": sysconfig.get_path("scripts"), "JUPYTER_CONFIG_PATH": str(own)}
    env = {k: os.pathsep.join(filter(None, [v, os.environ.get(k)])) for k, v in paths.items()}
    print("Opening JupyterLab. Keep this window open, and stop with File > Shut Down.", flush=True)
    with subprocess.Popen(command, cwd=folder, env=os.environ | env) as lab:
        while True:
            try:
                return lab.wait()
            except KeyboardInterrupt:  # JupyterLab got it too, and asks before it stops.
                continue


def _write_settings(own: Path) -> None:
    hidden = {f"@jupyter/nbgrader:{name}": True for name in _FOR_INSTRUCTORS}
    files: dict[str, object] = {
        **{f"settings/{name}.jupyterlab-settings": value for name, value in _SETTINGS.items()},
        "labconfig/page_config.json": {"disabledExtensions": hidden},
    }
    for name, content in files.items():
        if not (own / name).exists():
            write_whole(own / name, json.dumps(content))
    write_whole(own / "nbgrader_config.py", NBGRADER_CONFIG)
