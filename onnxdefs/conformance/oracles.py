"""From a drawn node to its expected outputs: what onnxruntime, onnx.reference and our body agree on."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, combinations, islice
from typing import NamedTuple

import numpy as np
import onnx

from onnxdefs.conformance.agreement import mismatch
from onnxdefs.conformance.arrays import feeds_of
from onnxdefs.conformance.comparison.differences import arrays_in
from onnxdefs.drawing import Drawer, DrawnNode, DrawnTensor
from onnxdefs.model.nodes import Binder
from onnxdefs.proto import ModelProto
from onnxdefs.proto.files import copy_of
from onnxdefs.rewriting.expansion import Expansion, ExpansionError
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.running import REFERENCE, UNOPTIMIZED, Backend, Pool
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key, is_standard_domain
from onnxdefs.values.elements import ElementType
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, show

Outputs = tuple[object, ...]

BODY = "the body"
_ENGINES = {"onnxruntime": UNOPTIMIZED, "reference": REFERENCE}
_MOST_VERSIONS = 2
_OTHER_FLOATS = (ElementType.FLOAT16, ElementType.BFLOAT16, ElementType.DOUBLE)
FIRST_OPSET_THAT_RUNS = 7
"""onnxruntime has no earlier kernels, and onnx.reference runs an earlier node as if it were a later one."""


class Verdict(NamedTuple):
    outputs: Outputs | None = None
    """None if the result is open, if no oracle that has a say runs the node, or if they are in dispute."""
    by: tuple[str, ...] = ()
    """The oracles that ran it and have a say."""
    dispute: str | None = None


class Oracles:
    """It may be used from each thread of its pool."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def confirm(self, drawer: Drawer, node: DrawnNode) -> Verdict:
        """The outputs must also be what the schema's rules infer."""
        if drawer.open_results(node):
            return Verdict()
        model, inferred = drawer.model(node), _wanted(drawer, node)
        answers = dict(self._kernels(drawer, node, model, inferred))
        if outputs := _most_agreeable(node, self._bodies(drawer, node, model, inferred), answers.values()):
            answers[BODY] = outputs
        dispute = next(_disputes(node, answers, inferred), None)
        if not dispute and list(answers) == ["reference"]:
            dispute = self._dispute_in_float(drawer, node)
        return Verdict(None if dispute else next(iter(answers.values()), None), tuple(answers), dispute)

    def _dispute_in_float(self, drawer: Drawer, node: DrawnNode) -> str | None:
        """onnxruntime lacks many types. What it shows to be wrong in float is wrong in those too."""
        twin = _in_float(node)
        dispute = self.confirm(drawer, twin).dispute if twin and drawer.is_valid(twin) else None
        return dispute and f"in float, {dispute}"

    def first_answer(self, drawer: Drawer, node: DrawnNode) -> Outputs | None:
        """What one oracle gives, unconfirmed."""
        model, inferred = drawer.model(node), _wanted(drawer, node)
        kernels = (outputs for _, outputs in self._kernels(drawer, node, model, inferred))
        return next(kernels, None) or next(self._bodies(drawer, node, model, inferred), None)

    def _kernels(
        self, drawer: Drawer, node: DrawnNode, model: ModelProto, inferred: Sequence[ValueType]
    ) -> Iterator[tuple[str, Outputs]]:
        engines = {name: each for name, each in _ENGINES.items() if name not in drawer.wrong_oracles(node)}
        for runnable in islice(_in_known_versions(drawer, model), _MOST_VERSIONS if engines else 0):
            has_run = False
            for name, engine in engines.items():
                if outputs := self._run(engine, runnable, node, inferred):
                    has_run = True
                    yield name, outputs
            if has_run:
                return

    def _bodies(
        self, drawer: Drawer, node: DrawnNode, model: ModelProto, inferred: Sequence[ValueType]
    ) -> Iterator[Outputs]:
        """The body alone, and then with the bodies of its own operators, for which there may be no kernel."""
        schema = node.schema
        if schema.body is None or (not schema.domain and node.opset < FIRST_OPSET_THAT_RUNS):
            return
        for only in ([schema.name], []):
            if isinstance(expanded := _expanded(drawer, model, only), str):
                return
            yield from filter(None, (self._run(each, expanded, node, inferred) for each in _ENGINES.values()))

    def _run(
        self, engine: Backend, model: ModelProto, node: DrawnNode, inferred: Sequence[ValueType]
    ) -> Outputs:
        """Empty if it cannot."""
        outcome = self._pool.run(engine, model, feeds_of(node))
        # onnx.reference may leave numbers in a tensor of strings.
        texts = (
            item for each in arrays_in(list(outcome.outputs)) if each.dtype == object for item in each.flat
        )
        if len(outcome.outputs) != len(inferred) or not all(isinstance(each, str) for each in texts):
            return ()
        return tuple(map(_tidied, outcome.outputs, inferred)) if engine is REFERENCE else outcome.outputs


def obstacle_in_body(drawer: Drawer, node: DrawnNode) -> str | None:
    """Why the operator's body cannot take the node's place."""
    expanded = node.schema.body and _expanded(drawer, drawer.model(node), [node.schema.name])
    return expanded if isinstance(expanded, str) else None


