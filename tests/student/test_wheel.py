"""What students install."""

import os
import zipfile

from scratch import RELEASE, ROOT, module

from firstfit import course
from firstfit.authoring import leaks
from firstfit.notebook import ipynb


def test_the_wheel_holds_a_course_that_runs_and_no_secret(tmp_path):
    module("build", "--wheel", "--no-isolation", "-o", tmp_path, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    secrets = {}
    for unit in course.assignments(ROOT / "source"):
        secrets |= leaks.secrets(ipynb.read(ROOT / "source" / unit / f"{unit}.ipynb"))
    for path in (path for path in (tmp_path / "site").rglob("*") if path.is_file()):
        text = path.read_text("utf-8", "replace")
        if path.suffix == ".ipynb":
            text = "\n".join(cell["source"] for cell in ipynb.read(path)["cells"])
        assert not leaks.secret_in(text, secrets), path
        assert "\n# %% " not in text, path

    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    module("firstfit", "start", "--no-lab", cwd=tmp_path, env=env, check=True)
    assert (tmp_path / "my-course" / RELEASE).read_bytes() == (ROOT / RELEASE).read_bytes()
    assert "0 of 4 pass" in module("firstfit", "check", "05", cwd=tmp_path, env=env).stdout
    assert (tmp_path / "site/firstfit/bundled/data/penguins.csv").exists()
