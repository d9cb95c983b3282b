"""Moving a model to other opsets, by the migrations and bodies that the schemas declare."""

from __future__ import annotations

from collections.abc import Mapping
from operator import index
from typing import TypeVar, overload
from warnings import warn

from onnxdefs.proto import ModelProto
from onnxdefs.proto.files import FilePath, Message, ModelSource, copy_of
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.rewriting.conversion.errors import ConversionError
from onnxdefs.rewriting.conversion.models import Conversion, Summary
from onnxdefs.schema.domains import domain_key

__all__ = ["ConversionError", "convert"]

M = TypeVar("M", bound=Message)
Opsets = int | Mapping[str, int] | None


@overload
def convert(
    model: M, opset: Opsets = None, *, standard: bool = False, registry: Registry | None = None
) -> M: ...
@overload
def convert(
    model: FilePath | bytes, opset: Opsets = None, *, standard: bool = False, registry: Registry | None = None
) -> ModelProto: ...
def convert(
    model: ModelSource, opset: Opsets = None, *, standard: bool = False, registry: Registry | None = None
) -> Message:
    """A copy, of the class it was given, that gives the same results under other opsets.

    `opset` is that of the default domain, or a mapping from domains to opsets. With `standard`, operators
    outside the standard are replaced too. Raises ConversionError, and warns where a corner case differs.
    """
    copy = copy_of(model)
    for warning in convert_in_place(copy, opset, standard, registry or default_registry()).warnings:
        warn(warning, stacklevel=2)
    return copy


def convert_in_place(model: ModelProto, opset: Opsets, standard: bool, registry: Registry) -> Summary:
    asked = _by_domain(opset)
    if not (asked or standard):
        raise TypeError("convert() needs an opset, or standard=True")
    try:
        conversion = Conversion(model, registry)
        return conversion.run(conversion.goal(asked, standard), asked, standard)
    except UnicodeDecodeError:  # Protobuf reads such a name, but does not write it.
        raise ConversionError("A name that must be copied is not valid UTF-8.") from None


def _by_domain(opset: Opsets) -> dict[str, int]:
    given = {} if opset is None else opset if isinstance(opset, Mapping) else {"": opset}
    return {domain_key(domain): index(version) for domain, version in given.items()}
