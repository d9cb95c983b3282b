"""What a release of onnxruntime loads on the CPU: versions by trial, and kernels from its registry."""

from __future__ import annotations

import json
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import count, takewhile

from onnxdefs.authoring.importer import onnxruntime_registry
from onnxdefs.authoring.importer.kernel_tables import Facts, KernelFacts
from onnxdefs.proto import ModelProto, TensorProto
from onnxdefs.running import ONNXRUNTIME, Backend, Runner
from onnxdefs.schema.op_schema import UNBOUNDED
from onnxdefs.values.typestrings import canonical_type

_MOST_TRIALS = 200


def read_facts(backend: Backend = ONNXRUNTIME) -> Facts:
    with Runner(backend) as runner:
        version, kernels = runner.version, list(_kernels(backend.python))
        return Facts(
            version,
            _last(lambda version: _loads(runner, version, {"": 1})),
            {domain: _last_opset(runner, domain) for domain in sorted({each.domain for each in kernels})},
            kernels,
        )


def _kernels(python: str) -> Iterator[KernelFacts]:
    """A kernel with no last version runs its first alone, since a later one may mean something else."""
    schemas, kernels = json.loads(subprocess.check_output([python, onnxruntime_registry.__file__]))
    versions = defaultdict(list)
    for domain, name, version in schemas:
        versions[domain, name].append(version)
    for domain, name, (first, last), constraints in kernels:
        types = {key: frozenset(map(canonical_type, each)) for key, each in constraints.items()}
        covered = range(first, (first if last == UNBOUNDED else last) + 1)
        yield from (
            KernelFacts(domain, name, each, types) for each in versions[domain, name] if each in covered
        )
    # It takes a Constant for an initializer, so that needs no kernel.
    yield from (KernelFacts("", "Constant", version, {}) for version in versions["", "Constant"])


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
