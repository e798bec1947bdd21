"""What readers do to a widget that they are not supposed to."""

import re

from playwright.sync_api import expect

from tests.helpers.gestures import (
    IMPORT,
    TRAINER,
    arrives,
    drag,
    press,
    printed,
    reaches_step,
    settle,
    shows,
    step_of,
)

COUNT = """
import gc
from ipywidgets.widgets.widget import _instances
from matplotlib.figure import Figure
gc.collect()
print(len(_instances), sum(type(thing) is Figure for thing in gc.get_objects()))
"""


def start(lab, index=1):
    trainer = lab.widget(index)
    press(trainer, "Train it")
    reaches_step(trainer, 1)
    return trainer


def test_two_copies_are_independent(run):
    lab = run([IMPORT, TRAINER, TRAINER])
    start(lab)
    drag(lab.widget(2), -200)
    shows(lab.widget(2), "Ready: step 0.")
    shows(lab.widget(2), "z = -5.00")
    arrives(lab.widget(1))


def test_training_survives_another_cell_that_draws_and_prints(run):
    busy = "for n in range(8):\n    explore.boundary().close()\n    print(n, end='')"
    chatty = "lambda *given: print('mine') or classroom.step(*given)"
    lab = run([f"import classroom\n{IMPORT}", f"explore.boundary(step={chatty})", busy])
    start(lab)
    assert printed(lab, 2) == "01234567"
    arrives(lab.widget(1))
    shows(lab.widget(1), "It printed mine")


def test_running_the_cell_again_in_mid_run_ends_the_old_trainer(run):
    lab = run(
        [
            f"{IMPORT}\nmade = []",
            f"made.append({TRAINER})\nmade[-1]",
            "print([t.running for t in made])",
        ]
    )
    start(lab)
    lab.run_cell(1)
    shows(lab.widget(1), "Ready: step 0.")
    assert printed(lab, 2) == "[False, False]"
    settle(lab.page)
    complaints = []
    lab.page.on("pageerror", lambda error: complaints.append(error))
    settle(lab.page)
    assert complaints == []  # A timer left running in the browser fails on each tick.


def test_running_the_cell_again_and_again_leaks_nothing(run):
    lab = run([IMPORT, TRAINER, COUNT])
    widgets_and_figures = printed(lab, 2)
    for _ in range(8):
        lab.run_cell(1)
    assert printed(lab, 2) == widgets_and_figures


def test_interrupting_the_kernel_leaves_the_trainer_usable(run):
    lab = run([IMPORT, TRAINER])
    trainer = start(lab)
    for _ in range(3):
        lab.command("notebook:interrupt-kernel")
    press(trainer, "Reset")
    shows(trainer, "9 of 36")
    start(lab)


def test_a_function_that_never_returns_does_not_hang_the_widget(run):
    line = "def line(hours, w, b):\n    while w > 0.4:\n        pass\n    return w * hours + b"
    widget = run([f"{IMPORT}\n{line}", "explore.line_fit(line)"]).widget(1)
    drag(widget, 200, moves=1)
    shows(widget, "still running")
    press(widget, "Best fit")
    shows(widget, "0.20 × hours − 0.20")


def test_after_reloading_the_page_in_mid_run_training_goes_on(run):
    lab = run([IMPORT, TRAINER])
    lab.command("docmanager:save")
    start(lab)
    lab.page.reload()
    lab.wait_until_ready()
    trainer = lab.widget(1)
    assert step_of(trainer) >= 10
    shows(trainer, re.compile(r"(At|Stopped:) step"))
    expect(trainer.locator(".noUi-handle")).to_have_count(5)
    press(trainer, "Train it")
    arrives(trainer)


def test_a_widget_follows_a_corrected_function_with_no_further_step(run):
    wrong, right = "def line(hours, w, b): return 1 / 0", "def line(hours, w, b): return w * hours"
    lab = run([f"{IMPORT}\n{wrong}", "explore.line_fit(line)"])
    shows(lab.widget(1), "ZeroDivisionError")
    lab.edit_cell(0, right)
    lab.run_cell(0)
    shows(lab.widget(1), "0.05 × hours + 0.00")


def test_a_widget_says_when_its_weights_have_been_trained_again(run):
    weights = f"{IMPORT}\nimport numpy as np\nW, b = np.eye(64, 10), np.zeros(10)"
    lab = run([weights, "explore.confusion_matrix(W, b)", "other = W + 1"])
    expect(lab.widget(1).get_by_role("alert")).to_have_count(0)
    for training, name in [("W += 1", "W"), ("b = b + 1", "b")]:
        lab.edit_cell(2, training)
        lab.run_cell(2)
        shows(lab.widget(1), f"Out of date: this shows the old {name}.")
        lab.run_cell(1)
        expect(lab.widget(1).get_by_role("alert")).to_have_count(0)
