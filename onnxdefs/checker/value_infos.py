"""The declarations of values: a graph's inputs and outputs, and `value_info`."""

from __future__ import annotations

from collections.abc import Sequence

from onnxdefs.checker.declared_types import (
    element_types,
    inner_problem,
    outermost_problem,
    unknown_type_problem,
)
from onnxdefs.checker.ir_versions import check_element_type
from onnxdefs.checker.repeats import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Path
from onnxdefs.proto import ValueInfoProto
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.values.elements import BY_NUMBER, FIRST_IR

_NAMELESS = Problem("missing-name", "The value has no name.")


def check_interface(
    kind: str, infos: Sequence[ValueInfoProto], path: Path, setting: Setting, need_types: bool
) -> None:
    """The inputs or the outputs. Only those of the main graph need types."""
    infos = [info for info in infos if not _is_plain(info)]
    if not infos:
        return
    for info in infos:
        problem = (outermost_problem(info.type) if need_types else None) if info.name else _NAMELESS
        if problem:
            setting.findings.add(path.named(kind, info.name), problem)
    for info in _check_types(infos, setting):
        if not (need_types and outermost_problem(info.type)) and (
            problem := _problem(info, setting, need_types)
        ):
            setting.findings.add(path.named(kind, info.name), problem)


def _is_plain(info: ValueInfoProto) -> bool:
    """Whether it is a named tensor with a rank, of a type that every IR version has."""
    tensor = info.type.tensor_type
    return FIRST_IR.get(tensor.elem_type) == 1 and tensor.HasField("shape") and bool(info.name)


def check_descriptions(infos: Sequence[ValueInfoProto], path: Path, setting: Setting) -> None:
    """The `value_info` of a graph or function."""
    for info in _check_types(infos, setting):
        if problem := _problem(info, setting, needs_type=False):
            setting.findings.add(path.named("value", info.name), problem)
    names = [info.name for info in infos] if setting.is_full else []
    if "" in names:
        setting.findings.add(path.into(f"value_info {names.index('')}"), _NAMELESS)
    for name in filter(None, repeated(names)):
        message = f"The value_info describes {quoted(name)} more than once."
        setting.findings.add(
            path.named("value", name), Problem("duplicate-value-info", message, "keep one entry.")
        )


def _check_types(infos: Sequence[ValueInfoProto], setting: Setting) -> list[ValueInfoProto]:
    """Holds the element types to the IR version. Gives the values that need a closer look."""
    numbers = {info.type.tensor_type.elem_type for info in infos}
    unusual = []
    if not numbers <= BY_NUMBER.keys():  # Nearly always, they are all plain tensors.
        unusual = [info for info in infos if info.type.tensor_type.elem_type not in BY_NUMBER]
        numbers.update(number for info in unusual for number in element_types(info.type))
    for number in sorted(numbers):
        check_element_type(number, setting)
    return unusual


def _problem(info: ValueInfoProto, setting: Setting, needs_type: bool) -> Problem | None:
    return inner_problem(info.type, needs_type) if setting.is_full else unknown_type_problem(info.type)
