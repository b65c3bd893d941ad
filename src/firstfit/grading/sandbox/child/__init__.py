"""The student's side of the sandbox. It must run under any Python from 3.10."""
