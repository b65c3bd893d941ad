import shutil

import pytest
from gate.kit import NOTEBOOK, SOURCE
from grading import kit
from scratch import ROOT
from slides.kit import lecture, text

from firstfit.authoring.release import release
from firstfit.grading.layout import load_layout


@pytest.fixture(scope="package")
def released(tmp_path_factory):
    """A small course, released once, with the package's code beside it as in a checkout."""
    root = tmp_path_factory.mktemp("released")
    kit.put(root / SOURCE, kit.as_bytes(kit.three_exercises("plain")))
    kit.put(root / "data/table.csv", "x,y\n1,2")
    kit.put(root / "reference/terms.md", "# Terms")
    lecture(root, "ps1", text(f"# Sums\n\n[Work](../{NOTEBOOK}) on [this](../data/table.csv)."))
    shutil.copytree(ROOT / "src", root / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", "nbgrader_config.py"):
        shutil.copy(ROOT / name, root)
    release(load_layout(root), ["ps1"])
    return root


@pytest.fixture
def root(released, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(released, tmp_path / "course"))
    return tmp_path / "course"
