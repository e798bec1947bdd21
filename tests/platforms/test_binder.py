"""environment.yml, as repo2docker reads it and as micromamba builds it."""

import os
import re
import shutil

from playwright.sync_api import expect

from scripts import set_url
from tests.harness import lab
from tests.helpers.stacks import shell


def test_repo2docker_picks_our_python_and_puts_the_course_in_the_home_folder(stacks, published):
    dockerfile = shell(stacks["repo2docker"].python, "-m", "repo2docker", "--no-build", published)
    # It copies in the lock file environment.py-3.14-…, under a name with "-" and "." escaped.
    assert re.findall(r"environment-2epy-2d3-2e(\d+)", dockerfile) == ["14"]
    assert "ARG REPO_DIR=${HOME}" in dockerfile
    # `pip install .` needs the whole repository to be there first.
    assert dockerfile.index("src/ ${REPO_DIR}/") < dockerfile.index("env update")


def test_the_server_reads_our_settings_from_the_home_folder(binder, published, tmp_path):
    home = shutil.copytree(published, tmp_path / "home")
    bare = {"HOME": str(home), "PATH": os.defpath}
    for program in ("jupyter-lab", "jupyter-server"):
        settings = shell(binder.prefix / "bin" / program, "--show-config", env=bare, cwd=tmp_path)
        assert "PromptConnection" in settings


def test_a_hub_has_what_it_needs(binder):
    assert (binder.prefix / "bin" / "jupyterhub-singleuser").exists()
    assert "nbgitpuller" in binder.versions()


def test_updating_an_environment_as_binder_does_replaces_its_old_ipykernel(published, tmp_path):
    options = ["--yes", "--prefix", tmp_path / "env"]
    old = ["--channel=conda-forge", "python=3.14", "ipykernel=7.0.1", "pip"]
    shell("micromamba", "create", "--no-pyc", *options, *old)
    shell("micromamba", "env", "update", *options, "--file=environment.yml", cwd=published)
    code = "import ipykernel; assert ipykernel.version_info >= (7, 4), ipykernel.__version__"
    shell(tmp_path / "env" / "bin" / "python", "-c", code)
    shutil.rmtree(tmp_path / "env")  # pytest would keep it, and it is large.


def test_the_readmes_command_tests_the_notebooks(binder, published):
    path = f"{binder.prefix / 'bin'}{os.pathsep}{os.defpath}"
    shell("pytest", "notebooks", "-k", "00_start", cwd=published, env=os.environ | {"PATH": path})


def test_the_badge_opens_lesson_00_and_the_trainer_arrives(binder, published, browser):
    (badge,) = set_url.badges("https://example.org/course.git", "main", lab.LESSONS[0])
    with lab.serve(binder.python) as server:
        shutil.copytree(published / "notebooks", server.root / "notebooks")
        with browser.new_page() as page:
            urlpath = re.search(r"urlpath=(.*)\)", badge)[1]
            page.goto(f"http://127.0.0.1:{server.port}/{urlpath}?token={server.token}")
            expect(page.locator(".jp-Notebook h1")).to_contain_text("Start here", timeout=60_000)
        cells = [set_url.setup_cell(""), "explore.boundary()"]
        with lab.open_notebook(browser, server, cells) as notebook:
            notebook.run_all()
            trainer = notebook.widget(1)
            trainer.get_by_role("button", name="Train it").click()
            expect(trainer).to_contain_text("Finished: step 500", timeout=60_000)
            expect(trainer).to_contain_text("35 of 36")
            expect(trainer).to_contain_text("77%")
