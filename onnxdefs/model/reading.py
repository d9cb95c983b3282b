"""A whole model, read once for all that is done with it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping

from onnxdefs.model.findings import Path
from onnxdefs.model.functions import FunctionTable
from onnxdefs.model.nodes import Binder, Block, BoundFunction, BoundGraph, BoundNode
from onnxdefs.proto import FunctionProto, ModelProto, OperatorSetIdProto
from onnxdefs.proto.files import FilePath
from onnxdefs.registry import Registry
from onnxdefs.schema.domains import domain_key

FIRST_IR_WITH_OPSETS = 3


def read_opsets(imports: Iterable[OperatorSetIdProto]) -> dict[str, int]:
    return {domain_key(each.domain): each.version for each in imports}


def model_opsets(model: ModelProto) -> dict[str, int]:
    """The imported opsets. A model from before there were any means opset 1."""
    return read_opsets(model.opset_import[:]) or (
        {"": 1} if 0 < model.ir_version < FIRST_IR_WITH_OPSETS else {}
    )


def bind_function(function: FunctionProto, outer: Binder) -> BoundFunction:
    """A function under its own opsets. Those around it stand in for any that it fails to import."""
    opsets = {**outer.opsets, **read_opsets(function.opset_import[:])}
    binder = outer if opsets == outer.opsets else Binder(outer.registry, opsets)
    return BoundFunction(function, binder, Path().function(function))


class BoundModel:
    """A model with its nodes bound to the schemas of a registry. A change to the model outdates it."""

    def __init__(self, proto: ModelProto, registry: Registry, source: object = None) -> None:
        self.proto, self.registry = proto, registry
        self.path: FilePath | None = source if isinstance(source, str | os.PathLike) else None
        """The file, if the `source` of the model was one. Its external data lies beside it."""
        self.opsets: Mapping[str, int] = model_opsets(proto)
        self.binder = Binder(registry, self.opsets)
        self.graph = BoundGraph(proto.graph, self.binder, Path())
        self.functions = FunctionTable([bind_function(each, self.binder) for each in proto.functions[:]])

    def training_graphs(self) -> list[BoundGraph]:
        return [
            BoundGraph(getattr(info, field), self.binder, Path().into(f"training_info {index}").into(field))
            for index, info in enumerate(self.proto.training_info)
            for field in ("initialization", "algorithm")
        ]

    def walk(self) -> Iterator[tuple[Block, BoundNode]]:
        """Each node of the main graph and then of the functions, with the block that holds it."""
        for block in (self.graph, *self.functions.listed):
            yield from block.walk()
