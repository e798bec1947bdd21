"""The PyTorch calls that lesson 06 shows."""

from scripts.confirm_pytorch import course_results, rounds_to, shown_code, shown_results


def test_the_pytorch_figures_shown_are_the_courses():
    shown, ours = shown_results(shown_code("torch")), course_results()
    assert shown.keys() == ours.keys()
    assert all(rounds_to(ours[name], figure) for name, figure in shown.items())
