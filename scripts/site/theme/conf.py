"""Sphinx's settings."""

from typing import Any

from docutils import nodes
from latex2mathml.converter import convert

project = html_title = "Classification Classroom"
extensions = ["myst_nb"]
nb_execution_mode = "off"
nb_code_prompt_show, nb_code_prompt_hide = "Show the set-up cell", "Hide the set-up cell"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
suppress_warnings = ["misc.highlighting_failure"]
highlight_language = "ipython3"

html_theme = "furo"
html_show_copyright = html_copy_source = False
html_static_path, html_css_files, templates_path = ["_static"], ["site.css"], ["_templates"]
html_math_renderer = "mathml"  # Browsers draw it themselves, with no script or font to download.


def write_formula(writer: Any, node: nodes.Element) -> None:
    display = "block" if isinstance(node, nodes.math_block) else "inline"
    writer.body.append(convert(node.astext(), display=display))
    raise nodes.SkipNode


def setup(app: Any) -> None:
    app.add_html_math_renderer("mathml", (write_formula, None), (write_formula, None))
