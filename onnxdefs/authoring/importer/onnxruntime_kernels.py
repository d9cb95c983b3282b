"""What the installed onnxruntime loads on the CPU: versions by trial, and kernels from its registry."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, takewhile
from typing import Protocol

from onnxruntime.capi import _pybind_state

from onnxdefs.authoring.importer.kernel_tables import Facts, KernelFacts
from onnxdefs.proto import ModelProto, TensorProto
from onnxdefs.running import ONNXRUNTIME, Runner
from onnxdefs.schema.op_schema import UNBOUNDED
from onnxdefs.values.typestrings import canonical_type

_PROVIDER = "CPUExecutionProvider"
_MOST_TRIALS = 200


class _Kernel(Protocol):
    op_name: str
    domain: str
    provider: str
    version_range: tuple[int, int]
    type_constraints: Mapping[str, Sequence[str]]


def read_facts() -> Facts:
    versions: dict[tuple[str, str], list[int]] = {}
    for schema in _pybind_state.get_all_operator_schema():
        versions.setdefault((schema.domain, schema.name), []).append(schema.since_version)
    theirs: list[_Kernel] = [k for k in _pybind_state.get_all_opkernel_def() if k.provider == _PROVIDER]
    kernels = [each for k in theirs for each in _kernels(k, versions.get((k.domain, k.op_name), []))]
    # It takes a Constant for an initializer, so that needs no kernel.
    kernels += [KernelFacts("", "Constant", version, {}) for version in versions["", "Constant"]]
    with Runner(ONNXRUNTIME) as runner:
        return Facts(
            f"onnxruntime {runner.version}",
            _last(lambda version: _loads(runner, version, {"": 1})),
            {domain: _last_opset(runner, domain) for domain in sorted({each.domain for each in kernels})},
            kernels,
        )


def _kernels(kernel: _Kernel, versions: Sequence[int]) -> Iterator[KernelFacts]:
    """A kernel with no last version runs its first alone, since a later one may mean something else."""
    first, last = kernel.version_range
    types = {key: frozenset(map(canonical_type, each)) for key, each in kernel.type_constraints.items()}
    for version in versions:
        if first <= version <= (first if last == UNBOUNDED else last):
            yield KernelFacts(kernel.domain, kernel.op_name, version, types)


def _last_opset(runner: Runner, domain: str) -> int:
    return _last(lambda version: _loads(runner, 3, {"": 1, domain: version}))


def _last(loads: Callable[[int], bool]) -> int:
    return max(takewhile(lambda version: version <= _MOST_TRIALS and loads(version), count(1)), default=1)


def _loads(runner: Runner, ir_version: int, opsets: Mapping[str, int]) -> bool:
    model = ModelProto(ir_version=ir_version)
    for domain, version in opsets.items():
        model.opset_import.add(domain=domain, version=version)
    model.graph.input.add(name="x").type.tensor_type.elem_type = TensorProto.FLOAT
    model.graph.output.add(name="y").type.tensor_type.elem_type = TensorProto.FLOAT
    model.graph.node.add(op_type="Identity", input=["x"], output=["y"])
    return runner.load(model).ran
