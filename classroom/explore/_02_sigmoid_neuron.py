"""Lesson 02: logistic regression, drawn as one neuron."""

from classroom import markup, model
from classroom.explore import look
from classroom.live import Live
from classroom.markup import bold, line, signed

W, B = 1.5, -5.25  # the lesson's weight and bias


@look.builder
def neuron() -> Live:
    """Follow one input through a weight, a bias and the sigmoid, to a probability."""
    figure = look.new_figure(170)
    axes = figure.add_subplot(xlim=(0, 10), ylim=(-0.9, 2.3))
    axes.set_axis_off()
    x, arrow = [1, 5, 9], {"arrowstyle": "-|>", "color": look.INK, "lw": 1.5}
    axes.plot(x, [0, 0, 0], "o", ms=58, mfc="none", mec=look.BLUE, mew=2.5)
    for position, name in zip(x, ["input x", "score z", "probability p"], strict=True):
        axes.text(position, -0.85, name, ha="center", va="top")
    for start, words in [(1, f"× weight\nw = {W}"), (5, "sigmoid")]:
        axes.annotate("", (start + 3.4, 0), (start + 0.6, 0), arrowprops=arrow)
        axes.text(start + 2, 0.15, words, ha="center", va="bottom")
    axes.annotate("", (5, 0.7), (5, 1.6), arrowprops=arrow)
    axes.text(5, 1.7, f"+ bias b = {signed(B)}", ha="center", va="bottom")
    values = look.moving_labels(axes, size=15)

    def update(hours: float) -> markup.Html:
        z = float(model.straight_line(hours, W, B))
        p = f"{model.sigmoid(z):.3f}"
        values.set_labels(x, [0, 0, 0], [f"{hours:.3g}", signed(z), p])
        score = f"z = {W} × {hours:g}{markup.term(B)} = {signed(z)}"
        return line(f"{score}, so p = sigmoid({signed(z)}) = ", bold(p), ".")

    description = (
        "A diagram of one neuron. The input is multiplied by the weight, the bias is added to give "
        "the score, and the sigmoid turns the score into a probability."
    )
    return Live(description, update, {"hours": look.slider("hours", 4, 0, 10, 0.5)}, figure)
