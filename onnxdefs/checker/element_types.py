"""Each element type in use is known to the model's IR version."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Path
from onnxdefs.proto import TypeProto, ValueInfoProto
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.values.elements import BY_NUMBER, FIRST_IR


def check_element_types(numbers: Iterable[int], setting: Setting) -> None:
    for number in sorted(set(numbers)):
        check_element_type(number, setting)


def check_element_type(number: int, setting: Setting) -> None:
    """The mistake is in the model's header, so it is reported there, once for each type."""
    if (first := FIRST_IR.get(number, 0)) > setting.ir_version:
        message = f"The element type {BY_NUMBER[number]} is not in IR version {setting.ir_version}."
        problem = Problem("ir-version", message, f"raise ir_version to {first} or more.")
        setting.findings.add(Path().into("model"), problem)


def declared_element_types(infos: Iterable[ValueInfoProto]) -> Iterator[int]:
    for info in infos:
        if number := info.type.tensor_type.elem_type:
            yield number
        else:
            yield from _within(info.type)


def _within(declared: TypeProto) -> Iterator[int]:
    kind = declared.WhichOneof("value")
    if kind in ("tensor_type", "sparse_tensor_type"):
        yield getattr(declared, kind).elem_type
    elif kind in ("sequence_type", "optional_type"):
        yield from _within(getattr(declared, kind).elem_type)
    elif kind == "map_type":
        yield from _within(declared.map_type.value_type)
