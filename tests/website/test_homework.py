"""Homework that is uploaded to the site, done there and downloaded gets its marks."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.harness.static_host import open_live
from tests.helpers.homework import Course
from tests.helpers.lessons import LESSONS

# What each assignment asks for that depends on the student's data.
NUMBERS = {
    1: "loss_at_my_step, steps_taken, rate_too_large, rate_too_small, sign_flipped",
    2: "expected_cost, correct_mean_p, scores_too_large, class_weighted, sigmoid_twice",
    3: "leak, auc_with_leak, auc_without_leak, test_cost",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return Course(tmp_path_factory.mktemp("course"))


@pytest.mark.parametrize("number", NUMBERS)
def test_numbers_found_in_the_browser_are_marked_right(number, course, context, site, tmp_path):
    notebook, path = course.solved(number, "s1"), tmp_path / f"homework{number}.ipynb"
    names = NUMBERS[number]
    show = f"print('{names} =', [np.asarray(value).item() for value in ({names})])"
    notebook.cells.append(nbformat.v4.new_code_cell(show))
    nbformat.write(notebook, path)

    lab = open_live(context, site, f"notebooks/{LESSONS[0].name}")
    with lab.page.expect_file_chooser() as chooser:
        lab.page.get_by_role("button", name="Restore my work").click()
    chooser.value.set_files(path)
    lab.page.get_by_role("link", name=path.name).click()
    expect(lab.page.locator("h1:visible")).to_contain_text(f"Homework {number}")
    lab.wait_until_ready()
    lab.run_all()
    outputs = lab.outputs()
    assert not any(word in str(outputs) for word in ("✗", "○", "stderr", "traceback")), outputs
    assert number != 1 or "image/png" in str(outputs)
    lab.edit_cell(len(outputs) - 1, "".join(outputs[-1][0]["text"]))  # as if typed in
    lab.command("docmanager:save")
    with lab.page.expect_download() as download:
        lab.command("docmanager:download")
    download.value.save_as(course.submissions(number) / "s1" / path.name)

    assert course.mark(number).returncode == 0
    row = course.rows(number)["s1"]
    assert (course.lost(number, "s1"), row["still to mark"], row["note"]) == (set(), "written", "")
