"""`make url`, on copies of the course with made-up remotes. Nothing is fetched."""

import re
import shutil
import subprocess
import sys

import pytest

from scripts.set_url import public_address, publish, setup_cell
from tests.helpers.lessons import LESSONS, every_lesson, read

OURS = "https://github.com/owner/course"
README = "# Title\n\nWords.\n\n```sh\n# a comment\n```\n"


def git(root, *arguments):
    subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True)


def contents(root):
    paths = [root / "README.md", *root.glob("notebooks/*")]
    return {path.name: path.read_text(encoding="utf-8") for path in paths}


@pytest.fixture
def course(tmp_path):
    if not shutil.which("git"):
        pytest.skip("Needs `git` on PATH.")
    (tmp_path / "notebooks").mkdir()
    for path in LESSONS:
        shutil.copy(path, tmp_path / "notebooks")
    (tmp_path / "README.md").write_text(README)
    git(tmp_path, "init", "--initial-branch=trunk")
    return tmp_path


@every_lesson
def test_the_setup_cell_is_the_shared_one(path):
    cell = read(path).cells[1]
    assert cell.source == setup_cell(re.search(r'\nREPOSITORY = "(.*)"', cell.source)[1])
    assert cell.metadata == {"cellView": "form", "jupyter": {"source_hidden": True}}


@pytest.mark.parametrize(
    ("remote", "public"),
    [
        ("https://github.com/owner/course.git", OURS),
        (" http://www.GitHub.com/owner/course/\n", OURS),
        ("git@github.com:owner/course.git", OURS),
        ("ssh://git@ssh.github.com:443/owner/course.git", OURS),
        ("https://me:secret@github.com/owner/course.git", OURS),
        ("https://secret@github.com/owner/course?token=secret#readme", OURS),
        ("git@example.org:a/b/course.git", "https://example.org/a/b/course.git"),
        ("ssh://git@example.org:2222/a/course.git", "https://example.org/a/course.git"),
        ("https://me:se@cret@example.org:8443/course", "https://example.org:8443/course"),
    ],
)
def test_a_remote_becomes_an_address_that_anyone_can_clone(remote, public):
    assert public_address(remote) == public


@pytest.mark.parametrize(
    "remote",
    [
        "/srv/course.git",
        "../course",
        "C:/course",
        "git@work:owner/course.git",
        "https://secret@github.com/owner",
        "https://me:secret/more@example.org/course",
        "https://me:secret?more@example.org/course",
        "me:secret@example.org/course",
        "https://github.com/owner/course/tree/main",
        'https://example.org/a"b',
        "https://example.org/$HOME",
        "https://example.org",
    ],
)
def test_anything_else_is_refused_and_not_repeated(remote):
    with pytest.raises(ValueError, match="OWNER/NAME") as raised:
        public_address(remote)
    assert "secret" not in str(raised.value)


def test_only_the_setup_cell_and_the_badges_change(course):
    git(course, "remote", "add", "origin", "https://me:secret@github.com/owner/course.git")
    git(course, "remote", "add", "another", "https://github.com/upstream/course.git")
    publish(course)
    assert "me:secret" not in str(contents(course))
    for path in LESSONS:
        before, after = read(path), read(course / "notebooks" / path.name)
        assert after.cells[1].source == setup_cell(f"{OURS}@trunk")
        title, badges, rest = after.cells[0].source.split("\n\n", 2)
        assert f"/github/owner/course/blob/trunk/notebooks/{path.name})" in badges
        assert f"/v2/gh/owner/course/trunk?urlpath=lab/tree/notebooks/{path.name})" in badges
        assert before.cells[0].source.startswith(title)
        assert before.cells[0].source.endswith(rest)
        for index in (0, 1):
            after.cells[index].source = before.cells[index].source
        assert after == before
    title, badges, rest = contents(course)["README.md"].split("\n\n", 2)
    assert f"{title}\n\n{rest}" == README
    assert badges.count("notebooks/00_start_here.ipynb)") == 3
    assert f"({OURS}/blob/trunk/docs/troubleshooting.md)" in contents(course)[LESSONS[0].name]


def test_colab_gets_a_full_address_for_the_datas_credits(course):
    publish(course, OURS)
    crediting = [text for text in contents(course).values() if "](../data/README.md" in text]
    assert crediting
    assert all(f"({OURS}/blob/trunk/data/README.md)" in text for text in crediting)


def test_a_fork_keeps_nothing_of_the_address_before(course):
    publish(course, OURS)
    first = contents(course)
    publish(course, OURS)
    assert contents(course) == first
    publish(course, "git@example.org:fork/course.git", "term/2")
    forked = contents(course)
    assert not re.search("owner/course|colab-badge|From Colab", str(forked))
    assert "/v2/git/https%3A%2F%2Fexample.org%2Ffork%2Fcourse.git/term%2F2?" in forked["README.md"]
    publish(course, OURS)
    assert contents(course) == first


def test_a_local_address_gets_no_badge(course):
    publish(course, "file:///srv/course")
    assert contents(course)["README.md"] == README


@pytest.mark.parametrize(
    ("remote", "branch", "readme", "message"),
    [
        (None, "", README, "no remote"),
        ("file:///srv/course", "", README, "folder on this computer"),
        (OURS, "a b", README, "Name a branch"),
        (OURS, "", "No title", "README.md needs a title"),
    ],
)
def test_a_refusal_changes_nothing(course, remote, branch, readme, message):
    if remote:
        git(course, "remote", "add", "elsewhere", remote)
    (course / "README.md").write_text(readme)
    before = contents(course)
    with pytest.raises(ValueError, match=message):
        publish(course, branch=branch)
    assert contents(course) == before


def test_make_url_passes_on_the_address_and_does_not_echo_it(course):
    root = LESSONS[0].parent.parent
    shutil.copytree(root / "scripts", course / "scripts")
    shutil.copy(root / "Makefile", course)
    (course / "bin").mkdir()
    (course / "bin" / "python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (course / "bin" / "python").chmod(0o755)
    make = ["make", "url", "--assume-old=.venv/has-lab", "BIN=bin", "BRANCH=spring"]
    address = "URL=https://secret@github.com/owner/course"
    said = subprocess.check_output([*make, address], cwd=course, text=True)
    assert f"{OURS}@spring" in said
    assert "secret" not in said
    assert "/blob/spring/" in contents(course)["README.md"]


@pytest.mark.parametrize(
    ("address", "site", "expected"),
    [
        (OURS, "", "https://owner.github.io/course"),
        ("https://github.com/Owner/owner.github.io", "", "https://owner.github.io"),
        ("https://example.org/a.git", "https://example.org/maths/", "https://example.org/maths"),
    ],
)
def test_the_first_badge_runs_the_lesson_in_the_browser(course, address, site, expected):
    publish(course, address, site=site)
    first = re.search(r"\[!\[(.*?)\]\(.*?\)\]\((.*?)\)", contents(course)[LESSONS[4].name])
    target = f"{expected}/live/notebooks/index.html?path=notebooks/{LESSONS[4].name}"
    assert first.groups() == ("Run in your browser", target)
