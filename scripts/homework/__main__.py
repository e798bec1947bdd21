"""`make homework`, `make marks` and `make give-back`."""

import argparse
import logging
import sys
from pathlib import Path

parser = argparse.ArgumentParser(prog="python -m scripts.homework")
parser.add_argument("command", choices=["release", "mark", "give-back"])
parser.add_argument("--folder", type=Path, help="for the seed and the results")
for option in ("--number", "--submissions", "--grades", "--column"):
    parser.add_argument(option, default="")


def main(given: argparse.Namespace) -> None:
    # Imported here because it takes seconds, during which Ctrl+C must be caught too.
    from scripts.homework import course, give_back, marking

    folder, name = given.folder or course.HOMEWORK, f"homework{given.number}"
    try:
        if given.command == "release":
            course.release(folder)
        elif name not in course.names():
            sys.exit(f"Set HOMEWORK to a number from 1 to {len(course.names())}, as in HOMEWORK=1.")
        elif given.command == "give-back":
            export = Path(given.grades).expanduser() if given.grades else None
            give_back.give_back(folder, name, export, given.column)
        elif not given.submissions:
            sys.exit("Set SUBMISSIONS to the zip or the folder that you downloaded.")
        else:
            marking.mark(folder, name, Path(given.submissions).expanduser())
    except course.Refusal as refusal:
        sys.exit(str(refusal))


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)  # nbgrader gives its reasons only to the log
    try:
        main(parser.parse_args())
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the command again to continue from here.")
