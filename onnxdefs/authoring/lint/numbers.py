"""Running a drawn node, and what stands for it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from onnxdefs.authoring.lint.sampling import Agreement, is_settled
from onnxdefs.conformance.agreement import mismatch
from onnxdefs.conformance.arrays import feeds_of
from onnxdefs.conformance.comparison.differences import arrays_in
from onnxdefs.conformance.oracles import BODY, FIRST_OPSET_THAT_RUNS, Oracles, has_shape, may_have_kernel
from onnxdefs.drawing import Drawer, DrawnNode, DrawnTensor
from onnxdefs.model.names import nodes_within
from onnxdefs.model.reading import model_opsets
from onnxdefs.proto import ModelProto
from onnxdefs.proto.files import copy_of
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rewriting.conversion import ConversionError, Request, convert_in_place
from onnxdefs.rewriting.expansion import Expansion, ExpansionError
from onnxdefs.running import REFERENCE, UNOPTIMIZED, Backend, Outcome, Pool, Status
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key, is_standard_domain
from onnxdefs.values.value_types import show

_NOT_RUN, _AGREES = Agreement(False), Agreement(True)
_LARGE = 16


def against_rules(pool: Pool, drawer: Drawer, node: DrawnNode) -> Agreement:
    """Whether the body's outputs have the shapes that the rules give."""
    named = [
        (name, known) for name, known in zip(node.output_names, drawer.outputs(node), strict=True) if name
    ]
    model, found = _expanded(drawer.model(node), drawer.registry), _NOT_RUN
    for engine in (UNOPTIMIZED, REFERENCE) if model else ():
        if model and (outcome := pool.run(engine, model, feeds_of(node))).ran:
            wrong = (
                f"gives {quoted(name)} the shape {show(array.shape)}, but the rules give {show(known.shape)}"
                for (name, known), array in zip(named, outcome.outputs, strict=False)
                if isinstance(array, np.ndarray) and not has_shape(array, known)
            )
            if (text := next(wrong, None)) is None:
                return _AGREES
            found = found if found.has_run else Agreement(True, text)
    return found


def against_node(pool: Pool, drawer: Drawer, node: DrawnNode, other: ModelProto) -> Agreement:
    """Whether a model gives the node's results. Runtimes have faults too, so one that says so is enough."""
    if (
        drawer.open_results(node)
        or model_opsets(other).get("", FIRST_OPSET_THAT_RUNS) < FIRST_OPSET_THAT_RUNS
    ):
        return _NOT_RUN
    before = (each for _, each in _outcomes(pool, drawer.model(node), node, drawer.registry) if each.ran)
    if (expected := next(before, None)) is None:
        return _NOT_RUN
    after: list[tuple[Backend, Outcome]] = []
    for engine, outcome in _outcomes(pool, other, node, drawer.registry):
        if outcome.ran and not mismatch(node, expected.outputs, outcome.outputs, engine is REFERENCE):
            return _AGREES
        after.append((engine, outcome))
    return _disagreement(pool, drawer, node, after)


def _disagreement(
    pool: Pool, drawer: Drawer, node: DrawnNode, after: list[tuple[Backend, Outcome]]
) -> Agreement:
    """It stands if the oracles agree on the node. Of our operators, onnx.reference alone proves nothing."""
    verdict, is_ours = Oracles(pool).confirm(drawer, node), is_settled(node.schema, drawer.registry)
    if verdict.outputs is None or (is_ours and not {"onnxruntime", BODY}.intersection(verdict.by)):
        return _NOT_RUN
    if _may_overflow(node) and not _is_finite([verdict.outputs, *(each.outputs for _, each in after)]):
        return _NOT_RUN
    texts = [
        (engine, mismatch(node, verdict.outputs, each.outputs, engine is REFERENCE))
        for engine, each in after
        if each.ran
    ]
    if not all(text for _, text in texts):
        return _AGREES
    if text := next((text for engine, text in texts if engine is UNOPTIMIZED or not is_ours), None):
        return Agreement(True, f"gives {text}")
    failures = (
        each.error for engine, each in after if engine is UNOPTIMIZED and each.status is Status.FAILED_TO_RUN
    )
    # For our operators that is a kernel's limit, which is for the runtime's own files to state.
    error = None if texts or is_ours else next(failures, None)
    return Agreement(True, f"gives nodes that fail in onnxruntime: {error[-200:]}") if error else _NOT_RUN


def _may_overflow(node: DrawnNode) -> bool:
    """Two formulas for one function need not overflow at the same numbers."""
    elements = (each for value in node.inputs if isinstance(value, DrawnTensor) for each in value.elements)
    return any(isinstance(each, float) and abs(each) > _LARGE for each in elements)


def _is_finite(results: list[tuple[object, ...]]) -> bool:
    arrays = arrays_in([list(each) for each in results])
    return all(np.isfinite(each).all() for each in arrays if each.dtype.kind == "f")


def _outcomes(
    pool: Pool, model: ModelProto, node: DrawnNode, registry: Registry
) -> Iterator[tuple[Backend, Outcome]]:
    """Through kernels, and through bodies. Those come first for operators that are not the standard's."""
    if model_opsets(model).get("", FIRST_OPSET_THAT_RUNS) < FIRST_OPSET_THAT_RUNS:
        return
    schemas, feeds = _schemas(model, registry), feeds_of(node)
    has_kernels = all(map(may_have_kernel, schemas))
    is_foreign = any(each.body and not is_standard_domain(each.domain) for each in schemas)
    for expands in (is_foreign, not is_foreign):
        if expands:
            runnable = _expanded(model, registry) if any(each.body for each in schemas) else None
        else:
            runnable = model if has_kernels else None
        if runnable:
            yield from ((engine, pool.run(engine, runnable, feeds)) for engine in (UNOPTIMIZED, REFERENCE))


def _schemas(model: ModelProto, registry: Registry) -> list[OpSchema]:
    opsets = model_opsets(model)
    names = {(node.op_type, domain_key(node.domain)) for node in nodes_within(model.graph.node)}
    return [schema for name, domain in names if (schema := registry.find(name, opsets[domain], domain))]


def _expanded(model: ModelProto, registry: Registry) -> ModelProto | None:
    """In an opset of the standard that is late enough for every body."""
    result = copy_of(model)
    needed = max((each.body.imports.get("", 0) for each in _schemas(model, registry) if each.body), default=0)
    with suppress(ExpansionError, ConversionError):
        if needed > model_opsets(model).get("", 0):
            convert_in_place(result, Request({"": needed}), registry)
        Expansion(result, registry, (), ()).run()
        return result if all(map(may_have_kernel, _schemas(result, registry))) else None
    return None
