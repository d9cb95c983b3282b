"""Python's operators and indexing, held against NumPy through onnxruntime."""

import itertools
import operator
import random
from importlib import import_module

import numpy as np
import onnx
import onnxruntime
import pytest

import onnxdefs
from onnxdefs import graph, types
from onnxdefs.checker import ValidationError
from onnxdefs.opsets import ml_v3, v6, v9, v13
from onnxdefs.opsets import v21 as op
from onnxdefs.types import BOOL, FLOAT, INT32, INT64
from tests.support.models import run

TYPES = {"float32": FLOAT, "float64": types.DOUBLE, "int32": INT32, "int64": INT64, "uint8": types.UINT8}
TYPES["bool"] = BOOL
REALS = [-np.inf, -7.5, -3, -1, -0.1, 0, 0.1, 0.3, 1, 2, 6, 12345678, np.inf, np.nan]
NUMBERS = {
    "float32": REALS,
    "float64": REALS,
    "int32": [-(2**31) + 1, -7, -6, -1, 1, 2, 3, 2**31 - 1],
    "int64": [-(2**63) + 1, -7, -6, -1, 1, 2, 3, 2**62 + 1],
    "uint8": [1, 2, 7, 255],
    "bool": [False, True],
}


def held_against_numpy(functions, opset, symbolic=False, **arrays):
    values = [
        graph.input(name, TYPES[a.dtype.name], [f"{name}{i}" for i in range(a.ndim)] if symbolic else a.shape)
        for name, a in arrays.items()
    ]
    outputs = {f"y{i}": function(*values) for i, function in enumerate(functions)}
    pin = import_module(f"onnxdefs.opsets.v{opset}").Identity(values[0])
    model = graph.build({**outputs, "pin": pin}, inputs=values)
    assert [each.version for each in model.opset_import] == [opset]
    assert not onnxdefs.check(model).errors
    onnx.checker.check_model(model.SerializeToString())
    dims = {f"{name}{i}": size for name, a in arrays.items() for i, size in enumerate(a.shape)}
    options = onnxruntime.SessionOptions()
    # onnx infers that Slice-10 keeps a symbolic dim, so onnxruntime reuses a buffer of another size.
    options.enable_mem_reuse = opset != 10
    results = onnxruntime.InferenceSession(model.SerializeToString(), options).run(list(outputs), arrays)
    for function, value, got in zip(functions, outputs.values(), results, strict=True):
        with np.errstate(all="ignore"):
            expected = np.asarray(function(*arrays.values()))
        assert (got.dtype, got.shape) == (expected.dtype, expected.shape), function
        for dim, size in zip(value.shape, expected.shape, strict=True):
            assert dim is None or eval(str(dim), dict(dims)) == size, function
        if got.dtype.kind == "f":
            np.testing.assert_allclose(
                got, expected, rtol=1e-6 * (function is operator.pow), err_msg=str(function)
            )
        else:
            np.testing.assert_array_equal(got, expected, err_msg=str(function))


ORDER = "lt le gt ge"


@pytest.mark.parametrize(
    ("names", "dtype", "opset"),
    [
        (names, dtype, opset)
        for names, dtypes, opsets in [
            ("add sub mul truediv pow lt gt", ["float32"], [7, 13, 21]),
            (ORDER, ["float32", "float64", "int32", "int64"], [9, 11, 12, 21]),
            ("add sub mul truediv floordiv", ["int32", "int64"], [9, 21]),
            ("floordiv mod", ["float32", "float64", "int32", "int64"], [10, 13, 21]),
            ("truediv floordiv mod", ["uint8"], [14]),
            ("and_ or_ xor", ["bool"], [7, 21]),
            ("and_ or_ xor", ["int32", "uint8"], [18]),
        ]
        for dtype in dtypes
        for opset in opsets
    ],
)
def test_a_binary_operator_gives_what_numpy_gives(names, dtype, opset):
    numbers = np.array(NUMBERS[dtype], dtype)
    held_against_numpy(
        [getattr(operator, name) for name in names.split()], opset, a=numbers[:, None], b=numbers
    )


@pytest.mark.parametrize("opset", [10, 21])
def test_numbers_and_arrays_stand_on_either_side(opset):
    weights = np.arange(4, dtype=np.float32).reshape(2, 2)
    functions = [
        lambda a: (2 - a) * 0.5 + 1 / a,
        lambda a: 2**a + 7 // a + 7 % a,
        lambda a: np.float32(3) * a - weights,
        lambda a: weights @ a @ weights[0],
        lambda a: abs(-a) + (+a),
        lambda a: ~(1 < a) | (weights >= a) & True,  # noqa: SIM300
        lambda a: a + [1, 2] if isinstance(a, types.Tensor) else a + np.float32([1, 2]),  # noqa: RUF005
    ]
    held_against_numpy(functions, opset, a=np.array([[1, -2], [4, 2]], np.float32))


def picks(keys):
    return [operator.itemgetter(key) for key in keys]


BOUNDS = [None, -(2**70), -4, -3, -1, 0, 2, 3, 2**31 - 1, 2**70]


@pytest.mark.parametrize(("opset", "symbolic"), [(9, False), (10, True), (21, False), (21, True)])
@pytest.mark.parametrize("length", [0, 3])
def test_every_slice_takes_what_numpy_takes(opset, symbolic, length):
    every = list(
        itertools.starmap(slice, itertools.product(BOUNDS, BOUNDS, [None, 2, -1, -2, 2**70, -(2**70)]))
    )
    held_against_numpy(
        picks(random.Random(opset + symbolic).sample(every, 150)), opset, symbolic, a=np.arange(length)
    )


