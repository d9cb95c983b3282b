"""CONTRIBUTING.md's steps for a proposal at the next opset, in a copy of the checkout."""

import os
import shutil
import subprocess
import sys

from tests.support.models import ROOT
from tests.support.operators import REGISTRY

NEXT = REGISTRY.domain().last_release + 1
ROUND = """\
extends: 22
changes: Accepts int32, which stays as it is.
types:
  T:
    add: [int32]
"""
SWIRL = """\
category: activation
summary: Squares each element.
description: The result is $x^2$.
types:
  T: [floats]
inputs:
  - {name: X, type: T, description: The values.}
outputs:
  - {name: Y, type: T, shape: X.shape, description: Their squares.}
function:
  body: Y = Mul(X, X)
examples:
  - title: Signs go
    inputs: {X: {type: float, data: [-2, 3]}}
    outputs: {Y: {type: float, data: [4, 9]}}
"""
# Those that compare with onnx or a runtime, or that name the latest opset.
TESTS = [
    "test_signatures",
    "cli/test_schemas",
    "operators/test_examples",
    "operators/test_random_nodes",
    "rewriting/test_ranges",
    "generators/test_export",
    "generators/test_stubs",
]
CHOSEN = [
    "Round",
    "Swirl",
    f"v{NEXT}",
    "those_of_onnx",
    "json_alone",
    "list_filters",
    "diff_takes",
    "sets_the",
]


def test_an_operator_and_a_version_at_the_next_opset_pass_the_tests(tmp_path):
    for folder in ("onnxdefs", "schemas", "stubs", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(ROOT / "tests", tmp_path / "tests")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for folder in tmp_path.glob("schemas/com.microsoft/[A-Z]*"):  # Compiling them would double the time.
        shutil.rmtree(folder)
    for name in ("Round", "Swirl"):  # The checkout may have such a proposal already.
        (tmp_path / f"schemas/ai.onnx/{name}/{NEXT}.yaml").unlink(missing_ok=True)
    variables = {"PYTHONPATH": str(tmp_path), "ONNXDEFS_CACHE": str(tmp_path / "cache")}

    def run(*words):
        command = [sys.executable, "-m", *words]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
        return done.stdout

    for name, text in (("Round", ROUND), ("Swirl", SWIRL)):
        assert run("onnxdefs", "new", name).endswith(f"Wrote schemas/ai.onnx/{name}/{NEXT}.yaml\n")
        (tmp_path / f"schemas/ai.onnx/{name}/{NEXT}.yaml").write_text(text)
    run("onnxdefs", "stubs")
    passed = run("pytest", "-qrp", "-k", " or ".join(CHOSEN), *(f"tests/{each}.py" for each in TESTS))
    for test in ("lint_without_a_finding[Swirl]", "equals_that_of_onnx[Round]", f"parameters[v{NEXT}]"):
        assert test in passed
