"""Sphinx's settings."""

import itertools
import re
from typing import Any

from docutils import nodes
from latex2mathml.converter import convert

project = html_title = "Classification Classroom"
extensions = ["myst_nb"]
nb_execution_mode = "off"
nb_code_prompt_show, nb_code_prompt_hide = "Show the set-up cell", "Hide the set-up cell"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
suppress_warnings = ["misc.highlighting_failure", "toc.not_included"]
highlight_language = "ipython3"

html_theme = "furo"
html_show_copyright = html_copy_source = False
html_static_path, html_css_files, templates_path = ["_static"], ["site.css"], ["_templates"]
html_math_renderer = "mathml"  # Browsers draw it themselves, with no script or font to download.


def pieces(formula: str) -> list[str]:
    """Cut a formula where a narrow screen may start a new line: at "=" or a wide space."""
    cuts, depth = [0], 0
    for token in re.finditer(r"\\[a-zA-Z]+|\\.|.", formula):
        opens, closes = ("{", "(", r"\left", r"\begin"), ("}", ")", r"\right", r"\end")
        depth += (token[0] in opens) - (token[0] in closes)
        if depth == 0 and token[0] in ("=", r"\qquad"):
            cuts.append(token.start())
    return [formula[start:end] for start, end in itertools.pairwise([*cuts, len(formula)])]


def write_inline(writer: Any, node: nodes.Element) -> None:
    writer.body.append(convert(node.astext()))
    raise nodes.SkipNode


def write_block(writer: Any, node: nodes.Element) -> None:
    # Each group between wide spaces stays on one line if it can.
    html = '<div class="formula"><span>'
    for piece in pieces(node.astext()):
        rest = piece.removeprefix(r"\qquad").strip()
        if rest:
            html += "</span><span>" * piece.startswith(r"\qquad") + convert(rest, display="block")
    writer.body.append(f"{html}</span></div>")
    raise nodes.SkipNode


def label_cells(app: Any, page: nodes.document, name: str) -> None:
    """On a phone, site.css shows each row of a wordy table as a card, with these labels."""
    for table in page.findall(nodes.table):
        headings, *rows = table.findall(nodes.row)
        if len(headings) > 2 and any(len(cell.astext()) > 60 for row in rows for cell in row):
            table["classes"].append("cards")
            for row in rows:
                for heading, cell in [*zip(headings, row, strict=True)][1:]:
                    if cell.astext() and heading.astext():
                        cell[0].insert(0, nodes.inline("", heading.astext(), classes=["heading"]))


def setup(app: Any) -> None:
    app.add_html_math_renderer("mathml", (write_inline, None), (write_block, None))
    app.connect("doctree-resolved", label_cells)
