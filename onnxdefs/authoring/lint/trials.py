"""Building a body for many nodes, and holding what it gives against the operator's own rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from onnxdefs.authoring.lint.examples import check_contents, confirms_shape, stated_type
from onnxdefs.authoring.lint.tracing import BodyFault, TracedBody
from onnxdefs.authoring.lint.variants import Variant, varied, written
from onnxdefs.bodies.building import BodyDeclines, BodyError, body_opsets
from onnxdefs.compiler.documents import FilePosition
from onnxdefs.drawing.examples import ReadExample, named_values, read_example
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names, defined_in
from onnxdefs.model.nodes import Binder, BoundGraph
from onnxdefs.model.scopes import Values
from onnxdefs.proto import GraphProto, NodeProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.rewriting.splicing import declare_outputs
from onnxdefs.rules.program import program_of
from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.nodes import infer_form
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Unknown, Violation
from onnxdefs.values.value_types import ValueType, both, without_value


class _Fault(NamedTuple):
    place: FilePosition
    predicate: str
    """What the body does, as the end of a sentence."""
    hint: str | None = None


def try_body(schema: OpSchema, registry: Registry) -> list[Diagnostic]:
    """The first fault of each line. The examples are tried at both ends of the body's range of opsets."""
    if schema.body is None:
        return []
    trials, opsets = _Trials(schema, TracedBody(schema, schema.body.source), registry), schema.body.opsets
    examples, tried = written(schema), set[str]()
    for opset in sorted({opsets[0], opsets[-1]}):
        valid = [each.example for each in examples if trials.attempt(each, opset)]
    for variant in (each for example in valid for each in varied(schema, example)):
        if variant.change not in tried and trials.attempt(variant, opsets[0]):
            tried.add(variant.change)
    if schema.examples and trials.refusal and not (valid or trials.found):
        hint = "add an example that the body expresses, so that lint can try it."
        return [Problem("bad-body", trials.refusal, hint, "warning").in_file(*trials.body.start)]
    return list(trials.found.values())


class _Trials:
    def __init__(self, schema: OpSchema, body: TracedBody, registry: Registry) -> None:
        self.schema, self.body, self.registry = schema, body, registry
        self.found: dict[tuple[str, int], Diagnostic] = {}
        self.refusal: str | None = None
        """Why the body first declined a valid node."""

    def attempt(self, variant: Variant, opset: int) -> bool:
        """Whether the node is valid, and is one that the body expresses."""
        try:
            check_contents(self.schema, variant.example)
            example = read_example(self.schema, variant.example, self.registry, opset)
        except (ValueError, TypeError):
            return False  # The lint of examples reports it.
        inputs = _with_pattern_shapes(example.node.form, example.inputs)
        expected, problems = infer_form(example.node.form, inputs)
        if any(each.level == "error" or each.code == "not-inferred" for each in problems):
            return False
        if self.schema.rules.native:  # It takes the subgraphs' types, which only a walk finds.
            if example.findings.errors:
                return False
            expected = list(map(example.values.type_of, example.node.outputs))
        try:
            faults = list(self._faults(variant, example, inputs, expected, opset))
        except BodyDeclines as refusal:
            self.refusal = self.refusal or str(refusal)
            return False
        except BodyFault as fault:
            faults = [_Fault(fault.place, f"cannot be built: {fault}", fault.hint)]
        except BodyError as error:
            faults = [_Fault(self.body.start, f"cannot be built: {error.__cause__ or error}")]
        label = self.schema.label + (f" at opset {opset}" if opset != self.schema.since_version else "")
        for place, predicate, hint in faults:
            problem = Problem(
                "bad-body", f"For {variant}, the body of {label} {predicate.rstrip('.')}.", hint
            )
            self.found.setdefault(place[:2], problem.in_file(*place))
        return True

    def _faults(
        self,
        variant: Variant,
        example: ReadExample,
        inputs: Inputs,
        expected: Sequence[ValueType],
        opset: int,
    ) -> Iterator[_Fault]:
        for graph in example.node.graphs.values():
            declare_outputs(graph.proto, example.walk.values_in(graph))
        nodes = self.body.nodes(example.node, inputs, Names(defined_in(example.model.graph)))
        outer = Values()
        outer.update(zip(example.node.inputs, inputs, strict=True))
        values, findings = _inferred(nodes, outer, Binder(self.registry, body_opsets(self.schema, opset)))
        for error in findings.errors:
            # An operator may take types for which the operators of its body do not exist.
            if error.code != "type-constraint" or not variant.is_retyped:
                predicate = f"misuses {error.op_type}: {error.message}"
                yield _Fault(self.body.place(error.node), predicate, error.hint)
        if findings.errors:
            return
        places = {name: self.body.place(node.name) for node in nodes for name in node.output}
        stated = {} if variant.change else dict(named_values(self.schema, variant.example, "outputs"))
        for name, ruled in zip(example.node.outputs, expected, strict=True):
            given = values.type_of(name)
            if name and not _can_be_equal(given, ruled):
                yield _Fault(
                    places[name], f"gives {quoted(name)} the type {given}, but the rules give {ruled}"
                )
            elif (literal := stated.get(name)) and self.schema.rules.give_shapes:
                claim = stated_type(literal, example)
                if confirms_shape(given, claim) and not confirms_shape(ruled, claim):
                    predicate = f"gives {quoted(name)} the type {given}, but the rules give only {ruled}"
                    yield _Fault(places[name], predicate, "let its `shape` say as much.")


def _inferred(nodes: list[NodeProto], outer: Values, binder: Binder) -> tuple[Values, Findings]:
    walk, findings, graph = Walk(Symbols(())), Findings(), BoundGraph(GraphProto(node=nodes), binder, Path())
    walk.graph(graph, Frame(findings, {}), outer)
    return walk.values_in(graph), findings


def _can_be_equal(one: ValueType, other: ValueType) -> bool:
    try:
        both(without_value(one), without_value(other))
    except Violation:
        return False
    return True


def _with_pattern_shapes(form: Form, inputs: Inputs) -> Inputs:
    """An input without a shape gets the one that its pattern asks for, where the other inputs settle it."""
    assert form.signature is not None
    schema, shaped = form.signature.schema, list(inputs)
    program = program_of(schema)
    compiler = program.compiler()
    for index, (formal, known) in enumerate(zip(schema.inputs, inputs, strict=False)):
        if known and known.shape is UNKNOWN and (pattern := schema.rules.patterns.get(formal.name)):
            with suppress(RuleError, RuleFault, Violation, OverBudget):
                program.match(scope := form.scope(inputs))
                dims = compiler.compile(parse_expression(pattern.text))(scope)
                if type(dims) is tuple and all(isinstance(dim, int | Expr | Unknown) for dim in dims):
                    shaped[index] = known._replace(shape=dims)
    return tuple(shaped)
