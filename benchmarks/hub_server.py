"""A real JupyterHub on loopback, built from the course's environment.yml."""

import contextlib
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest

from tests.harness.lab import FAST_SERVER, REPOSITORY, free_port, wait_for

STACK = REPOSITORY / ".stacks" / "hub"
LOOPBACK = "127.0.0.1"


@dataclass
class Hub:
    port: int
    token: str
    process: psutil.Process

    def request(self, scheme: str, path: str, **options: Any) -> HTTPRequest:
        """A request that goes through the proxy, as all of a browser's do."""
        url = f"{scheme}://{LOOPBACK}:{self.port}/{path}"
        headers = {"Authorization": f"token {self.token}"}
        return HTTPRequest(url, headers=headers, request_timeout=120, **options)

    async def call(self, method: str, path: str) -> Any:
        request = self.request("http", path, method=method, body="{}" if method == "POST" else None)
        response = await AsyncHTTPClient().fetch(request)
        return json.loads(response.body or "null")


def build_stack() -> None:
    """Build it afresh, since it holds a copy of the package that would otherwise go stale."""
    if not shutil.which("micromamba"):
        sys.exit("Needs `micromamba` on PATH, to build environment.yml.")
    command = ["micromamba", "create", "--yes", "--quiet", f"--prefix={STACK}"]
    command += ["--file=environment.yml", "jupyterhub", "configurable-http-proxy", "ipympl"]
    subprocess.run(command, cwd=REPOSITORY, check=True, timeout=900, stdout=subprocess.DEVNULL)


@contextlib.contextmanager
def run_hub() -> Iterator[Hub]:
    """Nobody can log in: one random token starts the learners' servers and talks to them."""
    with tempfile.TemporaryDirectory() as folder:
        port, token, log = free_port(), secrets.token_hex(16), Path(folder, "log")
        shutil.copy(FAST_SERVER, folder)
        Path(folder, "hub.json").write_text(json.dumps(_settings(folder, port, token)))
        with log.open("w") as stream:
            process = psutil.Popen(
                [STACK / "bin" / "jupyterhub", "--config=hub.json"],
                cwd=folder,
                env={"HOME": folder, "PATH": f"{STACK / 'bin'}{os.pathsep}{os.defpath}"},
                stdout=stream,
                stderr=stream,
            )
        try:
            wait_for(f"http://{LOOPBACK}:{port}/hub/api", process)
            yield Hub(port, token, process)
        except Exception as error:
            error.add_note(f"The hub's log ends:\n{log.read_text()[-3000:]}")
            raise
        finally:
            _end(process, Path(folder))


def _settings(folder: str, port: int, token: str) -> dict[str, Any]:
    scopes = ["admin:users", "admin:servers", "access:servers"]
    return {
        "JupyterHub": {
            "bind_url": f"http://{LOOPBACK}:{port}",
            "hub_bind_url": f"http://{LOOPBACK}:{free_port()}",
            "authenticator_class": "null",
            "spawner_class": "simple",
            "services": [{"name": "benchmark", "api_token": token}],
            "load_roles": [{"name": "benchmark", "services": ["benchmark"], "scopes": scopes}],
            "tornado_settings": {"slow_spawn_timeout": 100},  # Answer once the server is up.
        },
        "ConfigurableHTTPProxy": {"api_url": f"http://{LOOPBACK}:{free_port()}"},
        "SimpleLocalProcessSpawner": {
            "ip": LOOPBACK,
            "home_dir_template": folder + "/{username}",
            "environment": {"JUPYTER_CONFIG_PATH": folder, "JUPYTER_RUNTIME_DIR": folder},
            # Over TCP, kernels that start together on one machine sometimes pick the same port.
            "args": ["--allow-root", "--KernelManager.transport=ipc"],
            "http_timeout": 90,
        },
    }


def _end(hub: psutil.Popen, folder: Path) -> None:
    """Kill the hub and all that it started. Nothing of theirs is worth an orderly shutdown."""
    if hub.poll() is None:
        hub.kill()
    hub.wait()
    # A hub that crashed has no children to list, but they all still work in its private folder.
    while ours := [
        process
        for process in psutil.process_iter(["cwd", "exe"])
        if Path(process.info["cwd"] or "").is_relative_to(folder.resolve())
        and Path(process.info["exe"] or "").is_relative_to(STACK.resolve())
    ]:
        for process in ours:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        time.sleep(0.2)
