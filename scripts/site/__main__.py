"""python -m scripts.site [--pyodide FOLDER_OR_ADDRESS]"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from scripts.site import REPOSITORY, live, pages, pyodide

if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--pyodide", default="")
    given = parser.parse_args()
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit("The site needs Node.js 26 or newer, with npm, on PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        pages.build(REPOSITORY, site)
        live.build(REPOSITORY, site / "live", given.pyodide or pyodide.RELEASE)
        shutil.rmtree(REPOSITORY / "site", ignore_errors=True)
        shutil.move(site, REPOSITORY)
    print("Put the folder site/ on any web server, or try it with: make serve")
