"""The pages to read."""

import shutil

import pytest
from playwright.sync_api import expect

from scripts import set_url
from scripts.site import REPOSITORY, pages
from tests.harness.lab import NOTEBOOKS
from tests.helpers.lessons import LESSONS, every_lesson, read

CUT_OFF = """() =>
    [...document.querySelectorAll('article :is(pre, math[display=block], table, img)')]
    .filter(part => {
        for (let box = part; box.tagName != 'ARTICLE'; box = box.parentElement)
            if (/auto|scroll/.test(getComputedStyle(box).overflowX)) return false;
        return part.getBoundingClientRect().right > innerWidth || part.scrollWidth > innerWidth;
    }).map(part => part.outerHTML.slice(0, 80))"""


def test_the_front_page_leads_to_every_lesson_and_start_opens_the_first(context, site):
    page = context.new_page()
    page.goto(site + "/")
    for path in LESSONS:
        expect(page.locator(f"article a[href='notebooks/{path.stem}.html']")).to_be_visible()
    expect(page.locator("article img")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("link", name="Start", exact=True).click()
    expect(page.locator(".jp-Notebook h1")).to_contain_text("Start here", timeout=60_000)


@every_lesson
def test_a_lesson_can_be_read_on_a_phone(path, context, site):
    page, cells, number = context.new_page(), read(path).cells, LESSONS.index(path)
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{site}/notebooks/{path.stem}.html")
    links = page.locator("nav.course a").evaluate_all("all => all.map(a => [a.text, a.href])")
    neighbours = ["index", *(f"notebooks/{lesson.stem}" for lesson in NOTEBOOKS)]
    assert dict(links) == {
        "Run this lesson": f"{site}/live/notebooks/index.html?path=notebooks/{path.name}",
        "Present": f"{site}/live/notebooks/index.html?path=lectures/{path.name}",
        "Home": f"{site}/index.html",
        "Previous": f"{site}/{neighbours[number]}.html",
        "Next": f"{site}/{neighbours[number + 2]}.html",
    }
    expect(page.locator(".cell_output details > :is(img, pre)").first).to_be_hidden()
    page.locator(".cell_output details").evaluate_all("all => all.map(d => d.open = true)")
    assert page.evaluate(CUT_OFF) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    scales = page.locator("article img").evaluate_all(
        "all => all.map(i => i.width / i.naturalWidth)"
    )
    assert len(scales) == str(cells).count("<img") and min(scales) > 0.55
    expect(page.locator("article")).to_contain_text("To use the widget, click Run this lesson")
    prose = "".join(cell.source for cell in cells if cell.cell_type == "markdown")
    expect(page.locator(".formula")).to_have_count(prose.count("$$") // 2)
    too_wide = "all => all.filter(m => m.scrollWidth > m.clientWidth + 1).map(m => m.textContent)"
    assert page.locator("math[display=block]").evaluate_all(too_wide) == []
    expect(page.locator("article details > p").first).to_be_hidden()


def test_the_glossary_gives_each_meaning_the_width_of_a_phone(context, site):
    page = context.new_page()
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{site}/docs/glossary.html")
    assert page.locator("article td").nth(1).bounding_box()["width"] > 300


@pytest.fixture
def course(tmp_path):
    pages.copy_course(REPOSITORY, tmp_path / "course")
    return tmp_path / "course"


def test_a_broken_link_stops_the_build(course, tmp_path, capfd):
    with (course / "docs" / "teaching.md").open("a") as page:
        page.write("\n[a](gone.md) [b](platforms.md#no-such-heading)\n")
    with pytest.raises(SystemExit, match="not built"):
        pages.build(course, tmp_path / "site")
    errors = capfd.readouterr().err
    assert "gone.md" in errors and "no-such-heading" in errors


def test_an_extra_page_is_published_only_if_the_readme_links_it(course, tmp_path):
    (course / "NOTES.md").write_text("Private, with a [broken link](gone.md).")
    (course / "TERM.md").write_text("# This term")
    with (course / "README.md").open("a") as readme:
        readme.write("\n[This term](TERM.md)\n")
    pages.build(course, tmp_path / "site")
    built = {path.name for path in (tmp_path / "site").iterdir()}
    assert {"TERM.html", ".nojekyll"} <= built and "NOTES.html" not in built


def test_the_badges_which_load_images_from_other_hosts_are_left_out(course, tmp_path):
    published = shutil.copytree(course, tmp_path / "published")
    set_url.publish(published, "https://github.com/owner/course", "main")
    pages.copy_course(published, tmp_path / "copy")
    for name in ["README.md", f"notebooks/{LESSONS[0].name}"]:
        assert "](https" in (published / name).read_text("utf-8")
        assert "[![" not in (tmp_path / "copy" / name).read_text("utf-8")


def test_a_review_works_on_a_phone_with_no_python(context, site):
    page, requests = context.new_page(), []
    page.set_viewport_size({"width": 390, "height": 800})
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site}/docs/review/part-1.html")
    option = page.locator("article details").first
    expect(option.locator("a")).to_be_hidden()
    option.locator("summary").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    option.locator("a").last.click()
    expect(page.locator("section:target > :is(h2, h3)")).to_be_in_viewport()
    assert not [url for url in requests if "/live/" in url]


def test_the_exam_prints_on_a_few_pages_and_does_not_lead_to_its_solutions(context, site):
    page = context.new_page()
    page.goto(f"{site}/docs/review/exam.html")
    expect(page.locator(":is(article, nav.course) a[href*=solutions]")).to_have_count(0)
    assert 2 <= page.pdf(format="A4").count(b"/Type /Page\n") <= 4
