"""Making nbgrader's Validate show a check's verdict first.

nbgrader shows a failed cell's whole source above its error, in a small window, and has no setting
for that. A ``nbgrader_config.py`` calls ``shorten_checks`` to change it.
"""

from functools import cache, wraps
from typing import Any

from nbgrader.validator import Validator


@cache
def shorten_checks() -> None:
    """From now on, show only the first line of a cell whose check has failed."""
    stock = Validator.validate

    @wraps(stock)
    def validate(validator: Validator, filename: str) -> Any:
        results = stock(validator, filename)
        for failed in results.get("failed", ()):
            if "check_answer(" in failed["source"] and "✗" in failed["raw_error"]:
                failed["source"] = failed["source"].partition("\n")[0]
        return results

    Validator.validate = validate
