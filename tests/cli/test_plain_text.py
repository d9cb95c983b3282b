"""Formulas in a terminal."""

import pytest

from onnxdefs import Registry
from onnxdefs.cli.plain_text import plain_text


@pytest.mark.parametrize(
    ("prose", "plain"),
    [
        (r"Gives $\frac{a + b}{2} \cdot \alpha$.", "Gives ((a + b) / 2) · \N{GREEK SMALL LETTER ALPHA}."),
        (r"$\left\lceil d / s \right\rceil \le x_{i+1}^2$", "⌈d / s⌉ ≤ x_(i+1)^2"),
        (r"$e^{x} y + \sqrt{\text{head\_size}}$", "e^x y + sqrt(head_size)"),
        (
            r"$$\begin{cases} 1 & x > 0 \\ 0 & \text{otherwise} \end{cases}$$",
            "    1   x > 0\n    0   otherwise",
        ),
        ("It costs $5 or $6, and `$x_{1}$` is code.", "It costs $5 or $6, and `$x_{1}$` is code."),
        (r"$\frac{a$", "(a / ())"),
        ("$" + "{" * 5000 + "$", "$" + "{" * 5000 + "$"),
    ],
    ids=range(7),
)
def test_a_formula_keeps_its_meaning(prose, plain):
    assert plain_text(prose) == plain


def test_no_tex_is_left_in_a_shipped_description():
    registry = Registry.standard()
    schemas = [each for domain in registry.domains for each in registry.opset(None, domain)]
    assert [each.label for each in schemas if "\\" in plain_text(each.doc.replace("`\\", "`"))] == []