def _expanded(drawer: Drawer, model: ModelProto, only: Sequence[str]) -> ModelProto | str:
    """Or else why the node stays."""
    expansion, schema = Expansion(copy_of(model), drawer.registry, only, ()), drawer.schema
    try:
        expansion.run()
    except ExpansionError as error:
        return str(error)
    stays = any(
        (each.op_type, each.domain) == (schema.name, schema.domain) for each in expansion.model.graph.node
    )
    return next(iter(expansion.left.values()), "It has no body in this opset.") if stays else expansion.model


def _most_agreeable(node: DrawnNode, runs: Iterator[Outputs], kernels: Collection[Outputs]) -> Outputs | None:
    """The kernels of a body's nodes have faults too, so it is enough that one way of running it agrees."""
    if (first := next(runs, None)) is None or not kernels:
        return first
    agreeing = (run for run in chain([first], runs) if not all(mismatch(node, each, run) for each in kernels))
    return next(agreeing, first)


def _wanted(drawer: Drawer, node: DrawnNode) -> list[ValueType]:
    return [output for output, is_wanted in zip(drawer.outputs(node), node.outputs, strict=True) if is_wanted]


def _in_float(node: DrawnNode) -> DrawnNode | None:
    """The same numbers as floats, if some are of another type that holds fractions."""
    inputs = tuple(
        replace(value, dtype=ElementType.FLOAT)
        if isinstance(value, DrawnTensor) and value.dtype in _OTHER_FLOATS
        else value
        for value in node.inputs
    )
    return replace(node, inputs=inputs) if inputs != node.inputs else None


def _tidied(output: object, inferred: ValueType) -> object:
    """onnx.reference lets NumPy widen element types, and may give an optional as a list of one."""
    if inferred.kind == "optional" and isinstance(output, list) and inferred.element is not UNKNOWN:
        is_wrapped = len(output) == 1 and (
            inferred.element.kind != "seq" or not isinstance(output[0], np.ndarray)
        )
        return output[0] if is_wrapped else output
    if isinstance(output, np.ndarray) and inferred.kind == "tensor" and inferred.dtype is not UNKNOWN:
        dtype = onnx.helper.tensor_dtype_to_np_dtype(inferred.dtype)
        with np.errstate(all="ignore"):
            return output if "O" in (output.dtype.kind, dtype.kind) else output.astype(dtype)
    return output


def _disputes(
    node: DrawnNode, answers: Mapping[str, Outputs], inferred: Sequence[ValueType]
) -> Iterator[str]:
    for (first, expected), (second, got) in combinations(answers.items(), 2):
        if text := mismatch(node, expected, got):
            yield f"{second} differs from {first}: {text}"
    for name, outputs in answers.items():
        for output, known in zip(outputs, inferred, strict=True):
            if known.kind == "tensor" and not has_shape(output, known):
                found = f"the shape {show(output.shape)}" if isinstance(output, np.ndarray) else "no tensor"
                yield f"{name} differs from the rules: {found} in place of {show(known.shape)}"


def has_shape(output: object, known: ValueType) -> bool:
    if not isinstance(output, np.ndarray) or known.shape is UNKNOWN:
        return isinstance(output, np.ndarray)
    pairs = zip(output.shape, known.shape, strict=False)
    return output.ndim == len(known.shape) and all(size == dim for size, dim in pairs if isinstance(dim, int))


def _in_known_versions(drawer: Drawer, model: ModelProto) -> Iterator[ModelProto]:
    """Oracles lack many versions, for which the nearest that means the same for this node stands in."""
    schema, registry = drawer.schema, drawer.registry
    if is_known := may_have_kernel(schema) and bool(schema.domain or drawer.opset >= FIRST_OPSET_THAT_RUNS):
        yield model
    form = Binder(registry, {schema.domain: drawer.opset}).node(model.graph.node[0]).form
    history = registry.history(schema.name, schema.domain)
    for other in sorted(history, key=lambda each: abs(each.since_version - drawer.opset)):
        opset = other.since_version if schema.domain else max(other.since_version, FIRST_OPSET_THAT_RUNS)
        is_current = registry.find(schema.name, opset, schema.domain) is other
        is_tried, has_other_faults = (
            is_known and other is schema,
            other.rulings.keys() - schema.rulings.keys(),
        )
        if (
            is_current
            and not (is_tried or has_other_faults)
            and may_have_kernel(other)
            and not relabelling_obstacle(form, opset)
        ):
            relabelled = copy_of(model)
            for each in relabelled.opset_import:
                each.version = opset if domain_key(each.domain) == schema.domain else each.version
            yield relabelled


def may_have_kernel(schema: OpSchema) -> bool:
    """For a version of the standard that they do not know yet, runtimes would run the one before."""
    key = schema.name, schema.since_version, schema.domain
    if not (is_standard_domain(schema.domain) and onnx.defs.has(*key)):
        return True
    return onnx.defs.get_schema(*key).since_version == schema.since_version
