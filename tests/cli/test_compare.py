"""`onnxdefs compare`"""

import numpy as np
import onnx
import pytest

from tests.support.models import ACME, parsed


def save(first, second, imports=""):
    for name, text in (("a.onnx", first), ("b.onnx", second)):
        onnx.save(parsed(f"g {text}", imports=imports), name)


def branching(inputs, condition, then="Neg", stored="int64 k = {16000}"):
    return f"""({inputs}) => (float[?] y) <{stored}> {{ {condition}
        y = If(c) <then_branch = t () => (float[?] p) {{ h = {then}(x) p = Tanh(h) }},
                   else_branch = e () => (float[?] q) {{ q = Identity(x) }}> }}"""


TABLE = "(int64[N, 4] i) => (float[N, 4] y) <float[300] t = {%s}> { y = Gather(t, i) }"
ROWS = ",".join(map(str, range(299)))
SIZE = "s = Size(x) c = Greater(s, k)"
FAULTS = {
    "in the middle": (
        "(float[N] x) => (float[N] y) { a = Exp(x) b = Sin(a) y = Neg(b) }",
        "(float[N] x) => (float[N] y) { a = Exp(x) b = Cos(a) y = Neg(b) }",
        'They part at node 1 (Sin-7, output "b") of a.onnx: "b" differs by',
    ),
    "behind a difference that does no harm": (
        "(float[N] x) => (float[N] y) { a = Neg(x) b = Abs(a) y = Sin(b) }",
        "(float[N] x) => (float[N] y) { a = Identity(x) b = Abs(a) y = Cos(b) }",
        "They part at node 2 (Sin-7",
    ),
    "only at a large size": (
        "(float[N] x) => (float[?] y) { y = Identity(x) }",
        "(float[N] x) => (float[?] y) <int64[1] s = {0}, int64[1] e = {64}> { y = Slice(x, s, e) }",
        "b.onnx gives the shape [64] in place of [96]",
    ),
    "only for large floats": (
        "(float[N] x) => (float[N] y) { y = Relu(x) }",
        "(float[N] x) => (float[N] y) <float a = {0}, float b = {6}> { y = Clip(x, a, b) }",
        "That is above",
    ),
    "in the last row of a table": (TABLE % f"{ROWS},1", TABLE % f"{ROWS},2", "difference is 1,"),
    "only for large integers": (
        "(int64[N] x) => (int64[N] y) { y = Identity(x) }",
        "(int64[N] x) => (int64[N] y) { f = Cast<to = 1>(x) y = Cast<to = 7>(f) }",
        "above the 0 allowed",
    ),
    "in a branch for one number": (
        *(branching("float[N] x, int64 rate", "c = Equal(rate, k)", each) for each in ("Neg", "Abs")),
        'then_branch > node 0 (Neg-13, output "h")',
    ),
    "in a branch for long inputs": (
        *(branching("float[N] x", SIZE, each, "int64 k = {500}") for each in ("Neg", "Abs")),
        "They differ on x [501].",
    ),
    "where only the first runs": (
        "(float[N] x) => (float[?] y) { y = Identity(x) }",
        "(float[N] x) => (float[?] y) <int64[1] s = {2}> { y = Reshape(x, s) }",
        "There a.onnx runs, but b.onnx failed to run",
    ),
    "by a stale declaration that the optimizer trusts": (
        "(float[N] x) => (float[?] y) { a = Relu(x) s = Size(a) f = Cast<to = 1>(s) y = Mul(x, f) }",
        """(float[N] x) => (float[?] y) <float[1] a> {
            a = Relu(x) s = Shape(a) f = Cast<to = 1>(s) y = Mul(x, f) }""",
        "With onnxruntime's optimizer off, they agree.",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found(fault, cli):
    *models, words = FAULTS[fault]
    save(*models)
    assert words in cli("compare a.onnx b.onnx", 1)


def test_it_verifies_branches_that_need_larger_sizes(cli):
    def branch(size):
        weights = f"float[1, 1, {size}] w{size} = {{{','.join('1' * size)}}}"
        return f"b () => (float[1, 1, ?] c{size}) <{weights}> {{ c{size} = Conv(x, w{size}) }}"

    nodes = f"y = If(c) <then_branch = {branch(200)}, else_branch = {branch(8)}>"
    onnx.save(parsed(f"g (float[1, 1, n] x, bool c) => (float[1, 1, ?] y) {{ {nodes} }}", 12), "m.onnx")
    assert "took all 2 branches" in cli("convert m.onnx --opset 13 --verify -o out.onnx")


def test_integers_that_only_a_kernel_bounds_reach_their_end(cli):
    """Inference does not follow the indices through floats."""
    nodes = "f = Cast<to = 1>(i) r = Round(f) j = Cast<to = 7>(r) y = Gather(t, j)"
    save(*[TABLE.replace("y = Gather(t, i)", nodes).replace("300", "70") % ",".join(map(str, range(70)))] * 2)
    assert "i from 0 to 69." in cli("compare a.onnx b.onnx")


def test_a_branch_that_no_run_took_is_named(cli):
    save(*[branching("float[N] x", "c = Less(k, k)")] * 2)
    assert 'and not:\n  the then_branch that gives "y"' in cli("compare a.onnx b.onnx")


def test_constant_outputs_are_inconclusive(cli):
    save(*["(float[N] x) => (float[N] y) { y = Sub(x, x) }"] * 2)
    assert 'inconclusive: "y" is constant' in cli("compare a.onnx b.onnx", 2)


def test_names_may_differ_and_sizes_may_be_fixed(cli):
    save("(float[N] x) => (float[N] y) { y = Neg(x) }", "(float[7] y) => (float[7] z) { z = Neg(y) }")
    assert "on:\n  x [7]\nThe largest difference is 0." in cli("compare a.onnx b.onnx")


def test_a_custom_operator_runs_by_its_body_and_its_rounding_is_told(cli):
    text = """g (float[N, 4] x) => (uint8[N, 4] y) <float[4] s = {1, 2, 3, 4}> {
        n = com.acme.ScaledNorm(x, s) y, a, b = DynamicQuantizeLinear(n) }"""
    onnx.save(parsed(text, imports='"com.acme": 2'), "m.onnx")
    assert "Run by its body: ScaledNorm" in cli(f"compare m.onnx m.onnx --schemas {ACME}").replace(
        "com.acme.", ""
    )
    onnx.save(parsed(text.replace("com.acme.ScaledNorm(x, s)", "Gelu(x)")), "m.onnx")
    told = cli("convert m.onnx --opset 13 --verify --tolerance 0.01 -o out.onnx")
    assert "computes Gelu by its body, whose rounding feeds the quantizer at node 1" in told


def test_it_runs_on_the_arrays_of_a_file(cli):
    save("(float[N] x) => (float[N] y) { y = Abs(x) }", "(float[N] x) => (float[N] y) { y = Relu(x) }")
    np.savez("good.npz", x=[1.0, 2.0, 3.0])
    np.savez("bad.npz", [1.0, -2.5])
    assert "in onnxruntime, once, on:\n  x [3]" in cli("compare a.onnx b.onnx --inputs good.npz")
    assert "difference is 2.5," in cli("compare a.onnx b.onnx --inputs bad.npz", 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("a.onnx none.onnx", "no such file"),
        ("a.onnx b.onnx", 'only b.onnx has "w"'),
        ("a.onnx a.onnx --inputs a.onnx", "is not an .npz file"),
        ("a.onnx a.onnx --inputs none.npz", "none.npz: No such file"),
        ("a.onnx a.onnx --inputs other.npz", 'has "X", which is no input'),
        ("a.onnx a.onnx --inputs float.npz", "float64 values that do not fit int32[N]"),
        ("a.onnx a.onnx --inputs float.npz --dim N=1", "do not go with --inputs"),
        ("a.onnx a.onnx --backend nothing", "No module named 'nothing'"),
    ],
)
def test_unusable_input_is_named(arguments, words, cli):
    save(
        "(int32[N] x) => (int32[N] y) { y = Abs(x) }",
        "(int32[N] x, int32 w) => (int32[N] y) { y = Add(x, w) }",
    )
    np.savez("other.npz", X=[1])
    np.savez("float.npz", x=[1.5])
    assert words in cli(f"compare {arguments}", 2)
