"""Tensors whose data is in another file, and keeping it valid when a model is saved elsewhere."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import count

from onnxdefs.proto.files import FilePath, ModelError, save
from onnxdefs.proto.messages import AttributeProto, GraphProto, ModelProto, SparseTensorProto, TensorProto
from onnxdefs.proto.storage import copy_atomically
from onnxdefs.reporting.diagnostics import quoted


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
    if not any(os.path.commonpath((home, path)) == home for home in homes):
        raise ValueError("is a link to a file outside the model's folder")
    return path


def save_derived(model: ModelProto, source: FilePath, target: FilePath) -> None:
    """Save a model that was read from `source`. In another folder, it gets a copy of its external data.

    No file but `target` is ever replaced. Raises ModelError, or OSError.
    """
    entries = [
        entry
        for tensor in tensors_of(model)
        if tensor.data_location == TensorProto.EXTERNAL
        for entry in tensor.external_data
        if entry.key == "location"
    ]
    files = {}
    for location in dict.fromkeys(entry.value for entry in entries):
        try:
            files[location] = data_file(source, location)
        except ValueError as error:
            raise ModelError(f"its external data {quoted(location)} {error}", source) from None
        if files[location] == os.path.realpath(target):
            raise ModelError("this file holds the model's weights; choose another output", target)
    if os.path.realpath(os.path.dirname(source)) != os.path.realpath(os.path.dirname(target)):
        for location, path in files.items():
            if not os.path.isfile(path):
                raise ModelError(f"its external data {quoted(location)} is missing", source)
        names = {location: _copy_beside(path, location, target) for location, path in files.items()}
        for entry in entries:
            entry.value = names[entry.value]
    save(model, target)


def _copy_beside(path: str, location: str, target: FilePath) -> str:
    """The name of a copy of the data beside `target`. An equal file that is there already will do."""
    from filecmp import cmp

    stem, suffix = os.path.splitext(os.path.basename(location))
    for number in count():
        name = f"{stem}.{number}{suffix}" if number else stem + suffix
        copy = os.path.join(os.path.dirname(target), name)
        if name == os.path.basename(target) or os.path.islink(copy):
            continue
        if not os.path.exists(copy):
            copy_atomically(path, copy)
            break
        if cmp(path, copy, shallow=False):
            break
    return name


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
