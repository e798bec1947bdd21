"""How long `make marks` takes for a made-up class of 120, of whom four wrote an endless loop.

python -m benchmarks.marking [HOMEWORK ...]
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat

from tests.harness.lab import REPOSITORY

STUDENTS, ENDLESS = 120, 4
COMMAND = [str(REPOSITORY / ".venv-homework/bin/python"), "-m", "scripts.homework"]


def hand_in(number: str, folder: Path) -> None:
    """Every student has the solutions, run on their own data."""
    source = nbformat.read(REPOSITORY / f"homework/source/homework{number}.ipynb", 4)
    answers = [cell.source for cell in source.cells if "BEGIN SOLUTION" in cell.source][1:-1]
    for student in range(STUDENTS):
        notebook = nbformat.read(folder / f"release/homework{number}.ipynb", 4)
        cells = [f"STUDENT_ID = 's{student}'", *answers]
        if student % (STUDENTS // ENDLESS) == 0:
            cells[1] = re.sub('"""\n', '"""\n    while True: pass\n', cells[1], count=1)
        notebook.cells += map(nbformat.v4.new_code_cell, cells)
        (folder / number / f"s{student}").mkdir(parents=True)
        nbformat.write(notebook, folder / number / f"s{student}" / "work.ipynb")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_output([*COMMAND, "release", f"--folder={folder}"])
        print("| Homework | Marking | Marking again | Not marked |\n|---|---|---|---|")
        for number in sys.argv[1:] or ["1", "2", "3"]:
            hand_in(number, Path(folder))
            options = [
                f"--folder={folder}",
                f"--number={number}",
                f"--submissions={folder}/{number}",
            ]
            times = [time.monotonic()]
            for _ in range(2):
                printed = subprocess.check_output([*COMMAND, "mark", *options], text=True)
                times.append(time.monotonic())
            first, again = (times[1] - times[0]) / 60, times[2] - times[1]
            failed = printed.count("Not marked")
            print(f"| {number} | {first:.1f} minutes | {again:.0f} s | {failed} |", flush=True)
