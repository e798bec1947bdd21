"""The pages to read: the lessons with their saved outputs, and the docs. Sphinx makes them."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat

from scripts import folding
from scripts.set_url import BADGES

THEME = Path(__file__).with_name("theme")
DOCUMENTS = ["README.md", "CHANGELOG.md", "docs/**/*.*", "data/README.md", "notebooks/*.ipynb"]
LINKED_FILES = ["LICENSE", "environment.yml", "tests/platforms/specifications/*.yml"]


def course_files(root: Path) -> list[Path]:
    """What a learner reads. Another page in the root is published only if the README links it."""
    linked = re.findall(r"\]\(([\w.-]+\.md)[#)]", (root / "README.md").read_text("utf-8"))
    return sorted({path for name in DOCUMENTS + LINKED_FILES + linked for path in root.glob(name)})


def copy_course(root: Path, folder: Path) -> None:
    """The badges are left out, as their images are on other hosts."""
    for path in course_files(root):
        copy = folder / path.relative_to(root)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".ipynb":
            lesson = nbformat.read(path, 4)
            lesson.cells[0].source = BADGES.sub("", lesson.cells[0].source)
            lesson.cells[1].metadata.tags = ["hide-input"]  # the set-up cell
            nbformat.write(lesson, copy)
        elif path.suffix == ".md":
            copy.write_text(BADGES.sub("", path.read_text("utf-8")), "utf-8")
        else:
            shutil.copy(path, copy)


def adapt_for_reading(path: Path) -> None:
    """These pages have no Run menu, and Sphinx refuses the copy of a folded output for nbval."""
    text = path.read_text("utf-8").replace(folding.SUMMARY, "Predict first, then see the result")
    advice = "widget, choose Run → Run All Cells", "widget, click Run this lesson, above"
    lesson = nbformat.reads(text.replace(*advice), 4)
    for output in (output for cell in lesson.cells for output in cell.get("outputs", [])):
        output.get("data", {}).pop("stdout", None)
    nbformat.write(lesson, path)


def with_sphinx_anchors(text: str) -> str:
    """A link names a lesson's heading as JupyterLab does, with its capitals and punctuation."""
    return re.sub(r"(?<=\.ipynb#)[^)]+", lambda name: re.sub(r"[^\w-]", "", name[0].lower()), text)


def build(root: Path, site: Path) -> None:
    """A link with no target stops the build."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(shutil.copytree(THEME, Path(scratch, "source")))
        copy_course(root, source)
        for lesson in source.glob("notebooks/*.ipynb"):
            adapt_for_reading(lesson)
        for page in source.glob("docs/review/*.md"):
            page.write_text(with_sphinx_anchors(page.read_text("utf-8")), "utf-8")
        options = ["--quiet", "--fail-on-warning", f"--doctree-dir={scratch}/doctrees"]
        if subprocess.run([sys.executable, "-m", "sphinx", *options, source, site]).returncode:
            sys.exit("The site was not built. Correct the pages that are named above.")
    (site / ".nojekyll").touch()  # Otherwise GitHub Pages may drop folders that start with "_".
