"""From a notebook to its marks: running it, judging its tests, and second opinions."""
