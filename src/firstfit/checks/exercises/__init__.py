"""The long parts of some of the course's checks, one module for each exercise.

They are kept here so that a check cell shows little more than its cases. Students can read them.
"""
