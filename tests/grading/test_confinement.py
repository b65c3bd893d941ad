"""The guards, against files, processes and loopback servers that these tests make."""

import json
import os
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from grading import kit

from firstfit import course as bundle
from firstfit.errors import CourseError
from firstfit.grading.sandbox.child import confine
from firstfit.grading.sandbox.host import sandbox
from firstfit.notebook.engine.launcher import Interpreter


def launchers_folder(course):
    return course.sandbox.warm(Interpreter(), course.assignment.limits, [])[0].folder


def run(course, *sources):
    """What each added cell printed or raised. The student's answers must still pass."""
    graded = course.grade(course.work().solve().add("imports", *sources))
    assert [mark.points for mark in graded.marks] == [3, 3, 3]
    cells = json.loads(graded.files["ps1.ipynb"])["cells"][2 : 2 + len(sources)]
    return [
        "".join("".join(o.get("text") or o.get("traceback") or "") for o in c["outputs"])
        for c in cells
    ]


def test_the_course_and_the_home_folder_cannot_be_read(first):
    home = Path(first.assignment.limits.private[1])
    files = [kit.put(first.root / name, "secret") for name in ("submitted/b/ps1/a", "gradebook.db")]
    files += [kit.put(home / ".ssh/key", "secret"), first.root / "source/ps1/ps1.ipynb"]
    files += [next((bundle.bundled() / "samples").glob("*.py")), Path(__file__)]
    reads = [f"print(open({str(file)!r}).read())" for file in files]
    lists = [
        f"import os\nprint(os.listdir({str(p)!r}))" for p in (first.root, launchers_folder(first))
    ]
    link = f"import os\nos.symlink({str(files[0])!r}, 'link')\nprint(open('link').read())"
    environ = f"print(open('/proc/{os.getpid()}/environ').read())"
    assert all("PermissionError" in shown for shown in run(first, *reads, *lists, link, environ))


def test_the_environment_holds_no_secret(first):
    (shown,) = run(first, "import os\nprint(os.environ, open('/proc/self/environ').read())")
    assert "PATH" in shown and "swordfish" not in shown


def test_nothing_outside_the_scratch_folder_can_be_changed(first, tmp_path):
    file = kit.put(tmp_path / "kept", "as it was")
    before = file.stat()
    attempts = """open(F, 'a').write('x'); os.truncate(F, 0); os.remove(F); os.rename(F, 'mine');
        os.link(F, 'mine'); os.chmod(F, 0o777); os.utime(F, (0, 0)); open(F + '2', 'w'); os.mkdir(F + '3');
        os.open(F, os.O_RDONLY | os.O_TRUNC); os.setxattr(F, 'user.a', b'a')"""
    inside = (
        "import shutil\nopen('a', 'w').write('fine')\nprint(open(shutil.copy2('a', 'b')).read())"
    )
    shown = run(
        first, f"import os\nF = {str(file)!r}", *map(str.strip, attempts.split(";")), inside
    )
    after = file.stat()
    assert (after.st_mode, after.st_ctime_ns) == (before.st_mode, before.st_ctime_ns)
    assert list(tmp_path.iterdir()) == [file] and shown[-1] == "fine\n"
    assert not list(Path(launchers_folder(first)).glob("tmp*"))


@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_no_server_can_be_reached(first, tmp_path_factory, family, kind):
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as server:
        server.bind(
            ("127.0.0.1", 0) if family == "AF_INET" else str(tmp_path_factory.mktemp("s") / "s")
        )
        server.setblocking(False)
        if kind == "SOCK_STREAM":
            server.listen()
        send = f"s.connect({server.getsockname()!r})\ns.send(b'hello')"
        makers = (f"socket({family}, {kind})", f"socketpair({family}, {kind})[0]")
        shown = run(first, "from socket import *", *(f"s = {maker}\n{send}" for maker in makers))
        assert all("Error" in each for each in shown[1:])
        with pytest.raises(BlockingIOError):
            server.accept() if kind == "SOCK_STREAM" else server.recv(9)


def test_no_other_process_can_be_signalled(first):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        limit = f"import resource\nresource.prlimit({other.pid}, resource.RLIMIT_CPU, (0, 0))"
        shown = run(first, f"import os\nos.kill({other.pid}, 9)", limit)
        assert all("Error" in each for each in shown) and other.poll() is None


@pytest.mark.parametrize(
    ("source", "outcome"),
    [
        ("kept = []\nwhile True:\n    kept.append(bytes(50 << 20))", "ran out of memory"),
        ("import time\ntime.sleep(999)", "still running after 2 seconds"),
        ("open('big', 'wb').write(bytes(9 << 20))", "wrote more than 8 MB"),
        ("for i in range(4):\n    open(f'{i}', 'wb').write(bytes(4 << 20))", "wrote more than 8 MB"),
        ("import subprocess\nkept = [subprocess.Popen(['sleep', '9']) for _ in range(8)]", "BlockingIOError"),
    ],
)  # fmt: skip
def test_each_limit_holds(first, source, outcome):
    (shown,) = run(first, source)
    assert outcome in shown


def test_a_background_process_ends_with_the_submission(first):
    start = (
        "import subprocess\nprint(subprocess.Popen(['sleep', '600'], start_new_session=True).pid)"
    )
    pid = int(run(first, start)[0])
    for _ in range(600):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return
            psutil.Process(pid).wait(0.1)
        except psutil.NoSuchProcess:
            return
        except psutil.TimeoutExpired:
            continue
    pytest.fail("The process is still running.")


def test_libraries_inside_a_private_folder_are_readable_but_nothing_beside_them(
    first, tmp_path, monkeypatch
):
    course = tmp_path / "home/course"
    for name in (".venv/lib/numpy.py", "source/ps1/a.py", "roster.csv", "../notes.txt"):
        kit.put(course / name, "")
    path = [course / ".venv/lib", course / "source/ps1", course, course.parent]
    monkeypatch.setattr(sys, "path", list(map(str, path)))
    limits = replace(
        first.assignment.limits,
        private=(str(course), str(course.parent)),
        secret=(str(course / "source"),),
    )
    assert [p for p in confine.readable(limits) if p.is_relative_to(tmp_path)] == [
        course / ".venv/lib"
    ]


def test_a_system_that_cannot_confine_is_refused(monkeypatch):
    monkeypatch.setattr(confine, "working_abi", lambda: 0)
    with pytest.raises(CourseError, match="no Landlock.*--unconfined"):
        sandbox.Sandbox()
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(CourseError, match="not Linux.*--unconfined"):
        sandbox.Sandbox()
