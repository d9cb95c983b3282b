"""Formulas that come from slices, ranges and casts, held against NumPy and onnxruntime."""

import itertools
import random
import re

import numpy as np
import pytest

import onnxdefs
from onnxdefs.shape_inference.formulas import read_formula
from onnxdefs.values.polynomials import symbol
from onnxdefs.values.slices import slice_length
from onnxdefs.values.substitution import Valuation
from tests.support.models import codes_of, exported, parsed, run, types_of

END = 2**63 - 1


def model_of(nodes, inputs="float[N] x, float[M] z", constants=""):
    """`n` and `m` are the sizes as scalars, and `r` counts from 0 to N - 1."""
    start = "s = Shape(x) n = Squeeze(s) u = Shape(z) m = Squeeze(u) r = Range(zero, n, one)"
    stored = f"int64 zero = {{0}}, int64 one = {{1}}, int64 two = {{2}}, int64[1] front = {{0}}{constants}"
    return parsed(f"g ({inputs}) => (float[?] y) <{stored}> {{ {start} {nodes} }}")


def dim_of(text):
    return read_formula(text, {name: symbol(name) for name in "NM"}, {})


def as_dim(text):
    return text if isinstance(text, int) else dim_of(text)


@pytest.mark.parametrize(
    ("size", "start", "end", "expected"),
    [
        ("2*N", "-N", END, "N"),
        ("N", "-N", END, "N"),
        ("2*N - 1", 0, "2*N - 1", "2*N - 1"),
        ("2*N - 1", "N - 1", END, "N"),
        ("2*N", 0, "2*N - 1", "max(2*N - 1, 0)"),
    ],
)
def test_a_slice_with_a_symbolic_bound_has_a_plain_length(size, start, end, expected):
    assert str(slice_length(*map(as_dim, (size, start, end)), 1)) == expected


@pytest.mark.parametrize("step", [1, 2, -1])
@pytest.mark.parametrize("size", [6, "M", "2*N", "N + M"])
def test_the_length_of_a_slice_holds_at_every_size_from_zero(size, step):
    bounds = [0, -2, "N", "-N", "2*N - 1", "N - 3", "M - N"]
    for start, end in itertools.product(bounds, bounds):
        dims = list(map(as_dim, (size, start, end)))
        length = slice_length(*dims, step)
        for n, m in itertools.product(range(5), range(5)):
            at = Valuation({symbol("N").atom: n, symbol("M").atom: m}).value
            count, first, stop = map(at, dims)
            # Unlike Python, a backward slice that starts before the front starts at position 0.
            expected = len(range(count)[max(first, -count) : stop : step])
            assert count == 0 or at(length) == expected, (start, end, n, m)
            assert count > 0 or at(length) == 0, (start, end, n, m)


STEPS = [
    "{b} = Add({a}, m)",
    "{b} = Sub(two, {a})",
    "{b} = Neg({a})",
    "{b} = Mul({a}, two)",
    "{b} = Mul(m, {a})",
    "{b} = Slice({a}, second, end)",
    "{b} = Slice({a}, last, before, front, last)",
    "{b} = Slice({a}, front, u, front, pair)",
    "{b} = Tile({a}, pair)",
    "{b} = Concat<axis = 0>({a}, second)",
    "{b} = Gather({a}, last)",
    "{b}1 = Unsqueeze({a}, second) {b}2 = Add({b}1, r) {b} = Reshape({b}2, last)",
    "{b}1 = Cast<to = 6>({a}) {b} = Cast<to = 7>({b}1)",
]
VECTORS = "".join(
    f", int64[1] {name} = {{{number}}}"
    for name, number in {"second": 1, "pair": 2, "last": -1, "end": END, "before": -END}.items()
)


@pytest.mark.parametrize("seed", range(40))
def test_indices_are_refused_exactly_where_they_leave_their_table(seed):
    chosen = random.Random(seed).sample(STEPS, 2)
    nodes = " ".join(step.format(a=a, b=b) for step, a, b in zip(chosen, "rp", "pq", strict=True))
    model = model_of(f"{nodes} y = Gather(table, q)", "float[N] x, float[M] z, float[7] table", VECTORS)
    found = onnxdefs.accepts(model)
    texts = [each.text for each in found.conditions]
    # A part of a tensor is followed only while its elements are in even steps, and a join
    # only if no part can be empty.
    is_settled = not re.search("(Tile|Reshape).*(Slice|Gather)|Concat", nodes)
    for n, m in itertools.product((1, 2, 4, 7, 8, 10), (1, 3)):
        feeds = {name: np.zeros(size, np.float32) for name, size in {"x": n, "z": m, "table": 7}.items()}
        try:
            runs = bool(run(model, **feeds))
        except Exception:
            runs = False
        allowed = not found.errors and all(eval(text, {"N": n, "M": m}) for text in texts)
        assert allowed == runs if is_settled else allowed or not runs, (chosen, texts, n, m)


def test_a_table_of_positions_limits_the_length():
    model = model_of("p = Add(r, m) y = Gather(table, p)", "float[N] x, float[M] z, float[2048] table")
    assert [each.text for each in onnxdefs.accepts(model).conditions] == ["M + N <= 2048"]
    assert codes_of(model, dims={"N": 2000, "M": 48}) == []
    assert codes_of(model, dims={"N": 2000, "M": 49}) == ["Gather/index-range"]


@pytest.mark.parametrize("name", ["gpt2_past_dynamo", "llama_kv_ts"])
def test_a_mask_must_cover_the_positions_that_index_it(name):
    texts = [each.text for each in onnxdefs.accepts(exported(name)).conditions]
    assert texts == ["total_sequence >= past_sequence + sequence"]


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ("i = Neg(one) k = Gather(r, i)", "max(N - 1, 0)"),
        ("p = Add(r, m) k = Gather(p, two)", "M + 2"),
        ("p = Range(n, zero, back) k = Gather(p, zero)", "N"),
    ],
)
def test_an_element_of_a_symbolic_range_is_known(nodes, expected):
    model = model_of(f"{nodes} t = Range(zero, k, one) y = Cast<to = 1>(t)", constants=", int64 back = {-1}")
    assert types_of(model)["t"] == [expected]


@pytest.mark.parametrize(
    ("dtype", "times", "over", "expected"),
    [
        ("float", 1, 2, "N // 2"),
        ("float", 3, 2, "(3*N) // 2"),
        ("float", 1024, 1, "1024*N"),
        ("float", 1, 3, "N // 3"),
        ("float", 255, 256, None),
        ("float", 1024, 3, None),
        ("double", 255, 256, "(255*N) // 256"),
        ("int64", 2**20, 2**20, "N"),
        ("int64", 2**62, 2**62, None),
        ("int32", 2**16, 2**16, None),
    ],
)
def test_arithmetic_is_followed_only_while_it_is_exact(dtype, times, over, expected):
    nodes = "f = CastLike(s, a) p = Mul(f, a) q = Div(p, b) k = Cast<to = 7>(q) y = ConstantOfShape(k)"
    model = model_of(nodes, constants=f", {dtype} a = {{{times}}}, {dtype} b = {{{over}}}")
    assert types_of(model)["y"] == [expected]


@pytest.mark.parametrize(("scale", "expected"), [(1.5, "(3*N) // 2"), (255 / 256, None)])
def test_a_resized_dim_is_a_formula_only_while_it_is_exact(scale, expected):
    model = model_of('y = Resize(x, "", scale)', constants=f", float[1] scale = {{{scale}}}")
    assert types_of(model)["y"] == [expected]
