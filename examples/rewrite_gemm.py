"""Rewrites each Gemm of a model as plain products and sums. Run it with an input and an output file."""

import sys

import onnxdefs
from onnxdefs.opsets import v13 as op
from onnxdefs.proto import ModelProto, NodeProto


def without_gemm(model: ModelProto) -> ModelProto:
    nodes = [
        each for node in model.graph.node for each in (lowered(node) if node.op_type == "Gemm" else [node])
    ]
    rewritten = ModelProto()
    rewritten.CopyFrom(model)
    del rewritten.graph.node[:]
    rewritten.graph.node.extend(nodes)
    return rewritten


def lowered(node: NodeProto) -> list[NodeProto]:
    gemm = op.Gemm.view(node)
    if gemm.alpha != 1 or gemm.beta != 1:  # The view has the defaults, so no attribute is missing.
        return [node]
    nodes: list[NodeProto] = []

    def add(op_type: str, *inputs: str) -> str:
        nodes.append(NodeProto(op_type=op_type, input=inputs, output=[f"{gemm.Y}/{len(nodes)}"]))
        return nodes[-1].output[0]

    a = add("Transpose", gemm.A) if gemm.transA else gemm.A
    b = add("Transpose", gemm.B) if gemm.transB else gemm.B
    product = add("MatMul", a, b)
    if gemm.C is not None:
        add("Add", product, gemm.C)
    nodes[-1].output[0] = gemm.Y
    return nodes


if __name__ == "__main__":
    onnxdefs.save(without_gemm(onnxdefs.load(sys.argv[1])), sys.argv[2])
