"""Time `firstfit slides` beside `jupyter nbconvert --execute --to slides`, on the same lectures.

python benchmarks/slides.py [UNIT...]
"""

import compileall
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from firstfit import course
from firstfit.gate.gate import FOLDERS
from firstfit.notebook import ipynb

ROOT = course.bundled()


def seconds(folder: Path, *command: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", *command], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def reword(path: Path) -> None:
    notebook = ipynb.read(path)
    notebook["cells"][0]["source"] += "\n\nOne more sentence."
    path.write_text(ipynb.dumps(notebook), "utf-8")


def show_decks(decks: list[Path]) -> None:
    print(f"\n{'deck':<44}{'slides':>7}{'MB':>7}{'ready in':>10}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for deck in decks:
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.goto(deck.as_uri(), wait_until="commit")
            clock = "document.querySelector('.reveal.ready') && performance.now()"
            ready = page.wait_for_function(clock, timeout=120_000).json_value() / 1000
            count = page.evaluate("Reveal.getTotalSlides()")
            print(f"{deck.name:<44}{count:>7}{deck.stat().st_size / 1e6:>7.1f}{ready:>8.2f} s")
            page.close()


def main() -> None:
    units = course.choose(sys.argv[1:], course.lectures(ROOT))
    compileall.compile_dir(ROOT / "src", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in FOLDERS:
            shutil.copytree(ROOT / name, folder / name)
        notebooks = [f"notebooks/{unit}.ipynb" for unit in units]
        export = ["nbconvert", "--execute", "--to", "slides", "--output-dir", "stock"]
        stock = seconds(folder, *export, *notebooks)
        ours = seconds(folder, "firstfit", "slides", *units)
        unchanged = seconds(folder, "firstfit", "slides", *units)
        reword(folder / notebooks[0])
        reworded = seconds(folder, "firstfit", "slides", *units)
        print(f"{len(units)} lectures")
        print(f"nbconvert --execute --to slides  {stock:6.2f} s")
        print(f"firstfit slides                  {ours:6.2f} s  {stock / ours:5.1f} times as fast")
        print(f"  again, with nothing changed    {unchanged:6.2f} s")
        print(f"  again, with one text changed   {reworded:6.2f} s")
        show_decks([folder / "slides" / f"{unit}.slides.html" for unit in units])


if __name__ == "__main__":
    main()
