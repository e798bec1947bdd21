"""Release and mark the homework, with nbgrader. docs/homework.md is the manual."""
