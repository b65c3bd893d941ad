"""What ``nbgrader_config.py`` installs in nbgrader's own commands and in the formgrader."""
