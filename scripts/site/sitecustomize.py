"""Runs as Python starts in the browser, and makes imports look in the notebook's folder last.

Pyodide looks there first, and each look is a request to the page that takes several milliseconds.
"""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


class InstalledFirst:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return None if path else PathFinder.find_spec(name, [entry for entry in sys.path if entry])

    @staticmethod
    def find_distributions(context: Any) -> Any:
        """The set-up cell asks whether the course is installed."""
        installed = [entry for entry in context.path if entry]
        return PathFinder.find_distributions(type(context)(name=context.name, path=installed))


sys.meta_path.insert(sys.meta_path.index(PathFinder), InstalledFirst)
