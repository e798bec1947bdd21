"""A git repository and a wheel of the course as it stands, and the stacks that install them."""

import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from scripts import set_url
from tests.harness.lab import REPOSITORY
from tests.helpers.stacks import Stack, shell

SPECIFICATIONS = Path(__file__).parent / "specifications"


@pytest.fixture(scope="session", autouse=True)
def kernels(tmp_path_factory):
    """Where the stacks' kernels are listed. None of them can import from the checkout."""
    folder = tmp_path_factory.mktemp("jupyter")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        patch.setenv("JUPYTER_PATH", str(folder))
        patch.setenv("PIP_COMPILE", "0")  # Most of what is installed is never imported.
        yield folder


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    """A copy of the working tree, after `make url` and a commit."""
    copy = tmp_path_factory.mktemp("published")
    listed = shell("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=REPOSITORY)
    for name in listed.split("\0"):
        if (REPOSITORY / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, copy / name)
    set_url.publish(copy, copy.as_uri(), "course")
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    shell(*git, "init", "--initial-branch=course")
    shell(*git, "add", ".")
    shell(*git, "commit", "--no-gpg-sign", "--message=Publish")
    return copy


@pytest.fixture(scope="session")
def wheel(published, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    source = f"git+{published.as_uri()}"
    shell(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="session")
def stacks(published, kernels):
    """Every stack by name, built side by side."""
    if shutil.which("micromamba") is None:
        pytest.fail("These tests need `micromamba` on PATH.", pytrace=False)
    files = {path.stem: path for path in SPECIFICATIONS.glob("*.yml")}
    files["binder"] = published / "environment.yml"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        built = [*pool.map(Stack, files, files.values())]
    for stack in built:
        stack.add_kernel(kernels)
    return {stack.name: stack for stack in built}


@pytest.fixture(scope="session")
def binder(stacks, published):
    return stacks["binder"].install(published)  # A kept stack holds an earlier copy of the course.


@pytest.fixture(scope="session")
def oldest(stacks, wheel):
    return stacks["oldest"].install(wheel)
