"""Declared shapes are claims to check. They are a source only where inference has no rule."""

import onnx
import pytest

import onnxdefs
from onnxdefs import shape_inference
from tests.support.models import codes_of, parsed, types_of

BRANCHES = """t = If(c) <then_branch = a () => (float[N] p) { p = Identity(x) },
    else_branch = b () => (float[?] q) { q = Concat<axis = 0>(x, x) }>"""


def declaring(claim, nodes):
    """`t` is declared, and `y` shows what inference draws from it."""
    inputs = "float[N] x, int64[1] s, bool c, float[M] z"
    return parsed(
        f"g ({inputs}) => (float[?] y) <float[{claim}] t> {{ {nodes} y = Relu(t) }}", 21, '"acme": 1'
    )


@pytest.mark.parametrize("claim", [4, "N"])
@pytest.mark.parametrize(
    ("nodes", "is_kept", "is_source"),
    [
        ("t = acme.Op(x)", True, True),
        ("u = acme.Op(x) t = Relu(u)", True, True),
        ("t = Reshape(x, s)", True, False),
        ("u = acme.Op(x) t = Reshape(x, s)", True, False),
        (BRANCHES, False, False),
    ],
)
def test_a_declaration_is_a_source_only_past_an_unknown_operator(claim, nodes, is_kept, is_source):
    found = types_of(declaring(claim, nodes))
    assert (found["t"], found["y"]) == ([claim if is_kept else None], [claim if is_source else None])


def test_a_number_from_one_traced_run_refuses_nothing():
    model = declaring(4, "t = Unique(x) u = Add(t, five)")
    model.graph.initializer.append(onnx.helper.make_tensor("five", 1, [5], [0] * 5))
    assert codes_of(model) == []
    assert types_of(model)["t"] == ["unique_0"]


@pytest.mark.parametrize(
    ("claim", "dims", "codes", "expected"),
    [
        ("N", {}, ["declared-dim"], "2*N"),
        ('"2*N + 1"', {}, ["declared-dim"], "2*N"),
        ('"N + N"', {}, [], "2*N"),
        ("M", {}, [], "2*N"),
        ("other", {}, [], "2*N"),
        ("M", {"N": 2, "M": 4}, [], 4),
        ("M", {"N": 2, "M": 5}, ["declared-dim"], 4),
        (2, {}, [], "2*N"),
        (2, {"N": 3}, ["declared-dim"], 6),
    ],
)
def test_a_false_symbol_is_a_warning_and_gives_way(claim, dims, codes, expected):
    model = declaring(claim, "t = Concat<axis = 0>(x, x)")
    assert codes_of(model, dims=dims) == codes
    assert onnxdefs.check(model, dims=dims).ok
    assert types_of(model, dims=dims)["t"] == [expected]


def test_a_number_that_is_false_at_every_size_stays_an_error_at_given_sizes():
    model = parsed("g (float[N, 2] x) => (float[N, 3] y) { y = Relu(x) }")
    assert codes_of(model, dims={"N": 1}) == ["declared-shape"]


def test_a_ported_program_gets_the_declared_shapes():
    model = declaring("k", "t = Reshape(x, s) pair = SequenceConstruct(t, t)")
    graph = shape_inference.infer_shapes(model).graph
    pair = next(info for info in graph.value_info if info.name == "pair").type.sequence_type.elem_type
    assert [each.tensor_type.shape.dim[0].dim_param for each in (graph.output[0].type, pair)] == ["k", "k"]


def test_a_ported_program_keeps_its_shapes_after_an_input_of_the_wrong_type():
    model = parsed("g (bool[2, 1] a, bool[3] b) => (bool[?, ?] y) { t = Greater(a, b) y = Not(t) }")
    ours, theirs = (
        each.infer_shapes(model, strict_mode=True) for each in (shape_inference, onnx.shape_inference)
    )
    assert ours.graph == theirs.graph
    with pytest.raises(shape_inference.InferenceError, match="cannot be bool"):
        shape_inference.infer_shapes(model, check_type=True, strict_mode=True)


def test_strict_mode_refuses_an_input_without_an_element_type():
    model = parsed("g (float[2] x) => (float[2] y) { y = Relu(x) }")
    model.graph.input[0].type.tensor_type.elem_type = 0
    with pytest.raises(shape_inference.InferenceError, match="no element type"):
        shape_inference.infer_shapes(model, strict_mode=True)


@pytest.mark.parametrize(
    ("dims", "expected"),
    [({"N": 2, "M": 2}, []), ({"N": 3, "M": 2}, ["warning"]), ({"N": 3, "M": 3}, ["error", "error"])],
)
def test_sizes_are_refused_only_if_no_branch_takes_them(dims, expected):
    nodes = """y = If(c) <then_branch = a () => (float[?] p) { p = Add(x, two) },
        else_branch = b () => (float[?] q) { q = Add(z, two) }>"""
    model = parsed(f"g (float[N] x, float[M] z, float[2] two, bool c) => (float[?] y) {{ {nodes} }}")
    assert [found.severity for found in onnxdefs.check(model, dims=dims).diagnostics] == expected
