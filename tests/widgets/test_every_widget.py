"""What must hold for every builder in `explore.__all__`."""

import base64
import inspect
import re
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from ipywidgets.widgets.widget import _instances
from matplotlib.lines import Line2D

from classroom import explore
from classroom.exercises import all_exercises
from classroom.explore import look
from classroom.live import Live
from tests.helpers.answers import define
from tests.helpers.controls import assert_drawn, drive_to_every_corner, ends

pytestmark = pytest.mark.filterwarnings("error")
every_builder = pytest.mark.parametrize("name", explore.__all__)

# A builder takes the learner's function in an argument named after the exercise.
SLOTS = [
    (name, argument)
    for name in explore.__all__
    for argument in inspect.signature(getattr(explore, name)).parameters
    if argument in all_exercises()
]
every_slot = pytest.mark.parametrize(("name", "exercise"), SLOTS)


def with_the_courses(name, exercise):
    return getattr(explore, name)(**{exercise: all_exercises()[exercise].reference})


@every_builder
def test_every_control_goes_to_both_ends(name):
    widget = getattr(explore, name)()
    assert isinstance(widget, Live)
    assert_drawn(widget)
    drive_to_every_corner(widget)


@every_builder
@pytest.mark.slow
def test_every_control_changes_what_is_shown_and_only_in_its_own_copy(name):
    other = getattr(explore, name)()
    untouched = other.frame.value
    for key in other.controls:
        widget, seen = getattr(explore, name)(), set()
        for value in [widget.controls[key].value, *ends(widget.controls[key])]:
            widget.controls[key].value = value
            seen.add(re.sub(r'id="\w+"|#\w{11}', "", widget.frame.value))
        assert len(seen) > 1, key
        widget.close()
    assert other.frame.value == untouched


@every_builder
@pytest.mark.slow
def test_closing_frees_every_part(name):
    before = set(_instances)
    getattr(explore, name)().close()
    assert set(_instances) <= before


@every_builder
@pytest.mark.slow
def test_the_readers_matplotlib_settings_neither_change_nor_matter(name):
    with matplotlib.rc_context({"text.usetex": True, "figure.dpi": 300, "svg.hashsalt": "a"}):
        before = matplotlib.rcParams.copy()
        drive_to_every_corner(getattr(explore, name)())
        assert matplotlib.rcParams.copy() == before


def test_every_exercise_drives_a_widget():
    indirectly = {"gradient", "softmax", "build_model"}
    assert {exercise for _, exercise in SLOTS} == set(all_exercises()) - indirectly


@every_slot
@pytest.mark.slow
def test_a_stub_gives_way_to_the_courses_function(name, exercise):
    widget = getattr(explore, name)(**{exercise: lambda *given: ...})
    assert "not written yet" in widget.frame.value
    assert repr(widget) == repr(with_the_courses(name, exercise))


@every_slot
def test_the_solution_drives_the_widget(name, exercise):
    solution = define(all_exercises()[exercise].solution_text())
    widget = getattr(explore, name)(**{exercise: solution})
    assert f"uses your <code>{exercise}</code>" in widget.frame.value
    drive_to_every_corner(widget)


@every_slot
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda right, given: 1 / 0, "ZeroDivisionError"),
        (lambda right, given: None, "returns nothing"),
        (
            lambda right, given: np.ones((2, 3, 3)),
            "is a 2 × 3 × 3 table|should return 2 results|is a 3 × 3 table",
        ),
        (lambda right, given: print("<hello>") or right, "&lt;hello&gt;"),
        (
            lambda right, given: (
                tuple(np.nan * part for part in right) if type(right) is tuple else np.nan * right
            ),
            "NaN",
        ),
    ],
    ids=["raises", "returns nothing", "wrong shape", "prints", "NaN"],
)
@pytest.mark.slow
def test_a_faulty_function_is_reported_and_the_widget_recovers(name, exercise, fault, words):
    reference, broken = all_exercises()[exercise].reference, True

    def yours(*given):
        return fault(reference(*given), given) if broken else reference(*given)

    widget = getattr(explore, name)(**{exercise: yours})
    assert re.search(words, widget.frame.value)
    broken = False
    widget.act()
    assert_drawn(widget)


@every_slot
@pytest.mark.slow
def test_a_function_that_changes_its_arguments_spoils_nothing(name, exercise):
    def yours(*given):
        result = all_exercises()[exercise].reference(*given)
        for argument in given:
            if isinstance(argument, np.ndarray):
                argument[...] = 0
        return result

    widget, untouched = (
        getattr(explore, name)(**{exercise: yours}),
        with_the_courses(name, exercise),
    )
    drive_to_every_corner(widget)
    drive_to_every_corner(untouched)
    assert repr(widget) == repr(untouched)


@every_builder
@pytest.mark.slow
def test_a_pointer_is_always_inside_its_axes(name, monkeypatch):
    draw = Line2D.draw

    def draw_if_inside(line, renderer):
        if isinstance(line, look.Pointer):
            assert line.axes.viewLim.padded(1e-9).contains(*line.get_xydata()[0])
        draw(line, renderer)

    monkeypatch.setattr(Line2D, "draw", draw_if_inside)
    drive_to_every_corner(getattr(explore, name)())


@every_builder
@pytest.mark.slow
def test_a_saved_notebook_keeps_a_picture_and_says_what_to_do(name, monkeypatch):
    outputs = []
    monkeypatch.setattr("classroom.live.widget.display", lambda data, raw: outputs.append(data))
    widget = getattr(explore, name)()
    widget._ipython_display_()
    saved = outputs[0]["text/html"]
    assert "Run All Cells" in saved and widget.readout in saved
    images = re.findall('base64,(.*?)"', saved)
    assert len(images) == ("<svg" in widget.frame.value)
    for image in images:
        assert len(ElementTree.fromstring(base64.b64decode(image))) == 2  # both layers
