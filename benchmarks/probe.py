"""How well `onnxdefs probe` describes backends whose limits are known.

    python -m benchmarks.probe [ten] [chip] [--list]

Each is probed with default options and an empty cache of cases. Its runtime is then held to nodes that are
written here, apart from the drawer. `--list` prints each node that it gets wrong.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter

import numpy as np
from onnx import helper, numpy_helper

import onnxdefs
from onnxdefs.running import ONNXRUNTIME, Runner
from tests.support import limited_backends
from tests.support.limited_backends import DIFFERS

NODES, OPSET, IR_VERSION = 60, 17, 8
OPERATORS = {
    "ten": "Conv Reshape Add Transpose MaxPool ReduceMean Gemm Concat Pad LeakyRelu Relu Softmax",
    "chip": "Relu Sigmoid Conv Mul AveragePool Softmax Slice Concat Gather ArgMax MaxPool Add",
}
random = np.random.default_rng(0)


def pick(*choices):
    return choices[random.integers(len(choices))]


def numbers(low, high, count):
    return random.integers(low, high, count, endpoint=True).tolist()


def tensor(shape, dtype=np.float32):
    return random.integers(-3, 4, shape).astype(dtype)


def any_tensor(least_rank=1, dtype=np.float32):
    shape = numbers(1, 4, random.integers(least_rank, 7))
    shape[-1] = pick(shape[-1], shape[-1], shape[-1], 200, 300)
    return tensor(shape, dtype)


def any_axis(x):
    return int(random.integers(-x.ndim, x.ndim))


def window(**more):
    kernel = numbers(2, 4, 2)
    pads = pick([0] * 4, numbers(0, 1, 2) * 2, numbers(0, 1, 4))
    return [tensor([1, 3, 9, 9])], {"kernel_shape": kernel, "pads": pads, "strides": numbers(1, 3, 2), **more}


def conv():
    channels = pick(1, 3, 4, 8, 6, 16)
    operands = [tensor([1, channels, 12, 12]), tensor([2, channels, *numbers(1, 7, 2)]), tensor([2])]
    return operands[: pick(2, 3)], {"strides": numbers(1, 2, 2), "pads": numbers(0, 2, 4)}


def pair():
    x = any_tensor(dtype=pick(np.float32, np.float64, np.int32, np.int64))
    return [x, tensor(pick(x.shape, x.shape[1:], ()), x.dtype)], {}


def gemm():
    attributes = {"transA": pick(0, 1), "transB": pick(0, 1)}
    return [tensor([3, 3]), tensor([3, 3]), tensor([3])][: pick(2, 3)], attributes


def pad():
    x = tensor([1, 2, 5, 5])
    pads = [0, 0, *numbers(0, 3, 2), 0, 0, *numbers(0, 3, 2)]
    return [x, np.array(pads)], {"mode": pick("constant", "edge", "reflect")}


def sliced():
    operands = [tensor([6, 7]), *map(np.array, ([0], [5], [pick(0, 1)], [pick(1, 1, 2, 3)]))]
    return operands[: pick(3, 5, 5)], {}


def with_axis(make):
    x = any_tensor()
    return make(x, any_axis(x))


WRITERS = {
    "Conv": conv,
    "Reshape": lambda: ([x := any_tensor(2), np.array(pick([-1], [x.shape[0], -1], x.shape[::-1]))], {}),
    "Add": pair,
    "Mul": pair,
    "Transpose": lambda: ([x := any_tensor()], {"perm": random.permutation(x.ndim).tolist()}),
    "MaxPool": window,
    "AveragePool": lambda: window(count_include_pad=pick(0, 1)),
    "ReduceMean": lambda: with_axis(lambda x, axis: ([x], {"axes": [axis], "keepdims": pick(0, 1)})),
    "Gemm": gemm,
    "Concat": lambda: with_axis(lambda x, axis: ([x] * pick(1, 2, 3, 6, 7, 9), {"axis": axis})),
    "Pad": pad,
    "LeakyRelu": lambda: ([any_tensor(2)], pick({}, {"alpha": 0.1}, {"alpha": 0.2})),
    "Relu": lambda: ([any_tensor(dtype=pick(np.float32, np.float64, np.int32))], {}),
    "Sigmoid": lambda: ([any_tensor()], {}),
    "Softmax": lambda: with_axis(lambda x, axis: ([x], {"axis": axis})),
    "Slice": sliced,
    "Gather": lambda: ([tensor([5, 3]), np.array(numbers(pick(0, -3), 2, 3))], {"axis": pick(0, 1)}),
    "ArgMax": lambda: with_axis(lambda x, axis: ([x], {"axis": axis, "select_last_index": pick(0, 1)})),
}


def fresh_model(operator):
    """No checker sees fed values, so those that a limit is about are constants."""
    operands, attributes = WRITERS[operator]()
    names = [f"x{index}" for index in range(len(operands))]
    outputs = ["y", "z"][: pick(1, 2) if operator == "MaxPool" else 1]
    graph = helper.make_graph([helper.make_node(operator, names, outputs, **attributes)], "g", [], [])
    feeds = {}
    for index, (name, array) in enumerate(zip(names, operands, strict=True)):
        if index and (operator in ("Pad", "Slice", "Gather") or pick(True, True, False)):
            graph.initializer.append(numpy_helper.from_array(array, name))
        else:
            shape = ["N", *array.shape[1:]] if not index and pick(0, 0, 0, 1) else array.shape
            graph.input.append(
                helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(array.dtype), shape)
            )
            feeds[name] = array
    graph.output.extend(map(helper.make_empty_tensor_value_info, outputs))
    return helper.make_model(
        graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=IR_VERSION
    ), feeds


def truth(backend, model, feeds, runner):
    """The limits that the node meets, without the crashes and the hangs themselves."""
    plain, broken = runner.run(model, feeds), backend.broken(model, feeds)
    if not plain.ran:
        return ["onnxruntime's own"]
    spoilt = runner.run(backend.spoil(model), feeds).outputs
    shows = not all(map(np.array_equal, plain.outputs, spoilt))
    return [name for name in broken if shows or backend.limits[name][1] != DIFFERS]


def measure(name, folder):
    command = [sys.executable, "-m", "onnxdefs", "probe", f"tests.support.limited_backends:{name}"]
    start = time.monotonic()
    environment = os.environ | {"ONNXDEFS_CACHE": f"{folder}/cache"}
    subprocess.run([*command, *OPERATORS[name].split(), "-o", folder], env=environment, check=True)
    print(f"{name}: probed in {time.monotonic() - start:.0f} s")
    judge(name, f"{folder}/runtimes/{name}")


def judge(name, runtime):
    backend, registry = getattr(limited_backends, name), onnxdefs.Registry.standard().under(runtime)
    met, foreseen, right = Counter(), Counter(), 0
    with Runner(ONNXRUNTIME) as runner:
        for operator in OPERATORS[name].split() * NODES:
            model, feeds = fresh_model(operator)
            limits = truth(backend, model, feeds, runner)
            found = onnxdefs.check(onnxdefs.infer(model), registry=registry).diagnostics
            found = [each for each in found if "runtime" in each.code or each.code.startswith(f"{name}/")]
            errors = [each for each in found if each.severity == "error"]
            met.update(limits)
            foreseen.update(limits if found else ())
            if found if limits else not errors:
                right += 1
            elif "--list" in sys.argv:
                print(f"  {helper.printable_graph(model.graph)}\n  {limits or errors[0].message}")
    for limit, count in met.items():
        print(f"  {limit}: {foreseen[limit]} of {count} foreseen")
    total = len(OPERATORS[name].split()) * NODES
    print(f"  right on {right} of {total} fresh nodes ({right / total:.1%})")


if __name__ == "__main__":
    for chosen in [each for each in sys.argv[1:] if each in OPERATORS] or OPERATORS:
        with tempfile.TemporaryDirectory() as scratch:
            measure(chosen, scratch)
