"""Moving a model to other opsets, by the migrations and bodies that the schemas declare."""

from __future__ import annotations

from collections.abc import Mapping
from operator import index
from typing import TypeVar, overload
from warnings import warn

from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto
from onnxdefs.proto.files import FilePath, Message, ModelSource, copy_of
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import did_you_mean, printable, quoted
from onnxdefs.rewriting.conversion.models import Summary
from onnxdefs.rewriting.conversion.searching import trial_for
from onnxdefs.rewriting.errors import ConversionError, copying_names
from onnxdefs.rewriting.goals import goal_under
from onnxdefs.rewriting.originals import Original
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.schema.runtimes import Runtime, RuntimeName

__all__ = ["ConversionError", "convert"]

M = TypeVar("M", bound=Message)
Opsets = int | Mapping[str, int] | None


@overload
def convert(
    model: M,
    opset: Opsets = None,
    *,
    standard: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> M: ...
@overload
def convert(
    model: FilePath | bytes,
    opset: Opsets = None,
    *,
    standard: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> ModelProto: ...
def convert(
    model: ModelSource,
    opset: Opsets = None,
    *,
    standard: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> Message:
    """A copy, of the class it was given, that gives the same results under other opsets.

    `opset` is that of the default domain, or a mapping from domains to opsets. With `standard`, operators
    outside the standard are replaced too. With `runtime`, a name or a folder, it makes the least change with
    which that runtime loads the model. Raises ConversionError, and warns where a corner case differs.
    """
    registry, copy = (registry or default_registry()).under(runtime), copy_of(model)
    summary = convert_in_place(copy, opset, standard, registry, model)
    for warning in (*(f"Mended {each}." for each in summary.mended), *summary.warnings):
        warn(warning, stacklevel=2)
    return copy


def convert_in_place(
    model: ModelProto, opset: Opsets, standard: bool, registry: Registry, origin: object = None
) -> Summary:
    """For the runtime that the registry is under, if any. `origin` may be the model's file."""
    given = {} if opset is None else opset if isinstance(opset, Mapping) else {"": opset}
    asked = {domain_key(domain): index(version) for domain, version in given.items()}
    if not (asked or standard or registry.runtime):
        raise TypeError("convert() needs an opset, standard=True or a runtime")
    registry, goal = goal_under(registry, standard)
    bound = BoundModel(model, registry, origin)
    _require_known(bound, asked)
    if registry.runtime:
        _require_loadable(registry.runtime, asked)
    with copying_names():
        (source := Original(bound)).require_meaning()
        return trial_for(source, goal.at(source.model.opsets), asked).commit(asked)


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
            loads = f"{printable(runtime.name)} loads opsets {span[0]} to {span[-1]}"
            raise ConversionError(f"{loads} of {printable(domain_name(name))}, and not {opset}.")
