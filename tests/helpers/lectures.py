"""Go through a lecture as a lecturer does, and see whether each slide suits a lecture hall."""

from playwright.sync_api import expect

from scripts.lectures.slides import lecture
from tests.helpers.lessons import read

# Returns what is wrong with the slide. A picture's fixed layer is an image, so its source is read.
FAULTS = """slide => {
    const faults = [], screen = slide.getBoundingClientRect();
    const need = (size, what) => size < 19.95 && faults.push(`${size.toFixed(1)} px: ${what}`);
    const walker = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
    const parts = [...slide.querySelectorAll('input, select, button, img, mjx-math')];
    while (walker.nextNode())
        if (walker.currentNode.data.trim()) parts.push(walker.currentNode.parentElement);
    for (const part of parts) {
        const box = part.getBoundingClientRect(), words = part.outerHTML.slice(0, 90);
        if (!part.checkVisibility() || box.width < 2 || part.closest('mjx-assistive-mml')) continue;
        if (box.top < screen.top - 1 || box.bottom > screen.bottom + 1
            || box.left < screen.left - 1 || box.right > screen.right + 1)
            faults.push(`outside: ${words}`);
        if (part.matches('.still')) {
            const svg = atob(part.src.split(',')[1]);
            const width = svg.match(/viewBox="0 0 ([\\d.]+)/)[1];
            for (const [, size] of svg.matchAll(/font(?:-size)?:[^;"]*?([\\d.]+)px/g))
                need(size * box.width / width, 'a label of the plot');
        } else {
            const scale = part.getScreenCTM?.().a ?? part.currentCSSZoom;
            need(parseFloat(getComputedStyle(part).fontSize) * scale, words);
        }
    }
    for (const part of slide.querySelectorAll('*'))
        if (part.clientWidth > 2 && /auto|scroll/.test(getComputedStyle(part).overflow)
            && (part.scrollWidth > part.clientWidth + 2
                || part.scrollHeight > part.clientHeight + 2))
            faults.push(`scrolls: ${part.className}`);
    return [...new Set(faults)];
}"""


def start(page, address):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(address)
    page.wait_for_selector("body[data-lecture=ready]", state="attached", timeout=180_000)
    return page.locator(".classroom-slide")


def check_every_slide(page, path):
    """Press the clicker through the lecture of the lesson at `path`."""
    cells = [c for c in lecture(read(path)).cells if c.metadata.slideshow.slide_type == "slide"]
    slide = page.locator(".classroom-slide")
    for place, cell in enumerate(cells, start=1):
        expect(slide).to_have_attribute("data-place", f"{place} / {len(cells)}")
        if cell.cell_type == "markdown":
            expect(slide.locator("h1, h2")).to_be_visible()
            expect(slide.locator("mjx-container[display]")).to_have_count(
                cell.source.count("$$") // 2
            )
        else:
            drawn = ".classroom .readout" if "explore." in cell.source else ".jp-RenderedText pre"
            expect(slide.locator(drawn)).to_be_visible()
            expect(slide.locator(".jp-InputArea, .problem").filter(visible=True)).to_have_count(0)
        assert slide.evaluate(FAULTS) == [], f"slide {place}"
        page.keyboard.press("PageDown")
