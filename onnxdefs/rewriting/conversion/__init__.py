"""Taking a whole model to other opsets, to fixed shapes or to a runtime."""

from __future__ import annotations

from collections.abc import Mapping

from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto
from onnxdefs.proto.files import copy_of
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import did_you_mean, printable, quoted
from onnxdefs.rewriting.conversion.models import Conversion, Request, Summary
from onnxdefs.rewriting.conversion.sizing import flags_for, open_dims
from onnxdefs.rewriting.errors import ConversionError, copying_names
from onnxdefs.rewriting.goals import Goal, goal_under
from onnxdefs.rewriting.originals import Original
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.bindings import BindingError
from onnxdefs.shape_inference.sizes.acceptance import accepts

__all__ = ["ConversionError", "Request", "Summary", "convert_in_place"]


def convert_in_place(
    model: ModelProto, request: Request, registry: Registry, origin: object = None
) -> Summary:
    """For the runtime that the registry is under, if any. `origin` may be the model's file.

    Raises ConversionError, or BindingError.
    """
    reading, goal = goal_under(registry, request.standard)
    bound = BoundModel(model, reading, origin)
    _require_known(bound, request.opsets)
    if registry.runtime:
        _require_loadable(registry.runtime, request.opsets)
    with copying_names():
        (source := Original(bound)).require_meaning()
        try:
            return Conversion(source, goal, request, registry).run()
        except ConversionError as error:
            if error.diagnostics and not request.sizes and open_dims(model.graph, {}, {}):
                error.summary += _advice_on_shapes(
                    source.model, goal, request, registry, len(error.diagnostics)
                )
            raise


def _advice_on_shapes(
    model: BoundModel, goal: Goal, request: Request, registry: Registry, faults: int
) -> str:
    """Whether fixed shapes would help is found by trying."""
    if not (sizes := accepts(model.proto, registry=model.registry).example):
        return ""
    source = Original(BoundModel(copy_of(model.proto), model.registry, model.path))
    try:
        Conversion(source, goal, request._replace(sizes=(sizes, {})), registry).run()
    except BindingError:
        return ""
    except ConversionError as error:
        if not (error.diagnostics and len(error.diagnostics) < faults):
            return ""
    return f" Fixed shapes would help: add --static and your sizes, such as {flags_for(sizes)}."


def _require_known(model: BoundModel, asked: Mapping[str, int]) -> None:
    spans = model.registry.schema_version_map()
    for name in asked.keys() - spans.keys():
        hint = did_you_mean(name, map(domain_name, spans))
        raise ConversionError(
            f"No schemas are loaded for the domain {quoted(name)}{f'; {hint}' if hint else '.'}"
        )
    moving = [*asked, *(model.registry.runtime.opsets if model.registry.runtime else ())]
    for name, opset in (*asked.items(), *(each for each in model.opsets.items() if each[0] in moving)):
        low, high = spans.get(name, (opset, opset))
        if not low <= opset <= high:
            subject = f"Opset {opset} of {printable(domain_name(name))}"
            raise ConversionError(f"{subject} is not known; its opsets are {low} to {high}.")


def _require_loadable(runtime: Runtime, asked: Mapping[str, int]) -> None:
    for name, opset in asked.items():
        if (span := runtime.opsets.get(name)) and opset not in span:
            loads = f"{runtime.label} loads opsets {span[0]} to {span[-1]}"
            raise ConversionError(f"{loads} of {printable(domain_name(name))}, and not {opset}.")
