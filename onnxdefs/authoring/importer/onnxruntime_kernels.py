"""What the installed onnxruntime loads on the CPU: versions by trial, and kernels from its registry."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, takewhile
from typing import Protocol

import onnxruntime
from onnxruntime.capi import _pybind_state

from onnxdefs.authoring.importer.kernel_tables import Facts, KernelFacts
from onnxdefs.proto import ModelProto, TensorProto
from onnxdefs.schema.op_schema import UNBOUNDED
from onnxdefs.values.typestrings import canonical_type

_PROVIDER = "CPUExecutionProvider"
_FATAL_ONLY = 4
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
    return Facts(
        f"onnxruntime {onnxruntime.__version__}",
        _last(lambda version: _loads(version, {"": 1})),
        {domain: _last_opset(domain) for domain in sorted({kernel.domain for kernel in kernels})},
        kernels,
    )


def _kernels(kernel: _Kernel, versions: Sequence[int]) -> Iterator[KernelFacts]:
    """A kernel with no last version runs its first alone, since a later one may mean something else."""
    first, last = kernel.version_range
    types = {key: frozenset(map(canonical_type, each)) for key, each in kernel.type_constraints.items()}
    for version in versions:
        if first <= version <= (first if last == UNBOUNDED else last):
            yield KernelFacts(kernel.domain, kernel.op_name, version, types)


def _last_opset(domain: str) -> int:
    return _last(lambda version: _loads(3, {"": 1, domain: version}))


def _last(loads: Callable[[int], bool]) -> int:
    return max(takewhile(lambda version: version <= _MOST_TRIALS and loads(version), count(1)), default=1)


def _loads(ir_version: int, opsets: Mapping[str, int]) -> bool:
    model = ModelProto(ir_version=ir_version)
    for domain, version in opsets.items():
        model.opset_import.add(domain=domain, version=version)
    model.graph.input.add(name="x").type.tensor_type.elem_type = TensorProto.FLOAT
    model.graph.output.add(name="y").type.tensor_type.elem_type = TensorProto.FLOAT
    model.graph.node.add(op_type="Identity", input=["x"], output=["y"])
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = _FATAL_ONLY, 1
    try:
        onnxruntime.InferenceSession(model.SerializeToString(), options, providers=[_PROVIDER])
    except Exception:  # Its errors have no narrower base in common.
        return False
    return True
