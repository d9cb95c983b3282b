"""Taking a whole model to other opsets, to fixed shapes or to a runtime."""

from __future__ import annotations

from collections.abc import Mapping

from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import did_you_mean, printable, quoted
from onnxdefs.rewriting.conversion.models import Converter, Request, Summary
from onnxdefs.rewriting.errors import ConversionError, copying_names
from onnxdefs.rewriting.goals import goal_under
from onnxdefs.rewriting.originals import Original
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.runtimes import Runtime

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
        return Converter(source, goal, request, registry).run()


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
