"""The course as it was released, for tests of what users stored with it."""

import subprocess

from tests.harness.lab import REPOSITORY


def check_out_first_release(folder):
    subprocess.run(["git", "clone", "--quiet", "--shared", REPOSITORY, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", "e3953db"], cwd=folder, check=True)
    return folder
