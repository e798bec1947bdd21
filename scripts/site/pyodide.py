"""Python for the browser: the part of Pyodide that the course needs, with the course added.

Everything is compiled to bytecode first. Otherwise each visit spends seconds compiling it.
"""

import hashlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import requests

from scripts.site import REPOSITORY

VERSION = "314.0.3"
RELEASE = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
ADVICE = f"Try again, or set PYODIDE to a copy of {RELEASE}"
CACHE = REPOSITORY / "build" / f"pyodide-{VERSION}"
RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
LIBRARY, LOCK = "python_stdlib.zip", "pyodide-lock.json"

COURSE = "classification-classroom"
# In the versions that are installed here.
FROM_PYPI = [
    "comm",
    "ipywidgets",
    "anywidget",
    "psygnal",
    "typing-extensions",
    "openpyxl",
    "et-xmlfile",
]
ADDED = {
    COURSE: ["numpy", "matplotlib", "anywidget"],
    "anywidget": ["ipywidgets", "psygnal", "typing-extensions"],
    "psygnal": [],
    "typing-extensions": [],
    "comm": [],
    "ipywidgets": ["comm", "ipython"],
    "openpyxl": ["et-xmlfile"],
    "et-xmlfile": [],
    "piplite": ["micropip"],
    "ipykernel": [],
    "pyodide-kernel": ["ipython", "comm"],
}
# The kernel installs these one by one, unless they are listed.
PRELOADED = [
    "micropip",
    "piplite",
    "ipykernel",
    "comm",
    "pyodide-kernel",
    "jedi",
    "ipython",
    COURSE,
]
ON_IMPORT = ["pandas", "scikit-learn", "fonttools"]


class Bundle(NamedTuple):
    folder: str
    lock: str
    library: str
    preloaded: list[str]


def bundle(root: Path, source: str, kernel_wheels: Path, live: Path) -> Bundle:
    """Write Pyodide and the packages under `live`. A file that can change is named by its hash."""
    lock = json.loads(read(source, LOCK))
    packages = lock["packages"]
    packages["pandas"]["depends"].append("openpyxl")  # pandas imports it only when it needs it
    for unused in ("fonttools", "pytz"):  # matplotlib needs fonttools only to save a PDF
        packages["matplotlib"]["depends"].remove(unused)
    for name, depends in ADDED.items():
        packages[name] = {"name": name, "depends": depends, "imports": [name.replace("-", "_")]}
        packages[name] |= {"install_dir": "site", "package_type": "package"}
    lock["packages"] = packages = {
        name: packages[name] for name in sorted(with_dependencies(PRELOADED + ON_IMPORT, packages))
    }
    folder = live / f"pyodide-{VERSION}"
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        for name in [*RUNTIME, LIBRARY, LOCK]:
            (scratch / name).write_bytes(read(source, name))
        for name in RUNTIME:
            shutil.copy(scratch / name, folder)
        with zipfile.ZipFile(scratch / LIBRARY, "a") as standard_library:
            for name in ("sitecustomize.py", "kernel_setup.py"):
                module = Path(__file__).with_name(name).read_bytes()
                standard_library.writestr(zipfile.ZipInfo(name), module)
        added = added_wheels(root, kernel_wheels, scratch)
        wheels = {name: added.get(name) or fetch(source, packages[name]) for name in packages}
        library, *compiled = to_bytecode(scratch, [scratch / LIBRARY, *wheels.values()])
        library_name = f"stdlib-{library.name[:12]}.zip"
        shutil.copy(library, folder / library_name)
        for name, wheel in zip(wheels, compiled, strict=True):
            digest = sha256(wheel.read_bytes())
            project, release, *_ = wheels[name].name.split("-")
            file_name = f"{project}-{release}-0{digest[:12]}-py3-none-any.whl"
            shutil.copy(wheel, folder / file_name)
            packages[name] |= {"file_name": file_name, "sha256": digest, "version": release}
    text = json.dumps(lock).encode()
    lock_name = f"lock-{sha256(text)[:12]}.json"
    (folder / lock_name).write_bytes(text)
    return Bundle(folder.name, lock_name, library_name, PRELOADED)


def read(source: str, name: str) -> bytes:
    """One file of Pyodide, from a folder or an address."""
    try:
        if "://" in source:
            reply = requests.get(f"{source.rstrip('/')}/{name}", timeout=60)
            reply.raise_for_status()
            content = reply.content
        else:
            content = Path(source, name).read_bytes()
        if name == LOCK:
            json.loads(content)
        elif name == LIBRARY:
            zipfile.ZipFile(io.BytesIO(content))
    except (OSError, ValueError, zipfile.BadZipFile) as error:
        sys.exit(f"Cannot read {name} from {source}: {error}. {ADVICE}")
    return content


def fetch(source: str, package: dict[str, Any]) -> Path:
    """A package's wheel, which must match the checksum in Pyodide's list."""
    path = CACHE / package["sha256"] / Path(package["file_name"]).name
    content = path.read_bytes() if path.exists() else b""
    if sha256(content) != package["sha256"]:
        content = read(source, package["file_name"])
        if sha256(content) != package["sha256"]:
            sys.exit(f"{package['file_name']} from {source} does not match pyodide-lock.json.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return path


def with_dependencies(names: list[str], packages: dict[str, Any]) -> set[str]:
    found = {name.lower().replace("_", "-") for name in names}
    return found.union(*(with_dependencies(packages[name]["depends"], packages) for name in found))


def added_wheels(root: Path, kernel_wheels: Path, folder: Path) -> dict[str, Path]:
    """The wheels that Pyodide does not have, by name."""
    course = folder / "course"  # setuptools would pack old files that it left in root/build
    for name in ("classroom", "data"):
        shutil.copytree(root / name, course / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(root / name, course)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", f"--wheel-dir={folder}", course], check=True)
    pure = ["--no-deps", "--platform=any", f"--dest={folder}"]  # psygnal also has compiled wheels
    pinned = [f"{name}=={version(name)}" for name in FROM_PYPI]
    subprocess.run([*pip, "download", *pure, *pinned], check=True)
    wheels = [*folder.glob("*.whl"), *kernel_wheels.glob("*.whl")]
    return {wheel.name.split("-")[0].replace("_", "-"): wheel for wheel in wheels}


def to_bytecode(runtime: Path, archives: list[Path]) -> list[Path]:
    """Compile in Pyodide itself, under Node.js, since bytecode suits only one version of Python."""
    script = Path(__file__).with_name("bytecode.py")
    keys = [sha256(script.read_bytes() + archive.read_bytes()) for archive in archives]
    results = [CACHE / "bytecode" / key for key in keys]
    (CACHE / "bytecode").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as temporary:
        work = Path(temporary)
        for archive, result in zip(archives, results, strict=True):
            if not result.exists():
                shutil.copy(archive, work / result.name)
        if subprocess.run(["node", script.with_suffix(".mjs"), runtime, VERSION, work]).returncode:
            sys.exit(f"This copy of Pyodide does not run. {ADVICE}")
        for done in work.iterdir():
            done.replace(CACHE / "bytecode" / done.name)
    return results


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
