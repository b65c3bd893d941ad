import re
import tempfile
from pathlib import Path
from urllib.parse import unquote

from hypothesis import given
from hypothesis import strategies as st
from scratch import LECTURE, RELEASE, ROOT, copy_checkout

from firstfit import course
from firstfit.cli import main
from firstfit.notebook import ipynb
from firstfit.student.edition import unpack


def test_the_start_page_links_every_unit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["start", "--no-lab"]) == 0
    page = "".join(c["source"] for c in ipynb.read(tmp_path / "my-course/START.ipynb")["cells"])
    links = [unquote(link) for link in re.findall(r"\]\((.*?)\)", page)]
    assert all((tmp_path / "my-course" / link).is_file() for link in links)
    assert {f"notebooks/{unit}.ipynb" for unit in course.lectures(ROOT)} <= set(links)
    assert not (tmp_path / "my-course/source").exists()


def test_a_second_start_keeps_work_and_restores_what_is_missing(tmp_path):
    folder = tmp_path / "mon cours é"
    main(["start", str(folder), "--no-lab"])
    (folder / RELEASE).write_text("my work")
    (folder / LECTURE).unlink()
    main(["start", str(folder), "--no-lab"])
    assert (folder / RELEASE).read_text() == "my work"
    assert (folder / LECTURE).exists()
    assert not list(folder.rglob("*-newer*"))


def test_start_refuses_a_file_and_a_checkout(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["start", str(tmp_path / "file"), "--no-lab"]) == 2
    assert main(["start", str(copy_checkout(tmp_path / "checkout")), "--no-lab"]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 2


@given(st.lists(st.tuples(st.sampled_from(["edit", "edit newer", "take"]), st.integers(0, 3))))
def test_no_order_of_edits_and_editions_loses_work(steps):
    with tempfile.TemporaryDirectory() as name:
        folder, work = Path(name), {}
        unpack({"release/a.txt": b"edition"}, folder)
        for action, number in steps:
            if action == "take":
                unpack({"release/a.txt": b"edition %d" % number}, folder)
            else:
                path = folder / ("release/a.txt" if action == "edit" else "release/a-newer.txt")
                work[path] = b"work %d" % number
                path.write_bytes(work[path])
            assert {path: path.read_bytes() for path in work} == work
