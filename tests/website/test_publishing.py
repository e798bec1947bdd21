"""Fetching Pyodide, from a server on loopback, and the workflow that publishes the site."""

import gzip
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from scripts.site import REPOSITORY, pyodide
from tests.harness.static_host import host

PACKAGE = {"file_name": "a.whl", "sha256": pyodide.sha256(b"wheel")}


@pytest.fixture
def release(tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide, "CACHE", tmp_path / "cache")
    (tmp_path / "a.whl").write_bytes(b"wheel")
    with host(tmp_path) as served:
        yield served


def test_a_wheel_is_downloaded_once_and_again_if_the_copy_is_damaged(release):
    paths = [pyodide.fetch(release.address, PACKAGE) for _ in range(2)]
    assert len(release.requests) == 1
    paths[0].write_bytes(b"whe")
    assert pyodide.fetch(release.address + "/", PACKAGE).read_bytes() == b"wheel"


def test_a_wheel_that_does_not_match_the_list_is_refused(release, tmp_path):
    (tmp_path / "a.whl").write_bytes(b"other")
    for source in (release.address, str(tmp_path)):
        with pytest.raises(SystemExit, match="a.whl .* does not match"):
            pyodide.fetch(source, PACKAGE)


def test_a_missing_file_is_named(release):
    with pytest.raises(SystemExit, match="Cannot read pyodide-lock.json.*PYODIDE"):
        pyodide.read(release.address, pyodide.LOCK)


def read_reply(body, headers):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request).start()
        return pyodide.read(f"http://127.0.0.1:{server.server_port}", pyodide.LOCK)


def test_a_gzipped_reply_is_unpacked():
    assert read_reply(gzip.compress(b"{}"), {"Content-Encoding": "gzip"}) == b"{}"


@pytest.mark.parametrize(
    ("body", "headers"), [(b"{}", {"Content-Length": 99}), (b'{"a', {}), (gzip.compress(b"{}"), {})]
)
def test_a_damaged_reply_is_named(body, headers):
    with pytest.raises(SystemExit, match="Cannot read pyodide-lock.json"):
        read_reply(body, headers)


def test_the_workflows_pass_actionlint():
    prefix = REPOSITORY / ".stacks" / "actionlint"
    if not prefix.exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge"]
        subprocess.run([*create, "--prefix", prefix, "actionlint"], check=True)
    workflows = [*REPOSITORY.glob(".github/workflows/*.yml")]
    subprocess.run([prefix / "bin/actionlint", *workflows], cwd=REPOSITORY, check=True)
