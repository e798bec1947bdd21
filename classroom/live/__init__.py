"""The widget toolkit: controls, and a picture that follows them."""

from classroom.live.dragging import Drag, Dragging
from classroom.live.trainer import Descent, Trainer
from classroom.live.widget import Action, Live

__all__ = ["Action", "Descent", "Drag", "Dragging", "Live", "Trainer"]
