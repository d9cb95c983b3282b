"""Whether a runtime has a kernel for a node, and if not, the way out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from onnxdefs.model.forms import Inputs
from onnxdefs.model.signature import Signature
from onnxdefs.reporting.diagnostics import Problem, listed, printable
from onnxdefs.schema import OpSchema
from onnxdefs.schema.runtimes import Kernel, Runtime
from onnxdefs.values.typestrings import bare, canonical_type, compact
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType

Typing = frozenset[tuple[str, str]]
"""Pairs of a type variable or a parameter's name, and a type that it has at a node."""


def has_kernel(runtime: Runtime, schema: OpSchema, inputs: Inputs, outputs: Inputs) -> bool:
    """A type that is not known fits any kernel."""
    kernels = runtime.kernels_for(schema)
    return any(
        _takes(kernel, typing) for typing in _typings(runtime, schema, inputs, outputs) for kernel in kernels
    )


def releases_without_kernel(runtime: Runtime, schema: OpSchema, inputs: Inputs, outputs: Inputs) -> set[str]:
    lacking, kernels = set(runtime.releases), runtime.all_kernels_for(schema)
    for typing in _typings(runtime, schema, inputs, outputs):
        lacking.difference_update(*(each.releases for each in kernels if _takes(each, typing)))
        if not lacking:
            break
    return lacking


def kernel_problem(runtime: Runtime, signature: Signature, inputs: Inputs, outputs: Inputs) -> Problem:
    """For a node that has no kernel."""
    schema, name = signature.schema, runtime.label
    mend = _other_opset(runtime, signature, inputs, outputs) or f"try {convert_command(runtime)}."
    if not (kernels := runtime.kernels_for(schema)):
        return Problem("runtime-kernel", f"{name} has no kernel for {schema.label}.", mend)
    typing = typing_of(schema, inputs, outputs)
    asked = sorted(pair for pair in typing if any(pair[0] in kernel.types for kernel in kernels))
    at_fault = [pair for pair in asked if not any(_takes(kernel, frozenset([pair])) for kernel in kernels)]
    given = listed((f"{key} = {printable(bare(each))}" for key, each in at_fault or asked), "and")
    if at_fault:
        key = at_fault[0][0]
        taken = compact({each for kernel in kernels for each in kernel.types[key]})
        mend = f"{key} can be {listed(taken)}. Cast to one of these, or {mend}"
    return Problem("runtime-type", f"{name} has no kernel for {schema.label} with {given}.", mend)


def convert_command(runtime: Runtime) -> str:
    return f"`onnxdefs convert --runtime {runtime.label}`"


def _other_opset(runtime: Runtime, signature: Signature, inputs: Inputs, outputs: Inputs) -> str | None:
    """Names the nearest opset in which a kernel fits."""
    schema, registry = signature.schema, signature.registry
    known = registry.domain(schema.domain).opsets if not schema.domain else range(0)
    candidates = (opset for opset in known if opset in runtime.opsets.get("", ()))
    for opset in sorted(candidates, key=lambda each: abs(each - signature.opset)):
        other = registry.find(schema.name, opset, schema.domain)
        if other and _accepts(other, inputs) and has_kernel(runtime, other, inputs, outputs):
            return f"use opset {opset}, for which it has one: `onnxdefs convert --opset {opset}`."
    return None


def _accepts(schema: OpSchema, inputs: Inputs) -> bool:
    pairs = zip(schema.inputs, inputs, strict=False)
    return not schema.deprecated and all(
        not (known and known.type_string) or known.type_string in formal.types for formal, known in pairs
    )


def _takes(kernel: Kernel, typing: Typing) -> bool:
    return all(key not in kernel.types or each in kernel.types[key] for key, each in typing)


def _typings(runtime: Runtime, schema: OpSchema, inputs: Inputs, outputs: Inputs) -> Iterator[Typing]:
    """The node as it is, and then between the casts that the runtime inserts for its inputs."""
    yield typing_of(schema, inputs, outputs)
    cast_inputs = [_cast(known, runtime) for known in inputs]
    if cast_inputs != list(inputs):
        yield typing_of(schema, cast_inputs, [_cast(known, runtime) for known in outputs])


def _cast(known: ValueType | None, runtime: Runtime) -> ValueType | None:
    if known is None or known.kind != "tensor" or known.dtype is UNKNOWN or known.dtype not in runtime.casts:
        return known
    return known._replace(dtype=runtime.casts[known.dtype])


def typing_of(schema: OpSchema, inputs: Inputs, outputs: Inputs) -> Typing:
    return frozenset([*_pairs(schema, schema.inputs, inputs), *_pairs(schema, schema.outputs, outputs)])


def _pairs(
    schema: OpSchema, formals: Sequence[OpSchema.FormalParameter], types: Inputs
) -> Iterator[tuple[str, str]]:
    variables = {each.type_param_str for each in schema.type_constraints}
    for index, known in enumerate(types if formals else ()):
        if known and (text := known.type_string):
            formal = formals[min(index, len(formals) - 1)]
            yield formal.type_str, _as_written(text)
            if formal.name not in variables:
                yield formal.name, _as_written(text)


@lru_cache(maxsize=256)
def _as_written(type_string: str) -> str:
    """Schema files spell a map's values bare."""
    try:
        return canonical_type(type_string)
    except ValueError:
        return type_string