def test_a_huge_step_claims_no_false_length():
    held_against_numpy(picks([slice(2, 2, 1 - 2**63), slice(2, 2, 2**60)]), 21, True, a=np.arange(3))


def random_key(rng, steps):
    parts = [
        rng.choice([0, 1, -1, np.int64(-2), slice(None), slice(1, None), slice(-1), *steps])
        for _ in range(rng.randint(0, 3))
    ]
    for extra in rng.sample([None, None, ...], rng.randint(0, 3)):
        parts.insert(rng.randint(0, len(parts)), extra)
    return tuple(parts)


@pytest.mark.parametrize("opset", [7, 10, 11, 13, 21])
@pytest.mark.parametrize("symbolic", [False, True])
def test_mixed_indices_take_what_numpy_takes(opset, symbolic):
    steps = [] if symbolic and opset < 10 else [slice(None, None, -1), slice(-3, 0, -2), slice(0, None, 2)]
    rng, array = random.Random(opset), np.arange(24, dtype=np.float32).reshape(2, 3, 4)
    held_against_numpy(picks(random_key(rng, steps) for _ in range(40)), opset, symbolic, a=array)


def test_an_ellipsis_needs_no_rank():
    x, rng = op.Reshape(np.arange(24), graph.input("shape", INT64, ("rank",))), random.Random(0)
    keys = [random_key(rng, [slice(None, None, -1)]) for _ in range(60)]
    expected = [np.arange(24).reshape(2, 3, 4)[key] for key in keys]
    model = graph.build(
        {f"y{i}": graph.declare(x[key], [None] * expected[i].ndim) for i, key in enumerate(keys)}
    )
    assert [each.tolist() for each in run(model, shape=np.array([2, 3, 4]))] == [
        each.tolist() for each in expected
    ]


@pytest.mark.parametrize("opset", [11, 21])
@pytest.mark.parametrize("bound", [-9, -2, 0, 9])
def test_a_tensor_can_be_an_index_or_a_bound(opset, bound):
    functions = [
        lambda a, i: a[i:, :i],
        lambda a, i: a[i::-1, 1],
        lambda a, i: a[:i:-2],
        lambda a, i: a[:, i % 4 - 2],
    ]
    held_against_numpy(functions, opset, True, a=np.arange(12).reshape(3, 4), i=np.array(bound, np.int32))


@pytest.fixture
def x():
    return graph.input("x", FLOAT, ("N", 4))


def test_arithmetic_on_a_shape_keeps_its_formula(x):
    assert op.ConstantOfShape(op.Shape(x)[:1] // 2 + 1).shape == ("N // 2 + 1",)


def test_without_an_opset_module_the_model_has_opset_21(x):
    for y, expected in [(x[0] + 1, [("", 21)]), (ml_v3.Normalizer(-x), [("", 21), ("ai.onnx.ml", 3)])]:
        assert [(each.domain, each.version) for each in graph.build({"y": y}).opset_import] == expected


def test_operators_work_in_a_body(x):
    (total,) = v13.Loop(3, True, x[0] * 0, body=lambda step, going, total: (going, total + x[step]))
    assert run(graph.build({"y": total}), x=np.arange(12, dtype=np.float32).reshape(3, 4))[0].tolist() == [
        12,
        15,
        18,
        21,
    ]


def test_equality_is_still_that_of_objects(x):
    assert (x == x, x == -x, x != 1, {x: 1}[x]) == (True, False, True, 1)


@pytest.mark.parametrize(
    ("expression", "error", "words"),
    [
        (lambda x: x + op.Shape(x), TypeError, "a is float and b is int64"),
        (lambda x: op.Shape(x) / x, TypeError, "a is int64 and b is float"),
        (lambda x: op.Shape(x) * 0.5, ValueError, "0.5 does not fit int64"),
        (lambda x: x + None, TypeError, r"operand of `a \+ b`"),
        (lambda x: x + op.TopK(x, [1]), TypeError, r"as in `\.Values`"),
        (lambda x: x @ np.ones((5, 2), np.float32), ValidationError, "rows of 4"),
        (lambda x: 0 < x < 1, TypeError, "neither true nor false"),
        (lambda x: list(x), TypeError, "not iterable"),
        (lambda x: x[0, 4], IndexError, "out of bounds for axis 1"),
        (lambda x: x[0, 0, 0], IndexError, "rank 2"),
        (lambda x: x[..., ...], IndexError, "only one"),
        (lambda x: x[::0], ValueError, "cannot be 0"),
        (lambda x: x[:: op.Size(x)], TypeError, "must be a number"),
        *(
            (lambda x, key=key: x[key], TypeError, "no basic index")
            for key in ([0], True, np.True_, 0.5, np.array([0]))
        ),
        (lambda x: x[x > 0], TypeError, "Compress"),
        (
            lambda x: graph.build({"y": v9.Relu(x[::2])}),
            ValueError,
            "opset 9, which Relu comes from.*needs opset 10",
        ),
        (lambda x: graph.build({"y": v9.Relu(x % 2)}), ValueError, "Mod was added in opset 10"),
        (lambda x: graph.build({"y": v6.Relu(x + 1)}), ValueError, "needs opset 7"),
    ],
)
def test_a_mistake_is_named(x, expression, error, words):
    with pytest.raises(error, match=words):
        expression(x)
