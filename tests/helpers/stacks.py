"""Other Python environments, built by micromamba under .stacks/ and kept between runs."""

import json
import shutil
import subprocess

from tests.harness.lab import REPOSITORY


def shell(*command, **options):
    """Run a command to success, and return what it printed."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, f"{words}\n{done.stdout[-6000:]}\n{done.stderr[-3000:]}"
    return done.stdout


class Stack:
    """The environment that a file specifies. It is built again only when that file changes."""

    def __init__(self, name, specification):
        self.name, self.prefix = name, REPOSITORY / ".stacks" / name
        self.python = self.prefix / "bin" / "python"
        built_from, wanted = self.prefix / "built-from.yml", specification.read_bytes()
        if not built_from.exists() or built_from.read_bytes() != wanted:
            shutil.rmtree(self.prefix, ignore_errors=True)
            create = ["micromamba", "create", "--yes", "--no-pyc", "--prefix", self.prefix]
            shell(*create, "--file", specification, cwd=specification.parent)
            built_from.write_bytes(wanted)

    def pip(self, *arguments):
        return shell(self.python, "-m", "pip", *arguments, cwd=self.prefix)

    def versions(self):
        return {
            row["name"]: row["version"] for row in json.loads(self.pip("list", "--format=json"))
        }

    def remove_course(self):
        self.pip("uninstall", "--yes", "classification-classroom")

    def install(self, source):
        self.remove_course()
        self.pip("install", source)
        return self

    def add_kernel(self, folder):
        """Make this a kernel of its own name, for a JUPYTER_PATH of `folder`."""
        command = [str(self.python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        kernel = {"argv": command, "display_name": self.name, "language": "python"}
        (folder / "kernels" / self.name).mkdir(parents=True)
        (folder / "kernels" / self.name / "kernel.json").write_text(json.dumps(kernel))
