"""The one redraw mechanism: a control moves, and one update of one HTML widget answers."""

import contextlib
import threading
from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from typing import Any

import ipywidgets as widgets
from IPython.display import display
from matplotlib.figure import Figure

from classroom import markup
from classroom.learner import LearnerError, Yours, explaining
from classroom.live import lifetime, saved
from classroom.live.controls import Slider
from classroom.live.dragging import Dragging
from classroom.live.layers import Layers
from classroom.live.workarounds import parts, with_class

Action = Callable[[], object]
type Control = Slider | widgets.Dropdown

VIEW = "application/vnd.jupyter.widget-view+json"
CSS, KEYS = ((files(__package__) / name).read_text("utf-8") for name in ("style.css", "keys.js"))
STYLE = f"<style>{CSS}</style>"


class Live(widgets.HBox):
    """Controls on the left; a picture and its read-out on the right.

    `update` gets each control's value by its key, moves the figure's animated artists, and
    returns the read-out. Each of `buttons` runs its action and then redraws once.
    """

    def __init__(
        self,
        description: str,
        update: Callable[..., markup.Html],
        controls: Mapping[str, Control] | None = None,
        figure: Figure | None = None,
        *,
        buttons: Mapping[str, Action] | None = None,
        panel: Sequence[widgets.Widget] | None = None,
        behind: bool = False,
        yours: Sequence[Yours] = (),
        footnote: str = "",
        dragging: Dragging | None = None,
    ) -> None:
        """`panel` goes above the buttons, in place of the controls, and `footnote` below them."""
        self.summary, self._update, self._yours = f"{description} {footnote}".strip(), update, yours
        self.controls = dict(controls or {})
        self.buttons = {label: self._button(label, act) for label, act in (buttons or {}).items()}
        self.readout, self.problem, self._outdated = "", "", ""
        self.given = lifetime.Given()
        self._lock, self._acting, self._picture = threading.RLock(), False, ""
        self._layers = Layers(figure, description, behind) if figure else None

        self.frame = with_class(widgets.HTML(), "frame")
        self._name = self.frame.model_id
        still = self._layers.still if self._layers else ""
        styles = f'<style onload="{markup.escape(KEYS)}">{CSS}</style>'
        styles += saved.hide_picture(self._name)
        backdrop = with_class(widgets.HTML(styles + still), "backdrop")
        if behind:
            self.frame.add_class("classroom-opaque")
        stage = _box("stage", [backdrop, self.frame])
        rows = [*(self.controls.values() if panel is None else panel)]
        rows += [_box("buttons", [*self.buttons.values()])] if buttons else []
        rows += [with_class(widgets.HTML(markup.line(footnote)), "footnote")] if footnote else []
        if self._layers:
            width = self._layers.size[0]
            # The picture grows with the height of the window, so that all of it stays in view.
            stage.layout.max_width = f"max({width:.0f}px, {0.131 * width:.0f}vh)"
        self.dragging = dragging
        if self._layers and dragging and dragging.is_on:
            surface, hint = dragging.attach(self._act_for_pointer, self._hold, self._layers.size)
            stage.children += (surface,)
            rows.append(hint)
        super().__init__([_box("panel", rows), stage] if rows else [stage])
        self.add_class("classroom")
        self.add_class(_label_width(self.controls))

        lifetime.register(self)
        self._redraw(None)
        for control in self.controls.values():
            control.observe(lambda change: self.act(), "value")

    def act(self, action: Action | None = None) -> None:
        """Run `action`, then redraw once, however many controls it moves."""
        with self._lock:
            if self._acting:
                return
            self._acting = True
            try:
                self._redraw(action)
            except KeyboardInterrupt:
                self._show("Interrupted. Move a control to continue.")
            finally:
                self._acting = False

    def _act_for_pointer(self, action: Action) -> None:
        """The user is watching the picture, so send it before the sliders' new positions."""
        with contextlib.ExitStack() as later:
            for slider in (each for each in self.controls.values() if isinstance(each, Slider)):
                later.enter_context(slider.box.hold_sync())
                later.enter_context(slider.track.hold_sync())
            self.act(action)

    def follow_edits(self) -> None:
        """Redraw if the learner has changed a function, or an array, that this widget uses."""
        names = explaining.listed(self.given.changed())
        outdated = names and f"Out of date: this shows the old {names}. Run this cell again."
        if outdated != self._outdated:
            self._outdated = outdated
            self.act()
        if [yours for yours in self._yours if yours.take_latest()]:
            self.act(self._function_changed)

    def _function_changed(self) -> None:
        """Runs before the redraw. A Trainer starts again."""

    def _hold(self, is_held: bool) -> None:
        """Runs when a slider or the picture is pressed or released. A Trainer pauses."""

    def close(self) -> None:
        """Free every part, in the kernel and in the browser."""
        if not lifetime.unregister(self):
            return
        with self._lock:
            inside = [*parts(self)]
            super().close()
            for part in inside:
                part.unobserve_all()
                part.close()
            self._release()

    def _release(self) -> None:
        """Drop the figure and the data, because IPython's `Out` keeps this object for ever."""
        self.children, self.controls, self.buttons = (), {}, {}
        del self._update, self._layers, self._yours, self.dragging

    def __repr__(self) -> str:
        return markup.plain(markup.join(markup.line(self.summary), markup.Html(self.readout)))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        # Where a widget cannot be shown, the empty HTML is chosen, and the picture stands alone.
        return {VIEW: view, "text/html": "<span></span>", "text/plain": repr(self)}

    def _ipython_display_(self) -> None:
        if self.comm is None:
            print("This widget was closed. Run the cell that made it again.")
            return
        image = self._layers.image(self._picture) if self._layers else ""
        display({"text/html": STYLE + saved.picture(self._name, image, self.readout)}, raw=True)
        display(self._repr_mimebundle_(), raw=True)

    def _redraw(self, action: Action | None) -> None:
        for control in self.controls.values():
            if isinstance(control, Slider):
                control.clear_refusal()
        for yours in self._yours:
            yours.start_frame()
        try:
            if action:
                action()
            values = {key: control.value for key, control in self.controls.items()}
            self.readout = self._update(**values)
            self._picture = self._layers.frame() if self._layers else ""
        except LearnerError as error:
            self._show(str(error))
        except Exception as error:  # Otherwise it would go only to a log that the user cannot see.
            self._show(f"This cannot be drawn: `{type(error).__name__}: {error}`")
        else:
            self._show("")

    def _show(self, problem: str) -> None:
        self.problem = problem
        if problem:
            # The last picture would show settings that the controls no longer have.
            self._picture = self._layers.blank if self._layers else ""
            self.readout = _alert(problem)
        note = markup.line(markup.prose(" ".join(yours.note for yours in self._yours).strip()))
        readout = _alert(self._outdated) + self.readout + note
        self.frame.value = f'{self._picture}<div class="readout">{readout}</div>'

    def _button(self, label: str, action: Action) -> widgets.Button:
        button = widgets.Button(description=label)
        button.on_click(lambda button: self.act(action))
        return button


def _alert(words: str) -> str:
    return words and f'<div class="problem" role="alert">{markup.prose(words)}</div>'


def _label_width(controls: Mapping[str, Control]) -> str:
    """The class that leaves room for the longest label, and gives the sliders the rest."""
    longest = max((len(control.description) for control in controls.values()), default=0)
    return f"classroom-{'short' if longest <= 2 else 'medium' if longest <= 7 else 'long'}-labels"


def _box(name: str, children: Sequence[widgets.Widget]) -> widgets.VBox:
    return with_class(widgets.VBox(children), name)
