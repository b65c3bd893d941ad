"""Which tests belong to which answer cell. nbgrader does not record that, so the names decide."""

from dataclasses import dataclass

from firstfit.grading.assignment import Part, Template
from firstfit.grading.results import Result


@dataclass(frozen=True, eq=False)
class Exercise:
    notebook: str
    """The name of its notebook."""
    answer: Part
    """The cell in which the student writes code."""
    tests: tuple[Part, ...]
    """The tests of that code, in order."""

    def failed_tests(self, result: Result) -> list[str]:
        """Returns the name of each of the tests that this submission did not pass."""
        own = {(self.notebook, test.name) for test in self.tests}
        marks = (mark for mark in result.marks if (mark.notebook, mark.grade_id) in own)
        return [mark.grade_id for mark in marks if mark.failure or mark.points < mark.max_points]

    def is_written(self, result: Result) -> bool:
        return bool(result.answers.get(self.notebook, {}).get(self.answer.name))


def exercises_of(template: Template) -> list[Exercise]:
    """Returns each code answer that has a test, in order."""
    tests: dict[Part, list[Part]] = {}
    latest: list[Part] = []
    """The answers that stand together above the present test."""
    is_after_a_test = False
    for part in template.parts:
        if part.role == "answer" and part.kind == "code":
            latest = [part] if is_after_a_test else [*latest, part]
            tests[part], is_after_a_test = [], False
        elif part.role == "test":
            is_after_a_test = True
            named = [answer for answer in tests if answer.sets & part.uses]
            near = [answer for answer in latest if answer in named]
            # An answer that no test names is a helper of those beside it.
            helpers = [a for a in latest if not any(a.sets & t.uses for t in template.tests)]
            for answer in [*near, *helpers] if near else named or latest:
                tests[answer].append(part)
    return [Exercise(template.name, answer, tuple(own)) for answer, own in tests.items() if own]
