"""Write the repository's address into every set-up cell, and add the badges.

    make url [URL=ADDRESS] [BRANCH=NAME] [SITE=ADDRESS]

The address defaults to git's remote, and the branch to the one that is checked out. On GitHub,
the site defaults to the repository's GitHub Pages.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote, urlsplit

import nbformat

SETUP_CELL = Path(__file__).with_name("setup_cell.txt")
GITHUB = "https://github.com/"
COLAB, BINDER = "https://colab.research.google.com", "https://mybinder.org"
BROWSER_BADGE = "https://img.shields.io/badge/Run_in_your-browser-0072b2"
BADGES = re.compile(r"\n\n\[!\[(Run in your browser|Open in Colab|Open in Binder)\].*")
TITLE = re.compile(r"^# .*", re.MULTILINE)
ASK = "Give the address that learners can clone: make url URL=https://HOST/OWNER/NAME"


def git(root: Path, *arguments: str) -> str:
    """What git answers, or nothing where it has no answer."""
    return subprocess.run(["git", *arguments], cwd=root, capture_output=True, text=True).stdout


def remote_address(root: Path) -> str:
    """Where `origin` points, which on a fork is the fork, or else the only remote."""
    remotes = git(root, "remote").split()
    if "origin" not in remotes and len(remotes) != 1:
        raise ValueError(f"git has no remote called origin. {ASK}")
    address = git(root, "remote", "get-url", "origin" if "origin" in remotes else remotes[0])
    if address.startswith("file:"):
        raise ValueError(f"git's remote is a folder on this computer. {ASK}")
    return address


def public_address(address: str) -> str:
    """The address as anyone can clone it: not over ssh, and with no name, password or token."""
    # No message repeats the address, which may hold a token.
    parts = urlsplit(re.sub(r"^([^/]+):(?!//)/?", r"ssh://\1/", address.strip()))
    host, path = parts.hostname or "", parts.path.rstrip("/")
    if host in ("github.com", "www.github.com", "ssh.github.com"):
        if path.count("/") != 2:
            raise ValueError(f"A repository on GitHub is {GITHUB}OWNER/NAME, with nothing after.")
        public = GITHUB + path[1:].removesuffix(".git")
    elif parts.scheme in ("http", "https") and host:
        public = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"
    elif parts.scheme in ("ssh", "git") and "." in host:  # Without a dot it is an ssh nickname.
        public = f"https://{host}{path}"
    elif parts.scheme == "file":
        public = f"file://{path}"
    else:
        public = ""
    # It is going into a Python string, a shell command and a Markdown link.
    if not path or not re.fullmatch(r"[\w.:/~%+-]+", public, re.ASCII):
        raise ValueError(f"That is not the web address of a git repository. {ASK}")
    return public


def setup_cell(repository: str) -> str:
    template = SETUP_CELL.read_text(encoding="utf-8").strip()
    return template.replace('\nREPOSITORY = ""', f'\nREPOSITORY = "{repository}"')


def site_address(address: str, site: str) -> str:
    """Where `make site` is published, or nothing if that is not known."""
    if site and not re.fullmatch(r"https?://[\w.:/~%+-]+", site, re.ASCII):
        raise ValueError("That is not the web address of a site: make url SITE=https://HOST/PATH")
    if site or not address.startswith(GITHUB):
        return site.rstrip("/")
    owner, name = address.removeprefix(GITHUB).split("/")
    host = f"{owner.lower()}.github.io"
    return f"https://{host}" if name.lower() == host else f"https://{host}/{name}"


def badges(address: str, branch: str, lesson: Path, site: str = "") -> list[str]:
    """Links that open a lesson, on each service that can reach the address."""
    if address.startswith("file:"):
        return []
    ref, notebook = quote(branch, safe=""), f"notebooks/{lesson.name}"
    links, source = [], f"git/{quote(address, safe='')}"
    if site:
        target = f"{site}/live/notebooks/index.html?path={notebook}"
        links.append(f"[![Run in your browser]({BROWSER_BADGE})]({target})")
    if address.startswith(GITHUB):  # Colab opens notebooks from no other git host.
        name = address.removeprefix(GITHUB)
        target, source = f"{COLAB}/github/{name}/blob/{ref}/{notebook}", f"gh/{name}"
        links.append(f"[![Open in Colab]({COLAB}/assets/colab-badge.svg)]({target})")
    target = f"{BINDER}/v2/{source}/{ref}?urlpath=lab/tree/{notebook}"
    return [*links, f"[![Open in Binder]({BINDER}/badge_logo.svg)]({target})"]


def docs_for_colab(address: str, branch: str, markdown: str) -> list[str]:
    """Full addresses of the docs and data notes that a lesson links to, which Colab cannot open."""
    pages = dict.fromkeys(re.findall(r"\]\(\.\./([^)#]+)", markdown))
    links = [f"[{page}]({address}/blob/{branch}/{page})" for page in pages]
    return [f"From Colab, use {', '.join(links)}."] if links and address.startswith(GITHUB) else []


def under_title(markdown: str, links: list[str], name: str) -> str:
    if not TITLE.search(markdown):
        raise ValueError(f"{name} needs a title, a line that starts with '# ', for the badges.")
    line = f"\n\n{' '.join(links)}" if links else ""
    return TITLE.sub(lambda title: title[0] + line, BADGES.sub("", markdown), count=1)


def publish(root: Path, address: str = "", branch: str = "", site: str = "") -> str:
    """Rewrite the course in `root`, or refuse and change nothing. Returns what pip will install."""
    address = public_address(address or remote_address(root))
    branch = branch or git(root, "branch", "--show-current").strip()
    if not re.fullmatch(r"\w[\w./-]*", branch, re.ASCII):
        raise ValueError("Name a branch, in letters, digits and . _ / -: make url BRANCH=NAME")
    repository, site = f"{address}@{branch}", site_address(address, site)

    lessons = {path: nbformat.read(path, 4) for path in sorted(root.glob("notebooks/*.ipynb"))}
    for path, lesson in lessons.items():
        setups = [cell for cell in lesson.cells if re.search(r"(?m)^REPOSITORY = ", cell.source)]
        if len(setups) != 1:
            raise ValueError(f"{path.name} needs one set-up cell, as in scripts/{SETUP_CELL.name}.")
        setups[0].source = setup_cell(repository)
        prose = "\n".join(cell.source for cell in lesson.cells)
        links = badges(address, branch, path, site) + docs_for_colab(address, branch, prose)
        lesson.cells[0].source = under_title(lesson.cells[0].source, links, path.name)
    readme = root / "README.md"
    links = badges(address, branch, min(lessons), site)
    text = under_title(readme.read_text(encoding="utf-8"), links, readme.name)

    readme.write_text(text, encoding="utf-8")
    for path, lesson in lessons.items():
        nbformat.write(lesson, path)
    return repository


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--url", default="")
    parser.add_argument("--branch", default="")
    parser.add_argument("--site", default="")
    given = parser.parse_args()
    try:
        repository = publish(Path.cwd(), given.url, given.branch, given.site)
    except ValueError as error:
        sys.exit(str(error))
    print(f"The lessons now install from {repository}. Commit, and push that branch in public.")
    if not repository.startswith(GITHUB):
        print("There is no Colab badge: Colab opens notebooks from GitHub, or by upload.")
