"""The boundary trainer's picture (36 dots, shading, a line, a read-out) as each peer draws it.

Each scene is the source of a notebook cell that follows COMMON and ends by showing its widget.
"""

from classroom import explore

# The pad has no slider. dragging.py times it.
BUILDERS = [name for name in explore.__all__ if name != "draw_a_digit"]

COMMON = """
import ipywidgets as widgets
import numpy as np
from classroom import datasets, explore, sigmoid

X, y = datasets.students()
study, sleep = np.linspace(0, 10, 50), np.linspace(3, 9, 50)
shading = lambda w: sigmoid(w * (study - 5) + (sleep[:, None] - 6) + 1)
line = lambda w: 5 - w * (np.array([0, 10]) - 5)
slider = widgets.FloatSlider(-1, min=-5, max=5, step=0.05)

def paint(axes, w):
    image = axes.imshow(
        shading(w), extent=(0, 10, 3, 9), origin="lower", aspect="auto", vmin=0, vmax=1
    )
    (boundary,) = axes.plot([0, 10], line(w), "w")
    axes.scatter(*X.T, c=y)
    axes.set(xlim=(0, 10), ylim=(3, 9), xlabel="study", ylabel="sleep", title=f"{w:.2f}")
    return image, boundary
"""

TRAINER = "explore.boundary()"

FLOOR = """
label = widgets.Label("0")
slider.observe(lambda change: setattr(label, "value", f"{change.new:.2f}"), "value")
widgets.VBox([slider, label])
"""

PEERS = {
    "interact": """
import matplotlib.pyplot as plt

def redraw(w):
    paint(plt.subplots()[1], w)
    plt.show()

widgets.interactive(redraw, w=slider)
""",
    "ipympl": """
%matplotlib widget
import matplotlib.pyplot as plt

with plt.ioff():
    figure, axes = plt.subplots()
image, boundary = paint(axes, slider.value)

def redraw(change):
    image.set_data(shading(change.new))
    boundary.set_ydata(line(change.new))
    axes.set_title(f"{change.new:.2f}")
    figure.canvas.draw_idle()

slider.observe(redraw, "value")
widgets.VBox([slider, figure.canvas])
""",
    "bqplot": """
import bqplot

scales = {"x": bqplot.LinearScale(min=0, max=10), "y": bqplot.LinearScale(min=3, max=9)}
colours = {"color": bqplot.ColorScale(min=0, max=1)}
image = bqplot.HeatMap(x=study, y=sleep, color=shading(-1), scales=scales | colours)
boundary = bqplot.Lines(x=[0, 10], y=line(-1), scales=scales, colors=["white"])
dots = bqplot.Scatter(x=X[:, 0], y=X[:, 1], scales=scales)
axes = [bqplot.Axis(scale=scales["x"]), bqplot.Axis(scale=scales["y"], orientation="vertical")]
figure = bqplot.Figure(marks=[image, boundary, dots], axes=axes)

def redraw(change):
    image.color, boundary.y = shading(change.new), line(change.new)
    figure.title = f"{change.new:.2f}"

slider.observe(redraw, "value")
widgets.VBox([slider, figure])
""",
    "plotly": """
import plotly.graph_objects as go

figure = go.FigureWidget([
    go.Heatmap(x=study, y=sleep, z=shading(-1), zmin=0, zmax=1, showscale=False),
    go.Scatter(x=[0, 10], y=line(-1)),
    go.Scatter(x=X[:, 0], y=X[:, 1], mode="markers"),
])
figure.update_layout(
    width=640, height=480, xaxis_range=[0, 10], yaxis_range=[3, 9], showlegend=False
)

def redraw(change):
    with figure.batch_update():
        figure.data[0].z, figure.data[1].y = shading(change.new), line(change.new)
        figure.layout.title = f"{change.new:.2f}"

slider.observe(redraw, "value")
widgets.VBox([slider, figure])
""",
}

# The slowest moves of any widget: each needs eight new fits. The value is the slider's position.
DEGREE_8 = "shown = explore.overfitting(); shown.controls['degree'].value = 8; {}; shown"
REFITS = {
    DEGREE_8.format("shown.controls['penalty'].value = 0.001"): 1,
    DEGREE_8.format("shown.controls['rows'].value = 20"): 2,
}
