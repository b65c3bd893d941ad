"""Notebooks: reading, analysing, running, rendering and sanitising them."""
