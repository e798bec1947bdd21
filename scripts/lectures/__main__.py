"""python -m scripts.lectures LESSON [JUPYTERLAB OPTIONS]    (LESSON is a number, such as 04)"""

import shutil
import sys
import tempfile
from pathlib import Path

from jupyterlab.labapp import main

from scripts.lectures import slides

REPOSITORY = Path(__file__).parents[2]

if __name__ == "__main__":
    number, *options = sys.argv[1:] or [""]
    lessons = {path.name[:2]: path for path in sorted(REPOSITORY.glob("notebooks/[0-9]*.ipynb"))}
    if not number or number.zfill(2) not in lessons:
        sys.exit(f"Name a lesson, from {min(lessons)} to {max(lessons)}: make present LESSON=04")
    with tempfile.TemporaryDirectory() as scratch:
        slides.write_all(REPOSITORY, Path(scratch, "lectures"))
        shutil.copytree(slides.EXTENSION, Path(scratch, "extensions/classroom-lecture"))
        settings = [
            f"--config={REPOSITORY / '.jupyter/jupyter_server_config.py'}",
            f"--notebook-dir={scratch}/lectures",
            f"--LabApp.extra_labextensions_path={scratch}/extensions",
            f"--LabApp.workspaces_dir={scratch}/workspaces",
            f"--LabApp.default_url=/doc/tree/{lessons[number.zfill(2)].name}",
        ]
        main([*settings, *options])
