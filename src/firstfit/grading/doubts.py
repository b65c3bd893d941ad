"""Reasons why a mark cannot be final until a person has looked at the work."""

from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    """The values are stored, and are what the instructor types to settle a cause."""

    COPIES = "copies"
    """Several copies of a notebook were handed in, and the choice changes the mark."""
    ENVIRONMENT = "environment"
    """Marks were lost to a missing library, or to something that confinement refuses."""
    WRONG_FILE = "wrong-file"
    """Marks were lost, and the notebook lacks most of the assignment."""


@dataclass(frozen=True)
class Doubt:
    cause: Cause
    detail: str
    """A sentence for the instructor."""
