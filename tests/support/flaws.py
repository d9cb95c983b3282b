"""Copies of a model with what real tools leave behind. Each still means what the model meant."""

import onnx

from onnxdefs.proto.attributes import subgraphs


def copied(model):
    return onnx.ModelProto.FromString(model.SerializeToString())


def blocks_of(model):
    """The main graph, the functions, and the subgraphs of both."""
    found = [model.graph, *model.functions]
    for block in found:
        found += (graph for node in block.node for _, graph in subgraphs(node))
    return found


def declared(model, shapes=None):
    """With the value_info that onnx infers, for inputs of these shapes if any are given."""
    result = copied(model)
    if shapes:
        for block in blocks_of(result):
            del block.value_info[:]
        for info in (each for each in result.graph.input if each.name in shapes):
            for dim, size in zip(info.type.tensor_type.shape.dim, shapes[info.name], strict=False):
                dim.dim_value = size
    return onnx.shape_inference.infer_shapes(result, data_prop=True)


def stale(model, shapes):
    """As if it was exported for inputs of these shapes, which were then made dynamic by hand."""
    result = declared(model, shapes)
    for side in ("input", "output"):
        for info, original in zip(getattr(result.graph, side), getattr(model.graph, side), strict=True):
            info.CopyFrom(original)
    return result


def doubled(model):
    """Each value is declared twice, as onnxslim does it."""
    result = declared(model)
    for block in blocks_of(result):
        block.value_info.extend(list(block.value_info))
    return result


def unsorted(model):
    """The nodes of every graph and function are in reverse order."""
    result = copied(model)
    for block in reversed(blocks_of(result)):
        nodes = [onnx.NodeProto.FromString(node.SerializeToString()) for node in block.node]
        del block.node[:]
        block.node.extend(reversed(nodes))
    return result


def flawed_copies(model, shapes):
    """By the name of the flaw. The stale one is stale for any run in other `shapes`."""
    return {"stale": stale(model, shapes), "doubled": doubled(model), "unsorted": unsorted(model)}
