"""`make homework` and `make marks`."""

import argparse
import logging
import os
import sys
from pathlib import Path

from scripts.homework import course, marking

parser = argparse.ArgumentParser(prog="python -m scripts.homework")
parser.add_argument("command", choices=["release", "mark"])
parser.add_argument("--folder", type=Path, default=course.HOMEWORK, help="the seed and the results")
parser.add_argument("--number", default="")
parser.add_argument("--submissions", default="")

if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)  # nbgrader gives its reasons only to the log
    # nbgrader runs `alembic`, which is installed beside this Python.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    given = parser.parse_args()
    try:
        if given.command == "release":
            course.release(given.folder)
        elif f"homework{given.number}" not in course.names():
            sys.exit(f"Set HOMEWORK to a number from 1 to {len(course.names())}, as in HOMEWORK=1.")
        elif not given.submissions:
            sys.exit("Set SUBMISSIONS to a folder that has one folder for each student.")
        else:
            submissions = Path(given.submissions).expanduser()
            marking.mark(given.folder, f"homework{given.number}", submissions)
    except course.Refusal as refusal:
        sys.exit(str(refusal))
