"""The site that `make site` built, served under a sub-path."""

import pytest

from scripts.site import REPOSITORY
from tests.harness.static_host import host


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """What the host serves. The course is at /school/course/."""
    assert (REPOSITORY / "site" / "live").is_dir(), "Run these tests with `make test-site`."
    folder = tmp_path_factory.mktemp("host")
    (folder / "school").mkdir()
    (folder / "school" / "course").symlink_to(REPOSITORY / "site")
    return folder


@pytest.fixture(scope="module")
def site(folder):
    with host(folder) as served:
        yield f"{served.address}/school/course"


@pytest.fixture
def context(browser, site):
    """A new browser profile. A request for anything outside the site fails the test."""
    requests = []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.on("request", lambda request: requests.append(request.url))
        yield context
    # The browser asks for an icon by itself, and the site's service worker answers the heartbeat.
    host = site.removesuffix("/school/course")
    allowed = (
        site,
        "data:",
        "blob:",
        f"{host}/favicon.ico",
        f"{host}/api/service-worker-heartbeat",
    )
    assert [url for url in requests if not url.startswith(allowed)] == []


@pytest.fixture
def publish(folder):
    """Put another build at the site's address, until the test ends."""

    def publish(build):
        (folder / "school" / "course").unlink()
        (folder / "school" / "course").symlink_to(build)

    yield publish
    publish(REPOSITORY / "site")
