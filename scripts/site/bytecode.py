"""Replace the source in each archive under /work with bytecode. This runs inside Pyodide."""

import importlib.util
import io
import marshal
import re
import warnings
import zipfile
from pathlib import Path

# `check` shows its solutions' source, and a learner may want to read the rest.
KEEPS_SOURCE = "classroom/"
# Every visit downloads and unpacks each file, and no lesson or likely experiment uses these.
LEFT_OUT = [
    r"/tests/",
    r"^jedi/third_party/(django-stubs|typeshed/third_party|typeshed/stdlib/2)/",
    r"^matplotlib/mpl-data/(sample_data/|images/|fonts/ttf/DejaVu(Serif|SansMono|Sans-BoldOblique))",
    r"^matplotlib/backends/.*(qt|gtk|tk|wx|cairo|macosx|web)",
    r"^pygments/lexers/(?!(__init__|_mapping|python|special)\.py)",
    r"^PIL/_(webp|imagingft)\.",
    r"^(xmlrpc|wsgiref|pydoc_data)/",
]
UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # see PEP 552


def compiled_files(name: str, content: bytes) -> dict[str, bytes]:
    if not name.endswith(".py"):
        return {name: content}
    bytecode = UNCHECKED + marshal.dumps(compile(content, name, "exec", dont_inherit=True))
    if name.startswith(KEEPS_SOURCE):
        return {name: content, importlib.util.cache_from_source(name): bytecode}
    return {name + "c": bytecode}


def compile_archive(path: Path) -> None:
    source = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
    with zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            if not re.search("|".join(LEFT_OUT), name):
                for new_name, content in compiled_files(name, source.read(name)).items():
                    # A ZipInfo has a fixed date, so the same files give the same archive.
                    target.writestr(zipfile.ZipInfo(new_name), content, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    warnings.simplefilter("ignore", SyntaxWarning)
    for archive in Path("/work").iterdir():
        compile_archive(archive)
