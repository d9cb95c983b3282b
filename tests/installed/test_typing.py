"""mypy, pyright and jedi, against the installed package."""

import json
import re
import subprocess
import sys

import jedi
import pytest

from tests.support.models import ROOT

START = """\
from typing import assert_type

import numpy as np

from onnxdefs import graph
from onnxdefs.opsets import ml_v3, v17, v21 as op
from onnxdefs.proto import NodeProto
from onnxdefs.types import BOOL, DOUBLE, FLOAT, INT64, Sequence, Tensor

x = graph.input("x", FLOAT, ("N", 4))
i = graph.input("i", INT64, (4,))
w = graph.constant([1.0])
"""
MISTAKES = """\
op.Softmax(x, axs=1)
op.Concat(x, x)
op.Softmax(x, axis="last")
op.Gelu(x, approximate="fast")
op.Add(x, i)
op.Sin(i)
v17.Gelu(x)
op.Sin(op.Cast(x, to=INT64))
op.Relu(op.TopK(x, [1]))
op.Conv.view(NodeProto()).stride
op.Clip(x, mx=1.0)
op.Gemm(A=x, B=i)
op.Relu(x, X=x)
op.Softmax(x, axis=0.5)
op.Relu(x, name=1)
x + i
x / i
op.Sin(x < 1)
x[0.5]
x[x]
graph.build({"y": x}, metadata={"size": 1})
graph.inline("model.onnx", [x])
"""
CORRECT = """\
assert_type(op.Relu(op.Conv(x, w, pads=[1, 1], auto_pad="NOTSET")), Tensor[FLOAT])
assert_type(op.Mul(2, op.Add(x, 0.5)), Tensor[FLOAT])
assert_type(op.Cast(x, to=DOUBLE), Tensor[DOUBLE])
assert_type(op.Less(i, 3), Tensor[BOOL])
assert_type(op.Where(op.Less(i, 3), x, 0), Tensor[FLOAT])
assert_type(op.Reshape(x, [-1, 2]), Tensor[FLOAT])
assert_type(op.Gather(op.Shape(x), 0), Tensor[INT64])
assert_type(op.TopK(x, [1]).Indices, Tensor[INT64])
assert_type(op.Split(x, num_outputs=2)[0], Tensor[FLOAT])
assert_type(op.Concat(x, x, w, axis=0), Tensor[FLOAT])
assert_type(op.Identity(graph.input("s", Sequence[Tensor[FLOAT]])), Sequence[Tensor[FLOAT]])
assert_type(op.Conv.view(NodeProto()).strides, tuple[int, ...] | None)
assert_type(op.Gemm(A=x, B=w, name="dense"), Tensor[FLOAT])
assert_type(op.Clip(x, max=np.float32(1)), Tensor[FLOAT])
assert_type(op.LeakyRelu(x, alpha=np.float32(1)), Tensor[FLOAT])
assert_type(op.Softmax(op.Reshape(x, [np.int64(2), -1]), axis=np.int64(1)), Tensor[FLOAT])
assert_type(abs(-(2 * x + 1 - w) ** 2) @ np.ones((4, 4), np.float32) // 2 % x, Tensor[FLOAT])
assert_type(op.Relu(1 / x / x), Tensor[FLOAT])
assert_type(i / 2, Tensor[DOUBLE])
assert_type(op.Where(~(x < 1) & (0 <= x), x, 0), Tensor[FLOAT])
assert_type(x[0, None, ..., ::-1][i[0]][: i[np.int64(1)]], Tensor[FLOAT])
assert_type(x == x, bool)
op.Add(w / 2, x)
op.Relu(np.float32(2) * x)
op.Relu(graph.inline("model.onnx", {"x": x, "scale": 2})["y"] + 1)
op.Add(op.Identity(w), i)
op.Add(op.Add(w, w), i)
op.Add(op.RandomNormal(shape=[4]), x)
op.Clip(x, None, 6)
op.Pow(x, i)
op.Sin(op.SequenceAt(op.SequenceConstruct(x, x), 0))
op.Sin(op.ConstantOfShape([2], value=[1.0]))
ml_v3.Scaler(x, offset=[1], scale=[0.5])
(y,) = op.If(True, then_branch=lambda: x, else_branch=lambda: [op.Neg(x)])
graph.build({"y": op.Relu(y)}).SerializeToString()
"""


def mypy_lines(path, installed):
    command = [sys.executable, "-m", "mypy", "--strict", "--python-executable", installed.python, path.name]
    output = subprocess.run(command, cwd=path.parent, capture_output=True, text=True).stdout
    assert re.search(r"(checked|found in) 1 source file", output), output
    return {
        int(line): text for line, text in re.findall(r"^[^:\n]+:(\d+): error: (.*)", output, re.MULTILINE)
    }


def pyright_lines(path, installed):
    command = [sys.executable, "-m", "pyright", "--outputjson", "--pythonpath", installed.python, path.name]
    output = subprocess.run(command, cwd=path.parent, capture_output=True, text=True).stdout
    found = json.loads(output[output.index("{") :])["generalDiagnostics"]
    return {
        each["range"]["start"]["line"] + 1: each["message"] for each in found if each["severity"] == "error"
    }


@pytest.fixture(scope="module")
def with_numpy(wheel, new_environment):
    return new_environment(wheel, "numpy")


@pytest.mark.parametrize("lines_with_errors", [mypy_lines, pyright_lines])
def test_a_type_checker_flags_each_mistake_and_nothing_else(lines_with_errors, with_numpy, tmp_path):
    (program := tmp_path / "program.py").write_text(START + MISTAKES + CORRECT)
    first, found = START.count("\n") + 1, lines_with_errors(program, with_numpy)
    assert list(found) == list(range(first, first + MISTAKES.count("\n"))), found


def test_the_examples_and_all_stubs_pass_mypy_strict(tmp_path):
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--strict",
        "--cache-dir",
        tmp_path,
        "examples",
        "stubs/_onnxdefs_stubs",
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("op.LayerN", "LayerNormalization"),
        ("op.Conv(x, w, str", "strides="),
        ("op.Conv.view(n).dil", "dilations"),
        ("op.TopK(x, i).Ind", "Indices"),
    ],
)
def test_an_editor_completes(typed, offered, installed, tmp_path):
    environment = jedi.create_environment(str(installed.folder), safe=False)
    script = jedi.Script(START + typed, environment=environment, project=jedi.Project(tmp_path))
    assert offered in [completion.name for completion in script.complete()]
