"""`check` in a real kernel, paused by the debugger that JupyterLab uses."""

import itertools
import os
import sys
import time

import pytest
from jupyter_client import KernelManager

from tests.harness.lab import LESSONS

SET_UP = """
import numpy as np
import classroom
classroom.learner.running.TIME_LIMIT_IN_SECONDS = 0.5
"""
ANSWER = """def sigmoid(z):
    odds = np.exp(z)
    return odds / (1 + odds)
"""


class Kernel:
    def __init__(self, client):
        self.client, self.numbers = client, itertools.count(1)

    def debug(self, command, **arguments):
        request = dict(type="request", seq=next(self.numbers), command=command, arguments=arguments)
        self.client.control_channel.send(self.client.session.msg("debug_request", request))
        return self.client.get_control_msg(timeout=20)["content"].get("body")

    def wait_for(self, key, value=None):
        """The next message that has this key, and this value if one is given."""
        while True:
            content = self.client.get_iopub_msg(timeout=20)["content"]
            assert content.get("name") != "stderr" or "settrace" not in content["text"]
            if key in content and value in (None, content[key]):
                return content


@pytest.fixture
def kernel():
    """From this Python, or from the one that LAB_PYTHON names."""
    manager = KernelManager()
    manager.kernel_spec.argv[0] = os.environ.get("LAB_PYTHON", sys.executable)
    manager.start_kernel(cwd=LESSONS[0].parent.parent)
    client = manager.client()
    client.start_channels()
    try:
        client.wait_for_ready(timeout=20)
        client.execute(SET_UP, reply=True)
        yield Kernel(client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.mark.slow
def test_a_right_answer_stops_at_a_breakpoint_and_then_passes(kernel):
    kernel.debug("initialize", adapterID="python", linesStartAt1=True, pathFormat="path")
    kernel.debug("attach")
    source = {"path": kernel.debug("dumpCell", code=ANSWER)["sourcePath"]}
    kernel.debug("setBreakpoints", source=source, breakpoints=[{"line": 2}])
    kernel.debug("configurationDone")
    kernel.client.execute(ANSWER, reply=True)
    kernel.client.execute("classroom.check(sigmoid)")
    thread = kernel.wait_for("event", "stopped")["body"]["threadId"]
    time.sleep(1)
    kernel.debug("next", threadId=thread)
    kernel.wait_for("event", "stopped")
    kernel.debug("setBreakpoints", source=source, breakpoints=[])
    kernel.debug("continue", threadId=thread)
    assert kernel.wait_for("data")["data"]["text/plain"].startswith("✓ Right.")

    kernel.debug("disconnect", restart=False, terminateDebuggee=False)
    kernel.client.execute("def sigmoid(z):\n    while True: z += 1\nclassroom.check(sigmoid)")
    assert "never finishes" in kernel.wait_for("data")["data"]["text/plain"]
