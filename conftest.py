"""Settings for the whole test run, the notebooks included."""

import os

import pytest
from hypothesis import settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as on the course's server, which says why

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "xdist_group: for where pytest-xdist is not installed")
    config.addinivalue_line("markers", "slow: left out of `make test-quick`")


def pytest_collectstart(collector):
    # A widget's saved HTML is a still picture, which running the cell does not make. nbval
    # compares the widget's words instead, and tests/lessons/test_lessons.py the verdicts' HTML.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # A lesson's cells must run in order in one worker. The lessons' tests share what they run.
    for item in items:
        if item.path.suffix == ".ipynb" or item.path.parent.name == "lessons":
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test fails CI.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
