"""The one way in which firstfit runs a notebook's cells: in ipykernel's own kernel and shell.

A ``Launcher`` keeps a warm process from which each kernel is forked. A ``Client`` sends it cells
and other requests. All of ``child/`` runs in the kernel's process, perhaps under another Python, so
it needs only the standard library of Python 3.10 and ipykernel.
"""
