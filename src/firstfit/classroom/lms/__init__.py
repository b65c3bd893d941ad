"""The learning management systems. All that is known of each one is in its own file."""

from firstfit.classroom.lms.base import Lms
from firstfit.classroom.lms.blackboard import Blackboard
from firstfit.classroom.lms.canvas import Canvas
from firstfit.classroom.lms.moodle import Moodle

SYSTEMS: tuple[Lms, ...] = (Moodle(), Blackboard(), Canvas())
"""Where a file could come from two of them, the first is taken."""
PLAIN = Lms()
"""It stands for a list that the instructor made, and for work that came by another route."""


def named(name: str) -> Lms:
    """Returns the LMS with this name, or else the plain one."""
    return next((lms for lms in SYSTEMS if lms.name == name), PLAIN)
