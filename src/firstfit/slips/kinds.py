"""The kinds of slip. A kind and a line number are all that a student is told."""

from enum import Enum


class Kind(Enum):
    """The value is what is stored. The search tries the kinds in about this order."""

    SYNTAX = "syntax"
    NAME = "name"
    COMPARISON = "comparison"
    OPERATOR = "operator"
    AXIS = "axis"
    FUNCTION = "function"
    CONSTANT = "constant"
    RETURN = "return"
    INDENTATION = "indentation"
    BRACKETS = "brackets"
    ORDER = "order"
    BOUND = "bound"
    COPY = "copy"
    ITEM = "item"
    CASE = "case"
    EXTRA = "extra"
    CONDITION = "condition"
    LOOP = "loop"
    VALUE = "value"
    MISSING = "missing"

    @property
    def title(self) -> str:
        """Returns what the instructor's report calls it."""
        return _WORDS[self][0]

    @property
    def sentence(self) -> str:
        """Returns what the student is told."""
        return _WORDS[self][1]


_WORDS = {
    Kind.SYNTAX: ("Code that Python cannot read", "Python cannot read the code here."),
    Kind.NAME: ("A wrong name", "A name is not the one that you mean."),
    Kind.COMPARISON: ("A wrong comparison", "A comparison is not the right one."),
    Kind.OPERATOR: ("A wrong operator or sign", "An operator or a sign is not the right one."),
    Kind.AXIS: ("A wrong axis", "An array is used along the wrong axis, or the wrong way round."),
    Kind.FUNCTION: ("A wrong function", "A function or one of its options is not the right one."),
    Kind.CONSTANT: ("A wrong constant", "A fixed value is not the right one."),
    Kind.RETURN: ("A missing return", "A result is not returned."),
    Kind.INDENTATION: ("Wrong indentation", "The indentation puts code in the wrong block."),
    Kind.BRACKETS: ("Wrong brackets", "Brackets are missing, misplaced or of the wrong kind."),
    Kind.ORDER: ("A wrong order", "Two things are in the wrong order."),
    Kind.BOUND: ("A wrong bound", "A count, an index or a limit is not the right one."),
    Kind.COPY: ("A missing copy", "A value is changed while its old contents are still needed."),
    Kind.ITEM: (
        "An item and its container confused",
        "The code looks at the wrong part of a value.",
    ),
    Kind.CASE: (
        "A missing case",
        "One kind of input is not handled. Think about the unusual ones.",
    ),
    Kind.EXTRA: ("A step too many", "The code does something that it should not do."),
    Kind.CONDITION: ("A wrong condition", "A condition does not test the right thing."),
    Kind.LOOP: ("A wrong loop", "A loop does not go over the right values."),
    Kind.VALUE: ("A wrong step", "A step does not compute what is needed."),
    Kind.MISSING: ("A missing step", "A step is missing near here."),
}
