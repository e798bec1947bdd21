"""Runs as Python starts in the browser, and makes imports look in the notebook's folder last.

Pyodide looks there first, and each look is a request to the page that takes several milliseconds.
"""

import sys
from importlib.machinery import ModuleSpec, PathFinder


class InstalledFirst:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return None if path else PathFinder.find_spec(name, [entry for entry in sys.path if entry])


sys.meta_path.insert(sys.meta_path.index(PathFinder), InstalledFirst)
