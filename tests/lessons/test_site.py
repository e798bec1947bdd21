"""The exported site. It keeps the course's links, so a link broken in one is broken in both."""

from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup

from scripts.site import REPOSITORY, build, relative_links
from tests.helpers.lessons import every_lesson, read


def parse(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def broken_links(site):
    pages = {path.resolve(): parse(path) for path in site.rglob("*.html")}
    broken = []
    for path, page in pages.items():
        for _, _, link in relative_links(page):
            name, _, anchor = unquote(link).partition("#")
            target = (path.parent / name).resolve() if name else path
            ids = (
                [unquote(tag["id"]) for tag in pages[target].select("[id]")]
                if target in pages
                else []
            )
            if not target.is_file() or (anchor and target in pages and anchor not in ids):
                broken.append(f"{path.stem}: {link}")
    return sorted(broken)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    build(REPOSITORY, site)
    return site


def test_every_relative_link_and_anchor_has_a_target(site):
    assert broken_links(site) == []


@every_lesson
def test_a_lesson_has_its_title_stills_and_folded_answers(path, site):
    page, cells = parse(site / "notebooks" / f"{path.stem}.html"), read(path).cells
    assert cells[0].source.startswith(f"# {page.title.string}\n")
    stills = page.select("img[alt][src^='data:image/png']")
    assert len(stills) >= str(cells).count("This is a saved picture") > 0
    assert page.select("details p")


def test_links_are_followed_and_broken_ones_are_found(tmp_path):
    root, site = tmp_path / "course", tmp_path / "site"
    files = {
        "README.md": "# A\n\n[a](notebooks/00_a.ipynb#The-map) [b](LICENSE) [c](docs) [d](no.md)",
        "LICENSE": "Free",
        "data/README.md": "# Data\n\n![gone](gone.png) [web](https://example.org/a.md)",
        "docs/help.md": "# Help\n## It's `stuck`!\n## Help\n[a](#help-1) [b](../data/README.md)",
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    text = "# The map\n[a](../docs/help.md#its-stuck) [b](../docs/help.md#no) [c](../README.md)"
    (root / "notebooks").mkdir()
    lesson = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(text)])
    nbformat.write(lesson, root / "notebooks" / "00_a.ipynb")
    build(root, site)
    assert broken_links(site) == ["00_a: ../docs/help.html#no", "index: gone.png", "index: no.md"]
    assert (site / "LICENSE").read_text() == "Free"
    assert parse(site / "data" / "index.html").select("a[href='https://example.org/a.md']")
