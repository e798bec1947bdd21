"""Run the PyTorch calls just as lesson 06 shows them, and compare them with the course's own.

The course does not depend on PyTorch, so give it an environment of its own:

    python -m venv build/torch-env
    build/torch-env/bin/pip install torch==2.13.0 .
    build/torch-env/bin/python scripts/confirm_pytorch.py
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import numpy as np

from classroom import cross_entropy_from_logits, datasets, sigmoid, softmax

LESSON = Path(__file__).parent.parent / "notebooks" / "06_logits.ipynb"


def shown_code(library: str) -> str:
    """The one block in the lesson's text that imports `library`."""
    cells = json.loads(LESSON.read_bytes())["cells"]
    text = "\n".join("".join(cell["source"]) for cell in cells)
    blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    (block,) = [block for block in blocks if re.search(f"(import|from) {library}", block)]
    return block


def shown_results(code: str) -> dict[str, str]:
    """The figure in each `name = ...  # figure` line."""
    return dict(re.findall(r"^(\w+) = .*  # ([\d.]+)$", code, re.MULTILINE))


def rounds_to(value: float, figure: str) -> bool:
    return f"{value:.{len(figure.partition('.')[2])}f}" == figure


def course_results() -> dict[str, float]:
    """What the course's functions give for each PyTorch call shown."""
    hours, passed = datasets.six_students()
    z, p = 1.5 * hours - 5.25, softmax(np.array([4.0, 2.5, 2.0, 0.5, -2.0]))
    return {
        "right": cross_entropy_from_logits(z, passed),
        "sigmoid_twice": cross_entropy_from_logits(sigmoid(z), passed),
        "right_for_cold": -np.log(p[2]),
        "softmax_twice": -np.log(softmax(p)[2]),
    }


def main() -> None:
    code, ours = shown_code("torch"), course_results()
    names: dict[str, Any] = {}
    exec(code, names)
    print(f"PyTorch {names['torch'].__version__}")
    for name, figure in shown_results(code).items():
        theirs = names[name].item()
        print(f"{name}: lesson {figure}, PyTorch {theirs:.6f}, course {ours[name]:.6f}")
        if not (rounds_to(theirs, figure) and np.isclose(theirs, ours[name], rtol=1e-5)):
            sys.exit(f"They disagree on {name}.")
    print("All agree.")


if __name__ == "__main__":
    main()
