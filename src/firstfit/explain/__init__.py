"""Finding the line at fault in graded work. Nothing here writes a mark.

``exercises`` pairs answers with their tests, ``lenders`` gathers right answers, ``job`` searches one
student's work in a confined kernel, and ``findings`` stores what was found.
"""
