"""JupyterLite: JupyterLab and Python running in the learner's browser, from static files."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from scripts.site import pages, pyodide

EXTENSIONS = Path(sys.prefix, "share/jupyter/labextensions")
KERNEL = EXTENSIONS / "@jupyterlite/pyodide-kernel-extension"
WIDGETS = EXTENSIONS / "@jupyter-widgets/jupyterlab-manager"

SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {
        "autosaveInterval": 1,  # seconds
        "defaultViewers": {"markdown": "Markdown Preview"},
    },
}


def build(root: Path, folder: Path, pyodide_source: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        python = pyodide.bundle(root, pyodide_source, KERNEL / "static/pypi", Path(scratch))
        kernel = {
            "pyodideUrl": f"./{python.folder}/pyodide.mjs",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {
                "lockFileURL": f"./{python.folder}/{python.lock}",
                "stdLibURL": f"./{python.folder}/{python.library}",
                "packages": python.preloaded,
            },
        }
        build_app(root, folder, kernel, SETTINGS)
        shutil.move(Path(scratch, python.folder), folder)
    # The settings name the course's current files, so a returning browser must not use a cached
    # copy of them. JupyterLite has no option for this.
    loader, fetch = folder / "config-utils.js", "window.fetch(liteUrl"
    before, after = loader.read_text("utf-8").split(fetch)
    loader.write_text(f'{before}{fetch}, {{cache: "no-cache"}}{after}', "utf-8")


def build_app(
    root: Path, folder: Path, kernel: dict[str, Any], settings: dict[str, Any], *options: str
) -> None:
    """JupyterLite, with the course's files and these settings for its kernel and its interface."""
    page = {
        "appName": "Classification Classroom",
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }
    builder = {
        "apps": ["lab", "notebooks", "tree", "edit"],
        "federated_extensions": [str(KERNEL), str(WIDGETS)],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    files = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": builder},
        "overrides.json": settings,
    }
    with tempfile.TemporaryDirectory() as scratch:
        pages.copy_course(root, Path(scratch, "files"))
        for name, content in files.items():
            Path(scratch, name).write_text(json.dumps(content), "utf-8")
        command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={folder}"]
        done = subprocess.run([*command, *options], cwd=scratch, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stdout + done.stderr)
