"""Build the static site: pages to read, and JupyterLite under live/ to run the lessons."""

from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
