"""What a widget leaves in a saved or exported notebook, where no kernel is running."""

ADVICE = (
    "This is a saved picture. To use the widget, run the cells again: choose Run → Run All Cells "
    "(on Colab, Runtime → Run all)."
)


def picture(name: str, image: str, readout: str) -> str:
    """An output to go just before the live widget, which hides it with `hide_picture`."""
    classes = "classroom-saved tex2jax_ignore mathjax_ignore"  # "$5 to $10" is not a formula
    return (
        f'<div class="{classes}" data-widget="{name}"><p><em>{ADVICE}</em></p>'
        f'<div class="classroom-stage">{image}<div class="readout">{readout}</div></div></div>'
    )


def hide_picture(name: str) -> str:
    """A rule that the live widget carries, and so applies only while it is on the page."""
    return f'<style>.classroom-saved[data-widget="{name}"] {{ display: none; }}</style>'
