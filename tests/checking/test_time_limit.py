"""An endless loop is stopped, whatever it catches. Waiting for a person is not running."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from classroom import check
from classroom.learner import attempt
from classroom.learner.running import TooSlow
from tests.helpers.answers import define

LOOPS = {
    "one line": "while True: pass",
    "sleeps": "import time\nwhile True: time.sleep(0.03)",
    "bare except": "while True:\n try:\n  while True: z += 1\n except: pass",
    "one line in a try": "while True:\n try:\n  while True: pass\n except: continue",
    "BaseException": "while True:\n try: z = abs(z)\n except BaseException: continue",
    "finally": "while True:\n try:\n  while True: z += 1\n finally: continue",
    "nested": (
        "while True:\n try:\n  while True:\n   try:\n    while True: z += 1\n"
        "   except: pass\n except:\n  while True: pass"
    ),
    "in a helper": (
        "def spin():\n while True:\n  try:\n   while True: pass\n  except: pass\n"
        "while True:\n try: spin()\n except: pass"
    ),
    "suppress": (
        "import contextlib\nwhile True:\n with contextlib.suppress(BaseException):\n"
        "  while True: z += 1"
    ),
    "returns from except": "try:\n while True: z += 1\nexcept: return 0.5",
}


def sigmoid_with(body):
    return define("def sigmoid(z):\n " + body.replace("\n", "\n "))


@pytest.fixture(autouse=True)
def short_limit(monkeypatch):
    monkeypatch.setattr("classroom.learner.running.TIME_LIMIT_IN_SECONDS", 0.05)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("body", LOOPS.values(), ids=LOOPS)
def test_an_endless_loop_is_stopped_on_any_thread(body):
    function, before = sigmoid_with(body), sys.gettrace()
    with ThreadPoolExecutor() as threads:
        assert isinstance(threads.submit(attempt, function, 1.0).result().error, TooSlow)
    assert "never finishes" in check(function).mistake
    assert sys.gettrace() is before
    assert sys.exception() is None


@pytest.mark.parametrize(
    ("call", "hook"), [("input()", "builtins.input"), ("breakpoint()", "sys.breakpointhook")]
)
def test_waiting_for_a_person_does_not_count_and_they_see_the_output(
    call, hook, monkeypatch, capsys
):
    monkeypatch.setattr(hook, lambda: time.sleep(0.1))
    assert check(sigmoid_with(f"print('here')\n{call}\nreturn 1 / (1 + np.exp(-z))")).passed
    assert "here" in capsys.readouterr().out
