"""Counts and lists, worded for a message."""

from collections.abc import Sequence


def count(number: float, noun: str) -> str:
    return f"{number:,g} {noun}{'s' * (number != 1)}"


def listing(heading: str, lines: Sequence[str], most: int = 20) -> str:
    """A heading with a count, and the first ``most`` lines below it."""
    rest = [f"and {len(lines) - most:,} more"] * (len(lines) > most)
    return "\n  ".join([f"{heading} ({len(lines):,}):", *lines[:most], *rest])
