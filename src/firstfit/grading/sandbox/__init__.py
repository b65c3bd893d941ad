"""Confining the kernels in which students' code runs.

``host/`` runs in the grader, and ``child/`` in those kernels. ``limits``, ``protection`` and
``values`` are what the two send each other.
"""
