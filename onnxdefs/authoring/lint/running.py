"""What `lint --run` adds. Examples run through their operator's body and through its kernel."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from onnxdefs.authoring.lint import numbers
from onnxdefs.authoring.lint.examples import at_example
from onnxdefs.authoring.lint.sampling import Agreement
from onnxdefs.conformance.oracles import FIRST_OPSET_THAT_RUNS, may_have_kernel
from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.drawing.examples import Literal, example_model, literal_type, named_values
from onnxdefs.model.nodes import Binder
from onnxdefs.proto import ModelProto, TensorProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, quoted
from onnxdefs.rewriting.expansion import Expansion, ExpansionError
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.running import REFERENCE, UNOPTIMIZED, Backend, Outcome, Pool
from onnxdefs.running.contents import content_of, difference, has_content
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import ElementType as E

# Runtimes refuse an IR version or an opset that is later than they know, even one that no node uses.
_IR_VERSION, _UNUSED_OPSET = 10, 21
# onnxruntime cannot hand these to Python, and float holds each of their values.
_NARROW = {E.BFLOAT16, E.INT4, E.UINT4, E.INT2, E.UINT2, E.FLOAT4E2M1, E.FLOAT8E8M0}
_NARROW |= {E.FLOAT8E4M3FN, E.FLOAT8E4M3FNUZ, E.FLOAT8E5M2, E.FLOAT8E5M2FNUZ}


_AGREES = Agreement(True)


class LintRunner:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self.ran = self.drawn = 0
        """How many examples ran, and how many drawn nodes."""
        self.passed_over: Counter[str] = Counter()
        """How many examples with data no runtime could run, by the label of their schema."""

    def against_rules(self, drawer: Drawer, node: DrawnNode) -> Agreement:
        return self._counted(numbers.against_rules(self._pool, drawer, node))

    def against_node(self, drawer: Drawer, node: DrawnNode, other: ModelProto) -> Agreement:
        return self._counted(numbers.against_node(self._pool, drawer, node, other))

    def _counted(self, comparison: Agreement) -> Agreement:
        self.drawn += comparison.has_run
        return comparison

    def examples(self, schema: OpSchema, registry: Registry) -> Iterator[Diagnostic]:
        for example in (each for each in schema.examples if _is_worked(schema, each)):
            try:
                body = self._verdict(schema, example, _expansions(schema, example, registry))
            except ExpansionError as error:
                body = Agreement(False, str(error).rstrip("."))
            kernel = self._verdict(schema, example, _kernel_models(schema, example, registry))
            if body.has_run or kernel.has_run:
                self.ran += 1
            else:
                self.passed_over[schema.label] += 1
            yield from _findings(schema, example, body, kernel)

    def _verdict(self, schema: OpSchema, example: Literal, models: Iterable[ModelProto]) -> Agreement:
        """Runtimes have faults too, so it is enough that one of them gives the numbers."""
        inputs, outputs = (
            {name: literal for name, literal in named_values(schema, example, side) if literal}
            for side in ("inputs", "outputs")
        )
        verdicts = []
        for model in models:
            feeds = {info.name: content_of(inputs[info.name]) for info in model.graph.input}
            for engine in (UNOPTIMIZED, REFERENCE):
                verdicts.append(_judged(engine, self._pool.run(engine, model, feeds), outputs))
                if verdicts[-1] == _AGREES:
                    return _AGREES
        return max(verdicts, key=lambda each: each.has_run, default=Agreement(False))


def _judged(engine: Backend, outcome: Outcome, outputs: Mapping[str, Literal]) -> Agreement:
    if not outcome.ran:
        return Agreement(False, f"{engine} says: {outcome.error[:200].rstrip('.')}")
    for result, (name, literal) in zip(outcome.outputs, outputs.items(), strict=False):
        if text := difference(result, literal):
            return Agreement(True, f"for {quoted(name)}, {engine} gives {text}")
    return _AGREES


def _findings(schema: OpSchema, example: Literal, body: Agreement, kernel: Agreement) -> Iterator[Diagnostic]:
    found = partial(at_example, schema, example, "wrong-numbers")
    if body.has_run and body.difference:
        hint = "the kernel agrees with the example, so look at the body." if kernel == _AGREES else None
        yield found(f"is not what the body computes: {body.difference}.", hint)
    elif kernel.has_run and kernel.difference:
        hint = "the body agrees with the example, so the two differ." if body == _AGREES else None
        yield found(f"is not what the kernel computes: {kernel.difference}.", hint)
    elif body.difference:
        yield found(f"does not run through the body; {body.difference}.", None)._replace(severity="warning")


def _is_worked(schema: OpSchema, example: Literal) -> bool:
    inputs, outputs = (
        [each for _, each in named_values(schema, example, side) if each] for side in ("inputs", "outputs")
    )
    return "breaks" not in example and bool(outputs) and all(map(has_content, inputs))


def _model(schema: OpSchema, example: Literal, registry: Registry, opset: int, constants: bool) -> ModelProto:
    model = example_model(schema, example, registry, opset, constants)
    model.ir_version = _IR_VERSION
    stated = dict(named_values(schema, example, "outputs"))
    for info in model.graph.output:
        if literal := stated[info.name]:
            info.type.CopyFrom(literal_type({"type": literal["type"]}))
    return model


def _widened(model: ModelProto) -> ModelProto:
    for info in model.graph.output:
        if info.type.tensor_type.elem_type in _NARROW:
            cast = model.graph.node.add(op_type="Cast", input=[info.name], output=[f"{info.name} as float"])
            cast.attribute.add(name="to", type="INT", i=TensorProto.FLOAT)
            info.name, info.type.tensor_type.elem_type = cast.output[0], TensorProto.FLOAT
    return model


def _expansions(schema: OpSchema, example: Literal, registry: Registry) -> Iterator[ModelProto]:
    """The body alone, and then with the bodies of its own operators, for which there may be no kernel."""
    if schema.body is None:
        return
    opset = next(
        (each for each in schema.body.opsets if each >= FIRST_OPSET_THAT_RUNS), schema.body.opsets[-1]
    )
    for only in ([schema.name], []):
        expansion = Expansion(_model(schema, example, registry, opset, True), registry, only, ())
        try:
            expansion.run()
        except ExpansionError:
            if only:
                raise
            return
        if expansion.inlined[schema.name]:
            yield _widened(expansion.model)


def _kernel_models(schema: OpSchema, example: Literal, registry: Registry) -> Iterator[ModelProto]:
    """Runtimes lack many versions, for which one that means the same for this node stands in."""
    written = schema.since_version
    node = example_model(schema, example, registry).graph.node[0]
    form = Binder(registry, {schema.domain: written}).node(node).form
    for other in sorted(
        registry.history(schema.name, schema.domain), key=lambda each: abs(each.since_version - written)
    ):
        opset = other.since_version if schema.domain else max(other.since_version, FIRST_OPSET_THAT_RUNS)
        current = registry.find(schema.name, opset, schema.domain)
        if current is other and may_have_kernel(other) and not relabelling_obstacle(form, opset):
            for constants in (True, False):  # Some kernels need their weights stored, and some refuse that.
                model = _model(schema, example, registry, opset, constants)
                for each in model.opset_import[1:]:
                    each.version = _UNUSED_OPSET
                yield _widened(model)
