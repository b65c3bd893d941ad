"""The grader's side of the sandbox. Nothing that comes from a student's process is trusted."""
