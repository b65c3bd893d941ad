"""Which student each sender in a download is. Two possible students is no match."""

from collections import defaultdict
from dataclasses import dataclass, field

from firstfit.classroom.lms.model import Download, Evidence, Sender, Strength
from firstfit.classroom.people import Person


@dataclass
class Matches:
    found: list[tuple[Sender, Person]] = field(default_factory=list)
    """The senders who can be only one student."""
    unmatched: list[tuple[Sender, str]] = field(default_factory=list)
    """The other senders, each with the reason."""


def match(download: Download, evidence: Evidence) -> Matches:
    """Returns who each sender is. What the instructor has said outweighs the LMS."""
    matches, senders = Matches(), download.senders
    claims: dict[Person, list[tuple[Strength, Sender]]] = defaultdict(list)
    for sender, (strength, people) in zip(senders, download.lms.identify(senders, evidence)):
        if student := evidence.assigned.get(sender.key.casefold()):
            strength, people = Strength.INSTRUCTOR, evidence.register.having("id", student)
        if len(people) == 1:
            claims[people[0]].append((strength, sender))
        else:
            either = " or ".join(person.label for person in people)
            why = f"could be {either}" if people else "is not on the roster"
            matches.unmatched.append((sender, why))
    for person, rivals in claims.items():
        strengths = [strength for strength, _ in rivals]
        for strength, sender in rivals:
            if strength == max(strengths) and strengths.count(strength) == 1:
                matches.found.append((sender, person))
            else:
                matches.unmatched.append((sender, f"is one of two who could be {person.label}"))
    return matches
