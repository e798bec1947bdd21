"""JupyterLite: Jupyter Notebook and Python running in the learner's browser, from static files."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from scripts.lectures import slides
from scripts.site import REPOSITORY, pages, pyodide

EXTENSIONS = Path(sys.prefix, "share/jupyter/labextensions")
KERNEL = EXTENSIONS / "@jupyterlite/pyodide-kernel-extension"
WIDGETS = EXTENSIONS / "@jupyter-widgets/jupyterlab-manager"
POINTER = EXTENSIONS / "anywidget"

HERE = Path(__file__).parent
ZIP_LIBRARY = "fflate@0.8.4"
KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
UNUSED_PLUGINS = [
    "@jupyter-notebook/application-extension:zen",
    "@jupyter-notebook/console-extension",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:kernel-logo",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyter-notebook/notebook-extension:trusted",
    "@jupyterlab/console-extension",
    "@jupyterlab/tooltip-extension:consoles",
    "@jupyterlite/notebook-application-extension:path-opener",  # It opens a new tab each time.
]


def build(root: Path, folder: Path, pyodide_source: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        python = pyodide.bundle(root, pyodide_source, KERNEL / "static/pypi", Path(scratch))
        extension = assemble_extension(Path(scratch, "extension"))
        kernel = {
            "pyodideUrl": f"./extensions/classroom/{extension.name}/preload.js",
            "runtimeUrl": f"./{python.folder}/pyodide.mjs",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {
                "lockFileURL": f"./{python.folder}/{python.lock}",
                "stdLibURL": f"./{python.folder}/{python.library}",
                "packages": python.preloaded,
            },
        }
        paths = [path.relative_to(root).as_posix() for path in pages.course_files(root)]
        page = {
            "litePluginSettings": {KERNEL_PLUGIN: kernel},
            "settingsOverrides": json.loads((HERE / "settings.json").read_text("utf-8")),
            "disabledExtensions": UNUSED_PLUGINS,
            "classroom": {
                "lessons": [path for path in paths if path.endswith(".ipynb")],
                "documents": [path for path in paths if path.endswith(".md")],
                "firstEditions": json.loads((HERE / "first_editions.json").read_text("utf-8")),
            },
        }
        build_app(root, folder, page, ["notebooks", "tree", "edit"])
        shutil.move(Path(scratch, python.folder), folder)
        shutil.move(extension, folder / "extensions/classroom" / extension.name)
    entry = {"name": "classroom", "load": f"{extension.name}/entry.js", "extension": "./extension"}
    add_to_list(folder, "federated_extensions", entry)
    # A notebook's last edits are kept as its page closes, so there is nothing to warn of.
    warning = "@jupyter-notebook/application-extension:dirty"
    add_to_list(folder / "notebooks", "disabledExtensions", warning)
    (folder / "lab").mkdir(exist_ok=True)
    shutil.copy(HERE / "lab.html", folder / "lab/index.html")
    # The settings name the course's current files, so a returning browser must not use a cached
    # copy of them. JupyterLite has no option for this.
    loader, fetch = folder / "config-utils.js", "window.fetch(liteUrl"
    before, after = loader.read_text("utf-8").split(fetch)
    loader.write_text(f'{before}{fetch}, {{cache: "no-cache"}}{after}', "utf-8")


def assemble_extension(folder: Path) -> Path:
    """The course's JavaScript, in a folder named by its hash so that no old copy is used."""
    shutil.copytree(HERE / "extension", folder)
    modules = REPOSITORY / "build" / ZIP_LIBRARY
    library = modules / "node_modules/fflate/esm/browser.js"
    if not library.exists():
        install = ["npm", "install", "--silent", "--no-save", f"--prefix={modules}", ZIP_LIBRARY]
        if subprocess.run(install).returncode:
            sys.exit(f"npm could not download {ZIP_LIBRARY}. Check the connection, and try again.")
    shutil.copy(library, folder / "fflate.js")
    shutil.copy(library.parents[1] / "LICENSE", folder / "fflate-licence.txt")
    (worker,) = (path.relative_to(EXTENSIONS) for path in KERNEL.glob("static/comlink.worker*.js"))
    (folder / "worker.js").write_text(
        f'import "./preload.js";\nimport "../../{worker.as_posix()}";'
    )
    digest = pyodide.sha256(b"".join(path.read_bytes() for path in sorted(folder.iterdir())))
    return folder.rename(folder.with_name(digest[:12]))


def add_to_list(folder: Path, setting: str, item: object) -> None:
    path = folder / "jupyter-lite.json"
    config = json.loads(path.read_text("utf-8"))
    config["jupyter-config-data"].setdefault(setting, []).append(item)
    path.write_text(json.dumps(config), "utf-8")


def build_app(
    root: Path, folder: Path, page: dict[str, Any], apps: list[str], *options: str
) -> None:
    """JupyterLite, with the course's files and these settings for its pages."""
    page = {"appName": "Classification Classroom", "exposeAppInBrowser": True} | page
    builder = {
        "apps": apps,
        "federated_extensions": [str(KERNEL), str(WIDGETS), str(POINTER), str(slides.EXTENSION)],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    files = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": builder},
    }
    with tempfile.TemporaryDirectory() as scratch:
        pages.copy_course(root, Path(scratch, "files"))
        slides.write_all(root, Path(scratch, "files/lectures"))
        for name, content in files.items():
            Path(scratch, name).write_text(json.dumps(content), "utf-8")
        command = [sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={folder}"]
        done = subprocess.run([*command, *options], cwd=scratch, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stdout + done.stderr)
