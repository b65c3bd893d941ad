"""Changes to nbgrader's formgrader: what its pages show, and what its dialogs accept."""

from firstfit.nbgrader_plugins.formgrader import dialogs, pages


def install() -> None:
    dialogs.install()
    pages.install()
