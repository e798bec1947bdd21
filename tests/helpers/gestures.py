"""What a reader does to a widget in the browser, and what they then see."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=30_000)

IMPORT = "from classroom import explore"
TRAINER = "explore.boundary()"
SHAPES = "e => [...e.querySelectorAll('.moving path, .moving use')].map(s => s.getAttribute('d') ?? s.getAttribute('x')).join()"  # noqa: E501


def press(widget, label):
    widget.get_by_role("button", name=label).click()


def box(widget, name):
    """The box beside a slider, found by the name that a screen reader announces."""
    return widget.get_by_role("textbox", name=name, exact=True).last


def type_into(field, text, then="Enter"):
    field.click()
    field.press("ControlOrMeta+a")
    field.page.keyboard.type(text)
    field.press(then)


def boxes_read(widget, texts):
    for field, text in zip(widget.get_by_role("textbox").all(), texts, strict=True):
        expect(field).to_have_value(text)


def shows(widget, words):
    expect(widget.locator(".readout")).to_contain_text(words)


def step_of(trainer):
    return int(re.search(r"step (\d+)", trainer.locator(".readout").inner_text())[1])


def reaches_step(trainer, tens):
    """Wait for a run to reach step 10 × `tens`, or beyond."""
    shows(trainer, re.compile(rf"step ([{tens}-9]\d|\d\d\d)\."))


def arrives(trainer):
    for words in ["Finished: step 500", "35 of 36", "77%"]:
        shows(trainer, words)


def drag(widget, pixels, slider=0, moves=10):
    handle, mouse = widget.locator(".noUi-handle").nth(slider), widget.page.mouse
    box = handle.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + pixels, y, steps=moves)
    mouse.up()


def record_frames(widget):
    """Start keeping the words of each frame. Returns what fetches them."""
    widget.evaluate(
        """widget => {
            widget.frames = [];
            const keep = () => widget.frames.push(widget.querySelector('.readout').textContent);
            const frame = widget.querySelector('.classroom-frame .widget-html-content');
            new MutationObserver(keep).observe(frame, {childList: true});
        }"""
    )
    return lambda: widget.evaluate("widget => widget.frames")


def printed(lab, index):
    """Run a cell, and return what it printed."""
    lab.run_cell(index)
    return "".join(output["text"] for output in lab.outputs()[index]).strip()


ROUND_TRIP = """async () => {
    await new Promise(requestAnimationFrame);
    const kernel = window.jupyterapp?.shell.currentWidget.sessionContext.session.kernel;
    if (kernel) await kernel.requestKernelInfo();
    else await new Promise(done => Jupyter.notebook.kernel.kernel_info(done));
}"""


def settle(page):
    """Wait until the page and the kernel have answered each other, and any answers to those."""
    for _ in range(6):
        page.evaluate(ROUND_TRIP)
