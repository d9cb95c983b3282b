"""Models whose cost must follow their size. The benchmarks time them too."""

import onnx
from onnx import helper


def nested_loops(depth):
    """Each Loop doubles what it carries, and then hands that to the Loop inside it."""

    def loop(level, carried, result):
        grown, kept = f"grown{level}", f"kept{level}"
        inner = loop(level + 1, grown, kept) if level < depth else f"{kept} = Identity({grown})"
        return (
            f"{result} = Loop(trips, , {carried}) <body = b{level} (int64 i{level}, bool c{level}, "
            f"float[?, 3] s{level}) => (bool d{level}, float[?, 3] {kept}) {{ d{level} = Identity(c{level}) "
            f"{grown} = Concat<axis = 0>(s{level}, s{level}) {inner} }}>"
        )

    graph = f"g (float[2, 3] x, int64 trips) => (float[?, ?] y) {{ {loop(1, 'x', 'y')} }}"
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 21]> {graph}')


def caches(count):
    """Each cache has symbols of its own, and must fit the one mask."""
    inputs = "".join(f", float[b{i}, P{i}, 4] p{i}" for i in range(count))
    nodes = " ".join(f"k{i} = Concat<axis = 1>(p{i}, x) o{i} = Add(k{i}, mask)" for i in range(count))
    graph = f"g (float[B, S, 4] x, float[B, T, 1] mask{inputs}) => (float[?, ?, ?] o0) {{ {nodes} }}"
    return onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": 21]> {graph}')


def call_tree(levels):
    """Each function calls the one below it twice."""
    header = '<domain: "local", opset_import: ["": 21, "local": 1]>'
    functions = [f"{header} F0 (a) => (b) {{ b = Neg(a) }}"]
    functions += [
        f"{header} F{n} (a) => (b) {{ t = local.F{n - 1}(a) b = local.F{n - 1}(t) }}"
        for n in range(1, levels + 1)
    ]
    graph = f"g (float[N, 3] x) => (float[?, ?] y) {{ y = local.F{levels}(x) }}"
    return onnx.parser.parse_model(
        f'<ir_version: 10, opset_import: ["": 21, "local": 1]> {graph} {" ".join(functions)}'
    )


def forest(trees):
    """Trees of one split and two leaves."""
    node = helper.make_node(
        "TreeEnsembleRegressor",
        ["x"],
        ["y"],
        domain="ai.onnx.ml",
        n_targets=1,
        nodes_treeids=[tree for tree in range(trees) for _ in range(3)],
        nodes_nodeids=[0, 1, 2] * trees,
        nodes_featureids=[1, 0, 0] * trees,
        nodes_values=[0.5, 0.0, 0.0] * trees,
        nodes_modes=["BRANCH_LEQ", "LEAF", "LEAF"] * trees,
        nodes_truenodeids=[1, 0, 0] * trees,
        nodes_falsenodeids=[2, 0, 0] * trees,
        target_treeids=[tree for tree in range(trees) for _ in range(2)],
        target_nodeids=[1, 2] * trees,
        target_ids=[0, 0] * trees,
        target_weights=[1.0, 2.0] * trees,
    )
    ends = ([helper.make_tensor_value_info(name, 1, ("N", width))] for name, width in (("x", 4), ("y", 1)))
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("ai.onnx.ml", 3)]
    return helper.make_model(helper.make_graph([node], "forest", *ends), opset_imports=opsets)


def vocabulary(words):
    """A LabelEncoder with its keys and values in tensors."""
    keys = helper.make_tensor(
        "keys", onnx.TensorProto.STRING, [words], [b"word %d" % i for i in range(words)]
    )
    values = helper.make_tensor("values", onnx.TensorProto.INT64, [words], range(words))
    node = helper.make_node(
        "LabelEncoder", ["x"], ["y"], domain="ai.onnx.ml", keys_tensor=keys, values_tensor=values
    )
    ends = ([helper.make_tensor_value_info(name, kind, ("N",))] for name, kind in (("x", 8), ("y", 7)))
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid("ai.onnx.ml", 4)]
    return helper.make_model(helper.make_graph([node], "vocabulary", *ends), opset_imports=opsets)
