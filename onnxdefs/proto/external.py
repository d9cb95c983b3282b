"""Tensors whose data is in another file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from onnxdefs.proto.files import FilePath, unreadable
from onnxdefs.proto.messages import (
    AttributeProto,
    GraphProto,
    ModelProto,
    SparseTensorProto,
    StringStringEntryProto,
    TensorProto,
)
from onnxdefs.proto.tensors import capped_product
from onnxdefs.values.elements import BITS, BY_NUMBER


def data_file(model_path: FilePath, location: str | bytes) -> str:
    """The file at a tensor's `location`. Raises ValueError if that leads out of the model's folder."""
    if not isinstance(location, str) or "\0" in location:
        raise ValueError("is not a file name")
    if os.path.isabs(location) or os.path.normpath(location).split(os.sep)[0] == os.pardir:
        raise ValueError("is outside the model's folder")
    folder = os.path.realpath(os.path.dirname(model_path))
    path = os.path.realpath(os.path.join(folder, location))
    # A download cache links both the model and its data into one store.
    homes = (folder, os.path.dirname(os.path.realpath(model_path)))
    if not any(is_within(path, home) for home in homes):
        raise ValueError("is a link to a file outside the model's folder")
    return path


def is_within(path: str, folder: str) -> bool:
    """Both must be real paths."""
    return path == folder or path.startswith(os.path.join(folder, ""))


def locations_in(model: ModelProto) -> list[StringStringEntryProto]:
    """The entries that name a file, of all external tensors."""
    external = (tensor for tensor in tensors_of(model) if tensor.data_location == TensorProto.EXTERNAL)
    return [entry for tensor in external for entry in tensor.external_data if entry.key == "location"]


def load_external_data(model: ModelProto, model_path: FilePath) -> None:
    """Read each external tensor into the model, whose entries the checker has passed. Raises ValueError."""
    for tensor in (each for each in tensors_of(model) if each.data_location == TensorProto.EXTERNAL):
        entries = {entry.key: entry.value for entry in tensor.external_data}
        path, bits = data_file(model_path, entries["location"]), BITS[BY_NUMBER[tensor.data_type]]
        try:
            with open(path, "rb") as stream:
                stream.seek(int(entries.get("offset", 0)))
                tensor.raw_data = stream.read((capped_product(tensor.dims) * bits + 7) // 8)
        except OSError as error:
            raise unreadable(error, path) from None
        tensor.ClearField("external_data")
        tensor.ClearField("data_location")


def tensors_of(model: ModelProto) -> Iterator[TensorProto]:
    """Every tensor in a model, at any depth."""
    training = (graph for info in model.training_info for graph in (info.initialization, info.algorithm))
    for graph in (model.graph, *training):
        yield from _in_graph(graph)
    for function in model.functions:
        yield from _in_attributes(function.attribute_proto)
        yield from _in_attributes(each for node in function.node for each in node.attribute)


def _in_graph(graph: GraphProto) -> Iterator[TensorProto]:
    yield from graph.initializer
    yield from _in_sparse(graph.sparse_initializer)
    yield from _in_attributes(each for node in graph.node for each in node.attribute)


def _in_attributes(attributes: Iterable[AttributeProto]) -> Iterator[TensorProto]:
    for attribute in attributes:
        yield from (attribute.t, *attribute.tensors)
        yield from _in_sparse((attribute.sparse_tensor, *attribute.sparse_tensors))
        for graph in (attribute.g, *attribute.graphs):
            yield from _in_graph(graph)


def _in_sparse(tensors: Iterable[SparseTensorProto]) -> Iterator[TensorProto]:
    return (part for sparse in tensors for part in (sparse.values, sparse.indices))
