import pytest

from tests.harness import lab


@pytest.fixture(scope="module")
def browser():
    if lab.CHROMIUM is None:
        pytest.skip(lab.NO_CHROMIUM)
    with lab.chromium() as browser:
        yield browser
