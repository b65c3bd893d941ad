"""Feedback pages. They are made from ``autograded/`` and the gradebook, never from ``source/``."""
