import matplotlib
import pytest

from tests.helpers.homework import MARKER, Course

matplotlib.use("agg")  # Homework 1 calls `plt.show()`, which would otherwise open a window.


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    assert MARKER.exists(), "Run these tests with `make test-homework`."
    return Course(tmp_path_factory.mktemp("course"))
