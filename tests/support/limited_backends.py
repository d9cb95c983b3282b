"""Backends with known limits, for `probe` to find. They know nothing of onnxdefs."""

import os
import time
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime

FAILS, CRASHES, HANGS, DIFFERS = "fails", "crashes", "hangs", "differs"


class Node:
    """The one node of a model, with its operands."""

    def __init__(self, model, feeds):
        [self.proto] = model.graph.node
        self.op, self.opset = self.proto.op_type, model.opset_import[0].version
        self.ir_version = model.ir_version
        self.stored = {each.name: onnx.numpy_helper.to_array(each) for each in model.graph.initializer}
        self.inputs = [(self.stored | feeds).get(name) for name in self.proto.input]
        self.arrays = [each for each in self.inputs if isinstance(each, np.ndarray)]
        self.x = self.inputs[0] if self.inputs else None
        dims = (dim for info in model.graph.input for dim in info.type.tensor_type.shape.dim)
        self.is_symbolic = any(dim.dim_param for dim in dims)
        self.attributes = {each.name: onnx.helper.get_attribute_value(each) for each in self.proto.attribute}

    def get(self, name, default=None):
        return self.attributes.get(name, default)

    def input(self, position):
        return self.inputs[position] if position < len(self.inputs) else None

    def is_fed(self, position):
        return self.input(position) is not None and self.proto.input[position] not in self.stored


class Limited:
    """onnxruntime, but for some limits: each has operators, an outcome and a test."""

    def __init__(self, limits, spoil, message):
        self.limits, self.spoil, self._message = limits, spoil, message

    def broken(self, model, feeds):
        node = Node(model, feeds)
        return [
            name
            for name, (operators, _, test) in self.limits.items()
            if (not operators or node.op in operators.split()) and test(node)
        ]

    def prepare(self, model):
        return SimpleNamespace(run=lambda inputs: self._run(model, inputs))

    def _run(self, model, inputs):
        feeds = {info.name: value for info, value in zip(model.graph.input, inputs, strict=True)}
        outcomes = {self.limits[name][1]: name for name in self.broken(model, feeds)}
        if FAILS in outcomes:
            raise RuntimeError(self._message.format(outcomes[FAILS]))
        options = onnxruntime.SessionOptions()
        options.log_severity_level, options.intra_op_num_threads = 4, 1
        spoilt = self.spoil(model) if DIFFERS in outcomes else model
        results = onnxruntime.InferenceSession(spoilt.SerializeToString(), options).run(None, feeds)
        if CRASHES in outcomes:
            os.abort()
        if HANGS in outcomes:
            time.sleep(1000)
        return results


def _without_attributes(*names):
    def spoil(model):
        copy = onnx.ModelProto.FromString(model.SerializeToString())
        kept = [each for each in copy.graph.node[0].attribute if each.name not in names]
        copy.graph.node[0].ClearField("attribute")
        copy.graph.node[0].attribute.extend(kept)
        return copy

    return spoil


def _is_lopsided(pads):
    return pads[: len(pads) // 2] != pads[len(pads) // 2 :]


ten = Limited(
    {
        "kernels up to 5": ("Conv", FAILS, lambda n: max(n.inputs[1].shape[2:]) > 5),
        "a constant shape": ("Reshape", FAILS, lambda n: n.is_fed(1)),
        "no int64": ("Add", FAILS, lambda n: n.x.dtype == np.int64),
        "ranks up to 4": ("Transpose", FAILS, lambda n: n.x.ndim > 4),
        "no indices": ("MaxPool", FAILS, lambda n: any(n.proto.output[1:])),
        "fixed shapes": ("ReduceMean", FAILS, lambda n: n.is_symbolic),
        "transA or a bias": ("Gemm", FAILS, lambda n: n.get("transA") and n.input(2) is not None),
        "a negative axis": ("Concat", CRASHES, lambda n: n.get("axis", 1) < 0),
        "edge": ("Pad", HANGS, lambda n: n.get("mode") == b"edge"),
        "alpha is ignored": ("LeakyRelu", DIFFERS, lambda n: abs(n.get("alpha", 0.01) - 0.01) > 1e-6),
    },
    _without_attributes("alpha"),
    "It needs {}.",
)

chip = Limited(
    {
        "opsets": ("", FAILS, lambda n: not 11 <= n.opset <= 18),
        "IR versions": ("", FAILS, lambda n: n.ir_version > 8),
        "no doubles": ("", FAILS, lambda n: any(each.dtype == np.float64 for each in n.arrays)),
        "dims up to 256": ("Relu Sigmoid", FAILS, lambda n: max(n.x.shape, default=0) > 256),
        "channels in fours": ("Conv", FAILS, lambda n: n.x.shape[1] % 4),
        "constant weights": ("Conv", FAILS, lambda n: n.is_fed(1)),
        "no broadcasting": ("Mul", FAILS, lambda n: n.inputs[0].shape != n.inputs[1].shape),
        "even padding": ("AveragePool", FAILS, lambda n: _is_lopsided(n.get("pads", []))),
        "the last axis": (
            "Softmax",
            FAILS,
            lambda n: n.get("axis", -1 if n.opset > 12 else 1) % n.x.ndim != n.x.ndim - 1,
        ),
        "steps of 1": ("Slice", FAILS, lambda n: n.input(4) is not None and (n.input(4) != 1).any()),
        "six inputs": ("Concat", FAILS, lambda n: len(n.inputs) > 6),
        "negative indices": ("Gather", CRASHES, lambda n: (n.inputs[1] < 0).any()),
        "the last index": ("ArgMax", DIFFERS, lambda n: n.get("select_last_index")),
        "padding counts": ("AveragePool", DIFFERS, lambda n: n.get("count_include_pad")),
        "large windows": (
            "MaxPool",
            FAILS,
            lambda n: any(s > k for s, k in zip(n.get("strides", ()), n.get("kernel_shape"), strict=False)),
        ),
    },
    _without_attributes("select_last_index", "count_include_pad"),
    "Compilation failed.",
)
