"""Finding a slip: the smallest edit to a student's own code that makes it pass.

``expressions``, ``statements``, ``syntax`` and ``borrowing`` propose edits, ``trials`` runs them
and ``search`` chooses among them. All of this may run in a student's kernel, so it needs only the
standard library of Python 3.10.
"""
