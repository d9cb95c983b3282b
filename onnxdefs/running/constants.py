"""Computing the outputs of a model that has no inputs, for `convert --fold`."""

from __future__ import annotations

import os
from contextlib import suppress

from onnxdefs.graph.arrays import tensor_of
from onnxdefs.model.names import needed_for
from onnxdefs.proto import ModelProto, TensorProto
from onnxdefs.proto.files import ModelError, copy_of
from onnxdefs.registry.default import default_registry
from onnxdefs.rewriting.conversion import convert_in_place
from onnxdefs.rewriting.conversion.evaluating import Evaluator
from onnxdefs.rewriting.conversion.models import Request
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.running.runner import Runner


def evaluator_on(runner: Runner, origin: object) -> Evaluator:
    """`runner` is onnxruntime's. `origin` may be the file beside which the external data lies."""
    folder = os.path.dirname(os.path.abspath(origin)) if isinstance(origin, str | os.PathLike) else None
    registry = default_registry().under("onnxruntime")

    def evaluate(model: ModelProto, names: list[str] | None = None) -> dict[str, TensorProto]:
        """One output that cannot be computed does not hold up the others."""
        names = names or [info.name for info in model.graph.output]
        with suppress(ConversionError, ModelError):
            # The runtime may lack the model's opset, or get one of its nodes wrong.
            convert_in_place(part := _part(model, names), Request({}), registry, origin)
            if (outcome := runner.run(part, {}, folder)).ran:
                return dict(zip(names, map(tensor_of, outcome.outputs), strict=True))
        half = len(names) // 2
        return evaluate(model, names[:half]) | evaluate(model, names[half:]) if half else {}

    return evaluate


def _part(model: ModelProto, names: list[str]) -> ModelProto:
    part = copy_of(model)
    if len(names) < len(part.graph.output):
        graph = model.graph
        part.graph.ClearField("node")
        part.graph.ClearField("output")
        part.graph.node.extend(needed_for(names, graph.node[:]))
        part.graph.output.extend(info for info in graph.output if info.name in names)
    return part
