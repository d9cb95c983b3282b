import numpy as np
import onnx.parser
from onnx import TensorProto, helper

from tests.operators.drawing import Typed, generates
from tests.operators.facts import fact


def constant_branch(g, name, shape):
    value = onnx.numpy_helper.from_array(g.tensor(shape))
    output = helper.make_tensor_value_info(name, TensorProto.FLOAT, None)
    return helper.make_graph([helper.make_node("Constant", [], [name], value=value)], name, [], [output])


@generates("If")
def branch(g):
    shape = g.shape(high=2)
    other = g.pick(shape, g.shape(high=2)) if g.version >= 11 else shape
    return g.node(
        np.array(g.chance()),
        then_branch=constant_branch(g, "a", shape),
        else_branch=constant_branch(g, "b", other),
    )


@generates("Loop")
def loop(g):
    # onnxruntime lacks the first versions of Neg and Concat.
    step = g.pick("Neg (x)", "Concat <axis = 0> (x, x)") if g.version > 1 else "Identity (x)"
    body = onnx.parser.parse_graph(
        f"body (int64 i, bool go, float[] x) => (bool on, float[] y, int64 n) "
        f"{{ on = Identity (go) y = {step} n = Identity (i) }}"
    )
    return g.node(g.ints(g.int(1, 3)), np.array(True), g.tensor(g.shape(1, 2, False)), outputs=2, body=body)


@generates("Scan")
def scan(g):
    shape, steps = g.shape(1, 2, empty=False), g.dim(empty=False)
    body = onnx.parser.parse_graph(
        "body (float[] total, float[] x) => (float[] sum, float[] y) { sum = Add (total, x) y = Neg (x) }"
    )
    if g.version == 8:
        return g.node(
            None, g.tensor((2, *shape)), g.tensor((2, steps, *shape)), outputs=2, body=body, num_scan_inputs=1
        )
    axis = g.pick(0, g.int(0, len(shape)))
    return g.node(
        g.tensor(shape),
        g.tensor((*shape[:axis], steps, *shape[axis:])),
        outputs=2,
        body=body,
        num_scan_inputs=1,
        scan_input_axes=[axis],
        scan_output_axes=g.maybe([g.axis(len(shape) + 1, negative=g.version >= 11)]),
    )


@generates("Einsum")
def einsum(g):
    equation = g.pick(
        "ij,jk->ik", "ij,jk", "...ij,...jk->...ik", "ii->i", "i,j", "bA", "...i->...", "ij,ij->"
    )
    dims, stack = {label: (g.dim(empty=False),) for label in "ijkbA"}, g.shape(high=2, empty=False)
    terms = equation.partition("->")[0].replace("...", ".").split(",")
    shapes = (sum((dims.get(label, stack) for label in term), ()) for term in terms)
    return g.node(*map(g.tensor, shapes), equation=equation)


@fact("Einsum")
def has_ellipsis(node):
    return "..." in node.attributes["equation"]


def items(g):
    shape = g.shape(high=2)
    return [g.tensor(shape if g.chance(0.8) else g.shape(high=2)) for _ in range(g.int(1, 3))]


@generates("SequenceMap")
def sequence_map(g):
    body = onnx.parser.parse_graph("body (float[] x, float[] k) => (float[] y) { y = Mul (x, k) }")
    return g.node(items(g), g.tensor(()), body=body)


@generates("SequenceAt", "SequenceErase", "SequenceInsert", "SequenceLength")
def sequence_access(g):
    sequence = items(g)
    position = None if g.operator == "SequenceLength" else g.ints(g.axis(len(sequence)))
    new = [g.tensor(g.pick(sequence[0].shape, g.shape()))] if g.operator == "SequenceInsert" else []
    return g.node(sequence, *new, position if g.operator == "SequenceAt" else g.maybe(position))


@generates("SequenceConstruct")
def construct(g):
    return g.node(*items(g))


@generates("SequenceEmpty")
def empty(g):
    return g.node(dtype=g.maybe(TensorProto.INT64))


@generates("SplitToSequence")
def split_to_sequence(g):
    shape, lengths = list(g.shape(low=1, empty=False)), g.shape(1, 3, empty=False)
    axis = g.axis(len(shape))
    shape[axis] = sum(lengths)
    return g.node(
        g.tensor(shape), g.pick(None, g.ints(lengths), g.ints(g.int(1, 3))), axis=axis, keepdims=g.maybe(0)
    )


@generates("ConcatFromSequence")
def concat_from_sequence(g):
    shape, stacks = g.shape(low=1), g.int(0, 1)
    return g.node([g.tensor(shape)] * g.int(1, 3), axis=g.axis(len(shape) + stacks), new_axis=stacks)


@generates("Optional")
def wrap(g):
    if g.chance(0.3):
        return g.node(type=helper.make_tensor_type_proto(TensorProto.FLOAT, g.shape()))
    return g.node(g.pick(g.tensor(g.shape()), items(g)))


@generates("OptionalGetElement", "OptionalHasElement")
def unwrap(g):
    value = g.tensor(g.shape())
    held = helper.make_optional_type_proto(helper.make_tensor_type_proto(TensorProto.FLOAT, value.shape))
    return g.node(value if g.version >= 18 and g.chance() else Typed(value, held))
