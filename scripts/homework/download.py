"""Who handed in which files, from a zip or a folder as a learning platform gives it.

An archive is read in memory and never unpacked, so it cannot write anywhere.
"""

import functools
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from scripts.homework.course import Refusal, printable

MOST_FILES, MOST_GIGABYTES, LARGEST_FILE_IN_MB = 20_000, 2, 50
MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?", re.DOTALL)
CANVAS = re.compile(r"((.+?)_(LATE_|late_)?(\d+)_(\d+)_)(.+)")
BLACKBOARD = re.compile(r"(.+_.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


class File(NamedTuple):
    parts: tuple[str, ...]
    size: int
    open: Callable[[], bytes]

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    def read(self) -> bytes:
        if self.size > LARGEST_FILE_IN_MB * 1e6:
            raise Refusal(f"is over {LARGEST_FILE_IN_MB} MB.")
        try:
            return self.open()
        except UNREADABLE as error:
            raise Refusal(f"cannot be read ({type(error).__name__}).") from None


@dataclass(frozen=True)
class Sender:
    """A student as the platform knows them. `number` finds their row in its grade sheet."""

    student: str
    platform: str = ""
    number: str = ""


@dataclass
class Attempt:
    """`reply` is the name that the feedback must have, for the platform to take it."""

    reply: str
    is_late: bool = False
    files: list[File] = field(default_factory=list)


@dataclass
class Download:
    """Each sender's attempts, under numbers that rise with time, and the files of nobody."""

    attempts: dict[Sender, dict[int, Attempt]] = field(default_factory=dict)
    strays: list[str] = field(default_factory=list)
    receipts: int = 0

    def attempt(self, sender: Sender, order: int, reply: str) -> Attempt:
        return self.attempts.setdefault(sender, {}).setdefault(order, Attempt(reply))


def read(path: Path) -> Download:
    if path.is_dir():
        files = _files_in_folder(path)
    elif path.is_file():
        try:
            files = files_in_zip(path)
        except Refusal as problem:
            raise Refusal(f"{path} {problem}") from None
    else:
        raise Refusal(f"{path} is not a folder or a zip file.")
    files = _without_wrapper(files, is_zip=path.is_file())
    download, usernames = Download(), _usernames(files)
    has_platform = any(_platform_of(file) for file in files)
    for file in files:
        if {"", ".."} & set(file.parts):
            download.strays.append(file.name)
        elif place := _platform_of(file):
            place(download, file, usernames)
        elif len(file.parts) > 1 and not has_platform:
            attempt = download.attempt(Sender(file.parts[0]), 0, f"{file.parts[0]}.html")
            attempt.files.append(file._replace(parts=file.parts[1:]))
        else:
            download.strays.append(file.name)
    if path.is_dir() and not has_platform:
        for name in (text(folder.name) for folder in path.iterdir() if folder.is_dir()):
            if not _is_hidden(name):  # An empty folder gets a row too.
                download.attempt(Sender(name), 0, f"{name}.html")
    if not download.attempts:
        raise Refusal(
            f"{path} is not a download from Moodle, Canvas or Blackboard, and it has no folder for "
            "each student."
        )
    return download


def text(name: str) -> str:
    """macOS writes é as two characters, and other systems as one."""
    return unicodedata.normalize("NFC", printable(name))


def student_named(folder: str) -> str:
    """The name of the row for a student's folder."""
    found = MOODLE.fullmatch(text(folder))
    return f"{found[1]} ({found[2]})" if found else text(folder)


def files_in_zip(archive: Path | bytes) -> list[File]:
    try:
        source = io.BytesIO(archive) if isinstance(archive, bytes) else archive
        opened = zipfile.ZipFile(source, metadata_encoding="utf-8")
    except UNREADABLE:
        raise Refusal("cannot be read as a zip file. Unpack it, or download it again.") from None
    members = [member for member in opened.infolist() if not member.is_dir()]
    if len(members) > MOST_FILES or sum(m.file_size for m in members) > MOST_GIGABYTES * 1e9:
        raise Refusal(f"holds over {MOST_FILES:,} files or {MOST_GIGABYTES} GB, which is too much.")
    return _visible(
        [
            File(_parts(member.filename), member.file_size, functools.partial(opened.read, member))
            for member in members
        ]
    )


def _files_in_folder(folder: Path) -> list[File]:
    files = []
    for path in folder.rglob("*"):
        if path.is_file():
            parts = _parts(path.relative_to(folder).as_posix())
            files.append(File(parts, path.stat().st_size, path.read_bytes))
        if len(files) > MOST_FILES:
            raise Refusal(f"{folder} holds over {MOST_FILES:,} files, which is too much.")
    return _visible(files)


def _parts(name: str) -> tuple[str, ...]:
    return tuple(part for part in re.split(r"[/\\]", text(name)) if part != ".")


def _is_hidden(part: str) -> bool:
    return part != ".." and part.startswith((".", "__MACOSX", "__pycache__"))


def _visible(files: list[File]) -> list[File]:
    shown = (file for file in files if not any(map(_is_hidden, file.parts)))
    return sorted(shown, key=lambda file: file.parts)


def _without_wrapper(files: list[File], is_zip: bool) -> list[File]:
    """Zipping a folder, or unpacking a zip, puts one more folder around everything."""
    inner = [file._replace(parts=file.parts[1:]) for file in files]
    if len({file.parts[0] for file in files}) != 1 or not all(file.parts for file in inner):
        return files
    has_folders = len({file.parts[0] for file in inner if len(file.parts) > 1}) > 1
    senders = {found[4] for file in inner if (found := CANVAS.fullmatch(file.parts[0]))}
    return inner if (is_zip and has_folders) or len(senders) > 1 else files


def _platform_of(file: File) -> Callable[[Download, File, dict[str, str]], None] | None:
    if any(map(MOODLE.fullmatch, file.parts)):
        return _from_moodle
    if BLACKBOARD.fullmatch(file.parts[-1]):
        return _from_blackboard
    return _from_canvas if len(file.parts) == 1 and CANVAS.fullmatch(file.name) else None


def _from_moodle(download: Download, file: File, usernames: dict[str, str]) -> None:
    depth, found = next((n, m) for n, m in enumerate(map(MOODLE.fullmatch, file.parts)) if m)
    sender = Sender(student_named(found[0]), "Moodle", found[2])
    reply = f"{found[1]}_{found[2]}_assignsubmission_file/feedback.html"
    parts = tuple(filter(None, [found[3], *file.parts[depth + 1 :]])) or file.parts
    download.attempt(sender, 0, reply).files.append(file._replace(parts=parts))


def _from_canvas(download: Download, file: File, usernames: dict[str, str]) -> None:
    found = CANVAS.fullmatch(file.name)
    assert found
    prefix, name, late, user, attachment, own_name = found.groups()
    sender = Sender(f"{name} ({user})", "Canvas", user)
    attempt = download.attempt(sender, int(attachment), f"{prefix}feedback.html")
    attempt.is_late, attempt.files = bool(late), [*attempt.files, file._replace(parts=(own_name,))]


def _from_blackboard(download: Download, file: File, usernames: dict[str, str]) -> None:
    found = BLACKBOARD.fullmatch(file.parts[-1])
    assert found
    username = usernames.get(found[1]) or found[1].partition("_")[2]
    sender, order = Sender(username, "Blackboard", username), int(found[2].replace("-", ""))
    attempt = download.attempt(sender, order, f"{username}.html")
    if found[3]:
        attempt.files.append(file._replace(parts=(found[3],)))
    else:
        download.receipts += 1


def _usernames(files: list[File]) -> dict[str, str]:
    """Blackboard joins a title and a username with "_", which both can contain.

    Its receipt starts with a line such as "Name: Full Name (username)".
    """
    usernames = {}
    for file in files:
        found = BLACKBOARD.fullmatch(file.parts[-1])
        if found and not found[3] and file.size < 1e6:
            named = re.match(r".*\((.+)\)", text(file.read().decode(errors="replace")))
            if named and found[1].endswith(f"_{named[1]}"):
                usernames[found[1]] = named[1]
    return usernames
