"""Small domains for tests."""

from onnxdefs import Registry
from onnxdefs.authoring.lint import lint

SWIRL = """\
category: other
summary: Swirls.
description: Swirls the input.
types:
  T: [floats]
inputs:
  - name: X
    type: T
    description: The input.
outputs:
  - name: Y
    type: T
    shape: X.shape
    description: The output.
"""


def write_domain(root, files, name="com.test", latest=3):
    """A domain's folder with these files, each given as text or bytes."""
    for path, content in {"domain.yaml": f"versions: {{min: 1, max: {latest}}}\n", **files}.items():
        (target := root / name / path).parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root / name


def linted(root, files):
    return lint(write_domain(root, files), Registry.standard(), nodes=20).diagnostics


def registry_of(folder):
    registry = Registry.standard()
    registry.load(folder)
    return registry
